"""A duel with handguns. It stands outside the rounds: it costs no turn, and needs a lull."""

from itertools import product, takewhile
from typing import ClassVar

from attrs import frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.entaria import rolls
from fernstern.rules.entaria.fighting.attacks import Attack, why_no_attack
from fernstern.rules.entaria.people import Person
from fernstern.rules.entaria.site.squares import SWITCHED_OFF, Context, Fighter, Site, State
from fernstern.rules.entaria.things import Thing
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Preview, TargetedAction
from fernstern.rules.stored import stored

DUEL_LUCK = 4
SNATCHED = -4


def handgun(sheet: Person) -> int | None:
    guns = (index for index, gun in enumerate(sheet.weapons) if gun.frame is Thing.HANDGUN and not gun.broken)
    return next(guns, None)


def is_lull(state: State) -> bool:
    """Whether two can face each other in peace. A duel's own shots end the lull."""
    recent = takewhile(lambda event: event.round >= state.round - 1, reversed(state.log))
    return not (state.scene.duels_in_lulls and any(event.kind is Kind.SHOT for event in recent))


def _reflexes(unit: Fighter) -> Value:
    value = rolls.rating(unit.sheet.reflexes, msg("Reflexes"))
    return value.plus(DUEL_LUCK if unit.sheet.duel_luck else 0, msg("Duellist's luck"))


def _shot(state: State, unit: Fighter, target: Fighter) -> Attack:
    return Attack.as_seen(state, unit, handgun(unit.sheet), target)


def _draw(fight: Context, unit: Fighter, opponent: Fighter) -> int:
    text = msg("{name} draws for the duel", name=unit.name)
    return rolls.roll(fight, text, _reflexes(unit), unit, kind=Kind.DUEL, target=opponent.id)


def _keeps_steady(fight: Context, unit: Fighter) -> bool:
    text = msg("{name} rolls Reflexes to draw cleanly", name=unit.name)
    return unit.sheet.quick_draw or rolls.check(
        fight, text, _reflexes(unit), unit, passed=msg("a steady hand"), failed=msg("snatches the shot")
    )


@stored("entaria.Duel")
@frozen(kw_only=True)
class Duel(TargetedAction[Person, Site]):
    sideline: ClassVar[bool] = True
    hotkey = "Q"

    @property
    def label(self) -> Message:
        return msg("Duel")

    def hindrance(self, state: State) -> Message | None:
        if not state.scene.duels:
            return SWITCHED_OFF
        if self.unit == self.target:
            return msg("There is no target.")
        if not is_lull(state):
            return msg("A duel needs a whole round in which nobody attacks.")
        pair = state.unit(self.unit), state.unit(self.target)
        for one, other in (pair, pair[::-1]):
            if (gun := handgun(one.sheet)) is None:
                return msg("{name} has no handgun.", name=one.name)
            if reason := why_no_attack(state, one, gun, other.cell, frozenset()):
                return msg("{key}: {problem}", key=one.name, problem=reason)
        return None

    def preview(self, state: State) -> Preview:
        unit, target = state.unit(self.unit), state.unit(self.target)
        lead = _reflexes(unit).total - _reflexes(target).total
        wins = [own + lead > other for own, other in product(range(rolls.CHECK_DIE), repeat=2)]
        about = msg(
            "The higher Reflexes roll fires first; the chance is for that. The other passes a second "
            "Reflexes roll or fires at −4. It costs no turn."
        )
        figure = rolls.figure(_reflexes(unit))
        return Preview(msg("{name}", name=target.name), figure, about, sum(wins) / len(wins))

    def carry_out(self, fight: Context) -> None:
        pair = fight[self.unit], fight[self.target]
        own, other = (_draw(fight, *pair), _draw(fight, *reversed(pair)))
        quick, slow = pair if own >= other else pair[::-1]
        first, second = _shot(fight.state, quick, slow), _shot(fight.state, slow, quick)
        if own == other:
            fight.note(Kind.DUEL, msg("Both fire at once"), *pair)
        first.resolve(fight)
        if own == other:
            second.resolve(fight)
        elif fight[slow].active:
            steady = _keeps_steady(fight, slow)
            second.resolve(fight, None if steady else rolls.rating(SNATCHED, msg("Snatched shot")))
