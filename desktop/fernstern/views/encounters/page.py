"""The Battle tab while there is no fight."""

from PySide6.QtWidgets import QWidget

from fernstern.models.campaign import CampaignModel
from fernstern.views.widgets.layouts import STRETCH, column, row


class EncounterPage(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self.extras = column()
        self.setLayout(row(self.extras, STRETCH))

    def prepare_here(self) -> None:
        pass
