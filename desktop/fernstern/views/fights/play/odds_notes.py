"""The figures that go with a chart of odds, which are also its legend."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fernstern.language import render
from fernstern.language.odds import figure_of, in_full
from fernstern.language.phrases import joined
from fernstern.rules.dice.odds import Chance, Note, Odds, Tone
from fernstern.views.kit import theme
from fernstern.views.kit.painting import RIGHT, draw_plate, draw_text
from fernstern.views.kit.widgets.labels import set_tip

COLOURS = {Tone.NOTHING: "#566380", Tone.GOOD: theme.PSI, Tone.SPECIAL: theme.AMBER, Tone.BAD: theme.RED}

_LINE, _SWATCH, _GAP = 19, 8, 6
_COLUMN, _STRIP = 158, 26
_FIGURE = 50


class _Notes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self._plain, self._bold = theme.font(12), theme.font(12, bold=True)

    def show_odds(self, odds: Odds | None) -> None:
        if odds != self.odds:
            self.odds, lines = odds, [render(odds.title), *in_full(odds)] if odds else []
            self.setAccessibleName(joined(lines))
            set_tip(self, joined(lines, "\n"))
            self.update()


def _swatch(painter: QPainter, box: QRect, note: Note) -> None:
    if isinstance(note, Chance) and note.tone:
        draw_plate(
            painter, QRect(box.x(), box.center().y() - 3, _SWATCH, _SWATCH), COLOURS[note.tone], radius=2
        )


class NoteColumn(_Notes):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(_COLUMN)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.odds is None:
            return
        line = QRect(0, 0, self.width(), _LINE)
        with QPainter(self) as painter:
            for note in self.odds.notes:
                _swatch(painter, line, note)
                used = draw_text(painter, line, figure_of(note), theme.TEXT, self._bold, RIGHT)
                room = line.adjusted(_SWATCH + _GAP, 0, -used - _GAP, 0)
                draw_text(painter, room, render(note.of), theme.QUIET, self._plain)
                line.translate(0, _LINE)
            if self.odds.premise:
                painter.setFont(theme.font(11))
                painter.setPen(theme.QUIET)
                rest = self.rect().adjusted(_SWATCH + _GAP, line.y() + 3, 0, 0)
                painter.drawText(rest, Qt.TextFlag.TextWordWrap, render(self.odds.premise))


class NoteStrip(_Notes):
    """The title and the notes on one line."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(_STRIP)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.odds is None:
            return
        room, notes = self.rect().adjusted(12, 0, -12, 0), self.odds.notes
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.LINES)
            room.adjust(
                draw_text(painter, room, render(self.odds.title), theme.PSI, self._bold) + 18, 0, 0, 0
            )
            for place, note in enumerate(notes):
                # A long name is cut rather than pushing the later figures out.
                name = QRect(room)
                name.setWidth(room.width() // (len(notes) - place) - _FIGURE)
                room.adjust(
                    draw_text(painter, name, render(note.of), theme.QUIET, self._plain) + _GAP, 0, 0, 0
                )
                room.adjust(draw_text(painter, room, figure_of(note), theme.TEXT, self._bold) + 18, 0, 0, 0)
