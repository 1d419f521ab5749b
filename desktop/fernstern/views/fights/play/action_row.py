"""One action in the list: its key, its name, its figure and its chance."""

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QFontMetrics, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from fernstern.language import formats, render, tr
from fernstern.language.odds import in_brief, in_full
from fernstern.language.phrases import joined
from fernstern.language.values import working
from fernstern.rules.dice.odds import Odds
from fernstern.rules.fights.state import AnyOrder
from fernstern.rules.fights.system import Offer
from fernstern.views.kit import theme
from fernstern.views.kit.painting import CENTRE, RIGHT, draw_plate, draw_text
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.labels import menu_text, set_tip
from fernstern.views.kit.widgets.layouts import column, row

HEIGHT = 28
_DETAILS, _NARROW_DETAILS, _CHANCE = 26, 18, 36
_NARROW = 220
_SHIFT = "Shift+"
_SHIFT_ARROW = ((0, -4), (3.5, 0), (1.5, 0), (1.5, 4), (-1.5, 4), (-1.5, 0), (-3.5, 0))


class ActionButton(QPushButton):
    pointed_at = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.key = self.against = self.figure = self.chance = self.note = self.brief_name = ""
        self.odds: Odds | None = None

    def show_offer(self, offer: Offer[AnyOrder], key: str, *, repeated: bool = False) -> None:
        """Where room is short, one whose name is `repeated` from a row above shows what it is aimed at."""
        action, value, odds = offer.action, offer.value, offer.odds
        against = render(offer.against) if offer.against else ""
        self.odds, self.chance = odds, in_brief(odds) if odds else ""
        self.key, self.against = key, against
        self.figure, self.note = formats.dice(offer.figure), tr("free action") if offer.free else ""
        self.setAccessibleName(render(action.label))
        self.brief_name = against if repeated and against else self.accessibleName()
        self.setText(menu_text(self.accessibleName()))
        self.setEnabled(offer.reason is None)
        written = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        lines = (
            joined((self.accessibleName(), against)),
            render(offer.reason) if offer.reason else "",
            render(offer.about) if offer.about else "",
            tr("Against {total}: {terms}", total=value.total, terms=working(value, "  ")) if value else "",
            *(in_full(odds) if odds else ()),
            tr("This does not use up the turn's action.") if offer.free else "",
            tr("Key: {key}", key=written) if key else "",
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
            self._paint_key(painter, theme.PSI if live else colour)
            if box.width() < _NARROW:
                self._paint_in_brief(painter, box.adjusted(26, 0, -5, 0), colour)
            elif self._is_crowded(room := box.adjusted(27, 0, -10, 0)):
                self._paint_stacked(painter, room, colour)
            else:
                self._paint_in_full(painter, room, colour)

    def _is_crowded(self, room: QRect) -> bool:
        """Whether a long chance, such as a jump's rounds, leaves no room for what the action is aimed at."""
        line = "  ".join((self.accessibleName(), self.against, self.note, self.chance))
        too_long = QFontMetrics(theme.font(13)).horizontalAdvance(line) > room.width()
        return bool(self.against and self.chance and not self.figure) and too_long

    def _paint_key(self, painter: QPainter, colour: str) -> None:
        """Shift is the arrow that keyboards have on it."""
        box = QRect(3, 0, 20, self.height())
        if self.key.startswith(_SHIFT):
            middle = QPointF(7.5, self.height() / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawPolygon([middle + QPointF(x, y) for x, y in _SHIFT_ARROW])
            box.setLeft(10)
        draw_text(painter, box, self.key.removeprefix(_SHIFT), colour, theme.font(11, bold=True), CENTRE)

    def _paint_in_brief(self, painter: QPainter, room: QRect, colour: str) -> None:
        """The figure, the name, and the chance if there is room. A free action's name is green."""
        live, font = self.isEnabled(), theme.font(12)
        used = draw_text(painter, room, self.figure, colour, theme.font(12, bold=True), RIGHT)
        room.adjust(0, 0, -used - 5 * bool(used), 0)
        shade = theme.GREEN if self.note and live else colour
        room.adjust(draw_text(painter, room, self.brief_name, shade, font) + 5, 0, 0, 0)
        if room.width() > QFontMetrics(theme.font(11)).horizontalAdvance(self.chance):
            draw_text(painter, room, self.chance, theme.PSI if live else colour, theme.font(11), RIGHT)

    def _paint_stacked(self, painter: QPainter, room: QRect, colour: str) -> None:
        """The aim stands above the chance, or alone in a low row. A free action's name is green."""
        live, font = self.isEnabled(), theme.font(11)
        shade = theme.GREEN if self.note and live else colour
        room.adjust(draw_text(painter, room, self.accessibleName(), shade, theme.font(13)) + 8, 0, 0, 0)
        if room.height() >= HEIGHT:
            lower = room.adjusted(0, HEIGHT // 2 - 1, 0, -1)
            draw_text(painter, lower, self.chance, theme.PSI if live else colour, font, RIGHT)
            room.adjust(0, 1, 0, 1 - HEIGHT // 2)
        draw_text(painter, room, self.against, theme.QUIET, font, RIGHT)

    def _paint_in_full(self, painter: QPainter, room: QRect, colour: str) -> None:
        live = self.isEnabled()
        used = draw_text(painter, room, self.chance, theme.PSI if live else colour, theme.font(12), RIGHT)
        room.adjust(0, 0, -(max(used, _CHANCE) + 6) * bool(used), 0)
        used = draw_text(painter, room, self.figure, colour, theme.font(14, bold=True), RIGHT)
        room.adjust(0, 0, -used - 8 * bool(used), 0)
        room.adjust(draw_text(painter, room, self.accessibleName(), colour, theme.font(13)) + 8, 0, 0, 0)
        if room.width() >= QFontMetrics(theme.font(11)).horizontalAdvance(self.note):
            used = draw_text(painter, room, self.note, theme.GREEN if live else colour, theme.font(11), RIGHT)
            room.adjust(0, 0, -used - 4, 0)
        draw_text(painter, room, self.against, theme.QUIET, theme.font(12))


class ActionRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.button = ActionButton()
        self.details = icon_button("down", tr("Announce more"), lambda: None)
        self.details.setCheckable(True)
        self.details.setIconSize(self.details.iconSize() / 1.6)
        self.details.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lines = column(row(self.button, self.details, spacing=1), spacing=2)
        self.setLayout(self.lines)
        self.fit(HEIGHT, narrow=False)

    def fit(self, height: int, *, narrow: bool) -> None:
        """A narrow row has no width to spare for lining up with those that have an arrow."""
        self.button.setFixedHeight(height)
        self.details.setFixedSize(_NARROW_DETAILS if narrow else _DETAILS, height)
        policy = self.details.sizePolicy()
        policy.setRetainSizeWhenHidden(not narrow)
        self.details.setSizePolicy(policy)
