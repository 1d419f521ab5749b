"""The success roll and the damage roll. The text describes neither, so both are our stand-ins."""

from typing import Any

from fernstern.rules.dice.questions import Total
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.entaria.site.squares import Context, Fighter, Site
from fernstern.rules.fights.events import DAMAGE_ROLL, Kind
from fernstern.rules.messages import Message, msg

CHECK_DIE = 12
DAMAGE_DIE = 6
# Only typed dice get this far, and a stuck key must not ask for ever.
_MOST_DAMAGE_DICE = 100


def rating(amount: int, name: Message) -> Value:
    return Value((Term(amount, name),))


def _terms(value: Value) -> tuple[Message, ...]:
    return tuple(msg("{what} {amount:signed}", what=term.reason, amount=term.amount) for term in value.terms)


def working(site: Site, value: Value) -> Message:
    return msg("d12, {terms}; needs {threshold}", terms=_terms(value), threshold=site.threshold)


def chance(site: Site, value: Value) -> float:
    return min(max(CHECK_DIE + 1 + value.total - site.threshold, 0), CHECK_DIE) / CHECK_DIE


def figure(value: Value) -> str:
    return f"{value.total:+}".replace("-", "−")


def roll(
    fight: Context,
    text: Message,
    value: Value,
    *units: Fighter,
    outcomes: tuple[Message, Message] | None = None,
    kind: Kind = Kind.CHECK,
    **details: Any,
) -> int:
    """Rolls and logs a d12, and returns the total. With `outcomes` it passes or fails."""
    site = fight.state.scene
    told = working(site, value) if outcomes else msg("d12, {terms}", terms=_terms(value))
    faces = fight.dice(units[0], text, 1, CHECK_DIE, told)
    total = faces[0] + value.total
    passed = total >= site.threshold
    fight.note(
        kind,
        text,
        *units,
        faces=faces,
        sides=CHECK_DIE,
        success=passed if outcomes else None,
        outcome=outcomes[not passed] if outcomes else None,
        figures=msg("Total {total} ({working})", total=total, working=told),
        **details,
    )
    return total


def check(
    fight: Context,
    text: Message,
    value: Value,
    *units: Fighter,
    passed: Message,
    failed: Message,
    **details: Any,
) -> bool:
    return (
        roll(fight, text, value, *units, outcomes=(passed, failed), **details) >= fight.state.scene.threshold
    )


def damage_roll(
    fight: Context, by: Fighter | None, text: Message, value: int, *, doubled: bool = False
) -> int:
    """Rolls and logs damage, and returns it before armour."""
    site = fight.state.scene
    told = msg("{dice}d6 + {value}", dice=site.damage_dice, value=value)
    if doubled:
        told = msg("{working}, doubled by light cover", working=told)
    bounds = Total.of(site.damage_dice, DAMAGE_DIE, value)
    if site.exploding_damage:
        bounds = bounds._replace(most=_MOST_DAMAGE_DICE * DAMAGE_DIE + value)
    faces, total = fight.pool(by, text, site.damage_dice, DAMAGE_DIE, told, bounds)
    last = faces
    while site.exploding_damage and DAMAGE_DIE in last and len(faces) < _MOST_DAMAGE_DICE:
        last = fight.dice(by, msg("A 6 explodes: roll on"), last.count(DAMAGE_DIE), DAMAGE_DIE, told)
        faces, total = faces + last, total + sum(last)
    total *= 2 if doubled else 1
    figures = msg("Total {total} ({working})", total=total, working=told)
    fight.note(
        Kind.CHECK,
        text,
        *([by] if by else []),
        detail=DAMAGE_ROLL,
        faces=faces,
        sides=DAMAGE_DIE,
        figures=figures,
    )
    return total
