"""The form for passing fuel, missiles, cargo and people between two ships."""

from collections.abc import Callable, Hashable

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fleet.transfer import Goods, Transfer, alongside
from fernstern.campaign.state import Vessel
from fernstern.language import render, tr
from fernstern.language.places import marked_name
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.units import TE
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.rules.starslayers.ships.words import ORDNANCE_NAMES
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute, entry
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, FlagField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row


def _chosen(name: str, item: Hashable) -> Part:
    """Whether a set holds the item."""
    whole = attribute(name)
    return Part(
        lambda goods: item in whole.get(goods),
        lambda goods, held: whole.put(
            goods, whole.get(goods) | {item} if held else whole.get(goods) - {item}
        ),
    )


class TransferForm(QWidget):
    """Between one ship, by default the selected one, and any other in its place, in either direction."""

    def __init__(self, model: CampaignModel, vessel: Callable[[], Vessel] | None = None) -> None:
        super().__init__()
        self._model, self._vessel = model, vessel or (lambda: model.vessel)
        self._goods = Goods()
        self._offered: object = None
        form = self._form = Form(lambda: self._goods, self._choose)
        self.way = ChoiceField[tuple[str, str]](tr("From which ship to which"))
        self.fuel = form.tenths(tr("Fuel to hand over"), attribute("fuel"), 100_000 * TE, " TE")
        self.fuel.setKeyboardTracking(True)
        self._tanks = ElidedLabel()
        missiles, ticks = column(spacing=4), column(spacing=4)
        self._missiles = KeyedList[tuple[Ordnance, int], QWidget](missiles, self._missile_row)
        self._ticks = KeyedList[tuple[str, Hashable, str], FlagField](
            ticks, lambda tick: form.flag(tick[2], _chosen(tick[0], tick[1]))
        )
        self._why_not, self._alone = Label(role="fine", wrap=True), Label(role="quiet", wrap=True)
        self._hand_over = button(tr("Hand over"), self._transfer, "small")
        last = row(self._why_not, self._hand_over)
        last.setStretch(0, 1)
        self._fields = framed(column(self.way, row(self._tanks, self.fuel), missiles, ticks, last, spacing=4))
        self.setLayout(column(self._alone, self._fields, STRETCH, spacing=0))
        self._follower = follow(self, self._refresh, model.changed)
        self.way.activated.connect(self._follower.request)

    def _missile_row(self, stock: tuple[Ordnance, int]) -> QWidget:
        kind, count = stock
        name = render(ORDNANCE_NAMES[kind])
        field = self._form.whole(tr("{thing} to hand over", thing=name), entry("ordnance", kind), count)
        field.setKeyboardTracking(True)
        return framed(row(ElidedLabel(f"{name} ({count})"), field))

    def _choose(self, goods: Goods, path: str) -> None:
        self._goods = goods
        self._follower.request()

    def _transfer(self) -> None:
        if self._model.run(Transfer(*self.way.choice, self._goods)):
            self._choose(Goods(), "")

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._vessel()
        pairs = [pair for other in alongside(campaign, vessel) for pair in ((vessel, other), (other, vessel))]
        self._alone.say("" if pairs else tr("No other ship is in this hex."))
        self._fields.setVisible(bool(pairs))
        if not pairs:
            return
        self.way.offer(
            {(one.id, other.id): f"{marked_name(one)} → {marked_name(other)}" for one, other in pairs}
        )
        giver, taker = map(campaign.vessel, self.way.choice)
        self._offer(giver)
        self._tanks.setText(tr("Fuel ({fuel:fuel})", fuel=giver.fuel))
        room = max(taker.ship.design.tank - taker.fuel, 0)
        set_tip(self.fuel, tr("The tank of {ship} has room for {room:fuel}.", ship=taker.name, room=room))
        self._form.refresh()
        objection = self._model.objection(Transfer(giver.id, taker.id, self._goods))
        self._why_not.setText(render(objection) if objection else "")
        self._hand_over.setEnabled(objection is None)

    def _offer(self, giver: Vessel) -> None:
        outfit, crew = giver.ship.outfit, giver.ship.crew
        # A tick must never come to mean another lot.
        if self._offered != (offered := (giver.id, outfit.cargo, outfit.ordnance, [who.id for who in crew])):
            self._offered, self._goods = offered, Goods()
        self._missiles.show([(kind, count) for kind, count in outfit.ordnance.items() if count])
        lots = [("lots", number, render(lot.title)) for number, lot in enumerate(outfit.cargo.lots)]
        self._ticks.show([*lots, *(("crew", who.id, who.name) for who in crew)])
