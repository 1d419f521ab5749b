"""The Route panel of a campaign whose rules have none for travel: the GM says what a journey takes."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.roster.journeys import Travel
from fernstern.language import render, tr
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.places import name_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.widgets.fields import DaysField, WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.planner.place_field import PlaceField


class TravelPanel(QWidget):
    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning = planning
        self._proposed_for: Route | None = None
        self.target = PlaceField(tr("To"), lambda: planning.map)
        self.target.setPlaceholderText(tr("Click the map, or type a name"))
        self.target.chosen.connect(planning.set_target)
        self.target.failed.connect(planning.model.refused)
        self.days = DaysField(3600)
        self.hours = WholeField(tr("Hours"), 0, 999, tr("{n} h", n=""))
        self.fare = WholeField(tr("Costs"), 0, 9_999_999, " Cr")
        self._obstacle = Label(role="warning", wrap=True)
        self.go = CommandButton(planning.model, tr("Travel there"), self._command, "primary")
        for field in (self.days, self.hours, self.fare):
            field.setKeyboardTracking(True)
            field.valueChanged.connect(self._explain)
        about = tr("These rules have no travel times. The map proposes one, and you have the last word.")
        terms = captioned_rows((tr("Time"), row(self.days, self.hours)), (tr("Costs"), self.fare))
        parts = (self.target, terms, Label(about, "fine", wrap=True), STRETCH, self._obstacle, self.go)
        self.setLayout(column(*parts, margins=(16, 8, 16, 6)))
        follow(self, self._refresh, planning.changed)

    def _command(self) -> Travel | Message:
        planning = self._planning
        if planning.course is None:
            return planning.no_route or msg("Choose a destination first.")
        return Travel(planning.course, self.days.value() * DAY + self.hours.value() * HOUR, self.fare.value())

    def _refresh(self) -> None:
        planning = self._planning
        target, route = planning.plan.target, planning.route
        self.target.show_place(name_of(planning.map, target) if target else "")
        if route != self._proposed_for:
            self._proposed_for = route
            days, rest = divmod(route.seconds if route else 0, DAY)
            self.days.show_value(days)
            self.hours.show_value(rest // HOUR)
            self.fare.show_value(0)
        self._explain()

    def _explain(self) -> None:
        self.go.refresh()
        self._obstacle.say(
            render(self.go.objection) if self.go.objection and self._planning.plan.target else ""
        )
