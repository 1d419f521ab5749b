import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.house_rules.groups import Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Choice, Flag
from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES
from fernstern.storage.rule_tables import book_rules
from fernstern.views.house_rules.card import Card


@pytest.fixture
def page(gm):
    gm.window.show_tab(gm.window.house_rules)
    return gm.page


def shown(page):
    return {key for key, editor in page.editors.items() if editor.field.isVisible()}


def test_rules_are_changed_marked_undone_and_reset(gm, page):
    for key, typed in (("equipment.turret.C", "14000"), ("travel.path.fuel", "0.2"), ("grid_scan.C", "7")):
        gm.fill(page.editors[key].field, f"{typed}\n")
    gm.press("The step onto a psi path is fast too")
    house = {"equipment.turret.C": 14000, "travel.path.fuel": 2, "grid_scan.C": 420}
    assert gm.campaign.rules.house == {**house, "travel.fast_into_paths": True}
    assert "4 values changed" in gm.texts(page)
    gm.undo()
    assert not page.editors["travel.fast_into_paths"].field.isChecked()
    gm.press("Reset Turret (C) to 12,500 Cr")
    assert page.editors["equipment.turret.C"].field.text() == "12,500"
    gm.press("Reset all")
    assert gm.campaign.rules.house == {}
    assert not any(editor.reset.isVisible() for editor in page.editors.values())


def test_stepping_a_field_is_one_step_to_undo(gm, page):
    before, field = gm.campaign, page.editors["port.fuel"].field
    field.setFocus()
    for _ in range(3):
        gm.key(Qt.Key.Key_Up)
    assert gm.campaign.tariff.fuel_price == 53
    gm.undo()
    assert (gm.campaign, field.value()) == (before, 50)


def test_every_rule_is_on_the_page_and_can_be_found(gm, page):
    assert shown(page) == set(book_rules().book)
    gm.type("spacecom")
    assert shown(page) == {"message.spacecom", "message.spacecom_hours"}
    gm.press("Only reconstructed")
    assert shown(page) == {"message.spacecom_hours"}
    gm.press("Only changed")
    assert "No rule matches." in gm.texts(page)


def test_a_grid_can_hold_flags_and_choices(gm, monkeypatch):
    sides = Choice({"left": msg("Left"), "right": msg("Right")})
    rows = (HouseRule("arc", msg("Arc"), Flag()),)
    grid = Grid({"bow": msg("Bow"), "side": msg("Side")}, rows, kinds={"side": sides}, guessed=("arc.side",))
    for rule in grid.rules:
        monkeypatch.setitem(HOUSE_RULES, rule.key, rule)
    rules = Rulebook({**book_rules().book, "arc.bow": False, "arc.side": "left"})
    gm.model.replace(evolve(gm.campaign, rules=rules))
    card = Card(gm.model, Group(msg("Arcs"), (grid,)))
    gm.qtbot.addWidget(card)
    card.show()
    gm.press("Arc (Bow)", card)
    QTest.keyClick(card.entries[0].editors[1].field, Qt.Key.Key_Down)
    QTest.keyClick(card.entries[0].editors[1].field, Qt.Key.Key_Return)
    assert gm.campaign.rules.house == {"arc.bow": True, "arc.side": "right"}
    assert "reconstructed" in gm.texts(card)


def test_one_day_is_singular_in_german(start):
    gm = start(language="de")
    gm.window.show_tab(gm.window.house_rules)
    field = gm.page.editors["grid_scan.world"].field
    gm.fill(field, "1\n")
    assert (field.text(), gm.campaign.rules["grid_scan.world"]) == ("1 Tag", 24 * 3600)
    assert "1 Tag bis 999 Tage" in field.toolTip()
