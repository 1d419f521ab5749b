"""Fields that edit an immutable value: each change is a command, at once."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import evolve
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox

from fernstern.campaign.state import Command
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.names import LONGEST_NAME
from fernstern.views.kit.widgets.fields import ChoiceField, TenthsField, TextField, WholeField
from fernstern.views.kit.widgets.labels import menu_text

Subject = TypeVar("Subject")
T = TypeVar("T")

NONE = "–"
_NARROW, _WIDE, _HEIGHT = 70, 132, 29


class Part(NamedTuple):
    """Reads one part of a value, and makes a copy with that part changed."""

    get: Callable[[Any], Any]
    put: Callable[[Any, Any], Any]


WHOLE = Part(lambda subject: subject, lambda subject, value: value)


def attribute(name: str) -> Part:
    return Part(lambda subject: getattr(subject, name), lambda subject, new: evolve(subject, **{name: new}))


def optional(name: str) -> Part:
    """0 stands for None."""
    whole = attribute(name)
    return Part(lambda subject: whole.get(subject) or 0, lambda subject, new: whole.put(subject, new or None))


def entry(name: str, key: object, *, keep_zero: bool = False) -> Part:
    """A number in a mapping, where a missing key reads as 0."""
    whole = attribute(name)

    def put(subject: object, number: int) -> object:
        changed = {**whole.get(subject), key: number}
        if not number and not keep_zero:
            del changed[key]
        return whole.put(subject, changed)

    return Part(lambda subject: whole.get(subject).get(key, 0), put)


def member(name: str, item: Enum) -> Part:
    """Whether a tuple holds the item. The tuple keeps the order of the enumeration."""
    whole = attribute(name)

    def put(subject: object, held: bool) -> object:
        items = (each for each in type(item) if (held if each is item else each in whole.get(subject)))
        return whole.put(subject, tuple(items))

    return Part(lambda subject: item in whole.get(subject), put)


class Form(Generic[Subject]):
    """`owner` identifies whose `subject` is shown. Half-typed text survives until that changes."""

    def __init__(
        self,
        model: CampaignModel,
        owner: Callable[[], str],
        subject: Callable[[], Subject],
        command: Callable[[Subject], Command],
    ) -> None:
        self._model, self._owner, self._subject, self._command = model, owner, subject, command
        self._shown_owner = ""
        self._showers: list[tuple[Part, Callable[[Any, bool], None]]] = []

    @staticmethod
    def of_vessel(
        model: CampaignModel, subject: Callable[[], T], command: Callable[[str, T], Command]
    ) -> "Form[T]":
        return Form(model, lambda: model.vessel.id, subject, lambda new: command(model.vessel.id, new))

    def refresh(self) -> None:
        subject, owner = self._subject(), self._owner()
        anew, self._shown_owner = owner != self._shown_owner, owner
        for part, show in self._showers:
            show(part.get(subject), anew)

    def change(self, part: Part, value: object, field: str | None = None) -> None:
        """Consecutive changes through one `field` are one step to undo."""
        subject = self._subject()
        if self._shown_owner != self._owner() or part.get(subject) == value:
            return
        series = field and f"{self._shown_owner} {field}"
        self._model.run(self._command(part.put(subject, value)), series)
        self.refresh()  # The command may have refused or tidied the value.

    def whole(self, name: str, part: Part, most: int = 999, unit: str = "", least: int = 0) -> WholeField:
        field = WholeField(name, least, most, unit)
        field.setFixedSize(_WIDE if unit or most > 9999 else _NARROW, _HEIGHT)
        field.setGroupSeparatorShown(most > 9999)
        field.valueChanged.connect(lambda number: self.change(part, number, name))

        def show(number: int, anew: bool) -> None:
            if anew or number != field.value():
                with QSignalBlocker(field):
                    field.setValue(number)

        self._showers.append((part, show))
        return field

    def whole_or_none(self, name: str, part: Part, most: int = 99, unit: str = "") -> WholeField:
        field = self.whole(name, part, most, unit)
        field.setSpecialValueText(NONE)
        return field

    def tenths(self, name: str, part: Part, most: int, unit: str) -> TenthsField:
        field = TenthsField(name, 0, most, unit)
        field.setFixedSize(_WIDE, _HEIGHT)
        field.valueChanged.connect(lambda: self.change(part, field.tenths, name))
        self._showers.append((part, lambda tenths, anew: field.show_tenths(tenths)))
        return field

    def text(self, name: str, part: Part) -> TextField:
        field = TextField(name)
        field.setMaxLength(LONGEST_NAME)

        def finish() -> None:
            if field.isModified():
                field.setModified(False)
                self.change(part, field.text(), name)

        def show(text: str, anew: bool) -> None:
            if (anew or not field.isModified()) and text != field.text():
                field.setText(text)
                field.setCursorPosition(0)

        field.editingFinished.connect(finish)
        self._showers.append((part, show))
        return field

    def flag(self, name: str, part: Part, *, labelled: bool = True) -> QCheckBox:
        box = QCheckBox(menu_text(name) if labelled else "")
        box.setAccessibleName(name)
        box.clicked.connect(lambda checked: self.change(part, checked))
        self._showers.append((part, lambda checked, anew: box.setChecked(checked)))
        return box

    def choice(self, name: str, part: Part, choices: Mapping[T, str]) -> ChoiceField[T]:
        field = ChoiceField(name, choices)
        field.activated.connect(lambda: self.change(part, field.choice, name))
        self._showers.append((part, lambda choice, anew: field.show_choice(choice)))
        return field
