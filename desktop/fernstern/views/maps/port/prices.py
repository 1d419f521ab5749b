"""Changing the prices of one starport."""

from collections.abc import Mapping
from functools import partial

from fernstern.campaign.commands.port.services import SetPortPrice
from fernstern.campaign.travel.ports import has_port, own_prices, prices_at
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.prices import CUSTOMS, highest_price, price_names
from fernstern.views.kit.section import Section
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, clear, column, row
from fernstern.views.maps.port.counter import price_text, usually


class PricesSection(Section):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(model)
        self._names = {key: render(name) for key, name in price_names(model.campaign.rules).items()}
        self.choice = ChoiceField(tr("Price to change"), self._names)
        self.choice.setMaxVisibleItems(16)
        self.price = WholeField(tr("Price here"), 0, 0)
        self.price.setFixedWidth(116)
        self.note = Label(role="fine", wrap=True)
        self._changes = column(spacing=4)
        self._listed: Mapping[str, tuple[int, str]] = {}
        self.setLayout(column(row(self.choice, self.price, spacing=6), self.note, self._changes, spacing=5))
        self.choice.activated.connect(self.refresh)
        self.price.valueChanged.connect(lambda price: self._set(self.choice.choice, price))

    def _set(self, key: str, price: int | None = None) -> None:
        position = self.model.vessel.position
        system, body = position.system or "", position.body or ""
        series = None if price is None else f"price {system} {body} {key}"
        self.model.run(SetPortPrice(system, body, key, price), series)

    def refresh(self) -> None:
        campaign, position, key = self.model.campaign, self.model.vessel.position, self.choice.choice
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
        listed = {key: (own[key], usually(self.model, key)) for key in self._names if key in own}
        if listed != self._listed:
            self._listed = listed
            self._list_changes()

    def _list_changes(self) -> None:
        clear(self._changes)
        for key, (price, usual) in self._listed.items():
            figure = Label(f"* {price_text(key, price)}", "warning")
            set_tip(figure, usual)
            reset = button(tr("Reset"), partial(self._set, key), "link")
            reset.setAccessibleName(tr("Reset: {name}", name=self._names[key]))
            self._changes.addLayout(row(ElidedLabel(self._names[key]), STRETCH, figure, reset))
