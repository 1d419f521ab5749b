"""The side panel: the tab's own part, the roll that is due, and what the players see."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from fernstern.views.context import AppContext
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.layouts import bring_to_front, column
from fernstern.views.shell.dice_prompt import DicePrompt
from fernstern.views.shell.table_preview import TablePreview

_HEIGHT_FOR_A_PREVIEW = 560


class SidePanel(QWidget):
    def __init__(self, context: AppContext, open_table: QAction) -> None:
        super().__init__()
        self._panels, self._nothing = QStackedWidget(), QWidget(self)
        self.prompt = DicePrompt(context.model, self)
        self.preview = TablePreview(context.table, context.placement, open_table, context.settings)
        self._around_prompt = column(self.prompt)
        self.setLayout(column(self._panels, self._around_prompt, self.preview, spacing=0))
        self._placement = context.placement
        self.show_only_the_roll(False)
        follow(self, self._fit_preview, context.placement.changed)

    def show_panel(self, panel: QWidget | None) -> None:
        bring_to_front(self._panels, panel or self._nothing)

    def show_only_the_roll(self, only: bool) -> None:
        self._only_the_roll = only
        self._panels.setHidden(only)
        self._around_prompt.setContentsMargins(*((6, 6, 6, 6) if only else (16, 0, 16, 6)))
        self._fit_preview()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_preview()

    def _fit_preview(self) -> None:
        """In a low window it gives its room to the answer, unless it has to say that the table is gone."""
        crowded = self.height() < _HEIGHT_FOR_A_PREVIEW and not self._placement.waiting
        self.preview.setHidden(self._only_the_roll or crowded)
        self.preview.limit_height(200 if self.height() >= 790 else 112)
