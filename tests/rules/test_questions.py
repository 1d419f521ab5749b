import pytest

from fernstern.rules.dice.questions import Answer, Done, Refused, Roll, Waiting, resolve
from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import BadInput, Refusal, msg

HIT, DAMAGE = Roll("hit", msg("Hit")), Roll("damage", msg("Damage"), count=2, sides=6)
HITS, MISSES, HURTS = Answer("hit", (3,)), Answer("hit", (15,)), Answer("damage", (2, 5))


class Attack:
    def apply(self, hull, ask):
        if hull <= 0:
            raise Refusal(msg("Already destroyed"))
        return hull - sum(ask.roll(DAMAGE)) if ask.roll(HIT) <= (10,) else hull


def test_a_rule_stops_at_each_missing_answer():
    assert resolve(20, Attack()) == Waiting(HIT, ())
    assert resolve(20, Attack(), [HITS]) == Waiting(DAMAGE, (HITS,))
    assert resolve(20, Attack(), [HITS, HURTS]) == Done(13, (HITS, HURTS))


def test_answers_that_were_not_asked_for_are_dropped():
    assert resolve(20, Attack(), [MISSES, HURTS]) == Done(20, (MISSES,))


def test_a_source_is_asked_only_what_is_missing_and_its_answers_replay():
    asked = []
    done = resolve(
        20, Attack(), [HITS], lambda question: asked.append(question) or Answer(question.key, (6, 6))
    )
    assert (asked, done.state) == ([DAMAGE], 8)
    assert resolve(20, Attack(), done.answers) == done


def test_a_source_can_leave_a_question_open():
    assert resolve(20, Attack(), source=lambda _: None) == Waiting(HIT, ())


@pytest.mark.parametrize("stale", [Answer("dodge", (3,)), Answer("hit", (3, 4))])
def test_an_answer_to_another_question_voids_those_after_it(stale):
    assert resolve(20, Attack(), [stale, HURTS]) == Waiting(HIT, ())
    hits_only = resolve(
        20, Attack(), [stale, HURTS], lambda question: Answer(HIT.key, (3,)) if question == HIT else None
    )
    assert hits_only == Waiting(DAMAGE, (HITS,))


def test_a_refusal_gives_its_reason():
    assert resolve(0, Attack()) == Refused(msg("Already destroyed"))


def test_a_face_that_the_die_lacks_is_bad_input():
    with pytest.raises(BadInput):
        resolve(20, Attack(), [HITS], lambda question: Answer("damage", (2, 7)))


def test_a_value_keeps_the_terms_that_explain_it():
    value = Value().plus(15, msg("Pilot")).plus(0, msg("Talent")).plus(-2, msg("Steering"))
    assert (value.total, [term.reason.id for term in value.terms]) == (13, ["Pilot", "Steering"])
