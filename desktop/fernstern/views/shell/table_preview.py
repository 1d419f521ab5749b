"""The side panel's small copy of what the players see."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from fernstern.language import tr
from fernstern.models.settings import Settings
from fernstern.models.table.model import TableMode, TableModel
from fernstern.views.context import feed
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.labels import Label, heading, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.table.screen import TableScreen
from fernstern.views.table.window import TablePlacement

_FOLDED = "window/preview-folded"


class TablePreview(QWidget):
    def __init__(
        self, table: TableModel, placement: TablePlacement, open_table: QAction, settings: Settings
    ) -> None:
        super().__init__()
        self._table, self._placement, self._settings = table, placement, settings
        self.screen_copy = TableScreen(small=True)
        self.screen_copy.setAccessibleName(tr("What the players see"))
        self.screen_copy.looked.connect(table.sees)
        feed(self.screen_copy, table)
        self.state = Label()
        self.open_button = button(tr("Open the table"), open_table.trigger, "link")
        self._frame = framed(row(self.screen_copy, margins=1), "outline")
        self.fold = icon_button("down", tr("Fold or unfold the preview"), self._toggle)
        self.fold.setIconSize(QSize(10, 10))
        self.setLayout(
            column(
                row(heading(tr("What the players see")), STRETCH, self.state, self.open_button, self.fold),
                row(STRETCH, self._frame, STRETCH, spacing=0),
                spacing=6,
                margins=(16, 2, 16, 6),
            )
        )
        self._tallest = 200
        self._show_folded(settings.get(_FOLDED, False))
        follow(self, self._refresh, table.changed, placement.changed, placement.window.resized)

    def _toggle(self) -> None:
        folded = not self._frame.isHidden()
        self._settings.set(_FOLDED, folded)
        self._show_folded(folded)

    def _show_folded(self, folded: bool) -> None:
        self._frame.setHidden(folded)
        self.fold.setIcon(theme.icon("up" if folded else "down"))

    def limit_height(self, tallest: int) -> None:
        self._tallest = tallest
        self._match_the_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._match_the_table()

    def _match_the_table(self) -> None:
        window = self._placement.window
        shape = window.upright_size.toSize() if self._placement.is_open else QSize(16, 9)
        share = min((self.width() - 34) / shape.width(), self._tallest / shape.height())
        self.screen_copy.setFixedSize((shape * share).expandedTo(QSize(1, 1)))

    def _refresh(self) -> None:
        text, role = {
            TableMode.LIVE: (tr("Live"), "good"),
            TableMode.FREEZE: (tr("Frozen"), "warning"),
            TableMode.BLACKOUT: (tr("Blacked out"), "bad"),
        }[self._table.mode]
        if self._placement.mirrored:
            text, role = tr("Mirrored"), "bad"
        elif self._placement.waiting and self._placement.gm_is_on_tv:
            text, role = tr("Waiting for the TV"), "bad"
        elif self._placement.waiting:
            text, role = tr("Monitor unplugged"), "bad"
        self.state.say(text if self._placement.is_open else "")
        set_role(self.state, role)
        self.open_button.setVisible(not self._placement.is_open)
        self._match_the_table()
