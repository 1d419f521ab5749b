"""The starport's workshop."""

from fernstern.models.campaign import CampaignModel
from fernstern.views.fleet.repair_list import RepairList
from fernstern.views.kit.section import Section
from fernstern.views.kit.widgets.layouts import column


class WorkshopSection(Section):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(model)
        self.repairs = RepairList(model)
        self.setLayout(column(self.repairs))

    def refresh(self) -> None:
        self.repairs.refresh()
