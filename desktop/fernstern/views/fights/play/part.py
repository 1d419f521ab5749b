"""What the parts of the Battle tab have in common."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from fernstern.models.fights.fight import FightModel
from fernstern.views.kit import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


class BattlePart(QWidget):
    """Follows the fight, and does no work while there is none or while it is out of sight."""

    def __init__(self, fights: FightModel) -> None:
        super().__init__()
        self.fights = fights
        fights.changed.connect(self._refresh_if_seen)

    def refresh(self, state: Any) -> None:
        """A rule system's own parts are in sight only in its fights, and may count on its kind of state."""
        raise NotImplementedError

    def _refresh_if_seen(self) -> None:
        if self.isVisible() and self.fights.state is not None:
            self.refresh(self.fights.state)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_if_seen()


class Rows(QTableView):
    """One column of rows of one height. Unlike a list view, it never measures them all."""

    def __init__(self, name: str, height: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.hide()
        across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        down.hide()
        down.setMinimumSectionSize(height)
        down.setDefaultSectionSize(height)


@cache
def _one_line(align: Qt.AlignmentFlag) -> int:
    return int(align | Qt.TextFlag.TextSingleLine)


def write(
    painter: QPainter, box: QRect, text: str, colour: str, font: QFont, align: Qt.AlignmentFlag = LEFT
) -> int:
    """Shortens the text to fit, and returns the width that it took."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, _one_line(align), shown)
    return painter.fontMetrics().horizontalAdvance(shown)


def plate(painter: QPainter, box: QRect, fill: str | QColor, rim: str = "", radius: float = 6) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(rim or theme.faded(theme.SPACE, 0)))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def joined(parts: Iterable[str], separator: str = " · ") -> str:
    return separator.join(filter(None, parts))


def tip_text(text: str) -> str:
    """For an item's tooltip, which Qt would take for HTML."""
    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>"
