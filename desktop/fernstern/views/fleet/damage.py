"""What is broken."""

from fernstern.campaign.commands.fleet import SetFault, SetStructureLost
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.ship_words import CRITICAL_NAMES
from fernstern.rules.starslayers.ships import Critical, Stat
from fernstern.rules.starslayers.values import stat_value, why_no_jump
from fernstern.views.fleet.cards import Card
from fernstern.views.fleet.form import WHOLE, Form


class DamageCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Damage"))
        self._model = model
        self._structure = Form.of_vessel(model, lambda: model.vessel.ship.structure_lost, SetStructureLost)
        self.add_field(self._structure.whole(tr("Structure lost"), WHOLE, 9999))
        self._faults = [self._add_fault(critical) for critical in (Critical.PSI_DRIVE, Critical.NAV_COMPUTER)]

    def _add_fault(self, critical: Critical) -> Form[bool]:
        form = Form.of_vessel(
            self._model,
            lambda: self._model.vessel.ship.suffers(critical),
            lambda vessel, present: SetFault(vessel, critical, present),
        )
        self.add_across(form.flag(render(CRITICAL_NAMES[critical]), WHOLE))
        return form

    def refresh(self) -> None:
        self._structure.refresh()
        for form in self._faults:
            form.refresh()
        ship, warnings = self._model.vessel.ship, []
        if ship.structure_lost and stat_value(ship, Stat.STRUCTURE).total <= 0:
            warnings.append(msg("No structure is left."))
        if ship.design.cooldown is not None and why_no_jump(ship):
            warnings.append(msg("The ship cannot jump until this is repaired."))
        self.warnings.show_warnings(warnings)
