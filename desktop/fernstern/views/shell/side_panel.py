"""The side panel: the tab's own part, the roll that is due, and what the players see."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from fernstern.views.context import AppContext
from fernstern.views.kit.widgets.layouts import bring_to_front, column
from fernstern.views.shell.dice_prompt import DicePrompt
from fernstern.views.shell.table_preview import TablePreview


class SidePanel(QWidget):
    def __init__(self, context: AppContext, open_table: QAction) -> None:
        super().__init__()
        self._panels, self._nothing = QStackedWidget(), QWidget(self)
        self.prompt = DicePrompt(context.model, self)
        self.preview = TablePreview(context.table, context.placement, open_table, context.settings)
        self.setLayout(
            column(self._panels, column(self.prompt, margins=(16, 0, 16, 6)), self.preview, spacing=0)
        )

    def show_panel(self, panel: QWidget | None) -> None:
        bring_to_front(self._panels, panel or self._nothing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.limit_height(200 if self.height() >= 790 else 112)
