"""The encounter editor, under each skirmish system."""

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, mechanics_of
from fernstern.language import render
from fernstern.language.catalogue import set_language
from fernstern.models.campaign import CampaignModel
from fernstern.models.fights.encounters import EncounterModel
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish.state import SkirmishEncounter, Unit
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.views.drawing.board.field_widget import FieldBoard
from fernstern.views.fights.encounter.editor import EncounterEditor
from fernstern.views.fights.registry import editor_of
from fernstern.views.fights.skirmish.encounter.unit_form import UnitForm
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.toast import Toast
from tests.gui.bare import all_named, drag, fill, named, press, right_click, stand_alone, texts
from tests.gui.driver import LEFT


def first_template(system, language="en"):
    return next(iter(armoury(system, language).templates.values()))


class WatchedEditor(EncounterEditor):
    """With the window's toast, and a note of the last step to undo."""

    def __init__(self, system):
        sides = (Side("1", "Us", True), Side("2", "Them"))
        encounter = SkirmishEncounter(rules=system, sides=sides, scene=armoury(system).scene)
        self.model = model = CampaignModel(fresh_campaign(read_atlas("galaxy"), seed=1))
        super().__init__(EncounterModel(model, lambda campaign: encounter, model), editor_of(system))
        self.board, self.toast, run = self.findChild(FieldBoard), Toast(self), model.run
        model.refused.connect(lambda message: self.toast.tell(render(message)))

        def watch(command, series=None):
            self.step = (render(command.label), series and series.removeprefix(f"{system}:0 "))
            return run(command, series)

        model.run = watch

    @property
    def encounter(self):
        return self.model.campaign.encounters[0]


@pytest.fixture
def edit(qtbot):
    def edit(system):
        editor = stand_alone(qtbot, lambda: WatchedEditor(system), (1140, 600))
        for side in ("Us", "Them"):
            press(named(editor, side), f"Add {first_template(system).name}")
        return editor

    return edit


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_units_are_added_edited_copied_and_removed(edit, system):
    editor = edit(system)
    assert [unit.side for unit in editor.encounter.units] == ["1", "2"]
    form = editor.findChild(UnitForm)
    fill(named(form, "Name"), "Raider")
    assert editor.step == ("Edit Raider", "unit 2 name")
    QTest.keyClick(named(form, "Temperament"), Qt.Key.Key_Down)
    QTest.keyClick(named(form, "Temperament"), Qt.Key.Key_Return)
    press(form, "Hidden")
    press(editor, "Duplicate Raider")
    press(editor, "Remove Raider")
    twin = editor.encounter.units[-1]
    assert (twin.name, twin.hidden, twin.temperament) == ("Raider 2", True, Temperament.CAUTIOUS)
    assert len(editor.encounter.units) == 2
    assert editor.size().toTuple() == (1140, 600)


def test_sides_are_edited_and_take_their_units_along(edit):
    editor = edit("d6")
    assert not named(editor, "Remove the side").isEnabled()
    press(editor, "Add a side")
    press(named(editor, "Third party"), "Rolls real dice")
    fill(named(named(editor, "Third party"), "Name of the side"), "Customs")
    press(named(editor, "Them"), "Remove the side")
    assert editor.encounter.sides == (Side("1", "Us", True), Side("3", "Customs", by_hand=True))
    assert [unit.side for unit in editor.encounter.units] == ["1"]


def test_an_empty_name_is_refused_in_place(edit):
    editor = edit("d6")
    before = editor.encounter
    fill(named(editor.findChild(UnitForm), "Name"), " ")
    assert editor.encounter == before
    assert "A name needs 1 to 60 characters." in texts(editor)


@pytest.mark.parametrize(("system", "goal"), [("d6", Cell(2, 0)), ("spacewar", Cell(5, 2, 1))])
def test_dragging_sets_the_starting_place(edit, system, goal):
    editor = edit(system)
    drag(editor.board, editor.board.pixel_of("1"), editor.board.pixel_of(goal))
    assert editor.encounter.units[0].cell == goal


def test_two_cannot_start_in_one_cell(edit):
    editor = edit("entaria")
    before = editor.encounter
    drag(editor.board, editor.board.pixel_of("1"), editor.board.pixel_of("2"))
    assert editor.encounter == before
    assert "starts there already" in editor.toast.text()


def test_terrain_is_laid_from_the_menu_and_with_the_brush(edit):
    editor = edit("spacewar")
    board = editor.board
    right_click(board, board.pixel_of(Cell(6, 1, 2)))
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    QTest.keyClick(named(editor, "Terrain"), Qt.Key.Key_Down)
    QTest.mouseClick(board, LEFT, pos=board.pixel_of(Cell(7, 1, 0)))
    assert {patch.cell for patch in board.stage.board.field.patches} == {Cell(6, 1, 2), Cell(7, 1, 0)}


def test_a_smaller_field_pulls_the_units_in(edit):
    editor = edit("spacewar")
    press(editor, "Scene and rules")
    assert render(mechanics_of("spacewar").credit) in texts(editor)
    fill(named(editor, "Squares across"), "8")
    assert editor.encounter.units[1].cell.x == 7


def test_in_a_fight_the_unit_form_sets_the_fate(qtbot):
    form, heard = stand_alone(qtbot, UnitForm, (330, 900)), []
    unit = Unit(id="1", name="Kite", side="1", sheet=first_template("d6").sheet)
    form.show_unit(unit)
    form.proposed.connect(lambda *values: heard.append(values))
    QTest.keyClick(all_named(form, "Fate")[0], Qt.Key.Key_Down)
    QTest.keyClick(all_named(form, "Fate")[0], Qt.Key.Key_Return)
    assert heard == [(evolve(unit, fate=Fate.ESCAPED), "fate")]


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_every_form_fits_the_panel_in_german_with_all_folds_open(qtbot, system):
    editor = stand_alone(qtbot, lambda: FormEditor(in_play=True), (330, 600), "de")
    try:
        for value in (armoury(system, "de").scene, first_template(system, "de").sheet):
            editor.show_value(value)
            while closed := [fold for fold in editor.findChildren(Fold) if fold.content is None]:
                for fold in closed:
                    fold.open_in_place()
            QApplication.processEvents()
            assert editor.minimumSizeHint().width() <= 330
    finally:
        set_language("en")
