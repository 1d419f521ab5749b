"""The Time panel: all that comes next on the one clock, and the deadlines that are over."""

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.campaign.travel.lookahead.timeline import Upcoming, timeline
from fernstern.language import formats, render, tr
from fernstern.language.deadlines import destination_name, standing_of
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.background import Background
from fernstern.models.maps.prospects import ProspectsModel
from fernstern.rules.common.units import time_left
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.labels import Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, scrolling
from fernstern.views.maps.timeline.editor import DeadlineEditor

_MOST_ENTRIES = 30


class EntryRow(QFrame):
    def __init__(self, model: CampaignModel, editor: DeadlineEditor) -> None:
        super().__init__()
        self._model, self._at = model, 0
        self._deadline: Deadline | None = None
        self.title, self.facts = Label(wrap=True), Label(role="fine", wrap=True)
        self._edit = icon_button("edit", tr("Edit the deadline"), lambda: editor.edit(self._deadline))
        self._wait = button(tr("Wait"), lambda: model.run(Wait(self._at - model.campaign.clock)), "small")
        self._wait.setAccessibleName(tr("Wait until then"))
        self._go_on = button(tr("Go on"), self._travel, "small")
        self._go_on.hide()
        line = row(
            column(self.title, self.facts, spacing=0),
            self._edit,
            self._wait,
            self._go_on,
            spacing=4,
            margins=(10, 6, 6, 6),
        )
        line.setStretch(0, 1)
        self.setLayout(line)

    def _travel(self) -> None:
        if journey := self._model.campaign.journey:
            from fernstern.campaign.commands.travel.journeys import Travel

            self._model.run(Travel(journey))

    def show_upcoming(self, entry: Upcoming) -> None:
        self._wait.setVisible(not entry.journey)
        self._go_on.setVisible(entry.journey)
        self._at = entry.at
        clock = self._model.campaign.clock
        when = tr("{date:date} · in {time:duration}", date=entry.at, time=time_left(clock, entry.at))
        self._show(render(entry.text), when, entry.deadline, hidden=entry.hidden)
        set_role(self.title, "bad" if entry.alarming else "psi" if entry.deadline else "")
        set_tip(self._wait, render(Wait(entry.at - clock).label))

    def show_closed(self, deadline: Deadline) -> None:
        met = deadline.state is DeadlineState.MET
        outcome = standing_of(deadline, self._model.campaign.clock)
        when = formats.date(deadline.due if deadline.closed_at is None else deadline.closed_at)
        self._show(deadline.text, f"{outcome} · {when}", deadline, hidden=deadline.hidden)
        set_role(self.title, "good" if met else "quiet")
        self._wait.hide()

    def _show(self, title: str, when: str, deadline: Deadline | None, *, hidden: bool) -> None:
        self._deadline, atlas = deadline, self._model.campaign.atlas
        place = destination_name(atlas, deadline.place) if deadline and deadline.place else ""
        if place and deadline and deadline.is_open and deadline.on_return:
            place = tr("back at {place}", place=place)
        self.title.setText(title)
        self.facts.setText(" · ".join(filter(None, (when, place, tr("hidden") if hidden else ""))))
        self._edit.setVisible(deadline is not None)
        set_role(self, "secret" if hidden else "card")


class TimelinePanel(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self.editor = model, DeadlineEditor(model)
        ahead, behind = column(spacing=4), column(spacing=4)

        def make(_: object) -> EntryRow:
            return EntryRow(model, self.editor)

        self.ahead = KeyedList[Upcoming, EntryRow](ahead, make, EntryRow.show_upcoming, key=lambda _: None)
        self.behind = KeyedList[Deadline, EntryRow](behind, make, EntryRow.show_closed, key=lambda _: None)
        self._note, self._over = Label(role="quiet", wrap=True), heading(tr("Past deadlines"))
        top = row(
            heading(tr("What comes next")), STRETCH, button(tr("Add a deadline"), self.editor.edit, "small")
        )
        lists = column(ahead, self._note, 6, self._over, behind, STRETCH, spacing=4, margins=(16, 0, 16, 6))
        self.setLayout(column(column(top, self.editor, margins=(16, 8, 16, 0)), scrolling(lists)))
        self.prospects = ProspectsModel(Background(self))
        follow(self, self._refresh, model.changed, self.prospects.changed)

    def _refresh(self) -> None:
        campaign = self._model.campaign
        self.prospects.look_ahead(campaign)
        entries = timeline(campaign, self.prospects.meetings)
        # However many ships are under way, every deadline stays within reach.
        shown = [each for place, each in enumerate(entries) if place < _MOST_ENTRIES or each.deadline]
        self.ahead.show(shown)
        if more := len(entries) - len(shown):
            self._note.say(tr("And {count} more.", count=more))
        else:
            self._note.say("" if entries else tr("Nothing is due, and no ship is under way."))
        closed = sorted((d for d in campaign.deadlines if not d.is_open), key=lambda d: -(d.closed_at or 0))
        self.behind.show(closed)
        self._over.setVisible(bool(closed))
