"""The form for one deadline. Nothing reaches the campaign, and so the table, before it is saved."""

from collections.abc import Callable

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from fernstern.campaign.commands.deadlines import AddDeadline, EditDeadline, MeetDeadline, RemoveDeadline
from fernstern.campaign.commands.logbook import MOST_DAYS
from fernstern.campaign.parts.deadlines import LONGEST_TEXT, Deadline, DeadlineState
from fernstern.campaign.state import Command
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.units import DAY, HOUR, MINUTE
from fernstern.views.fleet.hold.destination_field import DestinationField
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import DaysField, TextField, WholeField
from fernstern.views.kit.widgets.labels import set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_NEW = 0
_USUAL_TIME = 7 * DAY
_DATE_WIDTHS = (98, 70, 86)


def _share(since: Callable[[], int], unit: int, within: int) -> Part:
    """The whole units in the time from `since` to the deadline, once all `within` are taken away."""

    def get(deadline: Deadline) -> int:
        return max(deadline.due - since(), 0) % within // unit

    def put(deadline: Deadline, count: int) -> Deadline:
        return evolve(deadline, due=max(deadline.due, since()) + (count - get(deadline)) * unit)

    return Part(get, put)


class DeadlineEditor(QFrame):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        set_role(self, "card")
        self._model, self._draft = model, Deadline(id=_NEW, text="", due=0)
        form = self._form = Form(lambda: self._draft, self._change)
        self.text = TextField(tr("Text of the deadline"))
        self.text.setPlaceholderText(tr("What is due?"))
        self.text.setMaxLength(LONGEST_TEXT)
        span, date = row(*self._span_fields(), spacing=4), row(*self._date_fields(), spacing=4)
        place = form.bind(
            DestinationField(tr("Place to reach"), lambda: model.campaign.atlas), attribute("place")
        )
        set_tip(place, tr("The party meets the deadline by reaching this orbit in time."))
        lines = captioned_rows((tr("Due in"), span), (tr("Date"), date), (tr("Destination"), place))
        hidden = form.flag(tr("Hidden from the players"), attribute("hidden"))
        self._meet = button(tr("Mark as met"), lambda: self._finish(MeetDeadline(self._draft.id)), "link")
        self._remove = button(tr("Remove"), lambda: self._finish(RemoveDeadline(self._draft.id)), "link")
        ends = row(STRETCH, button(tr("Cancel"), self.hide), button(tr("Save"), self._save, "primary"))
        rarer = row(self._remove, self._meet, STRETCH, spacing=16)
        self.setLayout(column(self.text, lines, hidden, rarer, ends, spacing=6, margins=10))
        self.hide()
        listen(self, model.replaced, self.hide)
        follow(self, self._refresh, model.changed)

    def _span_fields(self) -> list[WholeField]:
        def now() -> int:
            return self._model.campaign.clock

        days = DaysField(tr("Days"), 0, MOST_DAYS)
        # The date follows every digit.
        days.setKeyboardTracking(True)
        hours = WholeField(tr("Hours"), 0, 999, tr("{n} h", n=""))
        self._form.bind(days, _share(now, DAY, MOST_DAYS * DAY))
        return [days, self._form.bind(hours, _share(now, HOUR, DAY))]

    def _date_fields(self) -> list[WholeField]:
        day = WholeField(tr("Day"), 1, MOST_DAYS)
        day.setPrefix(tr("Day") + " ")
        hour = WholeField(tr("Hour of the day"), 0, 23, tr("{n} h", n=""))
        minute = WholeField(tr("Minute"), 0, 59, tr("{n} min", n=""))
        for field, width in zip((day, hour, minute), _DATE_WIDTHS, strict=True):
            field.setMinimumWidth(width)
        # The clock starts on day 1, so days count from the one before.
        self._form.bind(day, _share(lambda: -DAY, DAY, (MOST_DAYS + 1) * DAY))
        self._form.bind(hour, _share(int, HOUR, DAY))
        return [day, hour, self._form.bind(minute, _share(int, MINUTE, HOUR))]

    def edit(self, deadline: Deadline | None = None) -> None:
        """Without a deadline, it drafts a new one."""
        self._draft = deadline or Deadline(id=_NEW, text="", due=self._model.campaign.clock + _USUAL_TIME)
        self.text.setText(self._draft.text)
        self._meet.setVisible(deadline is not None and deadline.state is not DeadlineState.MET)
        self._remove.setVisible(deadline is not None)
        self._form.refresh(anew=True)
        self.show()
        self.text.setFocus()

    def _change(self, draft: Deadline, path: str) -> None:
        self._draft = draft

    def _refresh(self) -> None:
        self._form.refresh()
        if self._draft.id != _NEW and self._model.campaign.deadline(self._draft.id) is None:
            self.hide()

    def _save(self) -> None:
        # A click on the button leaves the keyboard in a field, which has yet to propose what was typed.
        self.text.setFocus()
        deadline = evolve(self._draft, text=self.text.text())
        self._finish(AddDeadline(deadline) if deadline.id == _NEW else EditDeadline(deadline))

    def _finish(self, command: Command) -> None:
        if self._model.run(command):
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._save()
        elif event.key() == Qt.Key.Key_Escape:
            self.hide()
        else:
            super().keyPressEvent(event)
