"""Controls that build themselves from the fields of a class, as `rules.common.forms` describes them."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from attrs import evolve
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.rules.common.forms import LONGEST_TEXT, PLAIN, FormField, Kind, Note, entries
from fernstern.rules.messages import msg
from fernstern.views.kit.forms.captions import captioned, explanations, stand_in_marks
from fernstern.views.kit.forms.form import HEIGHT, NARROW, WIDE, Form
from fernstern.views.kit.forms.parts import WHOLE, Part, attribute
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.fields import ChoiceField, DiceCodeField, FlagField, LineField, WholeField
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row

_FEW_TICKS = 4
_TITLE_WIDTH = 284
_ROOM_FOR_THE_ARROW = 42
_INDENT = (8, 0, 0, 4)


class Group(QWidget):
    """A control made of controls, which its own `form` binds to the parts of its value."""

    proposed = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self.value: Any = None
        self.form = Form(lambda: self.value, self.proposed.emit)

    def show_value(self, value: Any, anew: bool = False) -> None:
        self.value = value
        self.form.refresh(anew)


def bound_field(form: Form[Any], key: str, entry: FormField, in_play: bool = True) -> QWidget:
    """The captioned control for that attribute of the form's subject."""
    control = form.bind(_control(entry, in_play), attribute(key), key)
    return control if isinstance(control, Group) else captioned(control, entry.note)


def _control(
    entry: FormField, in_play: bool
) -> WholeField | FlagField | LineField | ChoiceField[Any] | Group:
    name = render(entry.name)
    match entry.kind:
        case Kind.NUMBER:
            number = WholeField(name, entry.least, entry.most)
            width = NARROW + 34 * (max(entry.most, -entry.least) > 999)
            number.setFixedSize(WIDE if entry.derived else width, HEIGHT)
            return number
        case Kind.SWITCH:
            return FlagField(name, labelled=False)
        case Kind.TEXT | Kind.DICE:
            text = DiceCodeField(name, entry.check) if entry.check else LineField(name)
            text.setMaxLength(LONGEST_TEXT)
            text.setFixedSize(WIDE, HEIGHT)
            return text
        case Kind.CHOICE:
            names = {choice: render(name) for choice, name in entry.names.items()}
            choice = ChoiceField(name, names, commits=True)
            choice.setFixedHeight(HEIGHT)
            if max(map(choice.fontMetrics().horizontalAdvance, names.values())) + _ROOM_FOR_THE_ARROW <= WIDE:
                choice.setFixedWidth(WIDE)
            return choice
        case Kind.TICKS:
            few = len(entry.names) <= _FEW_TICKS
            return _Folded(partial(_counted, entry), entry.note, lambda _: _TickList(entry), opened=few)
        case Kind.PART:
            return _Folded(lambda _: name, entry.note, partial(Fields, in_play=in_play))
        case Kind.ROWS:
            return _Folded(partial(_counted, entry), entry.note, lambda _: _Rows(entry, in_play))


def _counted(entry: FormField, value: tuple[object, ...] | frozenset[object]) -> str:
    return f"{render(entry.name)} ({len(value)})"


def every(note: Note) -> bool:
    return True


class Fields(Group):
    """All fields of the class of `like`. Those that arise in a fight are there only `in_play`."""

    def __init__(self, like: object, in_play: bool, wanted: Callable[[Note], bool] = every) -> None:
        super().__init__()
        self._lines = {
            key: bound_field(self.form, key, entry, in_play)
            for key, entry in entries(like).items()
            if wanted(entry.note) and (in_play or not entry.note.in_play)
        }
        self.setLayout(column(*self._lines.values(), spacing=4))

    def show_value(self, value: Any, anew: bool = False) -> None:
        for key, entry in entries(value).items():
            if entry.derived and key in self._lines and (field := self._lines[key].findChild(WholeField)):
                source = entry.derived
                words = (
                    msg("auto: {number}", number=source(evolve(value, **{key: 0})))
                    if callable(source)
                    else source
                )
                if field.specialValueText() != render(words):
                    field.setSpecialValueText(render(words))
        super().show_value(value, anew)


class _Folded(Group):
    """Its inner control is built when it first opens."""

    def __init__(
        self,
        title: Callable[[Any], str],
        note: Note,
        build: Callable[[Any], Group],
        *beside: QWidget,
        opened: bool = False,
    ) -> None:
        super().__init__()
        self._title, self._note, self._build, self._starts_open = title, note, build, opened
        self.fold = Fold("", self._fill)
        self._room = _TITLE_WIDTH - self.fold.put_beside(*stand_in_marks(note), *beside)
        self.setLayout(column(self.fold))

    def show_value(self, value: object, anew: bool = False) -> None:
        super().show_value(value, anew)
        title = self._title(value)
        self.fold.set_title(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, self._room))
        self.fold.switch.setAccessibleName(title)
        if self._starts_open and self.fold.content is None:
            self.fold.open_in_place()

    def _fill(self) -> QWidget:
        inner = self.form.bind(self._build(self.value), WHOLE)
        self.form.refresh(anew=True)
        return framed(column(*explanations(self._note), inner, spacing=4, margins=_INDENT))


def _ticked(choice: object) -> Part:
    return Part(lambda ticks: choice in ticks, lambda ticks, on: ticks | {choice} if on else ticks - {choice})


class _TickList(Group):
    def __init__(self, entry: FormField) -> None:
        super().__init__()
        boxes = (
            self.form.bind(FlagField(render(name), labelled=False), _ticked(choice), choice.name)
            for choice, name in entry.names.items()
        )
        self.setLayout(column(*map(captioned, boxes), spacing=1))


def _row_title(value: object) -> str:
    key, entry = next(iter(entries(value).items()))
    first = getattr(value, key)
    if entry.kind is Kind.CHOICE:
        return render(entry.names[first])
    if entry.kind is Kind.TEXT:
        return first or tr("Unnamed")
    return f"{render(entry.name)} {first}" if entry.kind is Kind.NUMBER else render(entry.name)


class _Row(_Folded):
    def __init__(self, in_play: bool, remove: Callable[[], object]) -> None:
        cross = icon_button("close", "", remove)
        cross.setFixedSize(24, 24)
        super().__init__(_row_title, PLAIN, partial(Fields, in_play=in_play), cross)
        self.cross = cross


class _Rows(Group):
    """The values have no ids, so each gets a serial number, and keeps its fold when another goes."""

    def __init__(self, entry: FormField, in_play: bool) -> None:
        super().__init__()
        self._entry, self._in_play, self.value = entry, in_play, ()
        self._serials: list[int] = []
        self._fresh = count()
        stack = column(spacing=2)
        self._rows = KeyedList(stack, self._make_row)
        self._add = button(tr("Add one"), self._propose_another, "small")
        self._add.setAccessibleName(tr("Add to {list}", list=entry.name))
        self._limit = Label(tr("{most} at most", most=entry.most), "fine")
        self.setLayout(column(stack, row(self._add, self._limit, STRETCH), spacing=6))
        self._add.setVisible(entry.least < entry.most)

    def show_value(self, value: tuple[object, ...], anew: bool = False) -> None:
        before, entry, self.value = list(self.value), self._entry, value
        while len(self._serials) > len(value):
            gone = next((n for n, each in enumerate(value) if each != before[n]), len(value))
            del before[gone], self._serials[gone]
        self._serials += [next(self._fresh) for _ in value[len(self._serials) :]]
        self._rows.show(self._serials)
        for line, each in zip(self._rows, value, strict=True):
            line.show_value(each, anew)
            line.cross.setVisible(len(value) > entry.least)
            line.cross.setAccessibleName(tr("Remove {name}", name=_row_title(each)))
            set_tip(line.cross, line.cross.accessibleName())
        self._add.setEnabled(len(value) < entry.most)
        self._limit.setVisible(entry.least < entry.most == len(value))

    def _make_row(self, serial: int) -> _Row:
        line = _Row(self._in_play, partial(self._propose_without, serial))
        line.proposed.connect(partial(self._propose_row, serial))
        return line

    def _propose_row(self, serial: int, value: object, path: str) -> None:
        place = self._serials.index(serial)
        self.proposed.emit((*self.value[:place], value, *self.value[place + 1 :]), f"{place}.{path}")

    def _propose_without(self, serial: int) -> None:
        place, values = self._serials.index(serial), self.value
        self.proposed.emit(values[:place] + values[place + 1 :], f"without {place} of {len(values)}")

    def _propose_another(self) -> None:
        assert self._entry.row is not None
        before = len(self.value)
        self.proposed.emit((*self.value, self._entry.row()), f"new {before}")
        if len(self._serials) > before:
            self._rows[self._serials[-1]].fold.switch.setChecked(True)
