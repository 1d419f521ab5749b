"""The shipped fights, and a way to open one's own."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.fights.tutorial import StartTutorial
from fernstern.language import current_language, tr
from fernstern.language.recordings import prose, recording_title
from fernstern.models.campaign import CampaignModel
from fernstern.storage.recordings.examples import examples_under
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.fights.tutorial.files import open_recording
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label, heading
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row


class ExampleList(QWidget):
    """The tutorials of one rule system at a time."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        cards = column()
        self._cards = KeyedList(cards, partial(_card, model))
        self._rules: str | None = None
        own = button(tr("Open a recording…"), partial(open_recording, model, self), "link")
        self.setLayout(column(heading(tr("Tutorial")), cards, row(own, STRETCH)))

    def show_those_under(self, rules: str) -> None:
        if rules != self._rules:
            self._rules = rules
            self._cards.show(examples_under(rules))


def _card(model: CampaignModel, path: Path) -> QFrame:
    recording = read_recording(path, current_language())
    title = recording_title(recording)
    start = CommandButton(model, tr("Step through it"), partial(StartTutorial, recording))
    start.setAccessibleName(tr("Step through: {title}", title=title))
    about = Label(prose(recording.about), "quiet", wrap=True)
    return framed(column(Label(title, "title", wrap=True), about, start, spacing=6, margins=10), "card")
