"""A person on the board."""

from collections.abc import Iterator

from fernstern.rules.entaria.fighting.ammunition import counted
from fernstern.rules.entaria.fighting.modifiers import in_light_cover
from fernstern.rules.entaria.people import POSTURES, STANCES, Alertness, Posture
from fernstern.rules.entaria.site.squares import Fighter, Site
from fernstern.rules.fights.board import Chip, Gauge, Tone
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Look


def _plain(unit: Fighter, site: Site) -> Iterator[Chip]:
    sheet = unit.sheet
    if site.fire and sheet.blaze.burning:
        yield Chip(msg("Ablaze") if sheet.blaze.alight else msg("In flames"), Tone.BAD)
    if site.surprise and sheet.alertness is Alertness.ASLEEP:
        yield Chip(msg("Asleep"), Tone.WARNING)
    elif site.surprise and sheet.idle:
        yield Chip(msg("Surprised"), Tone.WARNING)
    if sheet.posture is not Posture.STANDING:
        yield Chip(POSTURES[sheet.posture], Tone.QUIET)
    if in_light_cover(site, unit):
        yield Chip(msg("Light cover"), Tone.GOOD, msg("Cover"))
    if sheet.stance:
        yield Chip(STANCES[sheet.stance], Tone.GOOD)


def _inside(unit: Fighter, site: Site) -> Iterator[Chip]:
    if unit.sheet.leader:
        yield Chip(msg("Leads the group"), Tone.QUIET, msg("Leader"))
    for weapon in unit.sheet.weapons:
        if weapon.broken:
            yield Chip(msg("{key}: {problem}", key=weapon.title, problem=msg("destroyed")), Tone.BAD)
        elif counted(site, weapon):
            left = f"{weapon.shots}/{weapon.magazine}"
            text = msg("{key}: {problem}", key=weapon.title, problem=left)
            yield Chip(text, Tone.QUIET if weapon.shots else Tone.WARNING)


def look(unit: Fighter, site: Site) -> Look:
    life = Gauge(msg("Life points"), Tone.GOOD, unit.sheet.life_left, unit.sheet.life)
    hull = unit.sheet.appearance.hull("person")
    return Look(msg("On foot"), hull, (life,), tuple(_plain(unit, site)), tuple(_inside(unit, site)))
