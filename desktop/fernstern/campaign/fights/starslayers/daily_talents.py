"""Each use of Wrecker comes back after 24 hours on the campaign's clock, and not with the next fight."""

from attrs import evolve

from fernstern.campaign.state import Campaign
from fernstern.rules.common.units import DAY
from fernstern.rules.starslayers.combat.actors import aboard
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.ships.crew import Character, Talent
from fernstern.rules.starslayers.ships.ship import Ship


def _recent(who: Character, clock: int) -> tuple[int, ...]:
    return tuple(time for time in who.wrecker_times if 0 <= clock - time < DAY)


def wreckers_used(ship: Ship, clock: int) -> dict[str, int]:
    """By character."""
    return {who.id: len(times) for who in ship.crew if (times := _recent(who, clock))}


def with_wreckers_noted(campaign: Campaign, id_: str, state: FightState, unit: Unit) -> Campaign:
    """The uses of this fight count from its end."""
    spent = {a.who.id: state.spent.get(a.id, {}).get(Talent.WRECKER, 0) for a in aboard(unit) if a.who}
    vessel, now = campaign.vessel(id_), campaign.clock
    crew = tuple(
        evolve(who, wrecker_times=(*_recent(who, now), *[now] * spent[who.id])) if spent.get(who.id) else who
        for who in vessel.ship.crew
    )
    return campaign.with_vessel(evolve(vessel, ship=evolve(vessel.ship, crew=crew)))
