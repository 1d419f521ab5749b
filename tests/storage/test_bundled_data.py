from fernstern.rules.starslayers.travel.tariff import Rate, Tariff
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.rule_tables import book_tariff
from tests.book import FENDER_PLANETS, PSI_PATHS

HOUR = 3600
ATLAS = read_atlas()


def test_the_tariff_is_the_books():
    assert book_tariff() == Tariff(
        cluster=Rate(24 * HOUR, 10),
        path=Rate(HOUR, 1),
        system_jump=Rate(HOUR, 10),
        normal_space=Rate(24 * HOUR, 0),
        fuel_price=50,
        system_calculation=20,
        interstellar_calculation=25,
        path_calculation=30,
    )


def test_the_galaxy_has_the_books_paths_and_owns_up_to_being_reconstructed():
    assert {path.name for path in ATLAS.galaxy.paths} == PSI_PATHS
    assert ATLAS.galaxy.reconstructed


def test_four_regions_share_the_galaxy_without_gap_or_overlap():
    regions = ATLAS.galaxy.regions
    assert len(regions) == 4
    assert sorted(hex_ for region in regions for hex_ in region.area) == sorted(ATLAS.galaxy.grid.area)


def test_both_paths_of_the_books_example_cross_the_empire():
    paths = {path.name: path for path in ATLAS.galaxy.paths}
    for name in ("Aresweg", "Interspace"):
        assert "Empire" in {ATLAS.galaxy.region_at(hex_).name for hex_ in paths[name].hexes}


def test_fender_is_linked_and_has_the_books_planets():
    fender = ATLAS.system_map("Fender")
    assert {world.name for world in fender.worlds} == FENDER_PLANETS
    assert (fender.main_world.name, fender.reconstructed) == ("Mol-Radam", True)
