"""The manoeuvres that get a ship out of trouble."""

from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actions.manoeuvres.attack import LAG
from fernstern.rules.starslayers.combat.actions.manoeuvres.rule import Attempt, Rule
from fernstern.rules.starslayers.combat.actions.missiles import detonate, on_the_tail
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.combat.condition import BARREL_ROLL, shields
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.damage import collide
from fernstern.rules.starslayers.combat.position.roles import hunters_of, in_dogfight
from fernstern.rules.starslayers.combat.state import Missile, Unit
from fernstern.rules.starslayers.ships.crew import Skill, Talent
from fernstern.rules.starslayers.ships.ship import Size

_PER_HUNTER = 2
_PER_HOTSHOT_RANK = 2


def _harder(attempt: Attempt, penalty: int, reason: Message) -> Value:
    return attempt.pilot.value(attempt.rules, Skill.PILOT).plus(-penalty, reason)


class ShakeOff(Rule):
    name = msg("Shake off")
    about = msg("Loses hunters for this round, at −2 each, and dodges missiles and obstacles.")

    def _hunters(self, attempt: Attempt) -> list[Unit]:
        hunters = hunters_of(attempt.state, attempt.unit)
        return [hunter for hunter in hunters if attempt.others is None or hunter.id in attempt.others]

    def hindrance(self, attempt: Attempt) -> Message | None:
        threats = (
            self._hunters(attempt) or on_the_tail(attempt.state, attempt.unit) or attempt.unit.flight.obstacle
        )
        return None if threats else msg("No hunter, missile or obstacle threatens.")

    def value(self, attempt: Attempt) -> Value:
        value = _harder(attempt, _PER_HUNTER * len(self._hunters(attempt)), msg("hunters"))
        return value.plus(_PER_HOTSHOT_RANK * attempt.pilot.rank(Talent.HOTSHOT), msg("Hotshot"))

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        fight.change_flight(attempt.unit, shaken=tuple(h.id for h in self._hunters(attempt)), obstacle=False)
        for missile in on_the_tail(attempt.state, attempt.unit):
            fight.change_missile(missile, shaken=True)


class Loop(Rule):
    name = msg("Loop")
    about = msg("At −4: hunters become prey and prey become hunters until the round ends.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        return None if in_dogfight(attempt.state, attempt.unit) else msg("Only in a dogfight.")

    def value(self, attempt: Attempt) -> Value:
        return _harder(attempt, 4, self.name)


class Flip(Rule):
    name = msg("Flip")
    about = msg("A fighter turns its bow gun on its hunters. A failure costs 2 on the next dogfight check.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        if attempt.unit.ship.size is not Size.B:
            return msg("Only a ship of class B can.")
        return None if hunters_of(attempt.state, attempt.unit) else msg("Only when hunted.")

    def fail(self, fight: FightContext, attempt: Attempt) -> None:
        fight.change(attempt.unit, will_lag=LAG)


class BarrelRoll(Rule):
    name = msg("Barrel roll")
    about = msg("At −2: shields, hull and weapons count 2 more until the round ends.")

    def value(self, attempt: Attempt) -> Value:
        return _harder(attempt, 2, self.name)

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        fight.change_flight(attempt.unit, buffer=BARREL_ROLL if shields(attempt.unit) else 0)


class Hide(Rule):
    name = msg("Take cover")
    about = msg("Out of sight until an enemy notices the ship, or it fires. At −6 when hunted.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        bare = None if attempt.state.cover else msg("There is nothing to hide in.")
        return attempt.why_not_close() or bare

    def value(self, attempt: Attempt) -> Value:
        return _harder(attempt, 6 * bool(hunters_of(attempt.state, attempt.unit)), msg("hunted"))

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        fight.change(attempt.unit, concealed_from=tuple(e.id for e in attempt.state.enemies(attempt.unit)))


def pursuers(attempt: Attempt) -> dict[str, Unit | Missile]:
    found: list[Unit | Missile] = [
        *hunters_of(attempt.state, attempt.unit),
        *on_the_tail(attempt.state, attempt.unit),
    ]
    return {pursuer.id: pursuer for pursuer in found}


class DirtyTrick(Rule):
    """The target flies into the first of the `others` or, given none, into an obstacle."""

    name = msg("Dirty trick")
    about = msg("Lures a hunter or missile into an obstacle or into another. A pilot who notices swerves.")
    needs_target = True

    @staticmethod
    def victims(attempt: Attempt) -> list[Unit | Missile]:
        behind = pursuers(attempt)
        rest = [id_ for id_ in behind if id_ != attempt.target_id]
        if attempt.others is not None:
            rest = [id_ for id_ in attempt.others if id_ in rest]
        elif attempt.state.obstacles:
            rest = []
        return [behind[id_] for id_ in (attempt.target_id, *rest[:1]) if id_ in behind]

    def hindrance(self, attempt: Attempt) -> Message | None:
        if attempt.target_id not in pursuers(attempt):
            return msg("Only against a hunter or a missile.")
        alone = len(self.victims(attempt)) < 2 and not attempt.state.obstacles
        return msg("There is nothing for it to fly into.") if alone else None

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        victims = self.victims(attempt)
        ships = [victim for victim in victims if isinstance(victim, Unit)]
        if any([_notices(fight, ship) for ship in ships]):  # noqa: C419 - every pilot rolls
            return
        for victim in victims:
            if isinstance(victim, Unit):
                if len(ships) == len(victims):
                    collide(fight, victim, [other for other in ships if other is not victim])
            elif ships:
                detonate(fight, victim, ships[0])
            else:
                fight.remove_missile(victim)
                fight.note(Kind.MISSILE_LOST, msg("The missile crashes"), attempt.unit, target=victim.target)


def _notices(fight: FightContext, unit: Unit) -> bool:
    pilot = pilot_of(fight[unit])
    text = msg("{name} tries to see through the trick", name=pilot.name)
    return fight.check(Kind.DEFENCE, pilot, text, pilot.value(fight.rules, Skill.NOTICE)).success
