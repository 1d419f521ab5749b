import re

import pytest
from attrs import evolve
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester, QSignalSpy, QTest
from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.logbook import AddNote, CorrectCredits, CorrectFuel
from fernstern.language.logbook import Column
from fernstern.models.logbook import COLUMNS
from fernstern.rules.common.units import DAY, HOUR
from tests.campaign.test_logbook import with_lurker
from tests.gui.driver import CTRL, LEFT


@pytest.fixture
def page(gm):
    gm.window.show_tab(gm.window.logbook)
    QAbstractItemModelTester(gm.page.log, gm.page)
    return gm.page


def cells(page, column=Column.EVENT):
    return [page.log.index(row, COLUMNS.index(column)).data() for row in range(page.log.rowCount())]


def click_row(page, row):
    middle = page.table.visualRect(page.log.index(row, 1)).center()
    QTest.mouseClick(page.table.viewport(), LEFT, pos=middle)


def export(gm, entry, path):
    menu = gm.page.export_menu
    menu.popup(gm.page.mapToGlobal(gm.page.rect().center()))
    gm.pick(menu, entry)
    gm.save_as(path)
    gm.settle()


def test_a_note_is_written_edited_shared_removed_and_brought_back(gm, page):
    gm.type("A <b>spy</b>\n")
    assert (cells(page)[-1], cells(page, Column.READERS)) == ("A <b>spy</b>", ["", "GM only"])
    assert "&lt;b&gt;" in page.log.index(1, 1).data(Qt.ItemDataRole.ToolTipRole)
    click_row(page, 0)
    assert not gm.button("Remove the note").isEnabled()
    click_row(page, 1)
    gm.type("\nA guest\n")
    gm.press("For the players too")
    assert (cells(page)[-1], cells(page, Column.READERS)) == ("A guest", ["", ""])
    click_row(page, 1)
    gm.key(Qt.Key.Key_Delete)
    assert len(cells(page)) == 1
    gm.undo()
    assert cells(page)[-1] == "A guest"


def test_corrections_need_a_reason_and_take_the_change_or_the_new_value(gm, page):
    composer = page.composer
    gm.press("Fuel", composer)
    gm.fill(composer.fuel.to, "44.2")
    assert composer.fuel.by.text() == "-5.8 TE"
    assert "A correction needs a reason." in gm.texts(composer)
    gm.fill(composer.text, "leak\n")
    gm.press("Credits", composer)
    gm.fill(composer.credits.by, "-1200")
    gm.fill(composer.text, "bribe")
    gm.press("Enter in the log")
    gm.press("Clock", composer)
    gm.fill(composer.clock.day, "12")
    gm.fill(composer.clock.hour, "6")
    gm.fill(composer.text, "shore leave\n")
    campaign = gm.campaign
    assert (campaign.party_vessel.fuel, campaign.credits, campaign.clock) == (442, 3800, 11 * DAY + 6 * HOUR)
    assert cells(page, Column.BALANCE) == ["5,000 Cr", "5,000 Cr", "3,800 Cr", "3,800 Cr"]
    assert {"50 TE in, 5.8 TE out", "4 of 4 lines, 11 d 6 h in all"} <= set(gm.texts(page))
    gm.qtbot.waitUntil(lambda: page.credits.present.text() == "3,800 Cr", timeout=20_000)
    assert list(page.fuel.chart.plot.listDataItems()[0].yData) == [50, 50, 44.2, 44.2]


def test_the_filters_and_the_players_version(gm, page):
    gm.model.replace(with_lurker(gm.campaign))
    gm.window.show_tab(gm.window.logbook)
    for command in (AddNote("Zöllner"), CorrectFuel("lurker", 10, "ambush"), CorrectCredits(-5, "theft")):
        gm.model.run(command)
    gm.key(Qt.Key.Key_F, CTRL)
    gm.type("ZOLL")
    assert cells(page) == ["Zöllner"]
    gm.fill(page.search, "lurk")
    assert cells(page) == ["Fuel corrected: ambush"]
    gm.key(Qt.Key.Key_Escape)
    QTest.keyClicks(page.topic, "Corr")
    assert len(cells(page)) == 2
    QTest.keyClick(page.topic, Qt.Key.Key_Home)
    QTest.keyClick(page.ship, Qt.Key.Key_End)
    assert cells(page, Column.TANK) == ["1 TE"]
    gm.press("Players' version")
    assert cells(page) == ["The campaign begins", "Other entry"]
    assert not page.ship.isVisible()
    assert "lurker" not in " ".join(gm.texts(page)).lower()


def test_a_long_log_grows_without_a_reset_and_rests_while_hidden(gm):
    gm.model.replace(evolve(gm.campaign, log=gm.campaign.log * 10_000))
    gm.window.show_tab(gm.window.logbook)
    page, bar = gm.page, gm.page.table.verticalScrollBar()
    resets, refreshes = QSignalSpy(page.log.modelReset), QSignalSpy(page.log.refreshed)
    gm.qtbot.waitUntil(lambda: bar.value() == bar.maximum() > 0)
    bar.setValue(500)
    gm.model.run(AddNote("one"))
    QApplication.processEvents()
    assert (page.log.rowCount(), bar.value(), resets.count()) == (10_001, 500, 0)
    gm.window.show_tab(gm.window.galaxy)
    gm.model.run(AddNote("two"))
    assert refreshes.count() == 1


def test_export_writes_the_chosen_version_and_says_when_it_cannot(gm, page, tmp_path):
    gm.type("A spy\n")
    export(gm, "Players' version as Markdown…", tmp_path / "ours")
    export(gm, "GM's version as CSV…", tmp_path / "mine")
    assert "A spy" not in (tmp_path / "ours.md").read_text(encoding="utf-8")
    assert "A spy" in (tmp_path / "mine.csv").read_text(encoding="utf-8")
    export(gm, "GM's version as CSV…", tmp_path / "gone" / "mine")
    assert gm.toast.startswith("The logbook cannot be saved as")


def test_a_long_log_is_printed_as_text_with_its_heads_on_every_page(gm, page, tmp_path):
    for number in range(60):
        gm.model.run(AddNote(f"<b>Note {number}.", True))
    export(gm, "GM's version as PDF, to print…", tmp_path / "mine")
    pages = [" ".join(each.extract_text().split()) for each in PdfReader(tmp_path / "mine.pdf").pages]
    assert len(pages) > 1
    assert all("Balance" in text for text in pages)
    assert [text.split()[-1] for text in pages] == [str(number + 1) for number in range(len(pages))]
    assert re.findall(r"<b>Note (\d+)", " ".join(pages)) == [str(number) for number in range(60)]
