"""The fields for what is announced with an action: its aim, talents, victims and numbers."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from attrs import evolve
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from fernstern.campaign.fights.starslayers.escapes import Escape, escapes_of, is_between_stars
from fernstern.campaign.state import Campaign
from fernstern.language import formats, render, tr
from fernstern.rules.starslayers.combat.actions.announcements import (
    STACKING_TALENTS,
    JumpKind,
    jump_target,
    largest_salvo,
    most_uses,
)
from fernstern.rules.starslayers.combat.actions.duties import ChangeStation
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile, Shot
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actions.manoeuvres.attack import strafeable
from fernstern.rules.starslayers.combat.actions.manoeuvres.defence import pursuers
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.actors import Actor, uses_left
from fernstern.rules.starslayers.combat.criticals import aim_penalty
from fernstern.rules.starslayers.combat.offers import name_of
from fernstern.rules.starslayers.combat.orders import AnyAction
from fernstern.rules.starslayers.combat.position.roles import hunters_of
from fernstern.rules.starslayers.combat.state import FightState, Manoeuvre
from fernstern.rules.starslayers.ships.ship import Critical
from fernstern.rules.starslayers.ships.values import TALENT_NAMES
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES, STATION_NAMES
from fernstern.views.fights.play.system_views import Announcement
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, menu_text
from fernstern.views.kit.widgets.layouts import column, row

T = TypeVar("T")

_MOST_GAPS = 9
_FIELD_WIDTH = 196
_WITH_OTHERS = (Manoeuvre.SHAKE_OFF, Manoeuvre.DIRTY_TRICK, Manoeuvre.STRAFE)


def has_details(state: FightState, actor: Actor, action: AnyAction) -> bool:
    if isinstance(action, Steer):
        alone = action.manoeuvre is Manoeuvre.SHAKE_OFF and not hunters_of(state, actor.unit)
        return action.manoeuvre in _WITH_OTHERS and not alone
    if isinstance(action, FireAtMissile):
        return any(uses_left(state, actor, talent) for talent in action.shot.uses)
    if isinstance(action, Launch):
        return action.count == 1 and largest_salvo(state, actor.unit, action.kind) > 2
    return isinstance(action, Fire | StartJump | ChangeStation)


def _without_target(action: AnyAction) -> AnyAction:
    return evolve(action, target="") if isinstance(action, Fire | Launch) else action


class ActionAnnouncement(Announcement[AnyAction]):
    def __init__(self, campaign: Campaign, state: FightState, actor: Actor, action: AnyAction) -> None:
        super().__init__()
        self._campaign, self._state, self._actor = campaign, state, actor
        self._lines = column(spacing=4, margins=(10, 2, 0, 6))
        self.setLayout(self._lines)
        self._subject = _without_target(action)
        self._fields: dict[str, Callable[[], Any]] = {}
        if isinstance(action, Fire):
            self._ask_for_talents(action.shot, aim=self._ask_for_aim())
        elif isinstance(action, FireAtMissile):
            self._ask_for_talents(action.shot)
        elif isinstance(action, Steer):
            self._ask_for_others(action)
        elif isinstance(action, Launch):
            counts = range(1, largest_salvo(state, actor.unit, action.kind) + 1)
            self._fields["count"] = self._choice(tr("Salvo"), {count: str(count) for count in counts})
        elif isinstance(action, StartJump):
            self._ask_for_jump()
        elif actor.who is not None:
            free = (each for each in actor.unit.ship.free_stations if each is not actor.who.station)
            self._fields["station"] = self._choice(tr("Station"), {s: render(STATION_NAMES[s]) for s in free})

    def is_about(self, action: AnyAction) -> bool:
        return _without_target(action) == self._subject

    def applied_to(self, action: AnyAction) -> AnyAction:
        return evolve(action, **{name: read() for name, read in self._fields.items()})

    def _choice(self, name: str, choices: Mapping[T, str], *, wide: bool = False) -> Callable[[], T]:
        """A `wide` one stands under its name."""
        field = ChoiceField(name, choices)
        if wide:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        else:
            field.setFixedWidth(_FIELD_WIDTH)
        field.view().setMinimumWidth(field.view().sizeHintForColumn(0) + 24)
        field.activated.connect(self.changed)
        self._lines.addLayout((column if wide else row)(ElidedLabel(name, "quiet"), field))
        return lambda: field.choice

    def _flag(self, name: str, checked: bool = False) -> Callable[[], bool]:
        box = QCheckBox(menu_text(name))
        box.setMinimumWidth(1)
        box.setChecked(checked)
        box.clicked.connect(self.changed)
        self._lines.addWidget(box)
        return box.isChecked

    def _ask_for_aim(self) -> Callable[[], Critical | None]:
        aims: dict[Critical | None, str] = {None: tr("Not aimed")}
        for critical in Critical:
            if (penalty := aim_penalty(self._campaign.rules, critical)) is not None:
                aims[critical] = f"{formats.signed(-penalty)}  {render(CRITICAL_NAMES[critical])}"
        return self._choice(tr("Aim for"), aims)

    def _ask_for_talents(self, shot: Shot, **parts: Callable[[], Any]) -> None:
        for talent in shot.uses:
            if left := uses_left(self._state, self._actor, talent):
                field = talent.name.lower()
                name = tr("{talent} ({left} left)", talent=TALENT_NAMES[talent], left=left)
                most = most_uses(self._state, self._actor, talent)
                uses = {n: f"{n} ×" if n else tr("No") for n in range(most + 1)}
                parts[field] = self._choice(name, uses) if talent in STACKING_TALENTS else self._flag(name)
        self._fields["shot"] = lambda: evolve(shot, **{name: read() for name, read in parts.items()})

    def _ask_for_others(self, action: Steer) -> None:
        attempt = action.attempt(self._campaign.rules, self._state, self._actor)
        if action.manoeuvre is Manoeuvre.DIRTY_TRICK:
            victims: dict[tuple[str, ...], str] = {(): tr("an obstacle")} if self._state.obstacles else {}
            victims |= {
                (id_,): render(name_of(each))
                for id_, each in pursuers(attempt).items()
                if id_ != action.target
            }
            self._fields["others"] = self._choice(tr("It flies into"), victims)
            return
        strafing = action.manoeuvre is Manoeuvre.STRAFE
        ships = strafeable(attempt) if strafing else hunters_of(self._state, self._actor.unit)
        self._fields["others"] = partial(_ticked, {ship.id: self._flag(ship.name, True) for ship in ships})
        if strafing:
            self._fields["gaps"] = self._choice(
                tr("Gaps in the row"), {n: str(n) for n in range(_MOST_GAPS + 1)}
            )
            self._ask_for_talents(action.shot)

    def _ask_for_jump(self) -> None:
        if escapes := list(escapes_of(self._campaign, self._actor.unit)):
            words = dict(enumerate(map(_escape_words, escapes)))
            chosen = self._choice(tr("Jump to"), words, wide=True)
            self._fields["to"] = lambda: escapes[chosen()].haven
            self._fields["target"] = lambda: escapes[chosen()].target
            return
        kinds = {
            JumpKind.SYSTEM: tr("within the system"),
            JumpKind.INTERSTELLAR: tr("to another star"),
            JumpKind.PATH: tr("along a psi path"),
        }
        if is_between_stars(self._campaign):
            del kinds[JumpKind.SYSTEM]
        kind, charts = self._choice(tr("Jump to calculate"), kinds), self._flag(tr("With current charts"))
        self._fields["target"] = lambda: jump_target(self._campaign.rules, kind(), charts=charts())


def _escape_words(escape: Escape) -> str:
    haven, time = escape.haven, escape.course.route.seconds
    place = haven.name if haven.place.site else tr("Hex {hex}", hex=haven.name)
    if escape.runs_dry:
        return tr("{place}: runs dry, {time:duration}", place=place, time=time)
    return tr("{place}: {fuel:fuel}, {time:duration}", place=place, fuel=escape.fuel, time=time)


def _ticked(flags: Mapping[str, Callable[[], bool]]) -> tuple[str, ...]:
    return tuple(id_ for id_, is_ticked in flags.items() if is_ticked())
