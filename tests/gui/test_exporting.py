import base64
import io
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFileDialog

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.underlays import Picture, Underlay
from fernstern.campaign.players.exports import export_of_campaign, export_of_map
from fernstern.rules.common.progress import Cancelled
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.generators.galaxy import GalaxyWish, invent_galaxy
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.model import Galaxy, PsiPath, StarSystem
from fernstern.rules.messages import BadInput, Refusal
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.views.kit.theme import apply_theme
from fernstern.views.maps.exporting.dialog import ExportDialog
from fernstern.views.maps.exporting.files import exported
from fernstern.views.maps.exporting.options import Format, Options, Paper
from tests.cli.running import complaint, fernstern

OPEN = Galaxy(name="Own", grid=Grid.rectangle(6, 4), systems=(StarSystem("Alpha", "Alpha", Hex(2, 2)),))
HEXES = st.builds(Hex, st.integers(1, 6), st.integers(1, 4))


@pytest.fixture(autouse=True)
def fonts(qapp):
    apply_theme(qapp)


def file_of(map_, format_, *, players=False, **options):
    return exported(export_of_map(map_, "en", players=players), Options(format_, **options))


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def substance(export, format_):
    """All of a file but a PDF's date and id."""
    content = exported(export, Options(format_, hex_size=20))
    if format_ is not Format.PDF:
        return content
    pages = PdfReader(io.BytesIO(content)).pages
    streams = [page["/Resources"].get("/XObject", {}).values() for page in pages]
    return [p.get_contents().get_data() for p in pages], [s.get_data() for each in streams for s in each]


@pytest.mark.parametrize("format_", Format)
@settings(max_examples=6)
@given(HEXES, HEXES, st.text(min_size=1, max_size=12))
def test_no_secret_leaves_a_trace_in_the_players_file(format_, start, end, words):
    secretive = evolve(
        OPEN,
        notes=words,
        translations={"de": {words: "Geheim"}},
        systems=(
            StarSystem("base", words, start, hidden=True),
            StarSystem("Pirate nest", "Alpha", Hex(2, 2), notes=words, map="nest.toml"),
        ),
        paths=(PsiPath("run", words, tuple(OPEN.grid.layout.line(start, end)), hidden=True),),
    )
    for players in (True, False):
        plain, loaded = (
            substance(export_of_map(m, "en", players=players), format_) for m in (OPEN, secretive)
        )
        assert (plain == loaded) == players


def underlay(right_half, *, on_table):
    image, buffer = QImage(200, 150, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("white"))
    for x in range(120, 200):
        image.setPixelColor(x, 75, QColor(right_half))
    image.save(buffer, "PNG")
    picture = Picture(200, 150, base64.b64encode(buffer.data().data()).decode())
    return {GALAXY: Underlay(picture, on_table=on_table)}


@pytest.mark.parametrize("format_", [Format.PNG, Format.SVG, Format.PDF])
def test_a_picture_is_handed_out_only_as_far_as_the_table_shows_it(format_):
    campaign = fresh_campaign(read_atlas(), seed=1)

    def differ(*, fog, on_table):
        campaigns = (
            evolve(campaign, fog=fog, underlays=underlay(c, on_table=on_table)) for c in ("red", "blue")
        )
        red, blue = (export_of_campaign(c, GALAXY, "en", players=True) for c in campaigns)
        return substance(red, format_) != substance(blue, format_)

    assert differ(fog=False, on_table=True)
    assert not differ(fog=False, on_table=False)
    assert not differ(fog=True, on_table=True)


def test_the_players_get_the_descriptions_of_what_they_know():
    campaign = evolve(fresh_campaign(read_atlas(), seed=1), fog=True)
    for format_ in (Format.CSV, Format.PDF):
        content = exported(export_of_campaign(campaign, GALAXY, "de", players=True), Options(format_))
        text = content.decode() if format_ is Format.CSV else " ".join(pages_of(content))
        assert "Kontore" in text
    fender = export_of_campaign(evolve(campaign, fog=False), "Fender", "en", players=True).map
    assert (
        fender.by_id["Mol-Radam"].description == campaign.atlas.map("Fender").by_id["Mol-Radam"].description
    )


def test_the_fog_and_what_is_unscanned_stay_out_of_the_players_lists():
    campaign = fresh_campaign(read_atlas(), seed=1)
    fogged = export_of_campaign(evolve(campaign, fog=True), GALAXY, "en", players=True)
    for text in (
        exported(fogged, Options(Format.CSV)).decode(),
        *pages_of(exported(fogged, Options(Format.PDF))),
    ):
        assert "Serenissima" in text
        assert not any(name in text for name in ("Tarnara", "Aresweg", "Empire"))
    fender = export_of_campaign(campaign, "Fender", "en", players=True)
    assert [body.name for body in fender.map.sites] == ["Fender", "Mol-Radam"]
    with pytest.raises(Refusal):
        export_of_campaign(campaign, "Skarn", "en", players=True)


@pytest.mark.parametrize(
    ("layout", "width", "star"),
    # Six columns of flat hexes are 9.5 radii wide, and six of pointy ones 6.5 hexes. The radius is 40.4.
    [(Layout.EVEN_Q, 384, (101, 140)), (Layout.ODD_R, 455, (105, 101))],
)
def test_a_png_has_the_hex_size_that_it_states(layout, width, star):
    image = QImage.fromData(file_of(evolve(OPEN, grid=Grid.rectangle(6, 4, layout)), Format.PNG, hex_size=70))
    assert (image.text("HexSize"), image.width()) == ("70", width)
    assert image.pixelColor(*star).name() == "#fff1cf"


def test_names_stay_text_in_an_svg():
    name = '<script>"&\x01'
    svg = ElementTree.fromstring(
        file_of(evolve(OPEN, name=name, systems=(StarSystem("a", name, Hex(3, 2)),)), Format.SVG)
    )
    assert [e.text.strip() for e in svg.iter() if e.tag.endswith("text")].count('<script>"&') == 2
    assert not any(element.tag.endswith("script") for element in svg.iter())


@pytest.mark.parametrize(("paper", "points"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_a_system_is_printed_with_its_legend_and_entry_table(paper, points):
    fender = read_atlas().system_map("Fender")
    pdf = file_of(fender, Format.PDF, paper=paper)
    box = PdfReader(io.BytesIO(pdf)).pages[0].mediabox
    assert (box.width, box.height) == points
    first, *rest = pages_of(pdf)
    assert all(words in first for words in ("Legend", "Mol-Radam", "Gas giant"))
    assert all(f"{entry.label} {entry.hex}" in " ".join(rest) for entry in fender.entries)


def test_a_large_galaxy_gets_closer_sheets_that_name_every_system():
    galaxy = invent_galaxy(GalaxyWish(1, 80, 10, 210))
    sheets = " ".join(page for page in pages_of(file_of(galaxy, Format.PDF))[1:] if "Region" not in page)
    assert all(system.name in sheets for system in galaxy.systems)


def test_a_long_note_runs_over_the_pages():
    text = " ".join(pages_of(file_of(evolve(OPEN, notes="word " * 2000 + "end"), Format.PDF)))
    assert (text.count("word"), "end" in text.split()) == (2000, True)


def test_a_huge_map_is_an_overview_on_paper_and_refused_where_it_cannot_be_held():
    huge = evolve(OPEN, grid=Grid.rectangle(1000, 1000))
    assert "overview" in pages_of(file_of(huge, Format.PDF))[0]
    for format_ in (Format.SVG, Format.PNG):
        with pytest.raises(BadInput):
            file_of(huge, format_, hex_size=100)


@pytest.mark.parametrize("format_", [Format.PNG, Format.SVG, Format.PDF])
def test_drawing_can_be_cancelled(format_):
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        exported(export_of_map(OPEN, "en", players=True), Options(format_), cancel)


def test_the_command_needs_no_display(tmp_path):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "fernstern", "map", "export", "fender", "-o", tmp_path / "a.PNG"]
    done = subprocess.run([*command, "--hex-size", "20"], env=bare, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "20 px high, 23.1 px wide" in done.stdout
    assert QImage(str(tmp_path / "a.PNG")).text("HexSize") == "20"


def test_the_command_keeps_secrets_and_names_what_is_wrong(tmp_path):
    file = tmp_path / "a.csv"
    for flags, told in (((), True), (("--players",), False)):
        assert fernstern("map", "export", "galaxy", "-o", file, *flags).status == 0
        assert (b"Skarn" in file.read_bytes()) == told
    assert ".pdf" in complaint("map", "export", "galaxy", "-o", tmp_path / "a.gif")
    assert "--paper" in complaint("map", "export", "galaxy", "-o", file, "--paper", "a4")
    assert "not 0" in complaint("map", "export", "galaxy", "-o", tmp_path / "a.png", "--hex-size", 0)
    assert "Its folder is missing" in complaint("map", "export", "galaxy", "-o", tmp_path / "no" / "a.csv")


def test_the_dialog_previews_and_saves_the_players_version_first(gm, tmp_path):
    gm.menu("Map", "Export or print the map…")
    dialog = gm.window.findChild(ExportDialog)

    def save(file):
        gm.qtbot.waitUntil(lambda: not dialog.preview.image.isNull())
        gm.press("Save…", dialog)
        gm.qtbot.waitUntil(dialog.findChildren(QFileDialog)[-1].isActiveWindow)
        gm.type(f"{file}\n")
        gm.qtbot.waitUntil(file.exists)
        assert f"Saved as {file.name}." in gm.texts(dialog)
        return " ".join(pages_of(file.read_bytes()))

    assert "Skarn" not in save(tmp_path / "players.pdf")
    gm.qtbot.keyClick(gm.field("Version", dialog), "G")
    assert "Skarn (hidden)" in save(tmp_path / "gm.pdf")
