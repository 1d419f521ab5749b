"""The Route panel of a campaign whose rules have none for travel: the GM says what a journey takes."""

from attrs import evolve
from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.travel.journeys import Travel, jumps_on
from fernstern.campaign.commands.travel.planning import ShowCourse
from fernstern.campaign.maps.positions import position_at
from fernstern.campaign.state import Course, Terms
from fernstern.campaign.travel.quotes.in_time import races
from fernstern.language import render, tr
from fernstern.models.maps.planning import PlanningModel
from fernstern.models.table.model import TableModel
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.places import name_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.widgets.fields import DaysField, FlagField, WholeField
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, scrolling
from fernstern.views.maps.planner.place_field import PlaceField
from fernstern.views.maps.planner.secret_rows import SecretRows


class TravelPanel(QWidget):
    def __init__(self, planning: PlanningModel, table: TableModel) -> None:
        super().__init__()
        self._planning, self._table = planning, table
        self._proposed_for: Route | None = None
        self.target = PlaceField(tr("To"), lambda: planning.map)
        self.target.setPlaceholderText(tr("Click the map, or type a name"))
        self.target.chosen.connect(planning.set_target)
        self.target.failed.connect(planning.model.refused)
        self.days = DaysField(tr("Days"), 0, 3600)
        self.hours = WholeField(tr("Hours"), 0, 999, tr("{n} h", n=""))
        self.fare = WholeField(tr("Costs"), 0, 9_999_999, " Cr")
        self.burns = FlagField(tr("The ships burn jump fuel"))
        self.burns.show_value(True)
        self.burns.clicked.connect(self._terms_changed)
        set_tip(
            self.burns, tr("Untick this if the jump has been rolled already, or the party are passengers.")
        )
        self._arrival, self._deadline = Label(wrap=True), Label(wrap=True)
        self._secrets = SecretRows(planning)
        self.show_button = CommandButton(planning.model, tr("Show on table"), self._showing)
        self.show_button.clicked.connect(self._turn_the_table)
        self._obstacle = Label(role="warning", wrap=True)
        self.go = CommandButton(planning.model, tr("Travel there"), self._command, "primary")
        for field in (self.days, self.hours, self.fare):
            field.setKeyboardTracking(True)
            field.valueChanged.connect(self._terms_changed)
        about = tr("These rules have no travel times. The map proposes one, and you have the last word.")
        terms = captioned_rows((tr("Time"), row(self.days, self.hours)), (tr("Costs"), self.fare))
        parts = (
            self.target,
            terms,
            Label(about, "fine", wrap=True),
            self.burns,
            self._arrival,
            self._deadline,
        )
        foot = column(self._obstacle, row(self.show_button, self.go), margins=(16, 0, 16, 6))
        self.setLayout(
            column(scrolling(column(*parts, self._secrets, STRETCH, margins=(16, 8, 16, 0))), foot)
        )
        follow(self, self._refresh, planning.changed)

    @property
    def _terms(self) -> Terms:
        return Terms(
            self.days.value() * DAY + self.hours.value() * HOUR, self.fare.value(), self.burns.isChecked()
        )

    @property
    def _on_table(self) -> Course | None:
        """The course that the players see, unless the GM is planning another by now."""
        planning = self._planning
        shown = planning.model.campaign.shown
        same = shown and shown.map == planning.key and planning.plan.target in (None, shown.target)
        return shown if same else None

    def _command(self) -> Travel | Message:
        planning = self._planning
        if planning.course is None:
            return planning.no_route or msg("Choose a destination first.")
        return Travel(evolve(planning.course, terms=self._terms))

    def _showing(self) -> ShowCourse | Message:
        if self._on_table:
            return ShowCourse(None)
        course = self._planning.public_course()
        if course is None or not course.route.legs:
            return msg("Choose a destination first.")
        return ShowCourse(evolve(course, others=(), terms=self._terms))

    def _turn_the_table(self) -> None:
        if self._on_table:
            self._table.show_map(self._planning.key)

    def _terms_changed(self) -> None:
        planning, shown = self._planning, self._on_table
        if shown and planning.course and shown.terms != self._terms and not planning.model.question:
            planning.model.run(ShowCourse(evolve(shown, terms=self._terms)), series="terms")
        self._explain()

    def _refresh(self) -> None:
        planning = self._planning
        target, route = planning.plan.target, planning.route
        self.target.show_place(name_of(planning.map, target) if target else "")
        if route and (shown := self._on_table) and shown.terms:
            self._show_terms(shown.terms)
        elif route != self._proposed_for:
            journey = planning.model.campaign.journey
            rest = (
                journey.terms if journey and (journey.map, journey.target) == (planning.key, target) else None
            )
            self._show_terms(rest or Terms(route.seconds if route else 0))
        self._proposed_for = route
        self._secrets.refresh()
        self._explain()

    def _show_terms(self, terms: Terms) -> None:
        # Hours beyond a day stay as the GM has typed them.
        if terms != self._terms:
            days, rest = divmod(terms.seconds, DAY)
            self.days.show_value(days)
            self.hours.show_value(rest // HOUR)
            self.fare.show_value(terms.fare)
            self.burns.show_value(terms.burns_fuel)

    def _tell_of_the_arrival(self) -> None:
        planning, campaign = self._planning, self._planning.model.campaign
        course, arrival = planning.course, campaign.clock + self._terms.seconds
        self._arrival.say(tr("Arrival: {at:date}", at=arrival) if course else "")
        end = position_at(campaign.atlas, course.map, course.target) if course else None
        ahead = races(campaign, planning.vessel, planning.key)
        deadline = next((race.deadline for race in ahead if race.end == end), None)
        if deadline is None:
            self._deadline.say("")
            return
        spare = deadline.due - arrival
        set_role(self._deadline, "good" if spare >= 0 else "bad")
        self._deadline.say(
            tr("{deadline}: {time:duration} to spare", deadline=deadline.text, time=spare)
            if spare >= 0
            else tr("{deadline}: {time:duration} too late", deadline=deadline.text, time=-spare)
        )

    def _explain(self) -> None:
        planning = self._planning
        planning.set_terms(self._terms)
        campaign, course = planning.model.campaign, planning.course
        self.burns.setVisible(bool(course and campaign.roster and jumps_on(campaign, course)))
        self._tell_of_the_arrival()
        self.show_button.setText(tr("Take off table") if self._on_table else tr("Show on table"))
        self.show_button.refresh()
        self.go.refresh()
        self._obstacle.say(
            render(self.go.objection) if self.go.objection and self._planning.plan.target else ""
        )
