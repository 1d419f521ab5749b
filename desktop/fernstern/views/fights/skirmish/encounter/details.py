"""The right of the editor: the chosen unit's form or the scene's."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.fights.board import Field
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.roster import Role
from fernstern.rules.skirmish.state import AnySkirmishEncounter, Scene, Unit
from fernstern.views.fights.skirmish.encounter.unit_form import UnitForm
from fernstern.views.fights.skirmish.roster.cards import APPEARANCE
from fernstern.views.fleet.appearance import AppearanceField
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import Label, heading, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling

_WIDTH, _FIELD_WIDTH = 346, 140


class Details(QWidget):
    side_chosen = Signal(str)
    cell_chosen = Signal(object)
    rank_chosen = Signal(int)
    adoption_wanted = Signal(object)
    """With the `Role` that the unit is to have on the roster."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(_WIDTH)
        self.unit_form, self.scene_form = UnitForm(in_play=False), FormEditor(in_play=False)
        self._side: ChoiceField[str] = ChoiceField(tr("Side"), commits=True)
        self._side.proposed.connect(lambda: self.side_chosen.emit(self._side.choice))
        self._place: ChoiceField[Any] = ChoiceField("", commits=True)
        self._place.proposed.connect(lambda: self.cell_chosen.emit(self._place.choice))
        self._place_name = Label()
        self._place_line = framed(row(self._place_name, STRETCH, self._place))
        self._rank: ChoiceField[int] = ChoiceField(tr("Place in the lineup"), commits=True)
        self._rank.proposed.connect(lambda: self.rank_chosen.emit(self._rank.choice))
        set_tip(self._rank, tr("The order of turns, where the rules have no other or there is a tie."))
        self._adopt = button(tr("Put on the roster"), lambda: self.adoption_wanted.emit(Role.OTHER), "small")
        self._keep = button(
            tr("Keep as a template"), lambda: self.adoption_wanted.emit(Role.TEMPLATE), "small"
        )
        self._on_roster = Label(
            tr("On the roster. Its figures and damage are changed there too."), "fine", wrap=True
        )
        self._shared = Label(tr("Tables and options hold for the whole campaign."), "fine", wrap=True)
        for field in (self._side, self._place, self._rank):
            field.setFixedSize(_FIELD_WIDTH, 29)
        self.unit_form.extras.addLayout(row(Label(tr("Side")), STRETCH, self._side))
        self.unit_form.extras.addWidget(self._place_line)
        self.unit_form.extras.addLayout(row(Label(self._rank.accessibleName()), STRETCH, self._rank))
        self.unit_form.extras.addWidget(self._on_roster)
        self.unit_form.extras.addLayout(row(self._adopt, self._keep, STRETCH, spacing=4))
        self._credit = Label(role="fine", wrap=True)
        margins = (12, 0, 8, 8)
        self._scene_page = scrolling(
            column(self._shared, self.scene_form, 8, self._credit, STRETCH, margins=margins)
        )
        self._setting: tuple[AnyMechanics, Scene] | None = None
        looks = self.unit_form.form.bind(AppearanceField(self._hull_with), APPEARANCE)
        self._unit_page = scrolling(
            column(self.unit_form, 8, heading(looks.accessibleName()), looks, STRETCH, margins=margins)
        )
        self._scene_switch = button(tr("Scene and rules"), lambda: self.turn_to(unit=False), "switch")
        self._unit_switch = button(tr("Participant"), lambda: self.turn_to(unit=True), "switch")
        for switch in (self._scene_switch, self._unit_switch):
            switch.setCheckable(True)
        switches = row(self._scene_switch, self._unit_switch, spacing=4, margins=(12, 12, 12, 0))
        self.setLayout(column(switches, self._scene_page, self._unit_page))
        self.turn_to(unit=False)

    def _hull_with(self, appearance: Appearance) -> Hull:
        assert self._setting is not None
        mechanics, scene = self._setting
        return mechanics.look(APPEARANCE.put(self.unit_form.value, appearance), scene).hull

    def turn_to(self, *, unit: bool) -> None:
        self._scene_switch.setChecked(not unit)
        self._unit_switch.setChecked(unit)
        self._scene_page.setVisible(not unit)
        self._unit_page.setVisible(unit)

    def show_details(
        self,
        mechanics: AnyMechanics,
        encounter: AnySkirmishEncounter,
        unit: Unit[Any] | None,
        *,
        has_roster: bool,
    ) -> None:
        self._setting = mechanics, encounter.scene
        self.scene_form.show_value(encounter.scene)
        self._credit.setText(render(mechanics.credit))
        self._shared.setVisible(has_roster)
        self._unit_switch.setEnabled(unit is not None)
        if unit is None:
            self.turn_to(unit=False)
            return
        self.unit_form.show_unit(unit)
        self._side.offer({side.id: side.name for side in encounter.sides})
        self._side.show_value(unit.side)
        self._rank.offer({rank: f"{rank + 1}." for rank in range(len(encounter.units))})
        self._rank.show_value(encounter.units.index(unit))
        self._on_roster.setVisible(has_roster and bool(unit.member))
        self._adopt.setVisible(has_roster and not unit.member)
        self._keep.setVisible(has_roster)
        ground = mechanics.ground(encounter.scene)
        if isinstance(ground, Field):
            name, levels = tr("Altitude"), reversed(list(enumerate(ground.levels)))
            places = {unit.cell._replace(level=number): render(level) for number, level in levels}
        else:
            name = tr("Starts at")
            places = {unit.cell._replace(x=number): render(band.title) for number, band in enumerate(ground)}
        self._place_name.setText(name)
        self._place.setAccessibleName(name)
        self._place.offer(places)
        self._place.show_value(unit.cell)
        self._place_line.setVisible(len(places) > 1)
