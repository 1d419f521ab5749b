"""Random fleets, and the orders that a GM could give them in the window."""

from attrs import evolve

from fernstern.rules.dice.questions import Amount, Answer, Choice
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.starslayers.combat import overrides
from fernstern.rules.starslayers.combat.actions.duties import ChangeStation
from fernstern.rules.starslayers.combat.actions.gunnery import Shot
from fernstern.rules.starslayers.combat.actions.leaving import Surrender
from fernstern.rules.starslayers.combat.actors import in_order, turn_of, whose_turn
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.combat.offers import likely_target, offers
from fernstern.rules.starslayers.combat.rounds import Delay, EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.starslayers.ships.crew import Character, Score, Station, Talent
from fernstern.rules.starslayers.ships.ship import Critical, Mount, Ordnance, Ship, Size, Stat
from fernstern.storage.ship_catalogue import ship_catalogue

SIDES = (Side("party", "Party", friendly=True, by_hand=True), Side("foes", "Foes"), Side("third", "Third"))
MOST_SHIPS = 12


def any_member(rng, id_, station):
    if rng.random() < 0.5:
        return Character(id=id_, name=id_, station=station, overall=rng.randint(4, 26))
    scores = {score: rng.randint(2, 8) for score in Score}
    talents = {talent.value: rng.randint(1, 3) for talent in Talent if rng.random() < 0.4}
    player = rng.random() < 0.3
    return Character(id=id_, name=id_, station=station, player=player, scores=scores, talents=talents)


def any_ship(rng):
    design = rng.choice(list(ship_catalogue().values()))
    if rng.random() < 0.25:
        design = evolve(design, size=rng.choice(list(Size)))
    ship = Ship.new(design)
    if rng.random() < 0.6:
        outfit = evolve(
            ship.outfit,
            guns=tuple(gun for gun in Mount if rng.random() < 0.6),
            bays=rng.randint(0, 3),
            ordnance={kind: rng.randint(1, 4) for kind in Ordnance if rng.random() < 0.6},
            tractor_beam=rng.choice([None, None, Size.C, Size.D]),
            cargo=Cargo.of_worth(rng.randint(0, 5000)),
        )
        ship = evolve(ship, outfit=outfit, serviced=rng.random() < 0.2)
    posts = [*([Station.PILOT] * (rng.random() < 0.85)), *rng.sample(ship.stations[1:], rng.randint(0, 3))]
    return evolve(ship, crew=tuple(any_member(rng, str(n), post) for n, post in enumerate(posts)))


def any_unit(rng, number, side):
    return Unit(
        id=f"ship {number}",
        name=f"Raider {number + 1}",
        side=side,
        ship=any_ship(rng),
        hidden=number > 1 and rng.random() < 0.15,
        stationary=rng.random() < 0.1,
    )


def any_encounter(rng, ships):
    sides = SIDES[: rng.choice([2, 2, 3])]
    allegiances = [sides[0], sides[1], *rng.choices(sides, k=ships - 2)]
    return Encounter(
        sides=sides,
        units=tuple(any_unit(rng, number, side.id) for number, side in enumerate(allegiances)),
        opening=rng.choice([*Opening, Opening.SET, Opening.SET]),
        opener=rng.choice(sides).id,
        clicks=rng.choice([0, 0, 0, 1, 2, 3]),
        obstacles=rng.choice([0, 0, 1, 3]),
        cover=rng.random() < 0.3,
    )


def any_answer(rng, question):
    if isinstance(question, Choice):
        return Answer(question.key, option=rng.randrange(len(question.options)))
    if isinstance(question, Amount):
        return Answer(question.key, amount=question.usual)
    if question.value is not None and rng.random() < 0.1:
        return Answer(question.key, result=rng.randint(0, max(question.value.total, 1)))
    return Answer(question.key, tuple(rng.randint(1, question.sides) for _ in range(question.count)))


def any_override(rng, state):
    one, other = (unit.id for unit in rng.sample(state.units, 2))
    actors, on = [actor.id for actor in in_order(state)], rng.random() < 0.5
    found = [
        overrides.SetStat(one, rng.choice(list(Stat)), rng.randint(-2, 30)),
        overrides.SetDistance(one, other, rng.choice([-1, 0, 0, 1, 2, 3, 5, 12])),
        overrides.SetResult(one, rng.randint(-1, 25)),
        overrides.SetFate(one, rng.choice([*Fate, Fate.ACTIVE])),
        overrides.SetSwitch(one, rng.choice(list(overrides.Switch)), on),
        overrides.SetSurroundings(rng.randint(-1, 4), on),
        overrides.SetDice(rng.choice([*actors[:2], state.sides[0].id]), on),
        overrides.Refit(one, any_ship(rng)),
        overrides.Inflict(one, rng.choice(list(Critical))),
        *(overrides.RenewTurn(actor) for actor in rng.sample(actors, min(len(actors), 1))),
        *(overrides.RemoveMissile(missile.id) for missile in state.missiles[:1]),
    ]
    if len(state.units) < MOST_SHIPS:
        side = rng.choice(SIDES)
        found.append(overrides.Join(any_unit(rng, len(state.units), side.id), rng.randint(0, 4), side))
    return rng.choice(found)


def any_offers(rng, rules, state, actor):
    target = likely_target(state, actor.unit) if rng.random() < 0.8 else rng.choice(state.units)
    shot = Shot()
    if rng.random() < 0.3:
        shot = Shot(rng.choice([None, *Critical]), *(rng.choice([0, 0, 0, 1]) for _ in range(2)))
        shot = evolve(shot, interceptor=rng.random() < 0.2, wrecker=rng.random() < 0.2)
    return offers(rules, state, actor, target and target.id, shot)


def any_order(rng, rules, state, overriding=0.06):
    """One that must be accepted."""
    actor, luck = whose_turn(state), rng.random()
    if rng.random() < overriding:
        return any_override(rng, state)
    if actor is None or luck < 0.03:
        return NextRound()
    if luck < 0.1:
        actor = rng.choice(in_order(state))
    elif luck < 0.15 and not turn_of(state, actor).acted:
        return Delay(actor.id)
    allowed = [offer for offer in any_offers(rng, rules, state, actor) if offer.reason is None]
    actions = [
        offer.action
        for offer in allowed
        if not isinstance(offer.action, ChangeStation | Surrender) or rng.random() < 0.03
    ]
    return rng.choice(actions) if actions and luck < 0.95 else EndTurn(actor.id)
