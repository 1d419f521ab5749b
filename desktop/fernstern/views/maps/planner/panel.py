"""The Route panel of both map tabs: start, destination, the routes, and the buttons to fly."""

import sys
from collections.abc import Callable

from attrs import evolve
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.travel.planning import ShowCourse
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import is_open
from fernstern.campaign.travel.convoys import is_towed, together
from fernstern.campaign.travel.progress import is_flying
from fernstern.language import formats, ntr, render, tr
from fernstern.language.damage import air_danger, alerts, leak_danger
from fernstern.language.travel import leg_title
from fernstern.models.maps.planning import PlanningModel
from fernstern.models.maps.quotes import QuoteModel
from fernstern.models.table.model import TableModel
from fernstern.rules.maps.places import name_of, place_at
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.figures import Figure, Figures
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling
from fernstern.views.maps.planner.calculation import CalculationRow
from fernstern.views.maps.planner.deadline import DeadlineRow
from fernstern.views.maps.planner.place_field import PlaceField
from fernstern.views.maps.planner.quote import QuotePanel
from fernstern.views.maps.planner.route_cards import RouteCard, RouteCards
from fernstern.views.maps.planner.secret_rows import SecretRows
from fernstern.views.maps.planner.ships.autopilot import AutopilotLine
from fernstern.views.maps.planner.ships.convoy import ConvoyLine
from fernstern.views.maps.planner.ships.fold import ShipsFold
from fernstern.views.maps.planner.ships.meetings import MeetingList
from fernstern.views.maps.planner.summary import TripSummary
from fernstern.views.maps.planner.voyage import VoyageCard


class PlannerPanel(QWidget):
    def __init__(
        self,
        planning: PlanningModel,
        table: TableModel,
        above: QWidget | None = None,
        below: QWidget | None = None,
    ) -> None:
        super().__init__()
        self.planning, self.table = planning, table
        self.origin = PlaceField(tr("From"), lambda: planning.map)
        self.target = PlaceField(tr("To"), lambda: planning.map)
        self.target.setPlaceholderText(tr("Click the map, or type a name"))
        captions = max(
            self.fontMetrics().horizontalAdvance(f.caption.text()) for f in (self.origin, self.target)
        )
        self.back_to_ship = button(tr("Start at the ship"), lambda: planning.set_origin(None), "link")
        self.via, self.avoided = ElidedLabel(role="warning"), ElidedLabel(role="bad")
        self._via_row = _removable(self.via, tr("Remove the waypoints"), planning.clear_waypoints)
        self._avoided_row = _removable(self.avoided, tr("Avoid nothing"), planning.clear_avoided)
        self.status = Label(role="quiet", wrap=True)
        self._secrets = SecretRows(planning)
        self.quotes = quotes = QuoteModel(planning, self)
        self.routes, self.deadline = RouteCards(planning, quotes), DeadlineRow(planning, quotes)
        self.summary = TripSummary(quotes)
        self._legs_heading, self.legs = heading(tr("Legs")), Figures(2)
        self.obstacle = Label(role="warning", wrap=True)
        self.alerts = Label(role="bad", wrap=True)
        self.fly_button = button("", self._fly, "primary")
        self.show_button = button("", self._toggle_shown)

        self.set_off_button = button(tr("Set off"), lambda: self._fly(to_the_end=False))
        set_tip(self.set_off_button, tr("The ship sets off, and you let time pass step by step."))
        self.quote, self.voyage = QuotePanel(planning, quotes), VoyageCard(planning.model)
        self.calculation = CalculationRow(planning)

        self.ships, self.convoy = ShipsFold(planning), ConvoyLine(planning.model)
        self.meetings = MeetingList(planning, most=3)

        self.autopilot = AutopilotLine(planning.model)
        body = column(
            self.ships,
            *filter(None, [above]),
            *(self.origin, self.back_to_ship, self.target, self._via_row, self._avoided_row),
            *(self.deadline, self.status, self.routes, self.meetings, self._secrets),
            *filter(None, [below]),
            *(self.quote, 4, self._legs_heading, self.legs, self.calculation),
            STRETCH,
            spacing=6,
            margins=(16, 8, 16, 6),
        )
        buttons = row(self.fly_button, self.set_off_button, self.show_button, spacing=6)
        buttons.setStretch(0, 1)
        foot = column(
            *(self.summary, self.alerts, self.voyage, self.obstacle, self.convoy, self.autopilot, buttons),
            spacing=6,
            margins=(16, 4, 16, 6),
        )
        self._body = scrolling(body)
        self.setLayout(column(self._body, foot, spacing=0))

        for field, setter in ((self.origin, planning.set_origin), (self.target, planning.set_target)):
            field.indent(captions)
            field.chosen.connect(setter)
            field.failed.connect(self._explain)
        self.deadline.port_button.clicked.connect(self.quote.port_wanted)
        for chooser in (self.routes, self.quote):
            chooser.chosen.connect(self._choose)
        self._foot = foot
        self._in_view: tuple[tuple[Route, ...], int] = (), 0
        """The routes, and the height of what stands under them."""
        follow(self, self._refresh, planning.changed, quotes.changed)

    def _explain(self, problem: Message) -> None:
        self.planning.model.refused.emit(problem)

    def _choose(self, choice: int) -> None:
        """While the players look at one of the routes, they are shown the next too, unless it is secret."""
        planning, comparing = self.planning, self._on_table
        planning.choose(choice)
        is_public = planning.route is not None and is_open(planning.model.campaign, planning.route)
        if comparing and is_public and not self._on_table and not planning.model.question:
            planning.model.run(ShowCourse(planning.public_course()), series=f"comparing {planning.key}")

    def _refresh(self) -> None:
        planning = self.planning
        plan, map_, route = planning.plan, planning.map, planning.route
        self.origin.show_place(name_of(map_, planning.origin))
        self.target.show_place(name_of(map_, plan.target) if plan.target else "")
        self.back_to_ship.setVisible(plan.origin is not None)
        self.via.setText(tr("Via {places}", places=tuple(name_of(map_, place_at(map_, h)) for h in plan.via)))
        self._via_row.setVisible(bool(plan.via))
        self.avoided.setText(ntr("Avoiding {count} hex", "Avoiding {count} hexes", len(plan.avoid)))
        self._avoided_row.setVisible(bool(plan.avoid))
        self.status.say(self._status())
        self._secrets.refresh()
        self.deadline.refresh()
        self.routes.refresh()
        self.summary.refresh()
        self.legs.show_figures(self._figures(route) if route else ())
        self._legs_heading.setVisible(bool(self.legs.figures))
        self.ships.refresh()
        self.autopilot.refresh(planned=planning.flight is not None)
        self.convoy.refresh(planned=planning.flight is not None)
        self._refresh_buttons()
        if self._in_view != (now := (planning.offer.choices, self._foot.sizeHint().height())):
            self._in_view = now
            # Once the layout has made room for them.
            QTimer.singleShot(20, self, self._bring_routes_into_view)

    def _bring_routes_into_view(self) -> None:
        """A low window scrolls to them, past the destination only for the sake of the chosen one."""
        bottom = self.routes.geometry().bottom() - self._body.viewport().height()
        if self.ships.switch.isChecked():
            return
        self._body.verticalScrollBar().setValue(min(bottom, self.target.y()) if self.routes.cards else 0)
        for card in filter(RouteCard.isChecked, self.routes.cards):
            self._body.ensureWidgetVisible(card, 0, 0)

    def _status(self) -> str:
        planning = self.planning
        if planning.offer.searching:
            return tr("Searching…")
        if planning.no_route:
            return render(planning.no_route)
        if planning.plan.target is None and planning.key == GALAXY:
            return tr(
                "Hover to preview a route, and click to plan it. Shift-click sets a waypoint, "
                "{key}-click a hex to avoid. A double click opens a system.",
                key="⌘" if sys.platform == "darwin" else tr("Ctrl"),
            )
        return ""

    def _figures(self, route: Route) -> list[Figure]:
        tariff = self.planning.model.campaign.tariff
        figures = []
        for leg in route.legs:
            rate = tariff.rate(leg.mode)
            working = tr(
                "{steps} × {time:duration} and {fuel:fuel}",
                steps=leg.steps,
                time=rate.seconds,
                fuel=rate.fuel,
            )
            values = (formats.duration(leg.seconds), formats.fuel(leg.fuel))
            figures.append(Figure(leg_title(self.planning.map, leg), values, working))
        return figures

    @property
    def _on_table(self) -> bool:
        planning = self.planning
        campaign, course = planning.model.campaign, planning.course
        shown = campaign.shown
        if shown is None or shown.map != planning.key or campaign.shown_vessel is not planning.vessel:
            return False
        return course is None or (
            shown.target == course.target
            and (
                shown.route == course.route
                or not is_open(campaign, course.route)
                or (is_flying(planning.vessel, shown) and is_flying(planning.vessel, course))
            )
        )

    def _dangers(self) -> list[str]:
        """Those of a ship that travels along bear its name."""
        planning, trip, lines = self.planning, self.quotes.trip, []
        quotes = dict(zip((each.id for each in trip.ships), self.quotes.quotes, strict=True)) if trip else {}
        for number, vessel in enumerate(together(planning.model.campaign, planning.vessel)):
            own = alerts(vessel) + (leak_danger(quotes[vessel.id]) if vessel.id in quotes else [])
            if self.quotes.quote:
                own += air_danger(vessel, self.quotes.quote.seconds)
            if is_towed(planning.model.campaign, vessel) and (stuck := why_no_flight(vessel.ship)):
                own.remove(render(stuck))
            lines += [
                tr("{ship}: {reason}", ship=vessel.name, reason=line) if number else line for line in own
            ]
        return lines

    def _refresh_buttons(self) -> None:
        planning = self.planning
        flight, vessel = planning.flight, planning.vessel
        stays_on_course = vessel.voyage is not None and (flight is None or is_flying(vessel, flight.course))
        flight = None if stays_on_course else flight
        objection = planning.model.objection(flight) if flight else None
        dangers = self._dangers()
        self.alerts.say("\n".join(dangers))
        busy = planning.model.question
        obstacle = render(objection) if objection and not busy else ""
        if planning.takes_a_secret_way and not (obstacle or stays_on_course):
            obstacle = tr("The players don't know this way. Their clock and tank will show it.")
        named = (tr("{ship}: {reason}", ship=vessel.name, reason=line) for line in dangers)
        self.obstacle.say("" if obstacle in (*dangers, *named, self.summary.verdict.text()) else obstacle)
        if planning.key != GALAXY:
            self.fly_button.setText(tr("Fly there"))
        else:
            self.fly_button.setText(tr("Jump now"))
        self.fly_button.setEnabled(flight is not None and objection is None)
        set_tip(
            self.fly_button,
            render(objection or msg("Choose a destination first."))
            if not self.fly_button.isEnabled()
            else "",
        )
        self.set_off_button.setEnabled(self.fly_button.isEnabled())
        self.voyage.setVisible(planning.vessel.voyage is not None)
        for each in (self.fly_button, self.set_off_button):
            each.setVisible(not stays_on_course)
        set_role(self.voyage.fly_on, "" if self.fly_button.isEnabled() else "primary")
        self.quote.setVisible(self.quotes.quote is not None)
        self.show_button.setText(tr("Take off table") if self._on_table else tr("Show on table"))
        self.show_button.setEnabled(self._on_table or bool(planning.route and planning.route.legs))

    def _fly(self, *, to_the_end: bool = True) -> None:
        # A name that is typed but not entered changes the plan, which the GM should see before flying.
        if not any([self.origin.commit(), self.target.commit()]) and (flight := self.planning.flight):
            self.planning.model.run(evolve(flight, to_the_end=to_the_end))

    def _toggle_shown(self) -> None:
        planning = self.planning
        if self._on_table:
            planning.model.run(ShowCourse(None))
        elif (public := planning.public_course()) and planning.model.run(ShowCourse(public)):
            if public.route != planning.route:
                self._explain(msg("The table shows the best route without the hidden paths."))
            self.table.show_map(planning.key)


def _removable(label: Label, name: str, remove: Callable[[], None]) -> QFrame:
    return framed(row(label, STRETCH, icon_button("close", name, remove), margins=(11, 0, 0, 0)))
