"""The forms for the selected system, body, psi path or region."""

from collections.abc import Callable
from typing import Generic, TypeVar

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from fernstern.campaign.commands.maps.edits.areas import DescribeRegion
from fernstern.campaign.commands.maps.edits.paths import DescribePath
from fernstern.campaign.commands.maps.edits.sites import (
    AnnotateSite,
    ChangeBody,
    DescribeSite,
    MoveSite,
    RenameSite,
    SetHabitable,
)
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.players.knowledge import is_secret
from fernstern.campaign.state import Command
from fernstern.language import ntr, tr
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import Body, PsiPath, Region, StarSystem
from fernstern.rules.maps.places import find_place
from fernstern.rules.messages import BadInput
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import (
    ColourField,
    FlagField,
    LineField,
    NotesField,
    WholeField,
)
from fernstern.views.kit.widgets.labels import Label, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.editor.editor import Editor
from fernstern.views.maps.editor.linking import LinkButton
from fernstern.views.maps.place.fields import HABITABLE, description_field, look_field

T = TypeVar("T")
S = TypeVar("S", bound=StarSystem | Body)
H = TypeVar("H", bound=StarSystem | Body | PsiPath)

_HOUSE_RULE = -1


def translated(editor: Editor, name: str) -> Part:
    """A text of the map's, in the reader's language if the map has it."""
    return Part(lambda thing: editor.translated(getattr(thing, name)), attribute(name).put)


class ThingForm(QFrame, Generic[T]):
    """`thing` is what the fields show, which a late edit still means after the selection has moved on."""

    thing: T
    name: LineField

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor, self.key, self._owner = editor, editor.key, ""
        self._forms: list[Form[T]] = []
        set_role(self, "card")

    def form_for(self, command: Callable[[T], Command]) -> Form[T]:
        def commit(new: T, path: str) -> None:
            self.editor.run(command(new), f"{self._owner} {path}" if path else None)

        self._forms.append(Form(lambda: self.thing, commit, lambda: self._owner))
        return self._forms[-1]

    def arrange(self, *parts: QWidget | QLayout, switch: QWidget | None = None) -> None:
        delete = button(tr("Delete"), self.editor.delete_selected, "link")
        last = row(*filter(None, [switch]), STRETCH, delete)
        self.setLayout(column(*parts, last, spacing=6, margins=10))
        for box in self.findChildren(FlagField):
            # A click leaves the keyboard with the map, where Delete works.
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_thing(self, thing: T) -> None:
        self.thing, self.key, self._owner = thing, self.editor.key, f"{self.editor.key} {self.editor.pick}"
        for form in self._forms:
            form.refresh()


class SecretForm(ThingForm[H]):
    def __init__(
        self, editor: Editor, rename: Callable[[H], Command], annotate: Callable[[H], Command]
    ) -> None:
        super().__init__(editor)
        self.name = self.form_for(rename).bind(LineField(tr("Name")), attribute("name"))
        self.notes = self.form_for(annotate).bind(
            NotesField(tr("Notes")), translated(editor, "notes"), "notes"
        )
        self.hidden = FlagField(tr("Hidden from the players"))
        self.hidden.proposed.connect(self._hide)

    def show_thing(self, thing: H) -> None:
        super().show_thing(thing)
        secret = is_secret(self.editor.model.campaign, self.key, thing)
        self.hidden.show_value(secret)
        unscanned = secret and not thing.hidden
        self.hidden.setText(tr("Hidden until it is scanned") if unscanned else tr("Hidden from the players"))

    def _hide(self) -> None:
        self.editor.run(SetHidden.toggling(self.editor.model.campaign, self.key, self.thing))


class SiteForm(SecretForm[S]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(
            editor,
            lambda site: RenameSite(self.key, site.id, site.name),
            lambda site: AnnotateSite(self.key, site.id, site.notes),
        )
        described = self.form_for(lambda site: DescribeSite(self.key, site.id, site.description))
        self.description = described.bind(
            description_field(), translated(editor, "description"), "description"
        )
        self.hex = LineField(tr("Hex"))
        self.hex.proposed.connect(self._move)
        self.hex.setFixedWidth(76)

    def show_thing(self, thing: S) -> None:
        super().show_thing(thing)
        self.hex.show_value(str(thing.hex))

    def _move(self, typed: str) -> None:
        try:
            self.editor.run(MoveSite(self.key, self.thing.id, find_place(self.editor.map, typed).hex))
        except BadInput as error:
            self.editor.model.refused.emit(error.message)
        self.hex.show_value(str(self.thing.hex))


class SystemForm(SiteForm[StarSystem]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        link = LinkButton(editor.model, lambda: self.thing.id)
        self.open_button = button(tr("Open the system map"), role="small")
        self.arrange(
            row(self.name, self.hex),
            self.description,
            self.notes,
            row(self.open_button, link),
            switch=self.hidden,
        )


class BodyForm(SiteForm[Body]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        form = self.form_for(lambda body: ChangeBody(self.key, body.id, body.look, body.main, body.port))
        self.look = form.bind(look_field(), attribute("look"))
        self.main = form.flag(tr("Main world"), attribute("main"))
        self.port = form.flag(tr("Starport"), attribute("port"))
        peopled = self.form_for(lambda body: SetHabitable(self.key, body.id, body.is_habitable))
        self.habitable = peopled.flag(tr("Habitable"), HABITABLE)
        kind = row(self.look, self.habitable, spacing=16)
        kind.setStretch(0, 1)
        roles = row(self.main, self.port, STRETCH, spacing=16)
        self.arrange(row(self.name, self.hex), kind, roles, self.description, self.notes, switch=self.hidden)

    def show_thing(self, thing: Body) -> None:
        super().show_thing(thing)
        for box in (self.main, self.port):
            box.setEnabled(thing.look is not Look.STAR)


def _describe_path(path: PsiPath) -> Command:
    return DescribePath(path.id, path.name, path.colour, path.notes)


class PathForm(SecretForm[PsiPath]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, _describe_path, _describe_path)
        self.colour = self.form_for(_describe_path).bind(ColourField(), attribute("colour"))
        self.arrange(self.name, self.colour, self.notes, switch=self.hidden)


class RegionForm(ThingForm[Region]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        form = self.form_for(lambda new: DescribeRegion(self._number, new.name, new.colour, new.customs))
        self.name = form.bind(LineField(tr("Name")), translated(editor, "name"))
        self.colour = form.bind(ColourField(), attribute("colour"))
        customs = Part(
            lambda region: _HOUSE_RULE if region.customs is None else region.customs,
            lambda region, share: evolve(region, customs=None if share == _HOUSE_RULE else share),
        )
        self.customs = form.bind(WholeField(tr("Customs"), _HOUSE_RULE, 100, " %"), customs)
        self.customs.setSpecialValueText(tr("By the house rule"))
        self._size = Label(role="quiet")
        details = captioned_rows((tr("Colour"), self.colour), (tr("Customs"), self.customs))
        self.arrange(self.name, details, switch=self._size)

    def show_thing(self, thing: Region) -> None:
        self._number: int = self.editor.pick.region or 0
        super().show_thing(thing)
        self._size.setText(ntr("{count:number} hex", "{count:number} hexes", len(thing.area)))
