"""A map that opened once opens for ever, with nothing lost."""

from pathlib import Path

from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import Body, BodyKind, Galaxy, PsiPath, Region, StarSystem, SystemMap
from fernstern.storage.maps.atlas import read_atlas

GALAXY_FILE = str(Path(__file__).with_name("format-1-galaxy.toml"))


def test_a_galaxy_of_format_1_opens_whole():
    run = (Hex(4, 1), Hex(4, 2), Hex(4, 3), Hex(4, 4), Hex(5, 4))
    assert read_atlas(GALAXY_FILE).galaxy == Galaxy(
        name="Old reach",
        grid=Grid.rectangle(12, 8, Layout.ODD_Q),
        reconstructed=True,
        notes="Drawn from memory.",
        translations={"de": {"Marches": "Marken"}},
        systems=(
            StarSystem("home", "Älpha", Hex(2, 3), map="format-1-system.toml"),
            StarSystem("Beta", "Beta", Hex(12, 8), hidden=True, notes="Pirates."),
        ),
        paths=(PsiPath("run", "North run", run, colour="#4cc9f0", hidden=True, notes="Unstable."),),
        regions=(Region("Marches", Area.of([Hex(1, 2), Hex(2, 2), Hex(3, 2), Hex(7, 7)]), "#f2647c"),),
    )


def test_the_system_of_format_1_that_it_links_to_opens_whole():
    assert read_atlas(GALAXY_FILE).system_map("home") == SystemMap(
        name="Älpha",
        grid=Grid.disc(3, Layout.EVEN_R),
        reconstructed=True,
        notes="A young star.",
        translations={"de": {"Haven": "Hafen"}},
        bodies=(
            Body("Sun", "Sun", Hex(4, 4), BodyKind.STAR, Look.STAR),
            Body("Speck", "Speck", Hex(5, 4), BodyKind.MOON, Look.MOON),
            Body("capital", "Haven", Hex(5, 4), BodyKind.PLANET, Look.OCEAN, main=True, port=True),
            Body(
                "Watch", "Watch", Hex(3, 4), BodyKind.STATION, Look.STATION, hidden=True, notes="Listens in."
            ),
            Body("Shards", "Shards", Hex(4, 2), BodyKind.BELT, Look.BELT),
            Body("Veil", "Veil", Hex(4, 6), BodyKind.NEBULA, Look.NEBULA),
        ),
        entries=(
            RimEntry(Hex(1, 4), (1, 10), (1, 20)),
            RimEntry(Hex(7, 4), (11, 20), (1, 19)),
            RimEntry(Hex(4, 1), (11, 20), (20, 20)),
        ),
    )
