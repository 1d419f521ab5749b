"""Says which ship the orders of a map's side panel go to, and lets the GM choose another."""

from PySide6.QtWidgets import QWidget

from fernstern.language import tr
from fernstern.language.places import marked_name
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import row


class HelmRow(QWidget):
    """It is there once the campaign has a second ship."""

    def __init__(self, model: CampaignModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.caption = Label(tr("Orders to"))
        self.ship = ChoiceField[str](tr("Orders to"))
        self.back = button(tr("To the party"), lambda: model.select(model.campaign.party), "link")
        line = row(self.caption, self.ship, self.back, margins=(16, 8, 16, 0))
        line.setStretch(1, 1)
        self.setLayout(line)
        self.ship.activated.connect(lambda: model.select(self.ship.choice))
        follow(self, self._refresh, model.changed, always=True)

    def _refresh(self) -> None:
        campaign, helm = self._model.campaign, self._model.helm
        self.setVisible(len(campaign.vessels) > 1)
        self.ship.offer({vessel.id: marked_name(vessel) for vessel in campaign.vessels})
        self.ship.show_value(helm.id)
        aside = tr("While a hidden ship has the orders, the table does not follow your view.")
        set_tip(self.ship, aside if helm.hidden else "")
        set_role(self.caption, "quiet" if campaign.is_partys(helm) else "warning")
        self.back.setVisible(helm.id != campaign.party)
