import pytest

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Refusal
from fernstern.rules.skirmish.starting import spread_out, with_unit_in
from fernstern.rules.skirmish.state import SkirmishEncounter, Unit
from fernstern.storage.fights.armoury import armoury


def starting_in(rules, *cells):
    sheet = next(iter(armoury(rules).templates.values())).sheet
    units = (Unit(id=str(n), name=f"No. {n}", side="1", sheet=sheet, cell=at) for n, at in enumerate(cells))
    sides = (Side("1", "Us"), Side("2", "Them"))
    return SkirmishEncounter(rules=rules, sides=sides, units=tuple(units), scene=armoury(rules).scene)


def test_the_second_on_a_square_takes_the_nearest_free_one():
    encounter = starting_in("spacewar", Cell(0, 0, 1), Cell(0, 0, 1), Cell(0, 1, 1), Cell(0, 0, 2))
    cells = [unit.cell for unit in spread_out(mechanics_of("spacewar"), encounter).units]
    assert cells == [Cell(0, 0, 1), Cell(1, 0, 1), Cell(0, 1, 1), Cell(0, 0, 2)]


def test_a_band_holds_any_number():
    encounter = starting_in("d6", Cell(0, 0), Cell(0, 0))
    assert spread_out(mechanics_of("d6"), encounter) == encounter


def test_nobody_is_put_on_a_square_that_is_taken():
    encounter = starting_in("entaria", Cell(0, 0), Cell(1, 0))
    with pytest.raises(Refusal):
        with_unit_in(mechanics_of("entaria"), encounter, encounter.units[1], Cell(0, 0))
