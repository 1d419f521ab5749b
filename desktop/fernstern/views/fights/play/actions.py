"""What the actor can do, a click or a letter each, and why not the rest."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import pairwise
from math import ceil
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from fernstern.language import render, tr
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.state import AnyFightState, AnyOrder
from fernstern.rules.fights.system import Actor, Offer
from fernstern.rules.messages import msg
from fernstern.views.fights.play.action_row import HEIGHT, ActionButton, ActionRow
from fernstern.views.fights.play.system_views import Announcement, AnySystemViews
from fernstern.views.kit import theme
from fernstern.views.kit.following import discard
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import Label, heading
from fernstern.views.kit.widgets.layouts import STRETCH, column, scrolling

_LOWEST, _GAP = 20, 2
_REASON = "<p style='margin:0 0 5px'><span style='color:{colour}'>{names}</span><br>{reason}</p>"


def _takes_tab(widget: QWidget) -> bool:
    """Whether Tab stops at it. A combo box's list does not count, being a window of its own."""
    in_a_popup = widget.window().windowType() is Qt.WindowType.Popup
    return bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value) and not in_a_popup


class ActionList(QWidget):
    """A row for each action on offer, and below them the reasons against the others.

    So that all are in sight, the rows get lower and then stand in two columns.
    """

    def __init__(self, fights: FightModel, system_views: Callable[[], AnySystemViews]) -> None:
        super().__init__()
        self._fights, self._system_views = fights, system_views
        self._offers: list[Offer[AnyOrder]] = []
        self.listed: list[AnyOrder] = []
        self.announcement: Announcement[Any] | None = None
        self._announced_in: AnyFightState | None = None
        self._announced_at: int | None = None
        self._actor = ""
        self._pointed_at: int | None = None
        self._grid, self._below_the_rows = QGridLayout(), column()
        self._grid.setSpacing(_GAP)
        self._rows = KeyedList(self._grid, self._make_row)
        self._not_now, self.reasons = heading(tr("Not now")), Label(role="fine", wrap=True)
        self.reasons.setTextFormat(Qt.TextFormat.RichText)
        self._squares = Label(tr("To move, click a marked square on the board."), "fine", wrap=True)
        self._squares.hide()
        self.secrecy = Label(role="warning", wrap=True)
        self.secrecy.hide()
        rows = (self.secrecy, self._grid, self._below_the_rows, self._squares)
        lines = column(*rows, 6, self._not_now, self.reasons, STRETCH, spacing=3)
        self.area = scrolling(lines)
        self.area.setMinimumHeight(_LOWEST)
        self.setLayout(column(self.area))

    def refresh(self, state: AnyFightState, actor: Actor) -> None:
        found = self._fights.offers
        self._offers = [offer for offer in found if not offer.reason and offer.cell is None]
        self._squares.setVisible(any(offer.cell is not None for offer in found))
        self.secrecy.say(self._warning(state, actor) if actor.unit.hidden else "")
        if actor.id != self._actor:
            self._actor, self._pointed_at = actor.id, None
            self.area.verticalScrollBar().setValue(0)
        self._show_available(state, actor)
        self._show_reasons([offer for offer in found if offer.reason])

    @property
    def buttons(self) -> list[ActionButton]:
        return [line.button for line in self._rows][: len(self.listed)]

    @property
    def wanted_height(self) -> int:
        """For one column of rows at their full height."""
        return len(self._offers) * (HEIGHT + _GAP) + self._height_of_the_warning()

    @property
    def least_height(self) -> int:
        """For two columns of the lowest rows."""
        return ceil(len(self._offers) / 2) * (_LOWEST + _GAP) + self._height_of_the_warning()

    def press(self, key: str) -> None:
        """Takes the key's action, or says why not. Among several it goes from row to row, for Enter."""
        buttons = self.buttons
        places = [place for place, button in enumerate(buttons) if button.key == key]
        if len(places) > 1:
            focused = next((place for place in places if buttons[place].hasFocus()), -1)
            following = buttons[next((place for place in places if place > focused), places[0])]
            following.setFocus()
            self.area.ensureWidgetVisible(following, 0, 0)
            self._fights.refuse(msg("Several actions have this key. Press it for the next, or Enter to act."))
        elif places:
            self._take(places[0])
        elif barred := next((offer for offer in self._fights.offers if offer.hotkey == key), None):
            assert barred.reason is not None
            self._fights.refuse(msg("{action}: {reason}", action=barred.action.label, reason=barred.reason))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _warning(self, state: AnyFightState, actor: Actor) -> str:
        if all(self._fights.system.reveals(offer.action) for offer in self._fights.offers):
            return tr("Hidden. Any action gives it away, a move too.")
        if state.side(actor.unit.side).handed_over:
            return tr("Hidden. An attack gives it away, so automatic play holds its fire.")
        return ""

    def _height_of_the_warning(self) -> int:
        return 0 if self.secrecy.isHidden() else self.secrecy.heightForWidth(self.width()) + 3

    def _fit(self) -> None:
        room, count = self.height() - self._height_of_the_warning() + _GAP, max(len(self._rows), 1)
        across = 1 if count * (_LOWEST + _GAP) <= room or count < 4 else 2
        height = min(max(room // ceil(count / across) - _GAP, _LOWEST), HEIGHT)
        self._rows.set_across(across)
        for place in range(2):
            self._grid.setColumnStretch(place, place < across)
        for line in self._rows:
            line.fit(height, narrow=across > 1)
        if self.announcement is not None and self._announced_at is not None:
            home = self._below_the_rows if across > 1 else self._rows[self._announced_at].lines
            if home.indexOf(self.announcement) < 0:
                home.addWidget(self.announcement)

    def _take(self, place: int) -> None:
        if place < len(self.listed) and self._fights.can_act:
            self._point_at(place)
            self._pointed_at = None
            self._fights.give(self.listed[place])

    def _point_at(self, place: int | None) -> None:
        """Charts an action's odds. If it has none, then those under the pointer, or else the first."""
        if not self._fights.can_act:
            return
        rolled = {n: button for n, button in enumerate(self.buttons) if button.odds}
        self._pointed_at = place
        shown = min(rolled, key=lambda n: (n != place, not rolled[n].underMouse()), default=None)
        name, odds = ("", None) if shown is None else (rolled[shown].accessibleName(), rolled[shown].odds)
        self._fights.considered.emit(name, odds)
        self._fights.pointed_at.emit(next((each for n, each in enumerate(self.listed) if n == place), None))

    def _show_available(self, state: AnyFightState, actor: Actor) -> None:
        opened = self._opened(state)
        if opened is None or opened != self._announced_at:
            self._close_announcement()
        self._rows.show(range(len(self._offers)))
        self.listed = []
        for place, (line, offer) in enumerate(zip(self._rows, self._offers, strict=True)):
            announcement = self.announcement if place == opened else None
            line.details.setVisible(self._system_views().has_details(state, actor, offer.action))
            line.details.setChecked(announcement is not None)
            shown = (
                self._fights.offer(actor, announcement.applied_to(offer.action)) if announcement else offer
            )
            repeated = any(offer.action.label == earlier.label for earlier in self.listed)
            line.button.show_offer(shown, offer.hotkey, repeated=repeated)
            self.listed.append(shown.action)
        self._fit()
        self._point_at(self._pointed_at if opened is None else opened)

    def _opened(self, state: AnyFightState) -> int | None:
        """The row of the announcement, which lapses when the fight moves on."""
        if self.announcement is None or self._announced_in is not state:
            return None
        return next(
            (n for n, offer in enumerate(self._offers) if self.announcement.is_about(offer.action)), None
        )

    def _show_reasons(self, barred: Sequence[Offer[AnyOrder]]) -> None:
        by_reason: dict[str, dict[str, None]] = {}
        for offer in barred:
            assert offer.reason is not None
            by_reason.setdefault(render(offer.reason), {})[render(offer.action.label)] = None
        self.reasons.say(
            "".join(
                _REASON.format(colour=theme.TEXT, names=escape(", ".join(names)), reason=escape(reason))
                for reason, names in by_reason.items()
            )
        )
        self._not_now.setVisible(bool(barred))

    def _make_row(self, place: int) -> ActionRow:
        line = ActionRow()
        line.button.clicked.connect(lambda: self._take(place))
        line.button.pointed_at.connect(lambda: self._point_at(place))
        line.details.clicked.connect(lambda: self._toggle_announcement(place))
        return line

    def _toggle_announcement(self, place: int) -> None:
        state, actor, line = self._fights.state, self._fights.actor, self._rows[place]
        if state is None or actor is None:
            return
        self._close_announcement()
        if line.details.isChecked():
            campaign, action = self._fights.model.campaign, self._offers[place].action
            self.announcement = self._system_views().announcement(campaign, state, actor, action)
            self._announced_in, self._announced_at = state, place
            self.announcement.changed.connect(lambda: self._show_available(state, actor))
            self._fit()
            controls = [each for each in self.announcement.findChildren(QWidget) if _takes_tab(each)]
            for first, second in pairwise([line.details, *controls]):
                QWidget.setTabOrder(first, second)
            # Once the layout has made room for it.
            QTimer.singleShot(20, self.announcement, self._scroll_to_the_announcement)
        self._show_available(state, actor)

    def _scroll_to_the_announcement(self) -> None:
        if self.announcement is not None:
            self.area.ensureWidgetVisible(self.announcement, 0, 0)

    def _close_announcement(self) -> None:
        if self.announcement is not None:
            discard(self.announcement)
        self.announcement = self._announced_in = self._announced_at = None
