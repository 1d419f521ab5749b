"""The forms for the selected system, body, psi path or region."""

from typing import Any, Generic, TypeVar

from attrs import evolve
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from fernstern.campaign.commands.maps.edits.areas import DescribeRegion
from fernstern.campaign.commands.maps.edits.paths import DescribePath
from fernstern.campaign.commands.maps.edits.sites import AnnotateSite, ChangeBody, MoveSite, RenameSite
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.players.knowledge import is_secret
from fernstern.language import ntr, tr
from fernstern.language.places import look_name
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import Body, PsiPath, Region, StarSystem
from fernstern.rules.maps.places import find_place
from fernstern.rules.messages import BadInput
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import Label, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.editor.editor import Editor
from fernstern.views.maps.editor.fields import ColourField, LineField, NotesField, check_box, form
from fernstern.views.maps.editor.linking import LinkButton

T = TypeVar("T")
S = TypeVar("S", bound=StarSystem | Body)
H = TypeVar("H", bound=StarSystem | Body | PsiPath)

_HOUSE_RULE = -1


def look_field() -> ChoiceField[Look]:
    return ChoiceField(tr("Kind"), {look: look_name(look) for look in Look})


class ThingForm(QFrame, Generic[T]):
    """`thing` is what the fields show, which a late edit still means after the selection has moved on."""

    thing: T

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        set_role(self, "card")
        self.name = LineField(tr("Name"), self.rename)

    def arrange(self, *parts: QWidget | QLayout, switch: QWidget | None = None) -> None:
        delete = button(tr("Delete"), self.editor.delete_selected, "link")
        last = row(*filter(None, [switch]), STRETCH, delete)
        self.setLayout(column(*parts, last, spacing=6, margins=10))

    def show_thing(self, thing: T) -> None:
        self.thing = thing

    def rename(self, name: str) -> None:
        raise NotImplementedError


class SecretForm(ThingForm[H]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.notes = NotesField(tr("Notes"), self.annotate)
        self.hidden = check_box(tr("Hidden from the players"), self._hide)

    def show_thing(self, thing: H) -> None:
        super().show_thing(thing)
        self.key = self.editor.key
        self.name.show_text(thing.name)
        self.notes.show_text(self.editor.translated(thing.notes))
        secret = is_secret(self.editor.model.campaign, self.key, thing)
        self.hidden.setChecked(secret)
        unscanned = secret and not thing.hidden
        self.hidden.setText(tr("Hidden until it is scanned") if unscanned else tr("Hidden from the players"))

    def annotate(self, notes: str) -> None:
        raise NotImplementedError

    def _hide(self, _: bool) -> None:
        self.editor.run(SetHidden.toggling(self.editor.model.campaign, self.key, self.thing))


class SiteForm(SecretForm[S]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.hex = LineField(tr("Hex"), self._move)
        self.hex.setFixedWidth(76)

    def show_thing(self, thing: S) -> None:
        super().show_thing(thing)
        self.hex.show_text(str(thing.hex))

    def rename(self, name: str) -> None:
        self.editor.run(RenameSite(self.key, self.thing.id, name))

    def annotate(self, notes: str) -> None:
        self.editor.run(AnnotateSite(self.key, self.thing.id, notes), f"notes {self.key} {self.thing.id}")

    def _move(self, typed: str) -> None:
        try:
            self.editor.run(MoveSite(self.key, self.thing.id, find_place(self.editor.map, typed).hex))
        except BadInput as error:
            self.editor.model.refused.emit(error.message)
        self.hex.show_text(str(self.thing.hex))


class SystemForm(SiteForm[StarSystem]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        link = LinkButton(editor.model, lambda: self.thing.id)
        self.open_button = button(tr("Open the system map"), role="small")
        self.arrange(row(self.name, self.hex), self.notes, row(self.open_button, link), switch=self.hidden)


class BodyForm(SiteForm[Body]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.look = look_field()
        self.look.activated.connect(self._change)
        self.main = check_box(tr("Main world"), self._change)
        self.port = check_box(tr("Starport"), self._change)
        roles = row(self.main, self.port, STRETCH, spacing=16)
        self.arrange(row(self.name, self.hex), self.look, roles, self.notes, switch=self.hidden)

    def show_thing(self, thing: Body) -> None:
        super().show_thing(thing)
        self.look.show_choice(thing.look)
        for box, checked in ((self.main, thing.main), (self.port, thing.port)):
            box.setChecked(checked)
            box.setEnabled(thing.look is not Look.STAR)

    def _change(self, _: object) -> None:
        main, port = self.main.isChecked(), self.port.isChecked()
        self.editor.run(ChangeBody(self.key, self.thing.id, self.look.choice, main, port))


class PathForm(SecretForm[PsiPath]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.colour = ColourField()
        self.colour.activated.connect(lambda: self._describe(colour=self.colour.choice))
        self.arrange(self.name, self.colour, self.notes, switch=self.hidden)

    def show_thing(self, thing: PsiPath) -> None:
        super().show_thing(thing)
        self.colour.show_colour(thing.colour)

    def rename(self, name: str) -> None:
        self._describe(name=name)

    def annotate(self, notes: str) -> None:
        self._describe(f"notes of path {self.thing.id}", notes=notes)

    def _describe(self, series: str | None = None, **changes: Any) -> None:
        path = evolve(self.thing, **changes)
        self.editor.run(DescribePath(path.id, path.name, path.colour, path.notes), series)


class RegionForm(ThingForm[Region]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.colour = ColourField()
        self.colour.activated.connect(lambda: self._describe(colour=self.colour.choice))
        self.customs = WholeField(tr("Customs"), _HOUSE_RULE, 100, " %")
        self.customs.setSpecialValueText(tr("By the house rule"))
        self.customs.valueChanged.connect(lambda n: self._describe(customs=None if n == _HOUSE_RULE else n))
        self._size = Label(role="quiet")
        details = form((tr("Colour"), self.colour), (tr("Customs"), self.customs))
        self.arrange(self.name, details, switch=self._size)

    def show_thing(self, thing: Region) -> None:
        super().show_thing(thing)
        self._number = self.editor.pick.region or 0
        self.name.show_text(self.editor.translated(thing.name))
        self.colour.show_colour(thing.colour)
        self.customs.show_value(_HOUSE_RULE if thing.customs is None else thing.customs)
        self._size.setText(ntr("{count:number} hex", "{count:number} hexes", len(thing.area)))

    def rename(self, name: str) -> None:
        self._describe(name=name)

    def _describe(self, **changes: Any) -> None:
        region = evolve(self.thing, **changes)
        self.editor.run(DescribeRegion(self._number, region.name, region.colour, region.customs))
