"""The fight's log. The lines of the last order stand out."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from fernstern.language import tr
from fernstern.models.fights.fight import FightModel
from fernstern.models.fights.log import FightLogModel
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.state import AnyFightState
from fernstern.views.fights.play.log_line import LINE, LinePainter
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.painting import CENTRE, draw_text
from fernstern.views.kit.widgets.row_view import RowView


class FightLog(RowView):
    """Each row is as high as its line needs. Only new rows are measured, unless the width changes."""

    def __init__(self, fights: FightModel, split: int) -> None:
        super().__init__(tr("Log of the fight"), LINE)
        self.fights = fights
        self.lines = FightLogModel(self)
        self.painter = LinePainter(self.lines, fights.system, split)
        self.setModel(self.lines)
        self.setItemDelegate(self.painter)
        self.setMinimumHeight(3 * LINE)
        self._measured: Sequence[Event] = ()
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)
        follow_value(self, lambda: fights.state, self._refresh, fights.changed)

    def _scroll_to_end(self, least: int, most: int) -> None:
        self.verticalScrollBar().setValue(most)

    def _refresh(self, state: AnyFightState) -> None:
        fight = self.fights.model.campaign.fight
        self.lines.show_log(state.log, len(fight.state.log) if fight else 0)
        self._measure()

    def _measure(self) -> None:
        before, self._measured = self._measured, tuple(self.lines.rows)
        width = self.viewport().width()
        for place, event in enumerate(self._measured):
            if place >= len(before) or event is not before[place]:
                self.setRowHeight(place, self.painter.places(event, width).height)
        self.updateGeometries()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._measured = ()
            self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines.rows:
            with QPainter(self.viewport()) as painter:
                text = tr("Every roll and hit will be listed here.")
                draw_text(painter, self.viewport().rect(), text, theme.QUIET, theme.font(13), CENTRE)
