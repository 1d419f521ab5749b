"""The lots that have reached their destination."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fleet.cargo import DeliverLot
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.deadlines import has_reached
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label
from fernstern.views.kit.widgets.layouts import column, framed, row


class _Delivery(NamedTuple):
    vessel: str
    number: int
    title: str
    pay: int


class DeliveriesSection(QWidget):
    """The lots of the whole convoy that can be delivered here."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.setLayout(stack := column(spacing=4))
        self._rows = KeyedList[_Delivery, QWidget](stack, self._row)
        follow(self, self._refresh, model.changed)

    def _row(self, lot: _Delivery) -> QWidget:
        (vessel, number, title, pay), model = lot, self._model
        deliver = button(tr("Deliver"), lambda: model.run(DeliverLot(vessel, number)), "primary")
        line = row(ElidedLabel(title), Label(f"+{formats.money(pay)}" if pay else "", "good"), deliver)
        line.setStretch(0, 1)
        return framed(line)

    def _refresh(self) -> None:
        campaign = self._model.campaign
        self._rows.show(
            [
                _Delivery(vessel.id, number, render(lot.title), lot.pay)
                for vessel in together(campaign, self._model.vessel)
                for number, lot in enumerate(vessel.ship.outfit.cargo.lots)
                if lot.destination and has_reached(campaign, vessel, lot.destination)
            ]
        )
