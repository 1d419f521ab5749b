"""Random play. Commands are found in their package and filled in by their annotations: none is missed."""

import pkgutil
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from functools import cache
from importlib import import_module
from itertools import chain, repeat
from random import Random
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import attrs
from hypothesis import strategies as st

import fernstern.campaign.commands
from fernstern.campaign import play
from fernstern.campaign.commands.fights.closing import CloseFight
from fernstern.campaign.commands.fights.ending import EndFight, as_it_stands
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.roster.members import AddMember, Adopt, PutMember, PutTables, RemoveMember
from fernstern.campaign.commands.roster.upkeep import Buy, BuyAll, DoChore
from fernstern.campaign.commands.travel.flights import Fly, PlaceShip, RollEntry, Wait
from fernstern.campaign.commands.travel.planning import SetPlan
from fernstern.campaign.fights.starslayers.keeping import keeps_for, remains
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.parts.handouts import Handout
from fernstern.campaign.parts.recording import Recording
from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, mechanics_of
from fernstern.campaign.parts.spoils import Goods, Keeping
from fernstern.campaign.state import Course, Plan
from fernstern.rules.common.units import DAY
from fernstern.rules.d6.checks import Check
from fernstern.rules.dice.questions import Amount, Choice
from fernstern.rules.fights.lineup import with_unit
from fernstern.rules.fights.state import AnyEncounter
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import SystemMap
from fernstern.rules.maps.places import Destination, Place, place_of
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.skirmish import upkeep
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.roster import Member, Role, recruit
from fernstern.rules.skirmish.state import Scene
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.rules.starslayers.ships.equipment import WARES
from fernstern.rules.starslayers.ships.ship import Design
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.storage.encoding.fight_kinds import KINDS
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.fights.roster import first_roster
from fernstern.storage.new_campaigns import Setup, fresh_campaign
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.ship_catalogue import ship_catalogue
from tests.old_saves.make_campaign import evening
from tests.rules.skirmish.staging import altered, any_ruling, any_skirmish_encounter
from tests.rules.skirmish.staging import any_order as any_skirmish_order
from tests.rules.starslayers.combat.chance import any_answer, any_encounter, any_order, any_override

START = fresh_campaign(seed=1)
IN_PORT = evening()
TWO_SHIPS = play.run(START, AddShip(ship_catalogue()["shark"], "Raider", "Pilot", START.party))
WITH_ROSTERS = [Setup(system).campaign(seed=1) for system in KIT_SYSTEMS]

WORDS = st.sampled_from(["Ada", 'Grüße "<b>" \\ {x}\n🚀', "half a pair \ud83d", "1", "2", ""])
_PLAIN = {
    int: st.sampled_from([1, 2, 3, 10, 100, 0, -1, -30]),
    str: WORDS,
    bool: st.booleans(),
    type(None): st.none(),
    Design: st.sampled_from(list(ship_catalogue().values())),
    Destination: st.sampled_from(
        [Destination("Fender"), Destination("Fender", "Jan'Kana"), Destination("Oz")]
    ),
    Action[Any, Any]: st.just(Check(unit="1")),
    Scene: st.sampled_from(KIT_SYSTEMS).map(lambda system: armoury(system).scene),
    Member: st.sampled_from(KIT_SYSTEMS).map(lambda system: first_roster(system, "en").members[0]),
    Message: st.just(msg("Choose a destination")),
    Unit: st.integers(0, 99).map(lambda seed: any_encounter(Random(seed), 2).units[0]),
    Recording: st.sampled_from(list(examples().values())).map(read_recording),
}


@cache
def command_classes():
    package = fernstern.campaign.commands
    modules = [import_module(m.name) for m in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return [
        found
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type) and found.__module__ == module.__name__
        if attrs.has(found) and hasattr(found, "apply")
    ]


@cache
def values_of(annotation):
    annotation = KINDS.get(annotation, annotation)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in _PLAIN:
        return _PLAIN[annotation]
    if origin in (Union, UnionType):
        return st.one_of(*map(values_of, arguments))
    if origin is Mapping:
        return st.dictionaries(*map(values_of, arguments), max_size=2)
    if origin is frozenset or ... in arguments:
        return st.lists(values_of(arguments[0]), max_size=2).map(origin)
    if origin is tuple:
        return st.tuples(*map(values_of, arguments))
    if issubclass(annotation, Enum):
        return st.sampled_from(annotation)
    hints = get_type_hints(annotation)
    # attrs also annotates cached properties.
    names = attrs.fields_dict(annotation) if attrs.has(annotation) else hints
    return st.builds(annotation, **{name: values_of(hints[name]) for name in names})


@st.composite
def _edited(draw, value):
    """With one arbitrary field. Were all arbitrary, one refusal would cover for a check that is missing."""
    name = draw(st.sampled_from(attrs.fields(type(value)))).name
    return attrs.evolve(value, **{name: draw(values_of(get_type_hints(type(value))[name]))})


def _one_edited(values, kind):
    return st.sampled_from(values).flatmap(_edited) if values else values_of(kind)


def _ids(things, otherwise):
    return st.sampled_from([thing.id for thing in things] or [otherwise])


def _places(map_):
    return st.sampled_from([*map(place_of, map_.sites), Place(map_.grid.middle)])


def _maps(campaign, vessel):
    return st.sampled_from([vessel.position.system or GALAXY, GALAXY])


def _draw_course(draw, campaign, vessel):
    key = GALAXY if vessel.position.arriving else draw(_maps(campaign, vessel))
    map_ = campaign.atlas.map(key)
    target, paths = draw(_places(map_)), map_.paths if key == GALAXY else ()
    routes = Planner(map_, campaign.tariff, vessel.position.place_on(key), paths=paths).routes(target)
    return Course(key, draw(st.sampled_from(routes)), target)


def _draw_chance(draw):
    return Random(draw(st.integers(0, 2**16)))


def some_encounter(rng, campaign):
    """The campaign's own ships or members take part, beside others."""
    if roster := campaign.roster:
        encounter = any_skirmish_encounter(rng, roster.rules, 2)
        for member in roster.members[:3]:
            side = rng.choice(encounter.units).side
            encounter = with_unit(encounter, recruit(mechanics_of(roster.rules), encounter, member, side))
        return encounter
    if rng.random() < 0.3:
        return any_skirmish_encounter(rng, rng.choice(KIT_SYSTEMS), rng.randint(2, 4))
    encounter = any_encounter(rng, rng.randint(2, 4))
    others = (each.id for each in campaign.vessels if each.id != campaign.party)
    vessels = chain([campaign.party], others, repeat(None))
    return attrs.evolve(
        encounter, units=tuple(attrs.evolve(unit, vessel=next(vessels)) for unit in encounter.units)
    )


def _some_keeping(rng, campaign, fight, unit):
    keep = rng.choice(keeps_for(campaign, unit))
    if unit.vessel == campaign.party or rng.random() < 0.5:
        return Keeping(keep)
    left = remains(campaign, fight, unit, keep)
    goods = Goods(
        fuel=rng.randint(0, left.fuel),
        ordnance={kind: rng.randint(0, count) for kind, count in left.ship.outfit.ordnance.items()},
        lots=frozenset(range(rng.randint(0, len(left.ship.outfit.cargo.lots)))),
        crew=frozenset(who.id for who in left.ship.crew if rng.random() < 0.5),
    )
    return Keeping(keep, goods, prisoners=rng.random() < 0.5, towed=rng.random() < 0.2)


def _some_ending(rng, campaign):
    fight = as_it_stands(campaign)
    if fight.state.rules in KIT_SYSTEMS:
        return EndFight()
    return CloseFight({unit.id: _some_keeping(rng, campaign, fight, unit) for unit in fight.state.units})


def _some_upkeep(rng, campaign):
    roster, mechanics = campaign.roster, mechanics_of(campaign.system)
    member, role = rng.choice(roster.members), rng.choice(list(Role))
    services = upkeep.services(mechanics, roster, member)
    return rng.choice(
        [
            AddMember(attrs.evolve(member, role=role)),
            PutMember(attrs.evolve(member, role=role)),
            PutMember(attrs.evolve(member, sheet=altered(rng, member.sheet))),
            PutTables(altered(rng, roster.scene)),
            BuyAll(member.id),
            *(Buy(member.id, place, each.name) for place, each in enumerate(services)),
            *map(DoChore, upkeep.chores(mechanics, roster, member)),
            *(RemoveMember(each.id) for each in roster.members[1:2]),
            *(Adopt(unit.id, role) for unit in (campaign.fight.state.units if campaign.fight else ())),
        ]
    )


def _warlike(rng, campaign, kind=GiveOrder):
    if campaign.fight is None:
        return StartFight(some_encounter(rng, campaign))
    state = campaign.fight.state
    if state.rules in KIT_SYSTEMS:
        return kind((any_ruling if campaign.pending else any_skirmish_order)(rng, state))
    return kind(any_override(rng, state) if campaign.pending else any_order(rng, campaign.rules, state))


def draw_command(draw, campaign, kind=None):
    """Ids, places and orders are those that the window would offer. Every other value is arbitrary."""
    kind = kind or draw(st.sampled_from([*command_classes(), *[Fly, Wait] * 4]))
    if issubclass(kind, GiveOrder):
        return _warlike(_draw_chance(draw), campaign, kind)
    vessel = draw(st.sampled_from(campaign.vessels))
    key = draw(_maps(campaign, vessel))
    systems = campaign.atlas.galaxy.by_id
    map_ = campaign.atlas.map(key)
    system = vessel.position.system or ("Fender" if "Fender" in systems else next(iter(systems)))
    if kind is SetHidden and map_.sites:
        return SetHidden.toggling(campaign, key, draw(st.sampled_from(map_.sites)))
    if kind is SetPlan:
        place = draw(_places(map_))
        return SetPlan(key, Plan(target=place, via=(place.hex,)), msg("Choose a destination"))
    if kind in (PlaceShip, RollEntry):
        return (
            PlaceShip(vessel.id, key, draw(_places(map_)))
            if kind is PlaceShip
            else RollEntry(vessel.id, system)
        )
    ships = st.sampled_from([each.id for each in campaign.vessels])
    hexes = st.composite(lambda draw: draw(st.sampled_from(list(map_.grid.area)) | values_of(Hex)))()
    by_name = {
        "vessel": st.just(vessel.id),
        "beside": ships,
        "other": ships,
        "quarry": ships,
        "id": _ids(campaign.handouts, 1) if "Handout" in kind.__name__ else _ids(vessel.ship.crew, "1"),
        "site": _ids(map_.sites, "1"),
        "path": _ids(campaign.atlas.galaxy.paths, "1"),
        "hex": hexes,
        "hexes": st.lists(hexes, max_size=3).map(tuple),
        "outfit": _edited(vessel.ship.outfit),
        "character": _one_edited(vessel.ship.crew, Character),
        "lot": _edited(Lot(worth=100)),
        "handout": _one_edited(campaign.handouts, Handout),
        "goods": _edited(Goods()),
        ("map", str): st.just(key),
        "system": st.just(system),
        "body": _ids(campaign.atlas.system_map(system).sites, "1"),
        "course": st.composite(lambda draw: _draw_course(draw, campaign, vessel))(),
        "seconds": st.sampled_from([5, DAY // 2, 3 * DAY, 40 * DAY]),
        "ware": st.sampled_from(list(WARES)),
        "key": st.sampled_from(list(campaign.rules.book)),
        "index": st.integers(0, len(campaign.log)),
        ("encounter", AnyEncounter): st.composite(
            lambda draw: some_encounter(_draw_chance(draw), campaign)
        )(),
        ("atlas", Atlas): st.just(START.atlas),
        ("map", SystemMap): st.just(START.atlas.system_map("Tarnara")),
        ("to", str): ships,
        ("number", int): st.integers(0, len(vessel.ship.outfit.cargo.lots)),
        ("deadline", int): st.integers(1, len(campaign.deadlines) + 1),
        ("deadline", Deadline): values_of(Deadline).map(
            lambda d: attrs.evolve(d, due=campaign.clock + d.due * DAY)
        ),
        ("to", Place): _places(campaign.atlas.galaxy),
    }
    fields = {}
    for name, hint in get_type_hints(kind).items():
        special = by_name.get(name, by_name.get((name, hint)))
        fields[name] = draw(values_of(hint) if special is None else special)
    return kind(**fields)


def draw_evening(draw, start=None, steps=20):
    """The campaign after each action that was not refused. Some rolls are left waiting.

    `draw` is that of `st.data()`: as a strategy's argument, a campaign would be too long to print.
    """
    states = [start or (IN_PORT if draw(st.booleans()) else START)]
    for _ in range(steps):
        campaign = states[-1]
        with suppress(Refusal):
            if play.due(campaign) and draw(st.integers(0, 4)) < 4:
                states.append(play.answer(campaign))
            else:
                states.append(play.run(campaign, draw_command(draw, campaign)))
    return states


def _answered(rng, campaign):
    question = play.open_question(campaign)
    if isinstance(question, Amount):
        return play.answer(campaign)
    given = any_answer(rng, question)
    if isinstance(question, Choice):
        return play.answer(campaign, option=given.option)
    return play.answer(campaign, given.faces, result=given.result)


def draw_fight(draw, start=None, steps=30):
    """Like an evening, but mostly a fight. Overrides and other commands come between, also in mid-roll."""
    rng = _draw_chance(draw)
    states = [start or rng.choice([START, TWO_SHIPS, rng.choice(WITH_ROSTERS)])]
    for _ in range(steps):
        campaign, luck = states[-1], rng.random()
        with suppress(Refusal):
            if play.due(campaign) and luck < 0.8:
                states.append(_answered(rng, campaign))
            elif campaign.roster and campaign.roster.members and luck < (0.1 if campaign.fight else 0.7):
                states.append(play.run(campaign, _some_upkeep(rng, campaign)))
            elif luck < 0.85:
                states.append(play.run(campaign, _warlike(rng, campaign)))
            elif campaign.fight and luck < 0.9:
                states.append(play.run(campaign, _some_ending(rng, campaign)))
            else:
                states.append(play.run(campaign, draw_command(draw, campaign)))
    return states
