"""The meetings that lie ahead, for the GM alone."""

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.travel.lookahead.prospects import Prospect
from fernstern.language import formats, render, tr
from fernstern.models.kit.keys import by_position
from fernstern.models.maps.planning import PlanningModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import Label, set_role
from fernstern.views.kit.widgets.layouts import column


class _MeetingCard(QFrame):
    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning = planning
        self.when, self.text = Label(role="warning", wrap=True), Label(wrap=True)
        self.setLayout(column(self.when, self.text, spacing=1, margins=(10, 5, 10, 5)))

    def show_meeting(self, meeting: Prospect) -> None:
        set_role(self, "secret" if meeting.hidden else "card")
        date, time = formats.date(meeting.at), max(meeting.at - self._planning.model.campaign.clock, 0)
        if self._planning.prospects.as_planned:
            self.when.setText(tr("{date}, if it flies as planned", date=date))
        else:
            self.when.setText(tr("{date}, in {time:duration}", date=date, time=time) if time else date)
        self.text.setText(render(meeting.text))


class MeetingList(QWidget):
    """The first few. It takes no room while there is none."""

    def __init__(self, planning: PlanningModel, most: int) -> None:
        super().__init__()
        self._planning, self._most, lines = planning, most, column(spacing=4)
        self.cards = KeyedList[Prospect, _MeetingCard](
            lines, lambda _: _MeetingCard(planning), _MeetingCard.show_meeting, key=by_position
        )
        self.setLayout(lines)
        follow(self, self._refresh, planning.prospects.changed, planning.changed)

    def _refresh(self) -> None:
        self.cards.show(self._planning.meetings()[: self._most])
