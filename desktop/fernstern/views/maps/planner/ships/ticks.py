"""A list of ships to tick."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QCheckBox

from fernstern.campaign.state import Vessel
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import menu_text

_Choice = tuple[Vessel, bool]


def ship_ticks(
    layout: QBoxLayout, caption: Callable[[Vessel], str], on_click: Callable[[str, bool], None]
) -> KeyedList[_Choice, QCheckBox]:
    """It shows ships, each with whether it is ticked. `on_click` gets the ship's id and the new state."""

    def make(choice: _Choice) -> QCheckBox:
        tick, id_ = QCheckBox(), choice[0].id
        tick.clicked.connect(lambda ticked: on_click(id_, ticked))
        return tick

    def show(tick: QCheckBox, choice: _Choice) -> None:
        tick.setText(menu_text(caption(choice[0])))
        tick.setChecked(choice[1])

    return KeyedList(layout, make, show, key=lambda choice: choice[0].id)
