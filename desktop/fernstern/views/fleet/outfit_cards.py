"""What has been fitted to a ship."""

import re

from attrs import evolve

from fernstern.language import tr
from fernstern.language.ships import rendered
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships import limits
from fernstern.rules.starslayers.ships.ship import Outfit, Scanner, Size
from fernstern.rules.starslayers.ships.words import MOUNT_NAMES, ORDNANCE_NAMES, SCANNER_NAMES
from fernstern.views.fleet.cards import Card
from fernstern.views.fleet.ship_cards import design_form, outfit_form
from fernstern.views.kit.forms.form import NONE
from fernstern.views.kit.forms.parts import Part, attribute, entry, member
from fernstern.views.kit.widgets.fields import WholeField
from fernstern.views.kit.widgets.labels import set_tip

_MOST_CREDITS = 99_999_999


class WeaponsCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Guns and missiles"), fields=2)
        self._model = model
        design, outfit = self._design, self._outfit = design_form(model), outfit_form(model)
        self.add_heads(tr("As built"), tr("Aboard"))
        for mount, name in rendered(MOUNT_NAMES).items():
            built = design.flag(tr("{thing}: as built", thing=name), member("guns", mount), labelled=False)
            self.add_line(name, built, outfit.flag(name, member("guns", mount), labelled=False))
        bays = tr("Missile bays")
        built_bays = design.whole(tr("{thing}: as built", thing=bays), attribute("bays"))
        self.add_line(bays, built_bays, outfit.whole(bays, attribute("bays")))
        self.add_line(tr("Room for bays"), design.whole(tr("Room for bays"), attribute("most_bays")))
        for kind, name in rendered(ORDNANCE_NAMES).items():
            self.add_field(outfit.whole_or_none(name, entry("ordnance", kind), 9999))

    def refresh(self) -> None:
        self._design.refresh()
        self._outfit.refresh()
        self.warnings.show_warnings(
            limits.weapon_warnings(self._model.campaign.rules, self._model.vessel.ship)
        )


def _fitted(scanner: Scanner) -> Part:
    def put(outfit: Outfit, fitted: bool) -> Outfit:
        others = {kind: bonus for kind, bonus in outfit.scanners.items() if kind is not scanner}
        return evolve(outfit, scanners={**others, scanner: 0} if fitted else others)

    return Part(lambda outfit: scanner in outfit.scanners, put)


class ScannersCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Scanners"))
        self._model = model
        form = self._form = outfit_form(model)
        self._bonuses: dict[Scanner, WholeField] = {}
        for scanner, name in rendered(SCANNER_NAMES).items():
            part = entry("scanners", scanner, keep_zero=True)
            bonus = self._bonuses[scanner] = form.whole(tr("{scanner}: bonus", scanner=name), part, 99)
            bonus.setPrefix("+")
            self.add_line(form.flag(name, _fitted(scanner)), bonus)
        jammer = form.whole_or_none(tr("Jammer"), attribute("jammer"))
        jammer.setPrefix("−")
        self.add_field(jammer, tr("The penalty on the scans of others."))
        self._jamming = form.flag(tr("Jammer switched on"), attribute("jamming"))
        self.add_across(self._jamming)

    def refresh(self) -> None:
        self._form.refresh()
        ship = self._model.vessel.ship
        for scanner, bonus in self._bonuses.items():
            fitted = scanner in ship.outfit.scanners
            bonus.setEnabled(fitted)
            set_tip(bonus, bonus.accessibleName() if fitted else tr("This is not fitted."))
        self._jamming.setEnabled(ship.outfit.jammer > 0)
        set_tip(self._jamming, "" if ship.outfit.jammer else tr("This is not fitted."))
        self.warnings.show_warnings(limits.scanner_warnings(self._model.campaign.rules, ship))


def _with_capsules(outfit: Outfit, typed: str) -> Outfit:
    return evolve(outfit, capsules=tuple(sorted(map(int, re.findall(r"-?\d+", typed)))))


class EquipmentCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Equipment"))
        self._model = model
        form = self._form = outfit_form(model)
        self.add_across(
            form.flag(tr("Psilium filter"), attribute("psilium_filter")),
            tr("Gathers fuel while the ship is in space."),
        )
        self.add_across(form.flag(tr("Holostreamer"), attribute("holostreamer")))
        self.add_across(
            form.flag(tr("Voice control"), attribute("voice_control")),
            tr("The autopilot takes anyone's orders without a check."),
        )
        beams: dict[Size | None, str] = {None: NONE}
        beams |= {size: tr("Size class {size}", size=size.value) for size in Size}
        self.add_field(
            form.choice(tr("Tractor beam"), attribute("tractor_beam"), beams),
            tr("Hauls in things of a smaller size class than its own."),
        )
        self.add_field(form.whole_or_none(tr("Smuggler's holds"), attribute("smugglers_holds")))
        ranges = Part(lambda outfit: ", ".join(map(str, outfit.capsules)), _with_capsules)
        self.add_field(
            form.text(tr("Capsules"), ranges),
            tr("The range of each messenger capsule in clusters, such as 3, 12."),
        )
        self._spares = form.whole(tr("Spares"), attribute("spares"), _MOST_CREDITS, " Cr")
        self.add_field(self._spares)

    def refresh(self) -> None:
        self._form.refresh()
        rules, ship = self._model.campaign.rules, self._model.vessel.ship
        most = limits.most_spares(rules, ship.size)
        set_tip(self._spares, tr("There is room for spares worth {most:credits} at most.", most=most))
        self.warnings.show_warnings(limits.equipment_warnings(rules, ship))
