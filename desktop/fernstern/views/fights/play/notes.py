"""The encounter's notes, in the fight's drawer."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fights.notes import EditFightNotes
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.widgets.fields import NotesField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column


class FightNotes(QWidget):
    finished = Signal()
    """Esc: the keyboard may go back to the fight."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.text = NotesField(tr("Notes"), height=None)
        self.text.proposed.connect(self._change)
        hint = Label(tr("Only you see these notes. Esc gives the keys back to the fight."), "fine", wrap=True)
        self.setLayout(column(self.text, hint, margins=(12, 6, 12, 12)))
        follow_value(self, self._notes, self.text.show_value, model.changed)

    def _notes(self) -> str | None:
        fight = self._model.campaign.fight
        return fight.encounter.notes if fight else None

    def _change(self, notes: str) -> None:
        if self._model.campaign.fight is not None:
            self._model.run(EditFightNotes(notes), "notes of the fight")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        else:
            super().keyPressEvent(event)
