"""The Port panel: the common steps first, and the rarer ones folded away."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.fleet.hold.transfer import TransferForm
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.layouts import STRETCH, column, scrolling
from fernstern.views.maps.port.customs import CustomsSection
from fernstern.views.maps.port.deliveries import DeliveriesSection
from fernstern.views.maps.port.equipment import EquipmentSection
from fernstern.views.maps.port.messages import MessagesSection
from fernstern.views.maps.port.mooring import MooringSection
from fernstern.views.maps.port.prices import PricesSection
from fernstern.views.maps.port.services import ServicesSection
from fernstern.views.maps.port.workshop import WorkshopSection


class PortPanel(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self.mooring, self.services = MooringSection(model), ServicesSection(model)
        self._model = model
        self.customs = Fold(tr("Customs scan"), lambda: CustomsSection(model))
        self.workshop = Fold(tr("Workshop"), lambda: WorkshopSection(model))
        self.equipment = Fold(tr("Equipment"), lambda: EquipmentSection(model))
        self.messages = Fold(tr("Messages"), lambda: MessagesSection(model))
        self.prices = Fold(tr("Prices here"), lambda: PricesSection(model))
        self.transfer = Fold(tr("Between ships"), lambda: TransferForm(model))
        folds = (self.customs, self.transfer, self.workshop, self.equipment, self.messages, self.prices)
        steps = (self.mooring, 2, DeliveriesSection(model), self.services, 2)
        body = column(*steps, *folds, STRETCH, spacing=4, margins=(16, 8, 16, 6))
        self._body, self._place = scrolling(body), self._where
        self.setLayout(column(self._body))
        follow(self, self._refresh, model.changed)

    @property
    def _where(self) -> tuple[str | None, str | None]:
        position = self._model.vessel.position
        return position.system, position.body

    def _refresh(self) -> None:
        """A new world begins at the top, with the landing."""
        if self._where != self._place:
            self._place = self._where
            self._body.verticalScrollBar().setValue(0)

    def showEvent(self, event: QShowEvent) -> None:
        ship = self._model.vessel.ship
        if ship.structure_lost or ship.faults:
            self.workshop.open_in_place()
