"""Everything that is broken on the selected ship, each with the way to mend it."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.port.equipment import BuyWare
from fernstern.campaign.commands.port.workshop import RepairEverything, ReplaceUnit
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.repairs.jobs import best_mechanic, repair_value, structure_to_repair
from fernstern.rules.starslayers.repairs.methods import Method
from fernstern.rules.starslayers.repairs.replacements import UNIT_NAMES, destroyed_units, missing_wares
from fernstern.views.fleet.counter import Counter, Purchase
from fernstern.views.fleet.repair_row import RepairRow
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row


class _Shelf(QFrame):
    def __init__(self, model: CampaignModel, on_sale: tuple[tuple[str, Purchase], ...]) -> None:
        super().__init__()
        self.counter = Counter(model)
        self.counter.note(heading(tr("Destroyed or missing")))
        for name, purchase in on_sale:
            line = self.counter.sell(ElidedLabel(name), tr("Replace"), partial(lambda it: it, purchase))
            line.button.setAccessibleName(tr("Replace: {name}", name=name))
        self.setLayout(self.counter)


class RepairList(QWidget):
    """Its owner calls `refresh`."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self._crew_of = model, ""
        self.fine = Label(tr("Nothing is damaged."), "quiet")
        self.mechanic: ChoiceField[str | None] = ChoiceField(tr("Who repairs"))
        self.mechanic.activated.connect(self.refresh)
        chooser = row(Label(tr("Who repairs")), self.mechanic)
        chooser.setStretch(1, 1)
        self._chooser = framed(chooser)
        self.structure = RepairRow(model, None, lambda: self.mechanic.choice)
        self._rows, self._shop = column(self.structure, spacing=6), column()
        self.faults: KeyedList[int, RepairRow] = KeyedList(
            self._rows,
            lambda place: RepairRow(model, place, lambda: self.mechanic.choice),
            lambda line, _: line.refresh(),
        )
        self._shelf = KeyedList(self._shop, partial(_Shelf, model), lambda shelf, _: shelf.counter.refresh())
        self.total, self.duration = Label(role="title"), Label(role="fine", wrap=True)
        self.everything = CommandButton(
            model, tr("Repair everything"), lambda: RepairEverything(model.vessel.id), "primary"
        )
        self.everything.about = tr("The workshop repairs and replaces all of this, and the time passes.")
        self._bill = framed(column(row(self.everything, STRETCH, self.total), self.duration, spacing=3))
        self.setLayout(column(self.fine, self._bill, self._chooser, self._rows, self._shop, spacing=6))
        # The buttons ask who repairs as soon as they are shown, which is before the first `refresh`.
        self._offer_mechanics()

    def refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        self._offer_mechanics()
        self._show_rows()
        self._show_shop()
        everything = RepairEverything(vessel.id)
        estimate, seconds = everything.estimate(campaign), everything.mean_seconds(campaign)
        self.fine.setVisible(not estimate.terms)
        self._bill.setVisible(bool(estimate.terms))
        self.total.setText(formats.money(estimate.total))
        items = (f"{render(term.reason)}: {formats.money(term.amount)}" for term in estimate.terms)
        set_tip(self.total, "\n".join(items))
        self.everything.refresh()
        if self.everything.objection:
            self.duration.say(render(self.everything.objection))
        else:
            time = tr("The workshop needs about {time:duration}. Daily fees are extra.", time=seconds)
            self.duration.say(time if seconds else "")

    def _offer_mechanics(self) -> None:
        rules, vessel = self._model.campaign.rules, self._model.vessel
        ship = vessel.ship
        names = {who.id: (who.name, who) for who in ship.crew}
        self.mechanic.offer(
            {
                id_: f"{name} ({repair_value(rules, ship, who, Method.MECHATRONICS).total})"
                for id_, (name, who) in [*names.items(), (None, (tr("The workshop"), None))]
            }
        )
        if self._crew_of != (crew := " ".join([vessel.id, *names])):
            self._crew_of, best = crew, best_mechanic(rules, ship)
            self.mechanic.show_value(best.id if best else None)

    def _show_rows(self) -> None:
        ship = self._model.vessel.ship
        dented = bool(structure_to_repair(ship))
        self.faults.show(range(len(ship.faults)))
        self.structure.setVisible(dented)
        if dented:
            self.structure.refresh()
        self._chooser.setVisible(dented or bool(ship.faults))

    def _show_shop(self) -> None:
        rules, vessel = self._model.campaign.rules, self._model.vessel
        wares = {ware.id: ware.name for ware in missing_wares(rules, vessel.ship)}
        on_sale: list[tuple[str, Purchase]] = [
            *((render(UNIT_NAMES[s]), ReplaceUnit(vessel.id, s)) for s in destroyed_units(vessel.ship)),
            *((render(name), BuyWare(vessel.id, id_)) for id_, name in wares.items()),
        ]
        self._shelf.show([tuple(on_sale)] if on_sale else [])
