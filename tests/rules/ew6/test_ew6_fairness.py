"""Neither damage nor giving up evasion ever works the wrong way round."""

from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.rules.ew6.damage import armour_of
from fernstern.rules.ew6.gunnery import Shot
from fernstern.rules.ew6.injuries import hardiness
from fernstern.rules.ew6.manoeuvres import manoeuvre_value
from fernstern.rules.ew6.sensors import sensor_value
from fernstern.rules.ew6.ships import Dents, Ew6Ship, Gun, Person
from fernstern.rules.ew6.systems import CENTRAL, System
from fernstern.storage.fights.armoury import armoury

SCENE = armoury("1w6").scene
ROUNDING = 1e-9

skills, categories, counts = st.integers(6, 20), st.integers(5, 7), st.integers(0, 5)
ships = st.builds(
    Ew6Ship,
    pilot=skills,
    manoeuvre=skills,
    manoeuvre_category=categories,
    armour=st.integers(0, 20),
    steady=st.booleans(),
    dents=st.builds(Dents, counts, counts, counts, counts, counts),
    out=st.frozensets(st.sampled_from(System), max_size=2),
)
guns = st.builds(Gun, speed=st.sampled_from((0, 5, 6)), fixed=st.booleans(), gunner=skills)
shots = st.builds(
    Shot, ships, guns, ships, st.integers(0, 2), st.sampled_from((SCENE, evolve(SCENE, open_ended=True)))
)


def chance(shot, **changes):
    return shot._replace(**changes).easiest().chance()


def worse(ship, system):
    """With one more light damage, and with the system destroyed instead of dented."""
    if system not in CENTRAL:
        return [evolve(ship, out=ship.out | {system})]
    dented, undented = (evolve(ship.dents, **{system.value: n}) for n in (ship.harm(system) + 1, 0))
    return [evolve(ship, dents=dented), evolve(ship, dents=undented, out=ship.out | {system})]


def values(ship):
    rolled = manoeuvre_value(ship, SCENE), sensor_value(ship, SCENE), hardiness(Person(), ship, SCENE)
    return armour_of(ship, SCENE), *(value.total for value in rolled)


@settings(max_examples=60)
@given(shots, st.sampled_from(System))
def test_damage_never_helps(shot, system):
    for ship in worse(shot.ship, system):
        assert chance(shot, ship=ship) <= chance(shot) + ROUNDING
        assert all(now <= before for now, before in zip(values(ship), values(shot.ship), strict=True))
    for target in worse(shot.target, system):
        assert chance(shot, target=target) >= chance(shot) - ROUNDING


@settings(max_examples=60)
@given(shots)
def test_holding_steady_makes_no_shot_harder(shot):
    for who in ("ship", "target"):
        evading, steady = (
            chance(shot, **{who: evolve(getattr(shot, who), steady=on)}) for on in (False, True)
        )
        assert steady >= evading - ROUNDING


def test_a_destroyed_drive_hampers_a_traders_gunner():
    trader, fighter = (armoury("1w6").templates[name].sheet for name in ("trader", "fighter"))
    shot = Shot(trader, trader.guns[0], fighter, 0, SCENE)
    # Without the pilots' duel, his 13 would reach 12 with four faces of six.
    assert chance(shot, ship=evolve(trader, out=frozenset({System.DRIVE}))) < chance(shot) < 4 / 6


def test_a_destroyed_system_counts_as_three_light_damages():
    wreck = Ew6Ship(armour=10, out=frozenset({System.HULL, System.LIFE_SUPPORT}))
    assert (armour_of(wreck, SCENE), hardiness(Person(), wreck, SCENE).total) == (1, 3)
