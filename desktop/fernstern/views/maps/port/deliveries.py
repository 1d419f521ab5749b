"""The lots that have reached their destination."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fleet.cargo import DeliverLot
from fernstern.campaign.parts.deadlines import DeadlineState
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.deadlines import has_reached, is_for
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.prices import HIGHEST_PRICE
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label
from fernstern.views.kit.widgets.layouts import column, framed, row


class _Delivery(NamedTuple):
    vessel: str
    number: int
    title: str
    pay: int
    late: bool


class DeliveriesSection(QWidget):
    """The lots of the whole convoy that can be delivered here."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.setLayout(stack := column(spacing=4))
        self._rows = KeyedList[_Delivery, QWidget](stack, self._row)
        follow(self, self._refresh, model.changed)

    def _row(self, lot: _Delivery) -> QWidget:
        if lot.late:
            return self._late_row(lot)
        command = DeliverLot(lot.vessel, lot.number)
        deliver = button(tr("Deliver"), lambda: self._model.run(command), "primary")
        pay = Label(f"+{formats.money(lot.pay)}" if lot.pay else "", "good")
        line = row(ElidedLabel(lot.title), pay, deliver)
        line.setStretch(0, 1)
        return framed(line)

    def _late_row(self, lot: _Delivery) -> QWidget:
        """The GM says what the lot still earns."""
        pay = WholeField(tr("Pay for the late delivery"), 0, max(lot.pay, HIGHEST_PRICE), " Cr")
        pay.setGroupSeparatorShown(True)
        pay.setKeyboardTracking(True)
        pay.show_value(lot.pay)
        deliver = button(
            tr("Deliver"), lambda: self._model.run(DeliverLot(lot.vessel, lot.number, pay.value())), "primary"
        )
        top, bottom = row(ElidedLabel(lot.title), Label(tr("too late"), "bad")), row(pay, deliver)
        for line in (top, bottom):
            line.setStretch(0, 1)
        return framed(column(top, bottom, spacing=4))

    def _refresh(self) -> None:
        campaign = self._model.campaign
        missed = [each for each in campaign.deadlines if each.state is DeadlineState.MISSED]
        self._rows.show(
            [
                _Delivery(
                    vessel.id, number, render(lot.title), lot.pay, any(is_for(lot, each) for each in missed)
                )
                for vessel in together(campaign, self._model.vessel)
                for number, lot in enumerate(vessel.ship.outfit.cargo.lots)
                if lot.destination and has_reached(campaign, vessel, lot.destination)
            ]
        )
