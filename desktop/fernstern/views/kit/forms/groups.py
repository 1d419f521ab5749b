"""The controls for entries that hold several values: forms, parts, tick lists and rows."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.rules.common.forms import PLAIN, FormField, Kind, Note, entries
from fernstern.views.kit.forms.controls import (
    ChoiceControl,
    Control,
    NumberControl,
    TextControl,
    Tick,
    explanations,
    stand_in_marks,
)
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row

_FEW_TICKS = 4
_TITLE_WIDTH = 284
_INDENT = (8, 0, 0, 4)


def _joined(step: str, path: str) -> str:
    return f"{step}.{path}" if path else step


def _control(entry: FormField, in_play: bool) -> Control:
    match entry.kind:
        case Kind.NUMBER:
            return NumberControl(entry)
        case Kind.SWITCH:
            return Tick(render(entry.name), entry.note)
        case Kind.TEXT:
            return TextControl(entry)
        case Kind.CHOICE:
            return ChoiceControl(entry)
        case Kind.TICKS:
            title = partial(_counted, entry)
            return Folded(title, entry.note, lambda _: TickList(entry), opened=len(entry.names) <= _FEW_TICKS)
        case Kind.PART:
            return Folded(lambda _: render(entry.name), entry.note, partial(Entries, in_play=in_play))
        case Kind.ROWS:
            return Folded(partial(_counted, entry), entry.note, lambda _: Rows(entry, in_play))


def _counted(entry: FormField, value: tuple[object, ...] | frozenset[object]) -> str:
    return f"{render(entry.name)} ({len(value)})"


class Entries(Control):
    """A whole form, for values of the same class as `like`."""

    def __init__(self, like: object, in_play: bool) -> None:
        super().__init__()
        self._value: Any = like
        self._controls = {
            key: _control(entry, in_play)
            for key, entry in entries(like).items()
            if in_play or not entry.note.in_play
        }
        for key, control in self._controls.items():
            control.proposed.connect(partial(self._propose, key))
            control.grown.connect(self.grown)
        self.setLayout(column(*self._controls.values(), spacing=4))

    def show_value(self, value: object, anew: bool) -> None:
        self._value = value
        for key, control in self._controls.items():
            control.show_value(getattr(value, key), anew)

    def _propose(self, key: str, value: object, path: str) -> None:
        self.proposed.emit(evolve(self._value, **{key: value}), _joined(key, path))


class Folded(Control):
    """Its inner control is built when it first opens."""

    def __init__(
        self,
        title: Callable[[Any], str],
        note: Note,
        build: Callable[[Any], Control],
        *beside: QWidget,
        opened: bool = False,
    ) -> None:
        super().__init__()
        self._title, self._note, self._build, self._starts_open = title, note, build, opened
        self._value: object = None
        self._inner: Control | None = None
        self.fold = Fold("", self._fill)
        self._room = _TITLE_WIDTH - self.fold.put_beside(*stand_in_marks(note), *beside)
        self.setLayout(column(self.fold))

    def show_value(self, value: object, anew: bool) -> None:
        self._value, title = value, self._title(value)
        self.fold.set_title(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, self._room))
        self.fold.switch.setAccessibleName(title)
        if self._inner:
            self._inner.show_value(value, anew)
        elif self._starts_open:
            self.fold.open_in_place()

    def _fill(self) -> QWidget:
        self._inner = inner = self._build(self._value)
        inner.show_value(self._value, True)
        inner.proposed.connect(self.proposed)
        inner.grown.connect(self.grown)
        return framed(column(*explanations(self._note), inner, spacing=4, margins=_INDENT))


class TickList(Control):
    def __init__(self, entry: FormField) -> None:
        super().__init__()
        self._ticked = frozenset[object]()
        self._ticks = {choice: Tick(render(name), PLAIN) for choice, name in entry.names.items()}
        for choice, tick in self._ticks.items():
            tick.proposed.connect(partial(self._propose, choice))
        self.setLayout(column(*self._ticks.values(), spacing=1))

    def show_value(self, value: frozenset[object], anew: bool) -> None:
        self._ticked = value
        for choice, tick in self._ticks.items():
            tick.show_value(choice in value, anew)

    def _propose(self, choice: Any, ticked: bool, _path: str) -> None:
        self.proposed.emit(self._ticked | {choice} if ticked else self._ticked - {choice}, choice.name)


def _row_title(value: object) -> str:
    key, entry = next(iter(entries(value).items()))
    first = getattr(value, key)
    if entry.kind is Kind.CHOICE:
        return render(entry.names[first])
    if entry.kind is Kind.TEXT:
        return first or tr("Unnamed")
    return f"{render(entry.name)} {first}" if entry.kind is Kind.NUMBER else render(entry.name)


class Rows(Control):
    def __init__(self, entry: FormField, in_play: bool) -> None:
        super().__init__()
        self._entry, self._in_play = entry, in_play
        self._values: tuple[object, ...] = ()
        self._rows: list[tuple[Folded, QWidget]] = []
        self._stack = column(spacing=2)
        self._add = button(tr("Add one"), self._propose_another, "small")
        self._add.setAccessibleName(tr("Add to {list}", list=entry.name))
        self._limit = Label(tr("{most} at most", most=entry.most), "fine")
        foot = row(self._add, self._limit, STRETCH)
        self.setLayout(column(self._stack, foot, spacing=6))
        self._add.setVisible(entry.least < entry.most)

    def show_value(self, value: tuple[object, ...], anew: bool) -> None:
        before, self._values = list(self._values), value
        while len(self._rows) > len(value):
            # The row that went takes its fold along, and the others stay as they are.
            gone = next((n for n, each in enumerate(value) if each != before[n]), len(value))
            del before[gone]
            folded, _ = self._rows.pop(gone)
            self._stack.removeWidget(folded)
            folded.blockSignals(True)
            folded.hide()
            folded.deleteLater()
        while len(self._rows) < len(value):
            self._grow()
        entry = self._entry
        for (folded, remove), each in zip(self._rows, value, strict=True):
            folded.show_value(each, anew)
            remove.setVisible(len(value) > entry.least)
            remove.setAccessibleName(tr("Remove {name}", name=_row_title(each)))
            set_tip(remove, remove.accessibleName())
        self._add.setEnabled(len(value) < entry.most)
        self._limit.setVisible(entry.least < entry.most == len(value))

    def _grow(self) -> None:
        remove = icon_button("close", "", lambda: self._propose_without(folded))
        remove.setFixedSize(24, 24)
        folded = Folded(_row_title, PLAIN, partial(Entries, in_play=self._in_play), remove)
        folded.proposed.connect(partial(self._propose_row, folded))
        folded.grown.connect(self.grown)
        self._rows.append((folded, remove))
        self._stack.addWidget(folded)
        self.grown.emit()

    def _place_of(self, folded: Folded) -> int:
        return [each for each, _ in self._rows].index(folded)

    def _propose_row(self, folded: Folded, value: object, path: str) -> None:
        place, values = self._place_of(folded), self._values
        self.proposed.emit((*values[:place], value, *values[place + 1 :]), _joined(str(place), path))

    def _propose_without(self, folded: Folded) -> None:
        place, values = self._place_of(folded), self._values
        self.proposed.emit(values[:place] + values[place + 1 :], f"without {place} of {len(values)}")

    def _propose_another(self) -> None:
        assert self._entry.row is not None
        count = len(self._values)
        self.proposed.emit((*self._values, self._entry.row()), f"new {count}")
        if len(self._rows) > count:
            self._rows[-1][0].fold.switch.setChecked(True)
