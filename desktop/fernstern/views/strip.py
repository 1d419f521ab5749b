"""The strip along the top: tabs, the state of the voyage, and what the table sees."""

from PySide6.QtWidgets import QFrame, QTabBar

from fernstern.language import formats, tr
from fernstern.language.places import whereabouts
from fernstern.models.campaign import CampaignModel
from fernstern.views.table_menu import TableMenu
from fernstern.views.widgets.buttons import tool_button
from fernstern.views.widgets.labels import ElidedLabel, Label, set_role
from fernstern.views.widgets.layouts import STRETCH, row


class Strip(QFrame):
    def __init__(self, model: CampaignModel, table_menu: TableMenu) -> None:
        super().__init__()
        set_role(self, "strip")
        self.setFixedHeight(48)
        self._model = model
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setAccessibleName(tr("Tabs"))
        self.date, self.place = Label(role="title"), ElidedLabel(role="quiet")
        self.mode_buttons = {mode: tool_button(each, mode.value) for mode, each in table_menu.modes.items()}
        modes = row(Label(tr("Table"), "quiet"), 4, *self.mode_buttons.values(), spacing=5)
        self.setLayout(
            row(self.tabs, STRETCH, self.date, self.place, STRETCH, modes, spacing=18, margins=(8, 0, 16, 0))
        )
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._model.campaign
        self.date.setText(formats.date(campaign.clock))
        self.place.setText(whereabouts(campaign.atlas, campaign.party_vessel.position))
