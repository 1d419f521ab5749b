"""A field that narrows a list as the user types."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from fernstern.views.kit import theme
from fernstern.views.kit.widgets.fields import TextField


class SearchField(TextField):
    """A search field. Anywhere on its page, Ctrl+F comes here and not to the menu. Escape empties it."""

    def __init__(self, name: str, page: QWidget) -> None:
        super().__init__(name)
        self.setPlaceholderText(name)
        self.setFixedWidth(220)
        self.addAction(theme.icon("find"), TextField.ActionPosition.LeadingPosition)
        page.installEventFilter(self)

    def eventFilter(self, page: QObject, event: QEvent) -> bool:
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if is_offer and isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Find):
            self.setFocus()
            self.selectAll()
            event.accept()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)
