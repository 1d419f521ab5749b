"""Binds controls to the parts of an immutable value.

    form = Form.of_vessel(model, lambda: model.vessel.ship.outfit, EditOutfit)
    card.add_field(form.whole(tr("Missile bays"), attribute("bays")))
    notes = form.bind(NotesField(tr("Notes")), attribute("notes"), "notes")
    follow(card, form.refresh, model.changed)

A control shows only what it is given. A change is a proposal, and is taken back unless the subject follows.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import SignalInstance
from shiboken6 import isValid

from fernstern.campaign.state import Command
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.names import LONGEST_NAME
from fernstern.views.kit.forms.parts import Part
from fernstern.views.kit.widgets.fields import ChoiceField, FlagField, LineField, TenthsField, WholeField

NONE = "–"
NARROW, WIDE, HEIGHT = 70, 132, 29


class Control(Protocol):
    @property
    def proposed(self) -> SignalInstance:
        """The new value, and the path to what changed within it."""

    def show_value(self, value: Any, anew: bool = False) -> None:
        """Half-typed text survives, unless the value is shown `anew`."""


Subject = TypeVar("Subject")
T = TypeVar("T")
ControlT = TypeVar("ControlT", bound=Control)


class Form(Generic[Subject]):
    """`commit` gets the changed subject and a path, such as `guns.0.damage`.

    `owner` identifies whose subject it is. Half-typed text survives until that changes.
    """

    def __init__(
        self,
        subject: Callable[[], Subject],
        commit: Callable[[Subject, str], object],
        owner: Callable[[], str] = str,
    ) -> None:
        self._subject, self._commit, self._owner = subject, commit, owner
        self._shown_owner: str | None = None
        self._controls: list[tuple[Control, Part]] = []

    @staticmethod
    def of_campaign(
        model: CampaignModel,
        owner: Callable[[], str],
        subject: Callable[[], T],
        command: Callable[[T], Command],
    ) -> "Form[T]":
        """Each change is a command. Consecutive ones by the same path are one step to undo."""
        return Form(
            subject, lambda new, path: model.run(command(new), f"{owner()} {path}" if path else None), owner
        )

    @staticmethod
    def of_vessel(
        model: CampaignModel, subject: Callable[[], T], command: Callable[[str, T], Command]
    ) -> "Form[T]":
        return Form.of_campaign(
            model, lambda: model.vessel.id, subject, lambda new: command(model.vessel.id, new)
        )

    def bind(self, control: ControlT, part: Part, name: str = "") -> ControlT:
        """The `name` begins the path of its changes."""
        control.proposed.connect(
            lambda value, path: self.change(part, value, ".".join(filter(None, (name, path))))
        )
        self._controls.append((control, part))
        return control

    def refresh(self, anew: bool = False) -> None:
        subject, owner = self._subject(), self._owner()
        anew, self._shown_owner = anew or owner != self._shown_owner, owner
        self._controls = [(control, part) for control, part in self._controls if isValid(control)]
        for control, part in self._controls:
            control.show_value(part.get(subject), anew)

    def change(self, part: Part, value: object, path: str = "") -> None:
        if self._shown_owner not in (None, self._owner()):
            return
        if part.get(subject := self._subject()) != value:
            self._commit(part.put(subject, value), path)
        # The change may have been refused or tidied.
        self.refresh()

    def whole(self, name: str, part: Part, most: int = 999, unit: str = "", least: int = 0) -> WholeField:
        field = WholeField(name, least, most, unit)
        field.setFixedSize(WIDE if unit or most > 9999 else NARROW, HEIGHT)
        field.setGroupSeparatorShown(most > 9999)
        return self.bind(field, part, name)

    def whole_or_none(self, name: str, part: Part, most: int = 99, unit: str = "") -> WholeField:
        field = self.whole(name, part, most, unit)
        field.setSpecialValueText(NONE)
        return field

    def tenths(self, name: str, part: Part, most: int, unit: str) -> TenthsField:
        field = TenthsField(name, 0, most, unit)
        field.setFixedSize(WIDE, HEIGHT)
        return self.bind(field, part, name)

    def text(self, name: str, part: Part) -> LineField:
        field = LineField(name)
        field.setMaxLength(LONGEST_NAME)
        return self.bind(field, part, name)

    def flag(self, name: str, part: Part, *, labelled: bool = True) -> FlagField:
        return self.bind(FlagField(name, labelled=labelled), part)

    def choice(self, name: str, part: Part, choices: Mapping[T, str]) -> ChoiceField[T]:
        return self.bind(ChoiceField(name, choices, commits=True), part, name)
