"""Sets up skirmishes, and plays them with given faces or by chance."""

from attrs import evolve

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.rules.common.forms import Kind, entries
from fernstern.rules.dice.questions import Amount, Answer, Asker, Choice
from fernstern.rules.fights.board import Cell, Field
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish import play
from fernstern.rules.skirmish.orders import AnotherTurn, Enlist, NewRound, Pass, PutScene, PutSheet, PutUnit
from fernstern.rules.skirmish.participants import newcomer
from fernstern.rules.skirmish.state import SkirmishEncounter, Unit
from fernstern.storage.fights.armoury import armoury

SIDES = (Side("party", "Party", friendly=True), Side("foes", "Foes"))


def unit(name, side, sheet, x=0, y=0, level=0, **more):
    return Unit(id=name, name=name, side=side, sheet=sheet, cell=Cell(x, y, level), **more)


def script(*given):
    """Faces, options and amounts, in the order in which they are asked for. `.left` are the unused ones."""

    def source(question):
        assert source.left, f"No answer is left for: {question.prompt}"
        if isinstance(question, Choice):
            return Answer(question.key, option=source.left.pop(0))
        if isinstance(question, Amount):
            return Answer(question.key, amount=source.left.pop(0))
        return Answer(question.key, tuple(source.left.pop(0) for _ in range(question.count)))

    source.left = list(given)
    return source


def by_chance(rng, *, wild=False):
    """Decides as automatic play does, unless it is `wild`."""

    def source(question):
        if isinstance(question, Choice):
            return Answer(question.key, option=rng.randrange(len(question.options)) if wild else 0)
        if isinstance(question, Amount):
            amount = rng.choice((question.least, question.usual, question.most)) if wild else question.usual
            return Answer(question.key, amount=amount)
        return Answer(question.key, tuple(rng.randint(1, question.sides) for _ in range(question.count)))

    return source


def opened(system, *units, given=(), **scene):
    encounter = SkirmishEncounter(
        rules=system, sides=SIDES, units=units, scene=evolve(armoury(system).scene, **scene)
    )
    source = script(*given)
    state = play.open_skirmish(mechanics_of(system), encounter, Asker((), source))
    assert not source.left
    return state


def after(state, order, *given):
    source = script(*given)
    state = play.carry_out(mechanics_of(state.rules), state, order, Asker((), source))
    assert not source.left, f"Nobody asked for {source.left}"
    return state


def altered(rng, form):
    """With one entry set to anything that its form allows."""
    if not (fields := entries(form)):
        return form
    key = rng.choice(list(fields))
    entry, value = fields[key], getattr(form, key)
    match entry.kind:
        case Kind.NUMBER:
            value = rng.choice((entry.least, entry.most, rng.randint(entry.least, entry.most)))
        case Kind.SWITCH:
            value = not value
        case Kind.CHOICE:
            value = rng.choice(list(entry.names))
        case Kind.TICKS:
            value = value ^ {rng.choice(list(entry.names))}
        case Kind.PART:
            value = altered(rng, value)
        case Kind.ROWS:
            grown = (*value, entry.row())[: entry.most]
            shrunk = value[1:] if len(value) > entry.least else value
            value = rng.choice((grown, shrunk, tuple(altered(rng, row) for row in value)))
    return evolve(form, **{key: value})


def any_newcomer(rng, fight, side):
    template = rng.choice(list(armoury(fight.rules).templates.values()))
    recruit = newcomer(mechanics_of(fight.rules), fight, template.name, side, template.sheet)
    return evolve(recruit, temperament=rng.choice(list(Temperament)))


def any_skirmish_encounter(rng, system, size, *, hiding=True):
    encounter = SkirmishEncounter(rules=system, sides=SIDES, scene=armoury(system).scene)
    for place in range(size):
        recruit = any_newcomer(rng, encounter, SIDES[place % 2].id)
        hidden = hiding and place > 1 and rng.random() < 0.3
        encounter = evolve(encounter, units=(*encounter.units, evolve(recruit, hidden=hidden)))
    return encounter


def any_cell(rng, state):
    ground = mechanics_of(state.rules).ground(state.scene)
    if isinstance(ground, Field):
        return Cell(*map(rng.randrange, (ground.columns, ground.rows, len(ground.levels) or 1)))
    return Cell(rng.randrange(len(ground)), 0)


def any_ruling(rng, state):
    one = rng.choice(state.units)
    terrain = [scene for _, scene in mechanics_of(state.rules).terrain(state.scene, any_cell(rng, state))]
    return rng.choice(
        (
            PutSheet(one.id, altered(rng, one.sheet)),
            PutSheet(one.id, altered(rng, altered(rng, one.sheet))),
            PutScene(altered(rng, state.scene)),
            PutScene(rng.choice(terrain or [state.scene])),
            PutUnit(one.id, cell=any_cell(rng, state)),
            PutUnit(one.id, fate=rng.choice([*Fate, Fate.ACTIVE])),
            PutUnit(one.id, hidden=not one.hidden),
            AnotherTurn(one.id),
            Enlist(any_newcomer(rng, state, one.side)),
        )
    )


def any_order(rng, state):
    """One that is on offer. Each kind of deed is as likely as any other, however many squares there are."""
    mechanics = mechanics_of(state.rules)
    if not state.waiting:
        return NewRound()
    actor, by_kind = state.waiting[0], {}
    for action in play.open_actions(mechanics, state, actor):
        by_kind.setdefault(type(action), []).append(action)
    if not by_kind or rng.random() < 0.15:
        return Pass(actor.id)
    action = rng.choice(rng.choice(list(by_kind.values())))
    announced = altered(rng, action)
    return action if play.objection(mechanics, state, announced) else announced
