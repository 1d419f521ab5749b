"""The starport's workshop."""

from PySide6.QtWidgets import QWidget

from fernstern.models.campaign import CampaignModel
from fernstern.views.fleet.repair_list import RepairList
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.layouts import column


class WorkshopSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self.repairs = RepairList(model)
        self.setLayout(column(self.repairs))
        follow(self, self.repairs.refresh, model.changed)
