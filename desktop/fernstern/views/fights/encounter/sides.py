"""The sides of an encounter, each with its switches, its templates and its units."""

from typing import Any

from attrs import evolve
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from fernstern.language import render, tr
from fernstern.models.fights.encounters import further_side
from fernstern.rules.fights.lineup import has_spare_side, with_side
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import msg
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.fights.encounter.system_editor import AnyEditorParts
from fernstern.views.kit import theme
from fernstern.views.kit.forms.parts import Part, attribute
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, scrolling

_ROOM_FOR_A_SIDE = 368
_HANDED_OVER = Part(lambda side: side.handed_over, lambda side, on: evolve(side, automatic=on))


class SideBox(QFrame):
    def __init__(self, draft: Draft[Any], parts: AnyEditorParts, side: Side) -> None:
        super().__init__()
        set_role(self, "floating")
        self._draft, self._parts, self._side = draft, parts, side
        self._form = form = draft.side_form(lambda: self._side)
        name = form.text(tr("Name of the side"), attribute("name"))
        name.setFont(theme.font(14, bold=True))
        self._remove = icon_button("close", tr("Remove the side"), self._remove_side)
        by_hand = form.flag(tr("Rolls real dice"), attribute("by_hand"))
        set_tip(by_hand, tr("You type in this side's dice. Otherwise the app rolls for it."))
        friendly = form.flag(tr("Figures on the table"), attribute("friendly"))
        set_tip(friendly, tr("The players see this side's figures. Otherwise they see a rough condition."))
        automatic = form.flag(tr("Automatic pilots"), _HANDED_OVER)
        set_tip(automatic, tr("In the fight, one key plays all the turns of this side."))
        self._templates = parts.templates(side)
        self._empty = Label(render(parts.nobody_yet), "quiet", wrap=True)
        stack = column(spacing=4)
        self._rows = KeyedList(stack, parts.unit_row, parts.show_unit, key=parts.row_key)
        head = (row(name, self._remove), row(by_hand, friendly, STRETCH, spacing=10), automatic)
        # The units come last, so that no template moves away from under a second click.
        self.setLayout(column(*head, self._templates, self._empty, stack, STRETCH, spacing=6, margins=10))

    def show_side(self, side: Side) -> None:
        self._side, encounter = side, self._draft.encounter
        self._form.refresh()
        self.setAccessibleName(side.name)
        self._parts.show_templates(self._templates, side)
        spare = has_spare_side(encounter)
        self._remove.setEnabled(spare)
        needed = tr("An encounter needs two different sides or more.")
        set_tip(self._remove, tr("Remove the side") if spare else needed)
        units = [unit for unit in encounter.units if unit.side == side.id]
        self._empty.setVisible(not units)
        self._rows.show(units)

    def _remove_side(self) -> None:
        self._draft.edit(lambda old: self._parts.without_side(old, self._side.id), msg("Remove the side"))


class Sides(QWidget):
    """The sides of an encounter, in as many columns as there is room for."""

    def __init__(self, draft: Draft[Any], parts: AnyEditorParts) -> None:
        super().__init__()
        self._draft, self._grid = draft, QGridLayout()
        self._grid.setSpacing(10)
        self._boxes: KeyedList[Side, SideBox] = KeyedList(
            self._grid, lambda side: SideBox(draft, parts, side), SideBox.show_side, key=lambda side: side.id
        )
        add = button(tr("Add a side"), self._add_side, "small")
        self._area = scrolling(column(self._grid, row(add, STRETCH), STRETCH))
        self.setLayout(column(self._area))

    def show_sides(self) -> None:
        self._boxes.show(self._draft.encounter.sides)
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        across = max(min(self.width() // _ROOM_FOR_A_SIDE, len(self._boxes)), 1)
        self._boxes.set_across(across)
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, int(place < across))

    def _add_side(self) -> None:
        self._draft.edit(lambda old: with_side(old, further_side(old.sides)), msg("Add a side"))
        # Laid out at once, or there would be nothing to scroll to yet.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        *_, last = self._boxes
        self._area.verticalScrollBar().setValue(last.y())
