"""Fights in mid-round, put together by hand so that their boards are known."""

from attrs import evolve

from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import FightState, Flight, Lock, Manoeuvre, Missile, Phase
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Ordnance, Stat
from tests.rules.starslayers.combat.arena import SIDES, member, unit

DESIGNS = ("strider", "shark", "skuzy", "imperial-fighter", "vandenberg", "shuttle")


def ship(name, side, design, result=None, initiative=10, **changes):
    pilot = member("pilot", "pilot", initiative, pilot=14, attack=12)
    built = unit(name, side, design, evolve(pilot, name="Pilot"))
    check = None if result is None else Check(14, (result or 18,), result)
    built = evolve(built, **changes)
    return evolve(built, flight=evolve(built.flight, check=check))


def state_of(*placed, **changes):
    """Each ship comes with its place on a line, in clicks."""
    return FightState(
        sides=SIDES,
        units=tuple(each for each, _ in placed),
        distances=tuple(tuple(abs(one - other) for _, other in placed) for _, one in placed),
        **{"round": 4, "phase": Phase.ACTIONS, **changes},
    )


def missile(target, shooter, **changes):
    fields = {"id": "missile 1", "kind": Ordnance.STANDARD, "clicks": 0, "attempts": 1, "launched": 4}
    return Missile(shooter=shooter, target=target, **{**fields, **changes})


def skirmish(*more, **changes):
    """Strider hunts Shark, which hunts Skuzy. Shark 2 is closing in from 2 clicks."""
    shark = ship("Shark", "foes", "shark", 8, 12, shields_down=True)
    faults = (Fault(Critical.STEERING, {Stat.AGILITY: 1}),)
    closing = Flight(flown=Manoeuvre.APPROACH, target="Strider")
    return state_of(
        (ship("Skuzy", "party", "skuzy", 0, shields_lost=4), 0),
        (ship("Strider", "party", "strider", 14, 14, will_tail="Shark", reloading=(6,)), 0),
        (evolve(shark, ship=evolve(shark.ship, structure_lost=21, faults=faults)), 0),
        (ship("Shark 2", "foes", "shark", flight=closing), 2),
        *more,
        **{"missiles": (missile("Shark", "Strider"),), **changes},
    )


def melee(count):
    """All in one dogfight."""
    ships = [
        ship(
            f"{DESIGNS[n % 6].title()} {n + 1}",
            ("party", "foes")[n % 2],
            DESIGNS[n % 6],
            result=n * 7 % 19,
            shields_lost=n % 7,
            shields_down=n % 5 == 3,
            lock=Lock("Shark 2", 2) if n % 8 == 4 else None,
        )
        for n in range(count)
    ]
    return state_of(*((each, 0) for each in ships), missiles=(missile("Shark 2", "Strider 1"),))


def fighting(campaign, state):
    encounter = Encounter(sides=state.sides, units=state.units)
    return evolve(campaign, fight=FightRecord(encounter=encounter, state=state))
