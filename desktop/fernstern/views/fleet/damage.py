"""What is broken."""

from functools import partial

from PySide6.QtWidgets import QMenu

from fernstern.campaign.commands.fleet.faults import AddFault, lasting_criticals
from fernstern.campaign.commands.fleet.ships import SetStructureLost
from fernstern.language import render, tr
from fernstern.language.damage import alerts
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships.ship import Critical
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES
from fernstern.views.fleet.cards import Card
from fernstern.views.fleet.repair_list import RepairList
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import WHOLE
from fernstern.views.kit.widgets.buttons import action, button


class DamageCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Damage"))
        self._model = model
        self._structure = Form.of_vessel(model, lambda: model.vessel.ship.structure_lost, SetStructureLost)
        self.add_field(self._structure.whole(tr("Structure lost"), WHOLE, 9999))
        adder = button(tr("Add critical damage"))
        menu = QMenu(adder)
        for critical in lasting_criticals(model.campaign.rules):
            menu.addAction(action(menu, render(CRITICAL_NAMES[critical]), partial(self._add, critical)))
        adder.setMenu(menu)
        self.add_across(adder)
        self.repairs = RepairList(model)
        self.repairs.setContentsMargins(0, 4, 0, 0)
        self.add_across(self.repairs)

    def _add(self, critical: Critical) -> None:
        self._model.run(AddFault(self._model.vessel.id, critical))

    def refresh(self) -> None:
        self._structure.refresh()
        self.repairs.refresh()
        self.warnings.say("\n".join(alerts(self._model.vessel)))
