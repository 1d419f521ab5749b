"""The starport's shop."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.port.equipment import BuySpares, BuyWare
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.prices import HIGHEST_PRICE
from fernstern.rules.starslayers.ships.equipment import SHELVES, WARES, room_for_spares
from fernstern.views.fleet.counter import Counter
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.fields import WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, row


class EquipmentSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self._counter = counter = Counter(model)
        self.held: dict[str, Label] = {}
        for title, wares in SHELVES:
            shelf = heading(render(title))
            shelf.setContentsMargins(0, 6, 0, 0)
            counter.note(shelf)
            for ware in wares:
                name, held = ElidedLabel(render(ware.name)), Label(role="good")
                set_tip(name, name.text())
                set_tip(held, tr("Aboard now"))
                line = counter.sell(
                    row(name, held, STRETCH, spacing=6), tr("Buy"), partial(self._buy, ware.id)
                )
                line.button.setAccessibleName(tr("Buy: {ware}", ware=ware.name))
                self.held[ware.id] = held

        self.spares, self.stock = (
            WholeField(tr("Spares to buy"), 0, HIGHEST_PRICE, " Cr"),
            Label(role="fine", wrap=True),
        )
        self.spares.setKeyboardTracking(True)
        self.spares.setMinimumWidth(90)
        self.spares.setSingleStep(100)
        self.spares.show_value(500)
        self.spares.valueChanged.connect(counter.refresh)
        line = counter.sell(self.spares, tr("Buy"), lambda: BuySpares(model.vessel.id, self.spares.value()))
        line.button.setAccessibleName(tr("Buy spares"))
        self.spares.setPrefix(tr("Spares:") + " ")
        counter.note(self.stock)
        self.setLayout(counter)
        follow(self, self._refresh, model.changed)

    def _buy(self, ware: str) -> BuyWare:
        return BuyWare(self._model.vessel.id, ware)

    def _refresh(self) -> None:
        ship = self._model.vessel.ship
        for id_, label in self.held.items():
            count = WARES[id_].held(ship.outfit)
            label.setText(f"×{formats.number(count)}" if count else "")
        room = room_for_spares(self._model.campaign.rules, ship)
        self.stock.setText(
            tr(
                "Spares aboard: {worth:credits}, with room for {room:credits} more.",
                worth=ship.outfit.spares,
                room=room,
            )
        )
        self._counter.refresh()
