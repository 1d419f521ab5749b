"""Opening and saving recordings."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fights.orders import current_fight
from fernstern.campaign.commands.fights.tutorial import StartTutorial
from fernstern.campaign.fights.replay import is_faithful, record
from fernstern.language import current_language, tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.files.autosave import campaigns_folder
from fernstern.rules.messages import BadInput, Problem, Refusal, msg
from fernstern.storage.outputs import write_output
from fernstern.storage.recordings.format import SUFFIX, encode_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.kit.file_dialogs import ask_to_open, ask_to_save


def open_recording(model: CampaignModel, parent: QWidget) -> None:
    ask_to_open(parent, tr("Open a recording"), campaigns_folder(), [_recordings()], partial(_start, model))


def save_recording(model: CampaignModel, parent: QWidget) -> None:
    """Asks for a file and saves the fight in it, without any order that still waits for dice."""
    fight = model.campaign.fight
    if fight is None:
        model.refused.emit(msg("There is no fight."))
        return
    name = "-".join(re.findall(r"\w+", fight.encounter.name[:80])) or tr("Recording")
    proposal = campaigns_folder() / (name + SUFFIX)
    ask_to_save(parent, tr("Save the fight as a recording"), proposal, _recordings(), partial(_save, model))


def _recordings() -> str:
    return tr("Recordings (*{suffix})", suffix=SUFFIX)


def _start(model: CampaignModel, path: Path) -> None:
    try:
        model.run(StartTutorial(read_recording(path, current_language())))
    except BadInput as problem:
        model.refused.emit(problem.message)


def _save(model: CampaignModel, path: Path) -> None:
    try:
        _write(model, path)
    except Problem as problem:
        model.refused.emit(problem.message)


def _write(model: CampaignModel, path: Path) -> None:
    rules, fight = model.campaign.rules, current_fight(model.campaign)
    recording = record(rules, fight)
    write_output(path, encode_recording(recording))
    if not is_faithful(rules, recording, fight):
        raise Refusal(
            msg("The recording is saved, but plays differently: the rules changed during the fight.")
        )
