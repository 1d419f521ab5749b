"""Rolling a pool, with or without the wild die."""

from typing import NamedTuple

from fernstern.rules.d6.codes import Pool, chance_of
from fernstern.rules.d6.scene import D6Scene, WildDie
from fernstern.rules.d6.ships import Context, ShipUnit
from fernstern.rules.dice.questions import Total
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Preview

_MOST_REROLLS = 20


class Throw(NamedTuple):
    pool: Pool
    faces: tuple[int, ...]
    total: int
    complication: bool = False

    @property
    def figures(self) -> Message:
        return Message("{working} = {total}", {"working": self.pool.working, "total": self.total})


def _total(pool: Pool, wild: WildDie) -> Total:
    """A typed total has the wild die worked in: a 6 rolled on, or a 1 gone with the highest die."""
    dice, pips = pool.code.dice, pool.code.pips
    fewest = dice if wild in (WildDie.NONE, WildDie.COMPLICATES) else max(dice - 2, 0)
    most = dice if wild is WildDie.NONE else dice + _MOST_REROLLS
    return Total(fewest + pips, 6 * most + pips, pips)


def throw(fight: Context, by: ShipUnit, prompt: Message, pool: Pool, difficulty: int | None = None) -> Throw:
    """Rolls a pool and logs nothing. Only the GM's prompt tells the `difficulty`: it may be a secret."""
    wild, working = fight.state.scene.wild_die, pool.working
    if difficulty is not None:
        working = msg("{roll}, difficulty {difficulty}", roll=working, difficulty=difficulty)
    if wild is not WildDie.NONE:
        working = msg("{working}; the wild die comes first", working=working)
    faces, total = fight.pool(by, prompt, pool.code.dice, 6, working, _total(pool, wild))
    if wild is WildDie.NONE or not faces:
        return Throw(pool, faces, total)
    if faces[0] == 1:
        if wild is WildDie.COMPLICATES:
            return Throw(pool, faces, total, complication=True)
        return Throw(pool, faces, total - 1 - max(faces[1:], default=0))
    again = [faces[0]]
    while again[-1] == 6 and len(again) <= _MOST_REROLLS:
        again += fight.dice(by, msg("{name}: the wild die again", name=by.name), 1, 6)
    return Throw(pool, (*faces, *again[1:]), total + sum(again[1:]))


def log_roll(
    fight: Context,
    kind: Kind,
    text: Message,
    thrown: Throw,
    *units: ShipUnit,
    success: bool | None = None,
    difficulty: int | None = None,
    detail: str = "",
) -> None:
    """Logs a roll. The `difficulty` is given only if the roller may know it."""
    figures = thrown.figures
    if difficulty is not None:
        figures = msg("{roll}, difficulty {difficulty}", roll=figures, difficulty=difficulty)
    said = [] if success is None else [msg("succeeds") if success else msg("fails")]
    if thrown.complication:
        said.append(msg("with a complication"))
    outcome = msg("{value}", value=tuple(said)) if said else None
    fight.note(
        kind,
        text,
        *units,
        detail=detail,
        faces=thrown.faces,
        sides=6,
        success=success,
        outcome=outcome,
        figures=figures,
    )


def check(
    fight: Context, by: ShipUnit, text: Message, pool: Pool, difficulty: int, kind: Kind = Kind.CHECK
) -> bool:
    """Rolls and logs a check, and returns whether it succeeds."""
    thrown = throw(fight, by, text, pool, difficulty)
    success = thrown.total >= difficulty
    log_roll(fight, kind, text, thrown, by, success=success, difficulty=difficulty)
    return success


def offer(scene: D6Scene, pool: Pool, difficulty: int, about: Message) -> Preview:
    """The preview of a roll. It gives the chance only where that is exact, without the wild die."""
    working = msg("{roll}, difficulty {difficulty}", roll=pool.working, difficulty=difficulty)
    return Preview(
        figure=str(pool.code),
        about=Message("{working}. {about}", {"working": working, "about": about}),
        chance=chance_of(pool.code, difficulty) if scene.wild_die is WildDie.NONE else None,
    )
