import re
import tomllib
from collections import Counter
from pathlib import Path
from string import ascii_uppercase

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication

from fernstern.campaign.commands.house_rules import SetHouseRule
from fernstern.storage.licences import DATA, FONT, OWN
from fernstern.views.help.about import LIBRARIES
from fernstern.views.help.keys import is_common, key_topics, written
from tests.gui.driver import CTRL

ROOT = Path(__file__).parents[2]
Key = Qt.Key


def open_help(gm):
    gm.key(Key.Key_F1)
    window = gm.window.menus.help.help
    gm.qtbot.waitUntil(window.isActiveWindow)
    return window


def read(window):
    return " ".join(window.reader.toPlainText().split())


def test_f1_opens_the_first_steps_beside_the_game(gm):
    window = open_help(gm)
    assert "Ctrl+Z takes anything back." in read(window)
    assert QApplication.activeModalWidget() is None
    gm.key(Key.Key_F7)
    assert gm.app.context.table.mode.name == "BLACKOUT"
    gm.key(Key.Key_Escape)
    assert not window.isVisible()


def test_typing_searches_every_page(gm):
    window, before = open_help(gm), gm.campaign
    gm.type("BLACK\n")
    assert "F7 blacks it out" in read(window)
    assert "Table menu F7 Blackout" in read(window)
    assert "Freeze" not in read(window)
    assert gm.campaign is before
    gm.fill(window.search, "<b>tea")
    assert read(window) == ""
    assert "The help has nothing on this." in gm.texts(window)
    gm.key(Key.Key_Escape)
    assert read(window).startswith("First steps")


def test_the_menu_turns_to_a_page_that_the_keys_scroll(gm):
    gm.menu("Help", "Rules in brief")
    window = gm.window.menus.help.help
    gm.qtbot.waitUntil(window.isActiveWindow)
    assert read(window).startswith("Checks")
    gm.key(Key.Key_PageDown)
    assert window.reader.verticalScrollBar().value() > 0


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("cluster psi path", "Time: 1 h · Fuel: 0.1 TE"),
        ("steering badly", "16 · Steering badly damaged Agility −2 · aimed at −8"),
        ("drive badly", "17 · Drive badly damaged Agility −2, Speed −4 · aimed at −4 reconstructed"),
        ("bear prey", "As the prey Stern · 360°"),
        ("barrel", "shields, hull and weapons count 2 more"),
    ],
)
def test_the_rules_are_the_books(gm, query, expected):
    window = open_help(gm)
    gm.type(query)
    assert expected in read(window)


def test_a_house_rule_shows_at_once_and_goes_with_undo(gm):
    window = open_help(gm)
    gm.type("sum interstellar")
    gm.model.run(SetHouseRule("calculation.interstellar", 40))
    assert read(window).endswith("40 house rule")
    gm.model.undo()
    assert read(window).endswith("jump 25")


def test_german_help_has_german_keys_and_finds_umlauts(start):
    gm = start(language="de")
    window = open_help(gm)
    gm.type("ruckgangig")
    assert "Strg+Z" in read(window)


def bound_keys(window, only_live=False):
    """Every key that Qt would answer, once for each thing that it is bound to."""
    for each in window.findChildren(QAction):
        widgets = [owner for owner in each.associatedObjects() if owner.isWidgetType()]
        shown = any(owner.isVisible() or owner.inherits("QMenu") for owner in widgets)
        if not only_live or (each.isEnabled() and shown):
            yield from each.shortcuts()
    for each in window.findChildren(QShortcut):
        if not only_live or (each.isEnabled() and each.parent().isVisible()):
            yield from each.keys()
    for each in window.findChildren(QAbstractButton):
        if not each.shortcut().isEmpty() and (not only_live or each.isVisible()):
            yield each.shortcut()


def listed_keys(gm):
    terms = [entry.term for topic in key_topics(gm.window.menus) for entry in topic.entries]
    keys = {key for term in terms for key in term.split(" / ")}
    for first, last in re.findall(r"(\d) – (\d)", " ".join(terms)):
        keys |= set(map(str, range(int(first), int(last) + 1)))
    if "A – Z" in terms:
        keys |= {shift + letter for shift in ("", "Shift+") for letter in ascii_uppercase}
    return keys


def test_no_shortcut_is_missing_or_bound_twice(launch):
    gm = launch()
    gm.menu("Help", "Open the sample campaign")
    gm.settle()

    def visit_every_tab():
        for number in range(1, gm.window.strip.tabs.count() + 1):
            gm.key(str(number), CTRL)
            QApplication.processEvents()
            assert gm.window.strip.tabs.currentIndex() == number - 1
            live = Counter(key.toString() for key in bound_keys(gm.window, only_live=True))
            assert [key for key, times in live.items() if times > 1] == [], gm.window.tab.title

    visit_every_tab()
    gm.key("3", CTRL)
    gm.press("Start the fight")
    while gm.model.question:
        gm.model.answer()
    assert gm.campaign.fight is not None
    visit_every_tab()
    bound = {written(key) for key in bound_keys(gm.window) if is_common(key)}
    assert {"Space", "Ctrl+G", "Del", "Shift+F9"} <= bound
    assert bound - listed_keys(gm) == set()
    assert "Undo" in [entry.text for topic in key_topics(gm.window.menus) for entry in topic.entries]


def test_every_key_that_a_widget_reads_itself_is_listed(gm):
    views = ROOT / "desktop" / "fernstern" / "views"
    sources = [file.read_text("utf-8") for file in views.rglob("*.py") if file.parent.name != "help"]
    names = set(re.findall(r"Qt\.Key\.(Key_\w+)", "".join(sources)))
    arrows = {"Key_Left", "Key_Up", "Key_Right", "Key_Down"}
    assert {written(QKeySequence(Key[name])) for name in names - arrows} - listed_keys(gm) == set()


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_menu_has_a_letter_of_its_own(start, language):
    titles = [each.text() for each in start(language=language).window.menus.actions()]
    assert len({title.partition("&")[2][0].lower() for title in titles}) == len(titles)


def test_the_about_box_shows_the_licence_files_and_the_libraries(gm):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    gm.menu("Help", "About Fernstern")
    box = gm.window.menus.help.about
    assert f"Fernstern {project['version']}" in gm.texts(box)
    for heading in re.findall(r"^#+ ([\w ]+)$", (ROOT / DATA).read_text("utf-8"), re.MULTILINE):
        assert heading in read(box)
    for link, words in ((OWN, "Permission is hereby granted"), (FONT, "SIL OPEN FONT LICENSE")):
        box.reader.anchorClicked.emit(QUrl(link))
        assert words in read(box)
    box.tabs.setCurrentIndex(3)
    assert re.search(r"Qt 6\.\S+ LGPL-3\.0", read(box))
    assert {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]} <= set(LIBRARIES)
