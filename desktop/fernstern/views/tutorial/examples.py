"""The shipped fights, and a way to open one's own."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.tutorial import StartTutorial
from fernstern.campaign.recording import Recording
from fernstern.language import tr
from fernstern.language.recordings import prose, recording_title
from fernstern.models.campaign import CampaignModel
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.command_button import CommandButton
from fernstern.views.tutorial.files import open_recording
from fernstern.views.widgets.buttons import button
from fernstern.views.widgets.labels import Label, heading
from fernstern.views.widgets.layouts import STRETCH, column, framed, row


class ExampleList(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        cards = [_card(model, read_recording(path)) for path in examples().values()]
        own = button(tr("Open a recording…"), partial(open_recording, model, self), "link")
        self.setLayout(column(heading(tr("Tutorial")), *cards, row(own, STRETCH)))


def _card(model: CampaignModel, recording: Recording) -> QFrame:
    title = recording_title(recording)
    start = CommandButton(model, tr("Step through it"), partial(StartTutorial, recording))
    start.setAccessibleName(tr("Step through: {title}", title=title))
    about = Label(prose(recording.about), "quiet", wrap=True)
    return framed(column(Label(title, "title", wrap=True), about, start, spacing=6, margins=10), "card")
