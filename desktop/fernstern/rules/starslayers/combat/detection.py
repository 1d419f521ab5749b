"""Scanners against jammers: seeing through an ambush, and keeping track of a ship that has fled."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.combat.condition import is_motionless
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.position.distances import placed
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, Unit
from fernstern.rules.starslayers.scanning import Interference, is_jamming, scan_value, why_blind
from fernstern.rules.starslayers.ships.ship import Size
from fernstern.rules.stored import stored

INTERCEPTED = OUT_OF_REACH - 1
"""The clicks at which ships meet when one has caught up with the other, or has seen it waiting."""


def _jammer(unit: Unit) -> int:
    return unit.ship.outfit.jammer if is_jamming(unit.ship) else 0


def _best_scan(rules: Rulebook, units: Iterable[Unit], against: Interference) -> tuple[Unit, Value] | None:
    """None if no scanner of theirs works."""
    scans = (
        (unit, scan_value(rules, unit.ship, scanner, against))
        for unit in units
        for scanner in unit.ship.outfit.scanners
        if why_blind(unit.ship, scanner) is None
    )
    return max(scans, key=lambda scan: scan[1].total, default=None)


def spots_ambush(fight: FightContext, waiting: Sequence[Unit], *, nebula: bool) -> bool:
    """One passive scan with the prey's best scanner, against the weakest jammer.

    Hidden ships count only if none waits openly, and then the players hear nothing of a scan that fails.
    """
    waiting = [unit for unit in waiting if not unit.hidden] or waiting
    # At a distance, scanners miss anything of class A.
    lurkers = [unit for unit in waiting if unit.ship.size is not Size.A]
    if not lurkers:
        return False
    lurker = fight[min(lurkers, key=_jammer)]
    against = Interference(weather=nebula, jammer=_jammer(lurker))
    scan = _best_scan(fight.rules, fight.state.enemies(lurker), against)
    if scan is None:
        return False
    scout, value = scan
    text = msg("The scanners of {ship} sweep the way ahead", ship=scout.name)
    return fight.check(Kind.SCAN, scout, text, value, unseen=lurker.hidden).success


def track(fight: FightContext, fled: Unit) -> None:
    """A faster enemy keeps a ship on its scanners, unless a jammer spoils its one scan."""
    state, against = fight.state, Interference(jammer=_jammer(fled))
    faster = (e for e in state.enemies(fled) if e.speed > fled.speed and not is_motionless(e))
    scan = _best_scan(fight.rules, faster, against)
    if scan is None:
        return
    tracker, value = scan
    secret = not state.side(tracker.side).friendly
    text = msg("{ship} scans through the jamming of {other}", ship=tracker.name, other=fled.name)
    if against.jammer and not fight.check(Kind.SCAN, tracker, text, value, fled, unseen=secret).success:
        return
    fight.change(fled, tracker=tracker.id)
    text = msg("{ship} is faster, and can catch up with {other}", ship=tracker.name, other=fled.name)
    fight.note(Kind.NOTE, text, tracker, fled, secret=secret)


@stored("CatchUp")
@frozen
class CatchUp:
    """The fight goes on with a ship that has fled, but is still tracked."""

    unit: str

    @property
    def label(self) -> Message:
        return msg("Catch up with this ship")

    def carry_out(self, fight: FightContext) -> None:
        tracker = fight.state.tracker_of(fight[self.unit])
        if tracker is None:
            raise Refusal(msg("No faster ship has it on its scanners."))
        retire(fight, fight[self.unit], Fate.ACTIVE, msg("is caught up with"))
        fight.set(distances=placed(fight.state, fight[self.unit], fight[tracker], INTERCEPTED))
