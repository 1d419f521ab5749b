"""One thing to repair: its effect, method, check and parts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from fernstern.campaign.commands.fleet.faults import ClearFault
from fernstern.campaign.commands.port.repairs import Repair, at_workshop
from fernstern.language import render, tr
from fernstern.language.damage import effect
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.repairs.jobs import METHOD_WORDS, repair_value, structure_to_repair
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.fields import WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row


class RepairRow(QFrame):
    """For the fault at `place` in the ship's list or, given none, for its structure."""

    def __init__(self, model: CampaignModel, place: int | None, who: Callable[[], str | None]) -> None:
        super().__init__()
        set_role(self, "fault")
        self._model, self._place, self._who = model, place, who
        self._lost: tuple[str, int] | None = None
        self.name, self.effect = ElidedLabel(role="title"), Label(role="warning", wrap=True)
        self.method, self.check = ElidedLabel(role="quiet"), Label(role="psi")
        self.parts, self.obstacle = Label(role="quiet", wrap=True), Label(role="fine", wrap=True)
        self.points = WholeField(tr("Points to repair"), 1, 1)
        self.points.setKeyboardTracking(True)
        self.points.setFixedWidth(70)
        self.points.setVisible(False)
        self.points.valueChanged.connect(self.refresh)
        self.once = CommandButton(model, tr("Try once"), partial(self._repair, until_done=False), "small")
        self.once.about = tr("One try, with the table's dice. Only a success uses up parts.")
        self.all = CommandButton(model, tr("Until done"), partial(self._repair, until_done=True), "small")
        self.all.about = tr("The app rolls and retries, and the time passes.")
        head = row(self.name, self.points)
        head.setStretch(0, 1)
        if place is not None:
            clear = tr("Clear the damage, at no cost")
            head.addWidget(icon_button("close", clear, lambda: model.run(ClearFault(model.vessel.id, place))))
        self.setLayout(
            column(
                *(head, self.effect, row(self.method, STRETCH, self.check), self.parts, self.obstacle, 3),
                row(self.once, self.all, spacing=6),
                spacing=1,
                margins=(10, 5, 8, 8),
            )
        )

    def _repair(self, *, until_done: bool) -> Repair:
        return Repair(self._model.vessel.id, self._place, self._who(), until_done, self.points.value())

    def refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        ship = vessel.ship
        if self._place is None:
            self._show_structure(vessel.id, structure_to_repair(ship))
        else:
            self.name.setText(render(CRITICAL_NAMES[ship.faults[self._place].critical]))
            self.effect.say(effect(ship.faults[self._place]))
        repair = self._repair(until_done=True)
        job = repair.job(campaign)
        method = render(METHOD_WORDS[job.method])
        self.method.setText(tr("For each point: {method}", method=method) if self._place is None else method)
        set_tip(self.method, self.method.text())
        who = next((member for member in ship.crew if member.id == repair.who), None)
        value = repair_value(campaign.rules, ship, who, job.method)
        self.check.setText(tr("Check {value}", value=value.total))
        set_tip(self.check, working(value))
        self.parts.say(self._payment(repair, job.steps))
        set_tip(self.parts, "\n".join(render(term.reason) for term in job.parts.terms))
        for each in (self.once, self.all):
            each.setAccessibleName(f"{each.text()}: {self.name.text()}")
            each.refresh()
        self.obstacle.say(render(self.all.objection) if self.all.objection else "")

    def _show_structure(self, vessel: str, lost: int) -> None:
        self.name.setText(tr("Structure"))
        self.effect.say("")
        self.points.setVisible(True)
        if self._lost != (vessel, lost):
            self._lost = vessel, lost
            self.points.setMaximum(lost)
            self.points.show_value(lost)

    def _payment(self, repair: Repair, steps: int) -> str:
        campaign = self._model.campaign
        spares, money = repair.payment(campaign, steps)
        if not money:
            return tr("Parts: {spares:credits} from the spares", spares=spares) if spares else ""
        if spares and at_workshop(campaign, self._model.vessel):
            return tr(
                "Parts: {spares:credits} from the spares, {money:credits} to pay", spares=spares, money=money
            )
        return tr("Parts: {money:credits}", money=spares + money)
