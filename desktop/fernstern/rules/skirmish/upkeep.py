"""What a member of the roster does or has done between fights, and what its repairs come to."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.events import Event, Kind
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.skirmish import play
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.mechanics import Mechanics, Service
from fernstern.rules.skirmish.roster import Member, Role, Roster, come_back
from fernstern.rules.skirmish.state import AnySkirmishState, Outlay, SkirmishState


class Done(NamedTuple):
    member: Member
    outlay: Outlay
    events: tuple[Event, ...]


def _alone(roster: Roster, member: Member) -> AnySkirmishState:
    """A state with no enemy in it. The party rolls real dice."""
    unit, own = member.unit, member.role is Role.PARTY
    side = Side(unit.side, "", friendly=own, by_hand=own)
    return SkirmishState(
        rules=roster.rules, sides=(side,), units=(unit,), scene=roster.scene, round=1, order=(unit.id,)
    )


def _is_past_help(member: Member) -> bool:
    return member.fate is Fate.DESTROYED or member.role is Role.TEMPLATE


def chores(mechanics: Mechanics[Any, Any], roster: Roster, member: Member) -> list[Action[Any, Any]]:
    return [] if _is_past_help(member) else list(mechanics.chores(_alone(roster, member), member.unit))


def services(mechanics: Mechanics[Any, Any], roster: Roster, member: Member) -> list[Service]:
    return [] if _is_past_help(member) else list(mechanics.services(member.sheet, roster.scene))


def offer(
    mechanics: Mechanics[Any, Any], roster: Roster, member: Member, chore: Action[Any, Any]
) -> Preview | Message:
    """How a chore is offered, or why it cannot be done."""
    state = _alone(roster, member)
    if type(chore) not in map(type, chores(mechanics, roster, member)):
        return msg("That cannot be done now.")
    return play.objection(mechanics, state, chore) or chore.preview(state)


def _costs(mechanics: Mechanics[Any, Any], roster: Roster, member: Member) -> Iterator[int]:
    yield from (each.outlay.credits for each in services(mechanics, roster, member) if not each.extra)
    for chore in chores(mechanics, roster, member):
        if isinstance(preview := offer(mechanics, roster, member, chore), Preview):
            yield preview.cost


def owed(mechanics: Mechanics[Any, Any], roster: Roster, member: Member) -> int:
    """What it would cost to make the member whole."""
    return sum(_costs(mechanics, roster, member))


def owed_by_the_party(mechanics: Mechanics[Any, Any], roster: Roster) -> int:
    return sum(owed(mechanics, roster, member) for member in roster.party)


def judged(mechanics: Mechanics[Any, Any], roster: Roster, member: Member, ask: Asker) -> Member:
    """With the fate that follows from its sheet: repairs bring it back, and damage may put it out."""
    fight = SkirmishContext(_alone(roster, member), ask, on_the_board=False)
    mechanics.after_override(fight, fight[member.id])
    return come_back(member, fight[member.id])


def do_chore(
    mechanics: Mechanics[Any, Any], roster: Roster, member: Member, chore: Action[Any, Any], ask: Asker
) -> Done:
    """Raises `Refusal`."""
    if isinstance(reason := offer(mechanics, roster, member, chore), Message):
        raise Refusal(reason)
    fight = SkirmishContext(_alone(roster, member), ask, on_the_board=False)
    chore.carry_out(fight)
    unit = fight[member.id]
    after = come_back(member, unit)
    if after.fate is Fate.ACTIVE:
        unchanged = after.sheet == member.sheet
        after = member if unchanged else judged(mechanics, roster, after, ask)
    # A jump is no escape where there is no fight.
    told = tuple(event for event in fight.state.log if event.kind is not Kind.ESCAPE)
    return Done(after, unit.outlay, told or fight.state.log)
