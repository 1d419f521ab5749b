"""Everything that is broken on the selected ship, each with the way to mend it."""

from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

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
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row


class RepairList(QWidget):
    """Its owner calls `refresh`. Rows are kept and reused, so the focus stays where it is."""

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
        self.faults: list[RepairRow] = []
        self._rows, self._shop = column(self.structure, spacing=6), column()
        self._shelf: QFrame | None = None
        self._counter: Counter | None = None
        self._on_sale: list[tuple[str, Purchase]] = []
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
            self.mechanic.show_choice(best.id if best else None)

    def _show_rows(self) -> None:
        ship = self._model.vessel.ship
        for place in range(len(self.faults), len(ship.faults)):
            self.faults.append(RepairRow(self._model, place, lambda: self.mechanic.choice))
            self._rows.addWidget(self.faults[-1])
        shown = self.faults[: len(ship.faults)] + ([self.structure] if structure_to_repair(ship) else [])
        for each in (self.structure, *self.faults):
            each.setVisible(each in shown)
        for each in shown:
            each.refresh()
        self._chooser.setVisible(bool(shown))
        self._order_tabs()

    def _show_shop(self) -> None:
        rules, vessel = self._model.campaign.rules, self._model.vessel
        wares = {ware.id: ware.name for ware in missing_wares(rules, vessel.ship)}
        on_sale: list[tuple[str, Purchase]] = [
            *((render(UNIT_NAMES[s]), ReplaceUnit(vessel.id, s)) for s in destroyed_units(vessel.ship)),
            *((render(name), BuyWare(vessel.id, id_)) for id_, name in wares.items()),
        ]
        if on_sale != self._on_sale:
            self._on_sale = on_sale
            self._stock_shelf()
            self._order_tabs()
        if self._counter is not None:
            self._counter.refresh()

    def _stock_shelf(self) -> None:
        if self._shelf is not None:
            self._shelf.hide()
            self._shelf.deleteLater()
        self._shelf = self._counter = None
        if not self._on_sale:
            return
        self._counter = Counter(self._model)
        self._counter.note(heading(tr("Destroyed or missing")))
        for name, purchase in self._on_sale:
            line = self._counter.sell(ElidedLabel(name), tr("Replace"), partial(lambda it: it, purchase))
            line.button.setAccessibleName(tr("Replace: {name}", name=name))
        self._shelf = framed(self._counter)
        self._shop.addWidget(self._shelf)

    def _order_tabs(self) -> None:
        """Widgets that are made late would come last in the window."""
        stops: list[QWidget] = [self.everything, self.mechanic, self.structure.points]
        for part in filter(None, (self.structure, *self.faults, self._shelf)):
            stops += part.findChildren(QAbstractButton)
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
