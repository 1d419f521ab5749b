"""The fields for choosing fuel, missiles, cargo and people that are aboard a ship."""

from collections.abc import Hashable

from PySide6.QtWidgets import QWidget

from fernstern.campaign.parts.spoils import Goods
from fernstern.campaign.state import Vessel
from fernstern.language import render, tr
from fernstern.rules.common.units import TE
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.rules.starslayers.ships.words import ORDNANCE_NAMES
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute, entry
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.fields import FlagField
from fernstern.views.kit.widgets.labels import ElidedLabel, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row


def _chosen(name: str, item: Hashable) -> Part:
    """Whether a set holds the item."""
    whole = attribute(name)
    return Part(
        lambda goods: item in whole.get(goods),
        lambda goods, held: whole.put(
            goods, whole.get(goods) | {item} if held else whole.get(goods) - {item}
        ),
    )


class GoodsFields(QWidget):
    def __init__(self, form: Form[Goods]) -> None:
        super().__init__()
        self._form = form
        self.fuel = form.tenths(tr("Fuel to hand over"), attribute("fuel"), 100_000 * TE, " TE")
        self.fuel.setKeyboardTracking(True)
        self._tank = ElidedLabel()
        self.fuel_row = framed(row(self._tank, self.fuel))
        missiles, ticks = column(spacing=4), column(spacing=4)
        self._missiles = KeyedList[tuple[Ordnance, int], QWidget](missiles, self._missile_row)
        self._ticks = KeyedList[tuple[str, Hashable, str], FlagField](
            ticks, lambda tick: form.flag(tick[2], _chosen(tick[0], tick[1]))
        )
        self.setLayout(column(self.fuel_row, missiles, ticks, spacing=4))

    def _missile_row(self, stock: tuple[Ordnance, int]) -> QWidget:
        kind, count = stock
        name = render(ORDNANCE_NAMES[kind])
        field = self._form.whole(tr("{thing} to hand over", thing=name), entry("ordnance", kind), count)
        field.setKeyboardTracking(True)
        return framed(row(ElidedLabel(f"{name} ({count})"), field))

    def offer(self, giver: Vessel, taker: Vessel) -> None:
        outfit, room = giver.ship.outfit, max(taker.ship.design.tank - taker.fuel, 0)
        self._missiles.show([(kind, count) for kind, count in outfit.ordnance.items() if count])
        lots = [("lots", number, render(lot.title)) for number, lot in enumerate(outfit.cargo.lots)]
        self._ticks.show([*lots, *(("crew", who.id, who.name) for who in giver.ship.crew)])
        self._tank.setText(tr("Fuel ({fuel:fuel})", fuel=giver.fuel))
        set_tip(self.fuel, tr("The tank of {ship} has room for {room:fuel}.", ship=taker.name, room=room))
        self._form.refresh()
