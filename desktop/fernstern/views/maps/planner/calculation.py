"""The jump calculation for the planned route, round by round."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.travel.calculation import (
    CalculateJump,
    DropCalculation,
    calculation_for,
    target_of,
)
from fernstern.language import ntr, tr
from fernstern.language.values import working
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.values import check_value
from fernstern.rules.starslayers.travel.calculation import Calculation, best_navigator, computer_value
from fernstern.views.kit import theme
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.gauge import Gauge
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row


class CalculationRow(QWidget):
    """The calculation's progress and its button. It takes no room while the route has no jump."""

    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning, model = planning, planning.model
        self.sum, self.state = Label(), ElidedLabel(role="fine")
        self.bar = Gauge(tr("Jump calculation"), 4)
        self.round_button = CommandButton(model, tr("Calculate"), self._round)
        self.round_button.about = tr("One round of 5 seconds. It matters only when every second counts.")
        self.again = button(tr("Start over"), lambda: model.run(DropCalculation(model.vessel.id)), "link")
        title = row(ElidedLabel(tr("Jump calculation")), STRETCH, self.sum)
        self._figures = framed(column(title, self.bar, row(self.state, STRETCH, self.again), spacing=3))
        body = row(self._figures, self.round_button, spacing=12)
        body.setStretch(0, 1)
        self._body = framed(body)
        self.setLayout(column(self._body))
        follow(self, self._refresh, planning.changed)

    def _round(self) -> CalculateJump | Message:
        course = self._planning.course
        return (
            CalculateJump(self._planning.vessel.id, course) if course else msg("Choose a destination first.")
        )

    def _refresh(self) -> None:
        campaign, vessel, course = self._planning.model.campaign, self._planning.vessel, self._planning.course
        self._body.setVisible(course is not None and course.route.has_jump)
        if course is None or not course.route.has_jump:
            return
        calculation = calculation_for(campaign, vessel, course)
        done = calculation.valid is not None
        self.sum.setText(tr("{total} of {target}", total=calculation.total, target=calculation.target))
        share = calculation.total / max(calculation.target, 1)
        self.bar.show_level(share, colour=theme.GREEN if done else theme.PSI)
        self.state.setText(_state(calculation))
        set_role(self.state, "badge" if done else "fine")
        self.again.setVisible(calculation.rounds > 0)
        self.round_button.refresh()

        computer = computer_value(vessel.ship)
        lines = [
            tr("To reach: {terms}", terms=working(target_of(campaign, vessel, course), " ")),
            tr("Computer: {terms}", terms=working(computer, " ")),
        ]
        if navigator := best_navigator(campaign.rules, vessel.ship):
            value = check_value(campaign.rules, vessel.ship, navigator, Skill.NAVIGATE)
            lines.append(f"{navigator.name}: {working(value, ' ')}")
        set_tip(self._figures, "\n".join(lines))


def _state(calculation: Calculation) -> str:
    if calculation.valid is not None:
        return ntr("Holds for {count} round", "Holds for {count} rounds", calculation.valid)
    if calculation.rounds:
        return ntr("After {count} round", "After {count} rounds", calculation.rounds)
    return tr("Needed only in a hurry")
