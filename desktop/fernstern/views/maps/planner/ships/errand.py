"""What the selected ship does by itself: follow another, head it off, or keep a course."""

from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from fernstern.campaign.commands.travel.errands import CallOff, KeepCourse, Pursue
from fernstern.campaign.parts.errands import Errand, Goal, Task
from fernstern.campaign.state import Vessel
from fernstern.campaign.travel.errands.meetings import place_name
from fernstern.campaign.travel.errands.pursuit import as_mapped
from fernstern.campaign.travel.errands.steering import status, steered
from fernstern.language import render, tr
from fernstern.models.kit.keys import by_position
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.travel.titles import route_title
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.maps.planner.place_field import PlaceField


class _LegRow(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.number, self.name = 0, ElidedLabel()
        self.remove = icon_button("close", tr("Remove the leg"), lambda: None)
        self.setLayout(row(self.name, STRETCH, self.remove))

    def show_leg(self, leg: tuple[int, Message]) -> None:
        self.number = leg[0]
        self.name.setText(f"{leg[0] + 1}. {render(leg[1])}")


class ErrandSection(QWidget):
    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning, self._model = planning, planning.model
        model = planning.model
        self.status, self.flight = Label(wrap=True), Label(role="quiet", wrap=True)
        self.hindrance = Label(role="bad", wrap=True)
        self.call_off = button(tr("Call off"), lambda: model.run(CallOff(model.helm.id)), "link")
        self.again = button(tr("Try again"), self._renew, "link")
        legs = column(spacing=0)
        self.legs = KeyedList[tuple[int, Message], _LegRow](
            legs, self._leg_row, _LegRow.show_leg, key=by_position
        )
        top = row(self.status, self.call_off)
        top.setStretch(0, 1)
        card = column(top, legs, self.flight, self.hindrance, self.again, spacing=2, margins=(10, 6, 10, 6))

        self.quarry: ChoiceField[str] = ChoiceField(tr("Ship to pursue"))
        self.follow_button = button(tr("Follow"), lambda: self._pursue(ahead=False), "small")
        self.head_off_button = button(tr("Head off"), lambda: self._pursue(ahead=True), "small")
        set_tip(self.follow_button, tr("It goes after that ship, and meets it where it stops."))
        set_tip(
            self.head_off_button,
            tr("It goes ahead, and waits where it can first catch that ship."),
        )
        pursuing = row(self.quarry, self.follow_button, self.head_off_button, spacing=6)
        pursuing.setStretch(0, 1)
        self._pursuing = framed(pursuing)
        self.next_leg = PlaceField(tr("Next leg"), lambda: planning.map)
        self.next_leg.setPlaceholderText(tr("Type, or right-click the map"))
        self.next_leg.chosen.connect(self._add_leg)
        self.next_leg.failed.connect(model.refused)
        self.coasts = QCheckBox(tr("Makes no system jumps"))
        self.coasts.clicked.connect(self._renew)
        self.setLayout(column(framed(card, "card"), self._pursuing, self.next_leg, self.coasts, spacing=6))
        follow(self, self._refresh, model.changed)

    def _leg_row(self, leg: tuple[int, Message]) -> _LegRow:
        line = _LegRow()
        line.remove.clicked.connect(lambda: self._remove_leg(line.number))
        return line

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.helm
        errand = vessel.errand
        self.status.setText(render(status(campaign, vessel) or msg("It flies only when you fly it.")))
        self.call_off.setVisible(errand is not None)
        self._show_outlook(steered(campaign, vessel.id).vessel(vessel.id))
        self.again.setVisible(bool(errand and errand.hindrance))
        goals = enumerate(as_mapped(campaign.atlas, goal) for goal in (errand.goals if errand else ()))
        self.legs.show([(number, place_name(campaign.atlas, goal)) for number, goal in goals if goal])
        others = sorted(campaign.vessels, key=lambda other: other.id != campaign.party)
        self.quarry.offer({other.id: other.name for other in others if other.id != vessel.id})
        self._pursuing.setVisible(len(others) > 1)
        if errand:
            self.coasts.setChecked(errand.coasts)

    def _show_outlook(self, soon: Vessel) -> None:
        """`soon` is the ship as it will be once time passes."""
        errand, atlas = soon.errand, self._model.campaign.atlas
        self.hindrance.say(render(errand.hindrance) if errand and errand.hindrance else "")
        if errand is None or soon.voyage is None:
            self.flight.say("")
            return
        course = soon.voyage.course
        place = place_name(atlas, Goal(course.map, course.target))
        route = route_title(atlas.map(course.map), course.route)
        self.flight.say(
            tr("To {place}: {route}, {fuel:fuel}", place=place, route=route, fuel=course.route.fuel)
        )

    def _pursue(self, *, ahead: bool) -> None:
        self._model.run(Pursue(self._model.helm.id, self.quarry.choice, ahead, self.coasts.isChecked()))

    @property
    def _errand(self) -> Errand:
        return self._model.helm.errand or Errand(Task.COURSE)

    def _keep(self, *goals: Goal) -> None:
        self._model.run(KeepCourse(self._model.helm.id, goals, self.coasts.isChecked()))

    def _add_leg(self, place: Place | None) -> None:
        if place is not None:
            self._keep(*self._errand.goals, Goal(self._planning.key, place))

    def _remove_leg(self, number: int) -> None:
        goals = self._errand.goals
        self._keep(*goals[:number], *goals[number + 1 :])

    def _renew(self) -> None:
        vessel = self._model.helm
        if vessel.errand and vessel.errand.quarry:
            ahead = vessel.errand.task is Task.HEAD_OFF
            self._model.run(Pursue(vessel.id, vessel.errand.quarry, ahead, self.coasts.isChecked()))
        elif vessel.errand:
            self._keep(*vessel.errand.goals)
