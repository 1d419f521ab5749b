"""A message that needs no answer, and goes away by itself."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from fernstern.views.kit.widgets.labels import Label

_WIDEST = 560


class Toast(Label):
    def __init__(self, over: QWidget) -> None:
        super().__init__(role="toast", wrap=True)
        self.setParent(over)
        self.hide()
        self._over = over
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def tell(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        width = min(self.fontMetrics().horizontalAdvance(text) + 44, _WIDEST)
        self.resize(width, self.heightForWidth(width))
        self.move((self._over.width() - width) // 2, self._over.height() - self.height() - 28)
        self.show()
        self.raise_()
        self._timer.start(4000 + 50 * len(text))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
