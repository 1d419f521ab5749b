"""Changing the prices of one starport."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.port.services import SetPortPrice
from fernstern.campaign.travel.ports import has_port, own_prices, prices_at
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.prices import CUSTOMS, highest_price, price_names
from fernstern.views.fleet.counter import price_text, usually
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row


class PricesSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self._names = {key: render(name) for key, name in price_names(model.campaign.rules).items()}
        self.choice = ChoiceField(tr("Price to change"), self._names)
        self.choice.setMaxVisibleItems(16)
        self.price = WholeField(tr("Price here"), 0, 0)
        self.price.setFixedWidth(116)
        self.note = Label(role="fine", wrap=True)
        changes = column(spacing=4)
        self._changes = KeyedList(changes, self._change_row)
        self.setLayout(column(row(self.choice, self.price, spacing=6), self.note, changes, spacing=5))
        self.choice.activated.connect(self._refresh)
        self.price.valueChanged.connect(lambda price: self._set(self.choice.choice, price))
        follow(self, self._refresh, model.changed)

    def _set(self, key: str, price: int | None = None) -> None:
        position = self._model.vessel.position
        system, body = position.system or "", position.body or ""
        series = None if price is None else f"price {system} {body} {key}"
        self._model.run(SetPortPrice(system, body, key, price), series)

    def _refresh(self) -> None:
        campaign, position, key = self._model.campaign, self._model.vessel.position, self.choice.choice
        port = has_port(campaign, position)
        if self.price.maximum() != highest_price(key):
            self.price.show_value(0)
            self.price.setMaximum(highest_price(key))
            self.price.setSuffix(" %" if key == CUSTOMS else " Cr")
        self.price.show_value(prices_at(campaign, position).whole(key))
        self.price.setEnabled(port)
        self.note.setText(
            tr("A change holds at this starport alone.") if port else tr("There is no starport here.")
        )
        own = own_prices(campaign, position)
        self._changes.show([(key, own[key], usually(self._model, key)) for key in self._names if key in own])

    def _change_row(self, change: tuple[str, int, str]) -> QFrame:
        key, price, usual = change
        figure = Label(f"* {price_text(key, price)}", "warning")
        set_tip(figure, usual)
        reset = button(tr("Reset"), partial(self._set, key), "link")
        reset.setAccessibleName(tr("Reset: {name}", name=self._names[key]))
        return framed(row(ElidedLabel(self._names[key]), STRETCH, figure, reset))
