"""Rows of things to pay for: what, the price, and a button."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from fernstern.campaign.state import Campaign, Command
from fernstern.campaign.travel.ports import Bill, own_prices, usual_prices
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.messages import Message
from fernstern.rules.starslayers.prices import CUSTOMS
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip


class Purchase(Command, Protocol):
    def bill(self, campaign: Campaign, /) -> Bill | None: ...


def price_text(key: str, price: int) -> str:
    return formats.percent(price / 100) if key == CUSTOMS else formats.money(price)


def usually(model: CampaignModel, key: str) -> str:
    """What a price would be, if this starport has its own."""
    campaign, position = model.campaign, model.vessel.position
    if key not in own_prices(campaign, position):
        return ""
    return tr(
        "Changed here. Usually {price}.", price=price_text(key, usual_prices(campaign, position).whole(key))
    )


class PriceLabel(Label):
    """A price that is changed at this starport is amber, and has a star."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

    def show_bill(self, bill: Bill | None) -> None:
        changed = usually(self._model, bill.key) if bill else ""
        self.setText(("* " if changed else "") + formats.money(bill.amount) if bill else "–")
        set_role(self, "warning" if changed else "")
        set_tip(self, f"{render(bill.working)}\n{changed}".strip() if bill else "")


class Line(NamedTuple):
    price: PriceLabel
    button: CommandButton
    purchase: Callable[[], Purchase | Message]


class Counter(QGridLayout):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self._lines: list[Line] = []
        self.setContentsMargins(0, 0, 0, 0)
        self.setHorizontalSpacing(10)
        self.setVerticalSpacing(4)
        self.setColumnStretch(0, 1)

    def sell(self, what: QWidget | QLayout, verb: str, purchase: Callable[[], Purchase | Message]) -> Line:
        line = Line(PriceLabel(self._model), CommandButton(self._model, verb, purchase, "small"), purchase)
        place = self.rowCount()
        if isinstance(what, QLayout):
            self.addLayout(what, place, 0)
        else:
            self.addWidget(what, place, 0)
        self.addWidget(line.price, place, 1)
        self.addWidget(line.button, place, 2)
        self._lines.append(line)
        return line

    def note(self, label: QWidget) -> None:
        self.addWidget(label, self.rowCount(), 0, 1, 3)

    def refresh(self) -> None:
        for line in self._lines:
            purchase = line.purchase()
            line.price.show_bill(
                None if isinstance(purchase, Message) else purchase.bill(self._model.campaign)
            )
            line.button.refresh()
