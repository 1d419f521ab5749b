"""An encounter: its sides with their ships, and how it opens."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from fernstern.language import tr
from fernstern.models.fights.encounters import EncounterModel
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.views.fights.encounter.parts import EncounterPart, Heading, Notes, Starter
from fernstern.views.fights.starslayers.preparing import ShipPreparation
from fernstern.views.fights.starslayers.scene_panel import ScenePanel
from fernstern.views.fights.starslayers.side_column import SideColumn
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling
from fernstern.views.kit.widgets.tab_order import tab_as_laid_out

_SCENE_WIDTH, _LEAST_SIDE_WIDTH = 304, 380


class EncounterEditor(EncounterPart):
    def __init__(self, preparation: EncounterModel) -> None:
        super().__init__(preparation)
        self._ships = ShipPreparation(preparation)
        self._columns: dict[str, SideColumn] = {}
        self._across = 0
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(10)
        self._sides, self._scene = scrolling(self._grid), ScenePanel(self._ships)
        head = Heading(preparation, button(tr("Add a side"), self._add_side))
        middle = column(head, self._sides, Notes(preparation), spacing=10, margins=12)
        scene = scrolling(column(self._scene, STRETCH, margins=(12, 12, 12, 0)))
        right = framed(column(scene, column(Starter(preparation), margins=(12, 0, 12, 12))), "side")
        right.setFixedWidth(_SCENE_WIDTH)
        self.setLayout(row(middle, right, spacing=0))

    def refresh(self) -> None:
        encounter = self._ships.encounter
        self._show_sides(encounter)
        self._scene.show_encounter(encounter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._columns and self._columns_across() != self._across:
            self._lay_out_columns()

    def _add_side(self) -> None:
        self._ships.add_side()
        *_, last = self._columns.values()
        # Laid out at once, or there would be nothing to scroll to yet.
        last.show()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._sides.verticalScrollBar().setValue(last.y())

    def _show_sides(self, encounter: Encounter) -> None:
        if [side.id for side in encounter.sides] != list(self._columns):
            old, self._columns = self._columns, {}
            for side in encounter.sides:
                if (side_column := old.pop(side.id, None)) is None:
                    side_column = SideColumn(self._ships, side)
                    side_column.grown.connect(self._mend_tab_order)
                self._columns[side.id] = side_column
            for side_column in old.values():
                self._grid.removeWidget(side_column)
                side_column.hide()
                side_column.deleteLater()
            self._lay_out_columns()
        for side in encounter.sides:
            self._columns[side.id].show_side(side, encounter)

    def _columns_across(self) -> int:
        room = self.width() - _SCENE_WIDTH
        return min(max(room // _LEAST_SIDE_WIDTH, 1), len(self._columns))

    def _lay_out_columns(self) -> None:
        self._across = across = self._columns_across()
        for place, side_column in enumerate(self._columns.values()):
            self._grid.removeWidget(side_column)
            self._grid.addWidget(side_column, *divmod(place, across))
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, int(place < across))
        self._mend_tab_order()

    def _mend_tab_order(self) -> None:
        tab_as_laid_out(self)
