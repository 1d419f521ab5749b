"""A d20 and a bonus against a difficulty, and the help that a co-pilot gives."""

from enum import Enum
from typing import NamedTuple

from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.spacewar import crew
from fernstern.rules.spacewar.ships import Member, Ship
from fernstern.rules.spacewar.space import Context, ShipUnit, State, in_combat, look_up
from fernstern.rules.stored import stored

FACES = range(1, 21)


@stored("spacewar.Edge")
class Edge(Enum):
    NONE = "none"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    def applied_to(self, chance: float) -> float:
        if self is Edge.ADVANTAGE:
            return 1 - (1 - chance) ** 2
        return chance**2 if self is Edge.DISADVANTAGE else chance


EDGE_NAMES = {
    Edge.NONE: msg("One d20"),
    Edge.ADVANTAGE: msg("Advantage: the higher of two d20"),
    Edge.DISADVANTAGE: msg("Disadvantage: the lower of two d20"),
}


class Throw(NamedTuple):
    faces: tuple[int, ...]
    face: int
    total: int
    figures: Message


def skill(amount: int, name: Message) -> Value:
    return Value((Term(amount, name),))


def skill_of(member: Member, amount: int, name: Message) -> Value:
    """It names the member, so that the log tells who made the check."""
    return skill(amount, msg("{key}: {problem}", key=member.title, problem=name))


def figure(bonus: Value) -> str:
    return f"{bonus.total:+}".replace("-", "−")


def working(bonus: Value, edge: Edge = Edge.NONE) -> Message:
    terms = [Message("{name} {n:signed}", {"name": term.reason, "n": term.amount}) for term in bonus.terms]
    return Message("{terms}", {"terms": tuple(terms if edge is Edge.NONE else [*terms, EDGE_NAMES[edge]])})


def throw(
    fight: Context,
    unit: ShipUnit,
    prompt: Message,
    bonus: Value,
    edge: Edge = Edge.NONE,
    needed: int | None = None,
) -> Throw:
    """Rolls the d20 and logs nothing. Only the GM's prompt tells what is `needed`: it may be a secret."""
    told = asked = working(bonus, edge)
    if needed is not None:
        asked = msg("{roll} against difficulty {difficulty}", roll=told, difficulty=needed)
    faces = fight.dice(unit, prompt, 1 if edge is Edge.NONE else 2, 20, asked)
    face = min(faces) if edge is Edge.DISADVANTAGE else max(faces)
    total = face + bonus.total
    return Throw(faces, face, total, msg("Total {total} ({working})", total=total, working=told))


def check(
    fight: Context,
    unit: ShipUnit,
    prompt: Message,
    bonus: Value,
    difficulty: int,
    edge: Edge = Edge.NONE,
    *,
    kind: Kind = Kind.CHECK,
) -> int:
    """Rolls and logs a check. Returns the margin, which is 0 or more for a success."""
    thrown = throw(fight, unit, prompt, bonus, edge, difficulty)
    success = thrown.total >= difficulty
    fight.note(
        kind,
        prompt,
        unit,
        faces=thrown.faces,
        success=success,
        outcome=msg("Check passed") if success else msg("Check not passed"),
        figures=msg("{roll} against difficulty {difficulty}", roll=thrown.figures, difficulty=difficulty),
    )
    return thrown.total - difficulty


def ask_difficulty(fight: Context, unit: ShipUnit, what: Message) -> int:
    prompt = msg("{check}. How difficult is it?", check=what)
    return fight.amount(unit, prompt, fight.state.scene.difficulty, 1, 40)


def titled(unit: ShipUnit, what: Message) -> Message:
    return Message("{ship}: {what}", {"ship": unit.name, "what": what})


def piloting(ship: Ship, member: int | None = None) -> Value:
    """The Piloting bonus of that crew member, or else of the pilot."""
    if member is not None:
        return skill(ship.crew[member].piloting, msg("Piloting (space)"))
    pilot = crew.pilot(ship)
    return piloting(ship, pilot).plus(-crew.remote_guns(ship, pilot), msg("Remote guns"))


def _ready_copilot(state: State, unit: ShipUnit) -> int | None:
    copilot = crew.helping_copilot(unit.sheet)
    return None if copilot in unit.sheet.turn.acted and in_combat(state, unit) else copilot


def aided_piloting(fight: Context, unit: ShipUnit) -> Value:
    """The pilot's bonus after the co-pilot has rolled to help, which they can do once a round."""
    ship, copilot = fight[unit].sheet, _ready_copilot(fight.state, fight[unit])
    if copilot is None:
        return piloting(ship)
    crew.spend_action(fight, unit, copilot)
    prompt = titled(unit, msg("The co-pilot helps"))
    thrown = throw(fight, unit, prompt, piloting(ship, copilot))
    gain = look_up(fight.state.scene.copilot_aid, thrown.total)
    figures = msg("{roll}: {gain:signed} for the pilot", roll=thrown.figures, gain=gain)
    fight.note(Kind.CHECK, prompt, unit, faces=thrown.faces, success=gain > 0, figures=figures)
    return piloting(ship).plus(gain, msg("Co-pilot"))


def piloting_chance(state: State, unit: ShipUnit, difficulty: int) -> float:
    copilot, gains = _ready_copilot(state, unit), [0]
    if copilot is not None:
        gains = [look_up(state.scene.copilot_aid, face + unit.sheet.crew[copilot].piloting) for face in FACES]
    needed = difficulty - piloting(unit.sheet).total
    return sum(face + gain >= needed for face in FACES for gain in gains) / len(FACES) / len(gains)


def dexterity(ship: Ship) -> Value:
    return skill(ship.crew[crew.pilot(ship)].dexterity, msg("Pilot's Dexterity"))


def saves(fight: Context, unit: ShipUnit, prompt: Message, difficulty: int) -> bool:
    """Whether the pilot passes a Dexterity save. A co-pilot gives advantage."""
    ship = fight[unit].sheet
    edge = Edge.NONE if crew.helping_copilot(ship) is None else Edge.ADVANTAGE
    return check(fight, unit, prompt, dexterity(ship), difficulty, edge, kind=Kind.DEFENCE) >= 0
