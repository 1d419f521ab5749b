"""The lots that have reached their destination."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fleet.cargo import DeliverLot
from fernstern.campaign.travel.deadlines import has_reached
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label
from fernstern.views.kit.widgets.layouts import column, framed, row


class DeliveriesSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.setLayout(stack := column(spacing=4))
        self._rows = KeyedList[tuple[int, str, int], QWidget](stack, self._row)
        follow(self, self._refresh, model.changed)

    def _row(self, lot: tuple[int, str, int]) -> QWidget:
        (number, title, pay), model = lot, self._model
        deliver = button(tr("Deliver"), lambda: model.run(DeliverLot(model.vessel.id, number)), "primary")
        line = row(ElidedLabel(title), Label(f"+{formats.money(pay)}" if pay else "", "good"), deliver)
        line.setStretch(0, 1)
        return framed(line)

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        self._rows.show(
            [
                (number, render(lot.title), lot.pay)
                for number, lot in enumerate(vessel.ship.outfit.cargo.lots)
                if lot.destination and has_reached(campaign, vessel, lot.destination)
            ]
        )
