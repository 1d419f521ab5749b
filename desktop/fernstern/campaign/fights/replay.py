"""Recording a fight, and playing a recording through the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from fernstern.campaign.parts.fight_record import FightRecord, begin_record
from fernstern.campaign.parts.recording import Cue, Playback, RecordedOrder, Recording
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Amount, Answer, Asker, Choice, Question, Roll
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.state import changed
from fernstern.rules.messages import Message, Refusal, msg


class OutOfFaces(Refusal):
    def __init__(self, step: int) -> None:
        super().__init__(msg("The faces run out in step {step}, so the replay stops before it.", step=step))


class _Script:
    """Answers the questions of one step, which after other faces need not be those that were recorded."""

    def __init__(self, step: int, cue: Cue, faces: Sequence[int], used: int) -> None:
        self._step, self._cue, self._faces, self.used = step, cue, faces, used
        self._choices, self._amounts, self._rolls = iter(cue.choices), iter(cue.amounts), 0
        self.remarks: list[Message] = []

    def __call__(self, question: Question) -> Answer:
        if isinstance(question, Choice):
            option = next(self._choices, 1) - 1
            return Answer(question.key, option=option if 0 <= option < len(question.options) else 0)
        if isinstance(question, Amount):
            amount = next(self._amounts, question.usual)
            return Answer(question.key, amount=min(max(amount, question.least), question.most))
        self._rolls += 1
        if (result := self._cue.results.get(self._rolls)) is not None and (results := question.results):
            return Answer(question.key, result=max(min(result, results[-1]), results[0]))
        faces = self._faces[self.used : self.used + question.count]
        if len(faces) < question.count:
            raise OutOfFaces(self._step)
        self.used += question.count
        return Answer(question.key, tuple(self._fitted(face, question) for face in faces))

    def _fitted(self, face: int, roll: Roll) -> int:
        """A face that was meant for a d20 may now fall to a smaller die, and goes round it."""
        fitted = (face - 1) % roll.sides + 1
        if fitted != face:
            remark = msg(
                "A d{sides} has no {face}, so it counts as {fitted} ({roll})",
                sides=roll.sides,
                face=face,
                fitted=fitted,
                roll=roll.prompt,
            )
            self.remarks.append(remark)
        return fitted


def _noted(fight: FightRecord, texts: Sequence[Message], outcome: Message | None = None) -> FightRecord:
    """In the GM's log alone."""
    state = fight.state
    lines = [Event(round=state.round, text=text, outcome=outcome, secret=True) for text in texts]
    return evolve(fight, state=changed(state, log=(*state.log, *lines))) if lines else fight


def step_number(orders_done: int) -> int:
    """The opening is step 1."""
    return orders_done + 1


def rules_of(rules: Rulebook, recording: Recording) -> Rulebook:
    """A recording brings its own house rules, whatever the campaign's are."""
    return evolve(rules, house=recording.house_rules)


def play_opening(rules: Rulebook, recording: Recording) -> FightRecord:
    """Raises `Refusal`."""
    script = _Script(step_number(0), recording.opening, recording.faces, 0)
    fight = begin_record(rules_of(rules, recording), recording.encounter, Asker((), script))
    return evolve(_noted(fight, script.remarks), playback=Playback(recording, 0, script.used))


def arrival(rules: Rulebook, recording: Recording) -> tuple[Answer, ...]:
    """The answers that settle where everyone begins, without those of the first round."""
    fight = replay(rules, recording, 0).fight
    return tuple(fight.system.arrival(fight.state, fight.opening)) if fight else ()


def playback_of(fight: FightRecord) -> Playback:
    if fight.playback is None:
        raise Refusal(msg("This fight follows no recording."))
    return fight.playback


def has_strayed(fight: FightRecord) -> bool:
    """Whether orders were given that are not the recording's."""
    playback = playback_of(fight)
    recorded = (step.order for step in playback.recording.steps[: playback.done])
    return not all(step.order in recorded for step in fight.steps)


def play_next(rules: Rulebook, fight: FightRecord) -> FightRecord:
    """An order that the rules refuse is skipped, and uses no faces. Raises `Refusal` at the end."""
    playback = playback_of(fight)
    if playback.finished:
        raise Refusal(msg("That was the last step."))
    recording, done = playback.recording, max(playback.done, 0) + 1
    step = recording.steps[done - 1]
    script = _Script(step_number(done), step.cue, recording.faces, playback.faces_used)
    try:
        fight = fight.after(rules_of(rules, recording), step.order, Asker((), script))
    except OutOfFaces:
        raise
    except Refusal as refusal:
        order = fight.system.label_of(fight.state, step.order)
        text = msg("Step {step} is skipped ({order})", step=step_number(done), order=order)
        return evolve(_noted(fight, [text], refusal.message), playback=evolve(playback, done=done))
    return evolve(_noted(fight, script.remarks), playback=Playback(recording, done, script.used))


class Replay(NamedTuple):
    """`stop` says why it ended early. There is no `fight` if even the opening lacked its faces."""

    fight: FightRecord | None
    stop: Message | None = None


def replay(rules: Rulebook, recording: Recording, orders: int | None = None) -> Replay:
    """Plays all orders, or only the first `orders`."""
    fight = None
    try:
        fight = play_opening(rules, recording)
        for _ in recording.steps[:orders]:
            fight = play_next(rules, fight)
    except OutOfFaces as stop:
        return Replay(fight, stop.message)
    return Replay(fight)


def with_faces(recording: Recording, faces: Sequence[int]) -> Recording:
    return evolve(recording, faces=(*faces, *recording.faces[len(faces) :]))


def _cue(answers: Sequence[Answer]) -> Cue:
    rolls = (answer for answer in answers if answer.option is None and answer.amount is None)
    return Cue(
        choices=tuple(answer.option + 1 for answer in answers if answer.option is not None),
        results={place: roll.result for place, roll in enumerate(rolls, 1) if roll.result is not None},
        amounts=tuple(answer.amount for answer in answers if answer.amount is not None),
    )


def record(rules: Rulebook, fight: FightRecord) -> Recording:
    answers = (*fight.opening, *(answer for step in fight.steps for answer in step.answers))
    return Recording(
        faces=tuple(face for answer in answers for face in answer.faces),
        house_rules=fight.playback.recording.house_rules if fight.playback else rules.house,
        encounter=fight.encounter,
        opening=_cue(fight.opening),
        steps=tuple(RecordedOrder(step.order, _cue(step.answers)) for step in fight.steps),
    )


def is_faithful(rules: Rulebook, recording: Recording, fight: FightRecord) -> bool:
    """It is not if a house rule was changed during the fight, and made a difference."""
    again = replay(rules, recording).fight
    return again is not None and changed(again.state, log=()) == changed(fight.state, log=())
