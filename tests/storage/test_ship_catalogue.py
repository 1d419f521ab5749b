import pytest

from fernstern.rules.messages import BadInput
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.storage.ship_catalogue import find_design, ship_catalogue

# Size, the eight values, guns, bays, typical pilot, tank in TE, cooldown in hours, crew.
BOOK = {
    "imperial-fighter": ("B", [20, 0, 15, 0, 5, 15, 2, 12], "bow", (0, 0), 15, 10, 5, (1, 1)),
    "shark": ("C", [40, 20, 10, 10, 4, 12, 3, 12], "bow top", (2, 2), 15, 30, 5, (18, 36)),
    "skuzy": ("B", [10, 10, 10, 10, 4, 12, 2, 10], "bow", (0, 0), 13, 10, None, (2, 2)),
    "strider": ("C", [50, 15, 15, 15, 3, 10, 1, 10], "bow top", (0, 2), 14, 50, 10, (6, 12)),
    "vandenberg": ("C", [60, 20, 15, 10, 2, 11, 1, 12], "bow", (0, 2), 14, 60, 10, (10, 20)),
    "shuttle": ("B", [20, 15, 15, 15, 2, 8, 0, 10], "", (0, 0), 12, 40, 10, (40, 80)),
}


def test_the_catalogue_is_the_books():
    assert {
        id_: (
            design.size.value,
            [design.stats[stat] for stat in Stat],
            " ".join(mount.value for mount in design.guns),
            (design.bays, design.most_bays),
            design.typical_pilot,
            design.tank / 10,
            design.cooldown and design.cooldown / 3600,
            (design.least_crew, design.most_crew),
        )
        for id_, design in ship_catalogue().items()
    } == BOOK


def test_a_ship_is_found_by_name_and_a_typo_gets_a_guess():
    assert find_design("CIVIL shuttle").id == "shuttle"
    with pytest.raises(BadInput) as problem:
        find_design("stryder")
    assert problem.value.message.arguments["guess"] == "strider"
