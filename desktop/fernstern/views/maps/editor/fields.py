"""The fields that the editor's forms share."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QHideEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QPlainTextEdit, QWidget

from fernstern.language import tr
from fernstern.views.kit.widgets.fields import ChoiceField, TextField
from fernstern.views.kit.widgets.labels import Label

_PAUSE_MS = 700


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    for caption, field in rows:
        label = Label(caption, "quiet")
        label.setMinimumSize(64, 30)
        layout.addRow(label, field)
    return layout


def check_box(text: str, on_click: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(text)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.clicked.connect(lambda: on_click(box.isChecked()))
    return box


class LineField(TextField):
    """Hands over what was typed on Enter or on leaving. Esc takes the typing back."""

    entered = Signal(str)
    finished = Signal()
    """The keyboard may go back to the map."""

    def __init__(self, name: str, use: Callable[[str], object]) -> None:
        super().__init__(name)
        self._shown = ""
        self.entered.connect(use)
        self.editingFinished.connect(self._hand_over)
        self.returnPressed.connect(self.finished)

    def show_text(self, text: str) -> None:
        """What is being typed outlasts a refresh, such as the end of a route's search."""
        typing, self._shown = self.isModified() and text == self._shown, text
        if text != self.text() and not typing:
            self.setText(text)

    def _hand_over(self) -> None:
        typed = self.isModified()
        self.setModified(False)
        if typed and self.text() != self._shown:
            self.entered.emit(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._shown)
            self.finished.emit()
        else:
            super().keyPressEvent(event)


class NotesField(QPlainTextEdit):
    """Hands the text over at each pause in the typing, so that it is saved."""

    def __init__(self, name: str, use: Callable[[str], object]) -> None:
        super().__init__()
        self._use = use
        self.setAccessibleName(name)
        self.setPlaceholderText(tr("Notes, for your eyes only"))
        self.setTabChangesFocus(True)
        self.setFixedHeight(72)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: use(self.toPlainText()))
        self.textChanged.connect(self._pause.start)

    def show_text(self, text: str) -> None:
        if not self._pause.isActive() and text != self.toPlainText():
            self.setPlainText(text)
            self._pause.stop()

    def _hand_over(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._use(self.toPlainText())

    def event(self, event: QEvent) -> bool:
        # With no typing to take back, Ctrl+Z belongs to the campaign.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            undo = event.matches(QKeySequence.StandardKey.Undo)
            return not (undo and not self.document().isUndoAvailable()) and super().event(event)
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hand_over()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._hand_over()


class ColourField(ChoiceField[str]):
    def __init__(self) -> None:
        super().__init__(tr("Colour"))

    def show_colour(self, colour: str) -> None:
        named = {
            "": tr("Automatic"),
            "#f2647c": tr("Red"),
            "#ff9e64": tr("Orange"),
            "#f4c152": tr("Yellow"),
            "#5ddc9a": tr("Green"),
            "#3fcfb0": tr("Turquoise"),
            "#5b9cf5": tr("Blue"),
            "#a78bfa": tr("Violet"),
            "#f78fb3": tr("Pink"),
        }
        choices = {**named, colour: named.get(colour, colour)}
        self.offer(choices)
        for index, each in enumerate(choices):
            if each:
                self.setItemData(index, QColor(each), Qt.ItemDataRole.DecorationRole)
        self.show_choice(colour)


def brushes() -> dict[int, str]:
    """By the rings of hexes that they cover."""
    return {1: tr("Single hexes"), 2: tr("Small brush"), 4: tr("Large brush"), 10: tr("Huge brush")}
