"""Answers to the questions that the rules put to a crew."""

from fernstern.rules.dice.questions import Choice
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.condition import shields
from fernstern.rules.starslayers.combat.state import Decision, FightState

_USUAL, _USE_IT = 0, 1
_WORTH_DODGING = 5
"""The damage past the shields from which a hull is unlikely to stop it all."""


def decide(state: FightState, question: Choice) -> int:
    """Talents are spent one use at a time. Anything else gets the usual answer."""
    if question.topic is Decision.HOTSHOT:
        damage = question.stake
        harmless = damage is not None and damage - shields(state.unit(question.whose)) < _WORTH_DODGING
        return _USUAL if harmless else _USE_IT
    if question.topic is Decision.FLYING_ACE:
        return _USE_IT if (question.stake or 0) < SIDES else _USUAL
    return _USUAL
