"""Labels and tooltips in plain text. Qt would guess at HTML in them, and names come from users."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget


def set_role(widget: QWidget, role: str) -> None:
    """Picks the widget's look in theme.qss."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<p style='white-space:pre-wrap'>{escape(text)}</p>" if text else "")


def menu_text(text: str) -> str:
    """Menus and buttons read a single ampersand as a shortcut."""
    return text.replace("&", "&&")


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        if wrap:
            # One very long word is cut off rather than widening the panel.
            self.setMinimumWidth(1)
        self.setText(text)
        set_role(self, role)

    def say(self, text: str) -> None:
        """An empty text takes no room."""
        self.setText(text)
        self.setVisible(bool(text))


def heading(text: str) -> Label:
    return Label(text.upper(), "heading")


class ElidedLabel(Label):
    """A label that ends in an ellipsis when there is too little room."""

    def minimumSizeHint(self) -> QSize:
        return QSize(24, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, box.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(box, self.alignment(), text)
