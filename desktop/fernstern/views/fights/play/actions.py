"""What the actor can do, a click or a digit each, and why not the rest."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from fernstern.language import render, tr
from fernstern.language.odds import in_brief, in_full
from fernstern.language.phrases import joined
from fernstern.language.values import working
from fernstern.models.fights.fight import FightModel
from fernstern.rules.dice.odds import Odds
from fernstern.rules.fights.state import AnyFightState, AnyOrder
from fernstern.rules.fights.system import Actor, Offer
from fernstern.views.fights.play.system_views import Announcement, AnySystemViews
from fernstern.views.kit import theme
from fernstern.views.kit.following import discard
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.painting import CENTRE, RIGHT, draw_plate, draw_text
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.labels import Label, heading, menu_text, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, scrolling

KEYS = 9
_HEIGHT, _DETAILS, _CHANCE = 28, 26, 36
_REASON = "<p style='margin:0 0 5px'><span style='color:{colour}'>{names}</span><br>{reason}</p>"


def _takes_tab(widget: QWidget) -> bool:
    """Whether Tab stops at it. A combo box's list does not count, being a window of its own."""
    in_a_popup = widget.window().windowType() is Qt.WindowType.Popup
    return bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value) and not in_a_popup


class ActionButton(QPushButton):
    pointed_at = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(_HEIGHT)
        self.setMinimumWidth(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.key = self.against = self.figure = self.chance = self.note = ""
        self.odds: Odds | None = None

    def show_offer(self, place: int, offer: Offer[AnyOrder]) -> None:
        action, value, odds = offer.action, offer.value, offer.odds
        against = render(offer.against) if offer.against else ""
        self.odds, self.chance = odds, in_brief(odds) if odds else ""
        self.key, self.against = str(place + 1) if place < KEYS else "", against
        self.figure, self.note = offer.figure, tr("free action") if offer.free else ""
        self.setAccessibleName(render(action.label))
        self.setText(menu_text(self.accessibleName()))
        self.setEnabled(offer.reason is None)
        lines = (
            joined((self.accessibleName(), against)),
            render(offer.reason) if offer.reason else "",
            render(offer.about) if offer.about else "",
            tr("Against {total}: {terms}", total=value.total, terms=working(value, "  ")) if value else "",
            *(in_full(odds) if odds else ()),
            tr("This does not use up the turn's action.") if offer.free else "",
        )
        set_tip(self, joined(lines, "\n"))
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        super().enterEvent(event)
        self.pointed_at.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, live = self.rect(), self.isEnabled()
        lit, colour = live and self.underMouse(), theme.TEXT if live else theme.QUIET
        with QPainter(self) as painter:
            fill = theme.LINES if lit else theme.CARD if live else theme.PANEL
            draw_plate(painter, box, fill, theme.PSI if lit or self.hasFocus() else theme.LINES)
            draw_text(painter, QRect(4, 0, 18, box.height()), self.key, theme.QUIET, theme.font(11), CENTRE)
            room = box.adjusted(26, 0, -10, 0)
            used = draw_text(painter, room, self.chance, theme.PSI if live else colour, theme.font(12), RIGHT)
            room.adjust(0, 0, -(max(used, _CHANCE) + 6) * bool(used), 0)
            used = draw_text(painter, room, self.figure, colour, theme.font(14, bold=True), RIGHT)
            room.adjust(0, 0, -used - 8 * bool(used), 0)
            room.adjust(draw_text(painter, room, self.accessibleName(), colour, theme.font(13)) + 8, 0, 0, 0)
            if room.width() >= QFontMetrics(theme.font(11)).horizontalAdvance(self.note):
                used = draw_text(
                    painter, room, self.note, theme.GREEN if live else colour, theme.font(11), RIGHT
                )
                room.adjust(0, 0, -used - 4, 0)
            draw_text(painter, room, self.against, theme.QUIET, theme.font(12))


class ActionRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.button = ActionButton()
        self.details = icon_button("down", tr("Announce more"), lambda: None)
        self.details.setCheckable(True)
        self.details.setFixedSize(_DETAILS, _HEIGHT)
        self.details.setIconSize(self.details.iconSize() / 1.6)
        self.details.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = self.details.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.details.setSizePolicy(policy)
        self.lines = column(row(self.button, self.details, spacing=3), spacing=2)
        self.setLayout(self.lines)


class ActionList(QWidget):
    """A numbered row for each action on offer, and below them the reasons against the others."""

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
        available = column(spacing=3)
        self._rows = KeyedList(available, self._make_row)
        self._not_now, self.reasons = heading(tr("Not now")), Label(role="fine", wrap=True)
        self.reasons.setTextFormat(Qt.TextFormat.RichText)
        self._squares = Label(tr("To move, click a marked square on the board."), "fine", wrap=True)
        self._squares.hide()
        self.secrecy = Label(
            tr("Hidden. An attack gives it away, so automatic play holds its fire."),
            "warning",
            wrap=True,
        )
        self.secrecy.hide()
        notes = column(self.secrecy, self._squares, spacing=3)
        lines = column(notes, available, 6, self._not_now, self.reasons, STRETCH, spacing=3)
        self.area = scrolling(lines)
        self.area.setMinimumHeight(2 * _HEIGHT)
        self.setLayout(column(self.area))

    def refresh(self, state: AnyFightState, actor: Actor) -> None:
        found = self._fights.offers
        self._offers = [offer for offer in found if not offer.reason and offer.cell is None]
        self._squares.setVisible(any(offer.cell is not None for offer in found))
        self.secrecy.setVisible(actor.unit.hidden and state.side(actor.unit.side).handed_over)
        if actor.id != self._actor:
            self._actor, self._pointed_at = actor.id, None
            self.area.verticalScrollBar().setValue(0)
        self._show_available(state, actor)
        self._show_reasons([offer for offer in found if offer.reason])

    @property
    def buttons(self) -> list[ActionButton]:
        return [line.button for line in self._rows][: len(self.listed)]

    def take(self, place: int) -> None:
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
            line.button.show_offer(place, shown)
            self.listed.append(shown.action)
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
        line.button.clicked.connect(lambda: self.take(place))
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
            line.lines.addWidget(self.announcement)
            controls = [each for each in self.announcement.findChildren(QWidget) if _takes_tab(each)]
            for first, second in pairwise([line.details, *controls]):
                QWidget.setTabOrder(first, second)
            # Once the layout has made room for it.
            QTimer.singleShot(20, line, lambda: self.area.ensureWidgetVisible(line, 0, 0))
        self._show_available(state, actor)

    def _close_announcement(self) -> None:
        if self.announcement is not None:
            discard(self.announcement)
        self.announcement = self._announced_in = self._announced_at = None
