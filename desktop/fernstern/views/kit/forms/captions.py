"""The captions and small print around a form's controls."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from fernstern.language import render, tr
from fernstern.rules.common.forms import PLAIN, Note
from fernstern.views.kit.widgets.fields import FlagField, LineField
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row


def stand_in_marks(note: Note) -> list[QWidget]:
    if not note.stand_in:
        return []
    mark = Label(tr("stand-in"), "ours")
    mark.setFixedHeight(17)
    set_tip(mark, tr("The rule text lacks this. The usual value is ours, and yours to change."))
    return [mark]


def explanations(note: Note) -> list[QWidget]:
    return [Label(render(note.about), "fine", wrap=True)] if note.about else []


def rejection(field: LineField) -> Label:
    """Says why the field's text is not taken."""
    label = Label(role="bad", wrap=True)
    label.hide()
    field.rejected.connect(label.say)
    return label


def captioned(field: QWidget, note: Note = PLAIN) -> QWidget:
    """Under the name that it has for screen readers: beside it if the field has a fixed width, else above."""
    if isinstance(field, FlagField):
        return _Tick(field, note)
    line = row(Label(field.accessibleName(), wrap=True), *stand_in_marks(note), spacing=6)
    line.setStretch(0, 1)
    below: list[QWidget] = [rejection(field)] if isinstance(field, LineField) else []
    if field.minimumWidth() == field.maximumWidth():
        line.addWidget(field)
    else:
        below.insert(0, field)
    return framed(column(line, *below, *explanations(note), spacing=2))


def captioned_rows(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    for caption, field in rows:
        label = Label(caption, "quiet")
        label.setMinimumSize(64, 30)
        layout.addRow(label, field)
    return layout


class _Tick(QWidget):
    """A check box without a label of its own, beside text that wraps."""

    def __init__(self, box: FlagField, note: Note) -> None:
        super().__init__()
        self._box = box
        box.setFixedWidth(20)
        line = row(box, Label(box.accessibleName(), wrap=True), *stand_in_marks(note), spacing=4)
        line.setStretch(1, 1)
        below = (row(24, about, spacing=0) for about in explanations(note))
        self.setLayout(column(line, *below, spacing=0, margins=(0, 2, 0, 2)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._box.setFocus()
            self._box.click()
