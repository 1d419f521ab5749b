"""Being caught unawares, and waking up."""

from fernstern.rules.entaria.people import ROUNDS_TO_WAKE, Alertness, Person, Posture
from fernstern.rules.entaria.rolls import check, rating
from fernstern.rules.entaria.site.squares import Context, Fighter, Site
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg


def off_guard(site: Site, sheet: Person) -> bool:
    """Whether the person is surprised or asleep, and so neither acts nor dodges."""
    return site.surprise and (sheet.idle > 0 or sheet.alertness is Alertness.ASLEEP)


def why_idle(site: Site, unit: Fighter) -> Message | None:
    return msg("{name} is not ready to act yet.", name=unit.name) if off_guard(site, unit.sheet) else None


def startle(fight: Context, unit: Fighter) -> None:
    if not (fight.state.scene.surprise and unit.present):
        return
    if unit.sheet.alertness is Alertness.ASLEEP:
        fight.change(unit, posture=Posture.PRONE)
    elif unit.sheet.alertness is Alertness.ROUSED:
        _start_waking(fight, unit)
    elif unit.sheet.alertness is Alertness.UNAWARE:
        text = msg("{name} rolls Reflexes against surprise", name=unit.name)
        value = rating(unit.sheet.reflexes, msg("Reflexes"))
        ready = check(fight, text, value, unit, passed=msg("reacts in time"), failed=msg("loses this round"))
        fight.change(unit, alertness=Alertness.ALERT, idle=0 if ready else 1)


def _start_waking(fight: Context, unit: Fighter) -> None:
    fight.change(unit, alertness=Alertness.ALERT, idle=ROUNDS_TO_WAKE, posture=Posture.PRONE)
    fight.note(Kind.CONDITION, msg("{name} needs two rounds to wake up", name=unit.name), unit)


def asleep(site: Site, unit: Fighter) -> bool:
    return site.surprise and unit.sheet.alertness is Alertness.ASLEEP


def rouse(fight: Context, *units: Fighter) -> None:
    """Surprises those of the units who are asleep."""
    for unit in units:
        if fight[unit].present and asleep(fight.state.scene, fight[unit]):
            _start_waking(fight, unit)


def recover(fight: Context) -> None:
    for unit in fight.state.present:
        if unit.sheet.idle:
            fight.change(unit, idle=unit.sheet.idle - 1)
