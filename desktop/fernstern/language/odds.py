"""Odds in words."""

from fernstern.language import formats
from fernstern.language.sentences import render
from fernstern.rules.dice.odds import Chance, Note, Odds

_ROUNDING = 1e-9


def chance_text(chance: float, decimals: int = 0) -> str:
    """What can happen never reads 0 %, and what can fail never 100 %."""
    step = 0.01 / 10**decimals
    if _ROUNDING < chance <= step / 2:
        return f"< {formats.percent(step, decimals)}"
    if _ROUNDING < 1 - chance <= step / 2:
        return f"> {formats.percent(1 - step, decimals)}"
    return formats.percent(max(chance, 0), decimals)


def figure_of(note: Note) -> str:
    return chance_text(note.chance) if isinstance(note, Chance) else formats.number(note.mean, 1)


def in_brief(odds: Odds) -> str:
    return render(odds.brief) if odds.brief else chance_text(odds.chance)


def in_full(odds: Odds) -> list[str]:
    lines = [f"{render(note.of)}: {figure_of(note)}" for note in odds.notes]
    return [*lines, render(odds.premise)] if odds.premise else lines
