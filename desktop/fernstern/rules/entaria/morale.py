"""Morale: when a leader or half a group falls, those who pass an Intelligence roll run away."""

from fernstern.rules.entaria.rolls import check, rating
from fernstern.rules.entaria.site.squares import Context, Fighter
from fernstern.rules.entaria.surprise import off_guard
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import msg


def shake(fight: Context, fallen: Fighter) -> None:
    state = fight.state
    if not state.scene.morale or fallen.hidden or state.side(fallen.side).friendly:
        return
    group = [unit for unit in state.units if unit.side == fallen.side and not unit.hidden]
    down = sum(unit.fate in (Fate.DISABLED, Fate.DESTROYED) for unit in group)
    makes_half = 2 * (down - 1) < len(group) <= 2 * down
    if not (fallen.sheet.leader or makes_half):
        return
    for unit in group:
        if unit.active and not unit.sheet.player_character:
            fight.change(unit, shaken=True)
    roll_what_is_due(fight)


def roll_what_is_due(fight: Context) -> None:
    """Whoever is asleep or surprised cannot run yet, and so rolls once able to act."""
    for unit in fight.state.present:
        if not unit.sheet.shaken or off_guard(fight.state.scene, unit.sheet):
            continue
        fight.change(unit, shaken=False)
        text = msg("{name} rolls Intelligence for morale", name=unit.name)
        value = rating(unit.sheet.intelligence, msg("Intelligence"))
        if check(fight, text, value, unit, passed=msg("sees sense and runs"), failed=msg("fights on")):
            fight.retire(unit, Fate.ESCAPED)
