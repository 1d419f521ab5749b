"""A message that needs no answer, and goes away by itself."""

from PySide6.QtCore import QEvent, QObject, QTimer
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
        over.installEventFilter(self)

    def tell(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        width = min(self.fontMetrics().horizontalAdvance(text) + 44, _WIDEST)
        self.resize(width, self.heightForWidth(width))
        self._place()
        self.show()
        self.raise_()
        self._timer.start(4000 + 50 * len(text))

    def _place(self) -> None:
        self.move((self._over.width() - self.width()) // 2, self._over.height() - self.height() - 28)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # What it tells of may also bring a bar, which takes room from the page.
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
