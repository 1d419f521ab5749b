"""The bar that leads through a recording."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.tutorial import NextStep, PlayOn, PreviousStep
from fernstern.campaign.fights.replay import has_strayed, step_number
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.recording import Playback
from fernstern.language import render, tr
from fernstern.language.recordings import prose, recording_title
from fernstern.models.campaign import CampaignModel
from fernstern.rules.messages import Message, msg
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row, scrolling

_NOTE_LINES = 2


class TutorialBar(QFrame):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self.setAccessibleName(tr("Tutorial"))
        self._model, self._strayed = model, False
        self.step, self.title = Label(role="psi"), ElidedLabel(role="quiet")
        self.note = Label(wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.back = button(tr("Back"), self._go_back)
        self.next = CommandButton(model, tr("Next"), NextStep, "primary")
        self.next.setMinimumWidth(90)
        play_on = CommandButton(model, tr("Play on by myself"), PlayOn)
        play_on.about = tr("Ends the tutorial here, and leaves the fight to you.")
        leave = icon_button("close", tr("Leave the tutorial"), lambda: model.run(EndFight(carry_back=False)))

        top = row(self.step, self.title, self.back, self.next, play_on, leave)
        top.setStretchFactor(self.title, 1)
        # Its height is fixed so that the board does not jump from step to step.
        self._notes = scrolling(column(self.note))
        self._notes.setStyleSheet("QScrollArea, QScrollArea > QWidget, QFrame { background: transparent; }")
        self._notes.setFixedHeight(_NOTE_LINES * self.note.fontMetrics().lineSpacing() + 4)
        card = framed(column(top, self._notes, spacing=4, margins=(12, 6, 6, 6)), "card")
        self.setLayout(column(card, margins=(12, 2, 12, 6)))
        follow(self, self._refresh, model.changed, always=True)

    def _refresh(self) -> None:
        fight = self._model.campaign.fight
        playback = fight.playback if fight else None
        if fight is None or playback is None:
            self.hide()
            return
        steps = step_number(len(playback.recording.steps))
        self.step.setText(tr("Step {step} of {steps}", step=step_number(playback.done), steps=steps))
        self._strayed = has_strayed(fight)
        warning = tr("Your own orders change the figures. Back returns to the recording.")
        self.title.setText(warning if self._strayed else recording_title(playback.recording))
        set_role(self.title, "warning" if self._strayed else "quiet")
        note = prose(playback.note) or render(_what_happened(fight, playback))
        if note != self.note.text():
            self.note.setText(note)
            self._notes.verticalScrollBar().setValue(0)
        self.back.setEnabled(playback.done > 0 or self._strayed)
        set_tip(self.back, "" if self.back.isEnabled() else tr("This is the first step."))
        # Without a parent yet, it would flash up as a window of its own.
        if self.parentWidget() is not None:
            self.show()

    def _go_back(self) -> None:
        if self._model.history.undo_label == NextStep().label and not self._strayed:
            self._model.undo()
        else:
            self._model.run(PreviousStep())


def _what_happened(fight: FightRecord, playback: Playback) -> Message:
    played = playback.recording.steps[: playback.done]
    return fight.system.label_of(fight.state, played[-1].order) if played else msg("The fight begins.")
