"""A part of a panel that folds away under its heading."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from fernstern.views.kit import theme
from fernstern.views.kit.widgets.labels import menu_text, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, row


class Fold(QWidget):
    """A heading that opens. What is under it is built when it first does."""

    def __init__(self, title: str, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self.content: QWidget | None = None
        self.switch = QPushButton(theme.icon("down"), menu_text(title))
        self.switch.setAccessibleName(title)
        self.switch.setCheckable(True)
        set_role(self.switch, "fold")
        self._column = column(self.switch, spacing=4)
        self.setLayout(self._column)
        self.switch.toggled.connect(self._open)

    def set_title(self, title: str) -> None:
        self.switch.setText(menu_text(title))

    def put_beside(self, *widgets: QWidget) -> int:
        """At the right end of the heading. Returns the width that they take."""
        line = row(STRETCH, *widgets, spacing=4, margins=(0, 4, 0, 0))
        self.switch.setLayout(line)
        self.switch.setMinimumHeight(30)
        return line.sizeHint().width()

    def open_in_place(self) -> None:
        """Without scrolling to it."""
        with QSignalBlocker(self.switch):
            self.switch.setChecked(True)
        self._show_content(True)

    def _show_content(self, opened: bool) -> None:
        if self.content is None:
            self.content = self._build()
            self._column.addWidget(self.content)
            self._follow_in_tab_order(self.content)
        self.content.setVisible(opened)
        self.switch.setIcon(theme.icon("up" if opened else "down"))

    def _open(self, opened: bool) -> None:
        self._show_content(opened)
        if opened:
            # Once the layout has made room for it.
            QTimer.singleShot(20, self, self._scroll_into_view)

    def _follow_in_tab_order(self, content: QWidget) -> None:
        stops, widget = [], content.nextInFocusChain()
        while widget is not None and widget is not content:
            if content.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                stops.append(widget)
            widget = widget.nextInFocusChain()
        for first, second in zip([self.switch, *stops], stops, strict=False):
            QWidget.setTabOrder(first, second)

    def _scroll_into_view(self) -> None:
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None and (page := area.widget()):
            top, bar = self.mapTo(page, self.rect().topLeft()).y(), area.verticalScrollBar()
            bar.setValue(min(top, max(bar.value(), top + self.height() + 8 - area.viewport().height())))
