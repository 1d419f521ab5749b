"""The lines of the logbook, with the newest at the bottom."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from fernstern.campaign.commands.logbook import ChangeNote, RemoveNote, note_of
from fernstern.campaign.parts.log import LogEntry
from fernstern.language import tr
from fernstern.language.logbook import Column, needless_columns
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.rows import Index
from fernstern.models.logbook import COLUMNS, LogbookModel, alignment
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.buttons import action

_ROW_HEIGHT, _PADDING, _LEAST_EVENT_WIDTH = 28, 8, 250
_WIDTHS = {
    Column.DATE: 132,
    Column.READERS: 78,
    Column.SHIP: 116,
    Column.DICE: 84,
    Column.TIME: 148,
    Column.FUEL: 84,
    Column.TANK: 80,
    Column.CREDITS: 108,
    Column.BALANCE: 112,
}
_FIRST_TO_GO = (Column.TANK, Column.BALANCE, Column.DICE, Column.TIME, Column.SHIP)
_EVENT = COLUMNS.index(Column.EVENT)


class _CellPainter(QStyledItemDelegate):
    """Asks the model for one text a cell, where Qt's own painter would ask for seven roles."""

    def __init__(self, log: LogbookModel, parent: QTableView) -> None:
        super().__init__(parent)
        self._log, self._font, self._small = log, theme.font(13), theme.font(11)
        self._figures = theme.font(13)
        self._figures.setFeature(QFont.Tag("tnum"), 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, column = self._log.rows[index.row()], COLUMNS[index.column()]
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.LINES))
        elif index.row() % 2:
            painter.fillRect(option.rect, theme.faded(theme.CARD, 0.55))
        text = self._log.cells.text(line, column)
        if not text:
            return
        box = option.rect.adjusted(_PADDING, 0, -_PADDING, 0)
        painter.setPen(QColor(_colour(line.entry, column)))
        if column is Column.READERS:
            self._paint_badge(painter, box, text)
            return
        painter.setFont(self._figures if column.is_figure or column is Column.DATE else self._font)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, alignment(column) | Qt.TextFlag.TextSingleLine, text)

    def _paint_badge(self, painter: QPainter, box: QRect, text: str) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._small)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.setPen(QPen(painter.pen().color(), 1, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 4.5, -0.5, -4.5), 5, 5)
        painter.restore()


def _colour(entry: LogEntry, column: Column) -> str:
    if column is Column.READERS:
        return theme.AMBER
    if column in (Column.DATE, Column.SHIP, Column.TANK, Column.BALANCE):
        return theme.QUIET
    is_gain = {Column.FUEL: entry.fuel, Column.CREDITS: entry.credits}.get(column, 0) > 0
    return theme.GREEN if is_gain else theme.TEXT


class LogTable(QTableView):
    def __init__(self, model: CampaignModel, log: LogbookModel) -> None:
        super().__init__()
        self._model, self._log, self._at_end = model, log, True
        self.setAccessibleName(tr("Logbook"))
        self.setModel(log)
        self.setItemDelegate(_CellPainter(log, self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setSectionResizeMode(_EVENT, QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            self.setColumnWidth(COLUMNS.index(column), width)

        self._share = action(self, tr("For the players too"), self._toggle_readers, checked=False)
        edit = action(self, tr("Edit the note"), self._edit_note, "Return")
        edit.setShortcuts([QKeySequence("Return"), QKeySequence("Enter")])
        remove = action(self, tr("Remove the note"), self._remove_note, QKeySequence.StandardKey.Delete)
        # A Mac's delete key is Backspace.
        remove.setShortcuts([*remove.shortcuts(), QKeySequence("Backspace")])
        for each in (edit, remove):
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.addActions([edit, self._share, remove])
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

        self.selectionModel().currentRowChanged.connect(self._offer_actions)
        self.verticalScrollBar().valueChanged.connect(self._note_position)
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)
        log.filter_changing.connect(self.reset)
        log.filter_changing.connect(self.show_newest)
        log.refreshed.connect(self._offer_actions)
        log.refreshed.connect(self._fit_columns)

    def show_newest(self) -> None:
        self._at_end = True
        self._keep_to_the_end()

    def _note_position(self, position: int) -> None:
        self._at_end = position == self.verticalScrollBar().maximum()

    def _keep_to_the_end(self) -> None:
        if self._at_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    @property
    def _note(self) -> LogEntry | None:
        row = self.currentIndex().row()
        entry = self._log.rows[row].entry if row >= 0 else None
        return entry if entry and note_of(entry) is not None else None

    def _offer_actions(self) -> None:
        note = self._note
        self._share.setChecked(note is not None and not note.private)
        for each in self.actions():
            each.setEnabled(note is not None)
            each.setToolTip("" if note else tr("Select one of your own notes first."))

    def _edit_note(self) -> None:
        if self._note:
            self.edit(self.currentIndex().siblingAtColumn(_EVENT))

    def _toggle_readers(self) -> None:
        if note := self._note:
            place = self._log.place_in_log(self.currentIndex().row())
            self._model.run(ChangeNote(place, note_of(note) or "", not note.private))

    def _remove_note(self) -> None:
        self._model.run(RemoveNote(self._log.place_in_log(self.currentIndex().row())))

    def _fit_columns(self) -> None:
        """Where room is short, the event keeps its own and other columns give way."""
        log = self._log
        needless = needless_columns(self._model.campaign, players=log.filter.players, ships=len(log.ships))
        shown = {column: width for column, width in _WIDTHS.items() if column not in needless}
        for column in _FIRST_TO_GO:
            if sum(shown.values()) + _LEAST_EVENT_WIDTH > self.width():
                shown.pop(column, None)
        for column in _WIDTHS:
            self.setColumnHidden(COLUMNS.index(column), column not in shown)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setCurrentIndex(self.indexAt(event.position().toPoint()))
        self._edit_note()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._log.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.QUIET))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, tr("No line matches."))
