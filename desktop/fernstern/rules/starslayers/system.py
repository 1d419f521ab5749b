"""Starslayers' space combat as a rule system."""

from collections.abc import Iterator, Sequence
from typing import get_args

from fernstern.rules.board import Board, Tone
from fernstern.rules.fights import Event
from fernstern.rules.forecast import Matchup
from fernstern.rules.messages import Message, msg
from fernstern.rules.questions import Answer, Asker, Choice
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers import pilots
from fernstern.rules.starslayers.boards.gm import gm_board
from fernstern.rules.starslayers.boards.players import players_board
from fernstern.rules.starslayers.boards.positions import clicks_text
from fernstern.rules.starslayers.check import SIDES, evaluate
from fernstern.rules.starslayers.combat import actors, encounters, manoeuvres, offers
from fernstern.rules.starslayers.combat.action import Action
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.duties import ChangeStation
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.gunnery import Fire, Shot
from fernstern.rules.starslayers.combat.orders import Deed, Order, Override, carry_out
from fernstern.rules.starslayers.combat.overrides import RenewTurn, SetDice
from fernstern.rules.starslayers.combat.piloting import HandOver
from fernstern.rules.starslayers.combat.roles import Role, role
from fernstern.rules.starslayers.combat.rounds import Delay, EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import RULES, Battle, Craft, Phase
from fernstern.rules.starslayers.odds.offers import odds_of
from fernstern.rules.starslayers.pilots.trials import matchup
from fernstern.rules.starslayers.ship_words import STATION_NAMES
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import STAT_NAMES, TALENT_NAMES
from fernstern.rules.system import CommonOrders, Offer, RuleSystem, Standing

_ROLES = {Role.HUNTER: msg("is the prey"), Role.HUNTED: msg("is the hunter"), Role.LEVEL: msg("is level")}
_OWN = (Encounter, Battle, *get_args(Order))


def _stats(fight: Encounter | Battle, id_: str) -> dict[Stat, int]:
    craft = next(craft for craft in fight.crafts if craft.id == id_)
    shown = (which for which in Stat if which is not Stat.AUTOPILOT)
    return {which: shields(craft) if which is Stat.SHIELDS else stat(craft, which) for which in shown}


class Starslayers(RuleSystem[Encounter, Battle, Actor, Order]):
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

    def open(self, rules: Rulebook, encounter: Encounter, ask: Asker) -> Battle:
        return encounters.open_battle(rules, encounter, ask)

    def carry_out(self, rules: Rulebook, state: Battle, order: Order, ask: Asker) -> Battle:
        return carry_out(rules, state, order, ask)

    def is_override(self, order: Order) -> bool:
        return isinstance(order, Override)

    def order_of_play(self, state: Battle) -> list[Actor]:
        return actors.in_order(state)

    def whose_turn(self, state: Battle) -> Actor | None:
        return actors.whose_turn(state) if state.phase is Phase.ACTIONS else None

    def turns_over(self, state: Battle) -> int:
        return sum(turn.done for turn in state.turns.values())

    def standing(self, state: Battle, actor: Actor) -> Standing:
        turn, who = actors.turn_of(state, actor), actor.who
        return Standing(
            name=msg("{name}", name=who.name) if who else actor.name,
            post=(offers.name_of(actor.craft), STATION_NAMES[who.station]) if who else (),
            done=turn.done,
            by_hand=actors.rolls_by_hand(state, actor),
            delayed=bool(turn.delayed),
            initiative=actors.initiative_of(state, actor),
        )

    def is_idle(self, rules: Rulebook, state: Battle, actor: Actor) -> bool:
        return offers.is_idle(rules, state, actor)

    def targets(self, state: Battle, actor: Actor) -> list[Craft]:
        return state.enemies(actor.craft)

    def likely_target(self, rules: Rulebook, state: Battle, actor: Actor) -> Craft | None:
        return offers.usual_target(rules, state, actor)

    def bearing(self, state: Battle, actor: Actor, target: str) -> list[Message]:
        enemy = state.craft(target)
        clicks, part = clicks_text(state.distance(actor.craft, enemy)), role(state, actor.craft, enemy)
        return [clicks, _ROLES[part]] if part in _ROLES else [clicks]

    def deeds(self, rules: Rulebook, state: Battle, actor: Actor, target: str | None) -> Iterator[Deed]:
        for deed in offers.deeds(rules, state, actor, target or "", Shot()):
            yield deed
            if isinstance(deed, ChangeStation):
                return  # These come last, and the first stands for all: the station is announced.

    def offer(self, rules: Rulebook, state: Battle, actor: Actor, deed: Order) -> Offer[Order]:
        assert isinstance(deed, Deed)
        found = offers.offer_of(rules, state, actor, deed)
        return Offer(
            deed,
            found.reason,
            against=offers.object_of(state, deed),
            figure=str(found.value.total) if found.value else "",
            value=found.value,
            about=manoeuvres.RULES[deed.manoeuvre].about if isinstance(deed, manoeuvres.Steer) else None,
            odds=odds_of(rules, state, actor, found),
            free=found.free,
        )

    def suggest(self, rules: Rulebook, state: Battle, actor: Actor) -> Order:
        return pilots.suggest(rules, state, actor)

    def particulars(self, state: Battle, order: Order) -> list[Message]:
        target, uses = getattr(order, "target", None), order.shot.uses if isinstance(order, Fire) else {}
        against = [offers.name_of(state.craft(target))] if target in state.places else []
        return [*against, *(TALENT_NAMES[talent] for talent in uses if uses[talent])]

    def label_of(self, state: Battle, order: Order) -> Message:
        return order.label

    def reveals(self, order: Order) -> bool:
        return isinstance(order, Action) and not order.stays_private()

    def decide(self, state: Battle, question: Choice) -> int:
        return pilots.decide(state, question)

    def matchup(self, rules: Rulebook, start: Encounter | Battle, answers: Sequence[Answer] = ()) -> Matchup:
        return matchup(rules, start, answers)

    def arrival(self, opened: Battle, answers: Sequence[Answer]) -> Sequence[Answer]:
        if not any(event.round == 0 and event.faces for event in opened.log):
            return ()
        roll, *rest = answers
        return roll, *(shift for shift in rest[:1] if shift.option is not None)

    def gm_board(self, state: Battle, seen_from: str, actor: Actor | None) -> Board:
        return gm_board(state, state.craft(seen_from), actor)

    def players_board(self, state: Battle) -> Board:
        return players_board(state)

    def tone(self, event: Event) -> Tone | None:
        if event.value is None or not event.faces:
            return None
        check = evaluate(event.value.total, event.faces)
        return Tone.BAD if check.fumble else Tone.GOOD if check.success else Tone.QUIET

    def readings(self, fight: Encounter | Battle, unit: str) -> list[tuple[Message, int]]:
        return [(STAT_NAMES[which], value) for which, value in _stats(fight, unit).items()]

    def figures(self, fight: Encounter | Battle, unit: str) -> dict[str, int]:
        return {which.value: value for which, value in _stats(fight, unit).items()}


SYSTEM = Starslayers()
