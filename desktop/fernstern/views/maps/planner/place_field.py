"""A field for the name of a place, with completion."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter

from fernstern.models.maps.places import PlaceMatches
from fernstern.rules.maps.model import Map
from fernstern.rules.maps.places import find_place
from fernstern.rules.messages import BadInput
from fernstern.views.kit.widgets.fields import TextField
from fernstern.views.kit.widgets.labels import Label


class PlaceField(TextField):
    chosen = Signal(object)
    """A `Place`, or None if the field was emptied."""
    failed = Signal(object)
    """A `Message` that says why."""
    abandoned = Signal()

    def __init__(self, caption: str, current_map: Callable[[], Map], *, in_texts: bool = False) -> None:
        """With `in_texts`, it also searches descriptions and notes."""
        super().__init__(caption)
        self._current_map, self._settled = current_map, ""
        self._in_texts, self.found_in_text = in_texts, False
        self.caption = Label(caption, "quiet")
        self.caption.setParent(self)
        self.caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.indent(self.fontMetrics().horizontalAdvance(caption))
        self._matches = PlaceMatches(self)
        self._completer: QCompleter | None = None
        self.textEdited.connect(self._suggest)

    def indent(self, caption_width: int) -> None:
        self.setTextMargins(caption_width + 10, 0, 0, 0)
        self.caption.setGeometry(11, 0, caption_width + 4, 32)
        self.setFixedHeight(32)

    def show_place(self, name: str) -> None:
        """Leaves alone what the GM is typing, unless the place has changed."""
        if name != self._settled or not self.hasFocus():
            self._settled = name
            self.setText(name)

    @property
    def suggestions(self) -> QCompleter:
        if self._completer is None:
            self._completer = QCompleter(self._matches, self)
            self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
            self._completer.setWidget(self)
            self._completer.activated.connect(self._take)
        return self._completer

    def _suggest(self, typed: str) -> None:
        self._matches.narrow(self._current_map(), typed, in_texts=self._in_texts)
        popup = self.suggestions.popup()
        assert popup is not None
        if typed.strip() and self._matches.rowCount():
            self.suggestions.complete()
            popup.setCurrentIndex(self.suggestions.completionModel().index(0, 0))
        else:
            popup.hide()

    def _take(self, typed: str) -> None:
        self.found_in_text = typed in self._matches.quoted
        typed = self._matches.quoted.get(typed, typed)
        try:
            place = find_place(self._current_map(), typed) if typed.strip() else None
        except BadInput as error:
            self.failed.emit(error.message)
            return
        self.setText(self._settled)
        self.chosen.emit(place)
        self.selectAll()

    def _take_highlighted(self) -> None:
        popup = self._completer.popup() if self._completer else None
        if popup is not None and popup.isVisible() and popup.currentIndex().isValid():
            self.setText(popup.currentIndex().data())
            popup.hide()
        self._take(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._completer.popup() if self._completer else None
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if popup is not None and popup.isVisible() and (enter or event.key() == Qt.Key.Key_Escape):
            event.ignore()  # The completer deals with it.
        elif enter:
            self._take(self.text())
        elif event.key() == Qt.Key.Key_Escape:
            self.setText(self._settled)
            self.abandoned.emit()
        else:
            super().keyPressEvent(event)

    def commit(self) -> bool:
        """Takes what was typed and not yet entered. Returns whether there was any."""
        typed = self.text() != self._settled
        if typed:
            self._take_highlighted()
            self.setText(self._settled)
        return typed

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            # After the click has placed the cursor.
            QTimer.singleShot(0, self, self.selectAll)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.commit()
