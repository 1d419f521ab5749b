"""Starslayers' space combat as a rule system."""

from collections.abc import Iterator, Sequence
from typing import get_args

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Answer, Asker, Choice
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.board import Board, Option, Tone
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.forecast import Matchup
from fernstern.rules.fights.system import CommonOrders, Offer, RuleSystem, Standing
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers import pilots
from fernstern.rules.starslayers.boards.gm import gm_board
from fernstern.rules.starslayers.boards.players import players_board
from fernstern.rules.starslayers.boards.positions import clicks_text
from fernstern.rules.starslayers.check import SIDES, dice_for, evaluate
from fernstern.rules.starslayers.combat import actors, encounters, offers
from fernstern.rules.starslayers.combat.actions import manoeuvres
from fernstern.rules.starslayers.combat.actions.base import Action
from fernstern.rules.starslayers.combat.actions.duties import ChangeStation
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, Shot
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.orders import AnyAction, Order, Override, carry_out
from fernstern.rules.starslayers.combat.overrides import RenewTurn, SetDice
from fernstern.rules.starslayers.combat.piloting import HandOver
from fernstern.rules.starslayers.combat.position.roles import Role, role
from fernstern.rules.starslayers.combat.rounds import Delay, EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import RULES, FightState, Phase, Unit
from fernstern.rules.starslayers.hotkeys import hotkey_of
from fernstern.rules.starslayers.odds.offers import odds_of
from fernstern.rules.starslayers.pilots.trials import matchup
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, TALENT_NAMES
from fernstern.rules.starslayers.ships.words import STATION_NAMES

_ROLES = {Role.HUNTER: msg("is the prey"), Role.HUNTED: msg("is the hunter"), Role.LEVEL: msg("is level")}
_OWN = (Encounter, FightState, *get_args(Order))


def _stats(fight: Encounter | FightState, id_: str) -> dict[Stat, int]:
    unit = next(unit for unit in fight.units if unit.id == id_)
    shown = (which for which in Stat if which is not Stat.AUTOPILOT)
    return {which: shields(unit) if which is Stat.SHIELDS else stat(unit, which) for which in shown}


class Starslayers(RuleSystem[Encounter, FightState, Actor, Order]):
    id = RULES
    largest_die = SIDES
    orders = CommonOrders[Order](
        next_round=NextRound,
        end_turn=EndTurn,
        another_turn=RenewTurn,
        actor_dice=SetDice,
        side_dice=SetDice,
        hand_over=HandOver,
        delay=Delay,
    )

    def owns(self, value: object) -> bool:
        return isinstance(value, _OWN)

    def checked(self, encounter: Encounter) -> Encounter:
        return encounters.checked(encounter)

    def open(self, rules: Rulebook, encounter: Encounter, ask: Asker) -> FightState:
        return encounters.open_fight(rules, encounter, ask)

    def carry_out(self, rules: Rulebook, state: FightState, order: Order, ask: Asker) -> FightState:
        return carry_out(rules, state, order, ask)

    def is_override(self, order: Order) -> bool:
        return isinstance(order, Override)

    def order_of_play(self, state: FightState) -> list[Actor]:
        return actors.in_order(state)

    def whose_turn(self, state: FightState) -> Actor | None:
        return actors.whose_turn(state) if state.phase is Phase.ACTIONS else None

    def turns_over(self, state: FightState) -> int:
        return sum(turn.done for turn in state.turns.values())

    def standing(self, state: FightState, actor: Actor) -> Standing:
        turn, who = actors.turn_of(state, actor), actor.who
        return Standing(
            name=msg("{name}", name=who.name) if who else actor.name,
            post=(offers.name_of(actor.unit), STATION_NAMES[who.station]) if who else (),
            done=turn.done,
            by_hand=actors.rolls_by_hand(state, actor),
            delayed=bool(turn.delayed),
            initiative=actors.initiative_of(state, actor),
        )

    def is_idle(self, rules: Rulebook, state: FightState, actor: Actor) -> bool:
        return offers.is_idle(rules, state, actor)

    def likely_target(self, rules: Rulebook, state: FightState, actor: Actor) -> Unit | None:
        return offers.usual_target(rules, state, actor)

    def bearing(self, state: FightState, actor: Actor, target: str) -> list[Message]:
        enemy = state.unit(target)
        clicks, part = clicks_text(state.distance(actor.unit, enemy)), role(state, actor.unit, enemy)
        return [clicks, _ROLES[part]] if part in _ROLES else [clicks]

    def actions(
        self, rules: Rulebook, state: FightState, actor: Actor, target: str | None
    ) -> Iterator[AnyAction]:
        for action in offers.actions(rules, state, actor, target or "", Shot()):
            yield action
            if isinstance(action, ChangeStation):
                return  # These come last, and the first stands for all: the station is announced.

    def offer(self, rules: Rulebook, state: FightState, actor: Actor, action: Order) -> Offer[Order]:
        assert isinstance(action, AnyAction)
        found = offers.offer_of(rules, state, actor, action)
        return Offer(
            action,
            found.reason,
            against=offers.object_of(state, action),
            figure=str(found.value.total) if found.value else "",
            value=found.value,
            about=manoeuvres.MANOEUVRES[action.manoeuvre].about
            if isinstance(action, manoeuvres.Steer)
            else None,
            odds=odds_of(rules, state, actor, found),
            free=found.free,
            hotkey=hotkey_of(action),
        )

    def options(
        self, rules: Rulebook, state: FightState, actor: Actor, target: str | None
    ) -> Iterator[Option]:
        for action in self.actions(rules, state, actor, target):
            if not isinstance(action, ChangeStation):
                found = offers.offer_of(rules, state, actor, action)
                yield Option(action.label, self.to_roll(found.value) if found.value else None, found.reason)

    def to_roll(self, value: Value) -> Message:
        if (dice := dice_for(value.total)) > 1:
            return msg("{value} on {dice} dice", value=value.total, dice=dice)
        return msg("{value} or less", value=value.total) if value.total > 1 else msg("only a 1")

    def suggest(self, rules: Rulebook, state: FightState, actor: Actor) -> Order:
        return pilots.suggest(rules, state, actor)

    def particulars(self, state: FightState, order: Order) -> list[Message]:
        target, uses = getattr(order, "target", None), order.shot.uses if isinstance(order, Fire) else {}
        against = [offers.name_of(state.unit(target))] if target in state.places else []
        return [*against, *(TALENT_NAMES[talent] for talent in uses if uses[talent])]

    def reveals(self, order: Order) -> bool:
        return isinstance(order, Action) and not order.stays_private()

    def decide(self, state: FightState, question: Choice) -> int:
        return pilots.decide(state, question)

    def matchup(
        self, rules: Rulebook, start: Encounter | FightState, answers: Sequence[Answer] = ()
    ) -> Matchup:
        return matchup(rules, start, answers)

    def arrival(self, opened: FightState, answers: Sequence[Answer]) -> Sequence[Answer]:
        if not any(event.round == 0 and event.faces for event in opened.log):
            return ()
        roll, *rest = answers
        return roll, *(shift for shift in rest[:1] if shift.option is not None)

    def gm_board(self, state: FightState, seen_from: str, actor: Actor | None) -> Board:
        return gm_board(state, state.unit(seen_from), actor)

    def players_board(self, state: FightState) -> Board:
        return players_board(state)

    def tone(self, event: Event) -> Tone | None:
        if event.value is None or not event.faces:
            return None
        check = evaluate(event.value.total, event.faces)
        return Tone.BAD if check.fumble else Tone.GOOD if check.success else Tone.QUIET

    def readings(self, fight: Encounter | FightState, unit: str) -> list[tuple[Message, int]]:
        return [(STAT_NAMES[which], value) for which, value in _stats(fight, unit).items()]

    def figures(self, fight: Encounter | FightState, unit: str) -> dict[str, int]:
        return {which.value: value for which, value in _stats(fight, unit).items()}


SYSTEM = Starslayers()
