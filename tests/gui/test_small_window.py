"""The window at its least size, and the fight's log on a laptop."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from fernstern.campaign.commands.fights.tutorial import StartTutorial
from fernstern.campaign.parts.rule_systems import SYSTEMS
from fernstern.language import render, tr
from fernstern.models.fights.log import result_text, sum_text
from fernstern.models.notices import Notice
from fernstern.rules.messages import msg
from fernstern.storage.recordings.examples import examples_under
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.fights.encounter.page import EncounterPage
from fernstern.views.fights.registry import editor_of
from fernstern.views.kit import theme
from fernstern.views.maps.generating.dialog import GenerateDialog
from tests.gui import tour
from tests.gui.driver import CTRL, FENDER
from tests.gui.fights import begin, crewed
from tests.gui.inspection import clipped, squeezed

LEAST = (960, 540)
both_languages = pytest.mark.parametrize("language", ["de", "en"])


def lay_out():
    for _ in range(10):
        QApplication.processEvents()


def sized(gm, *size):
    gm.window.resize(*size)
    lay_out()
    return gm


def in_sight(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


@both_languages
@pytest.mark.parametrize("walk", [tour.maps, tour.pages, tour.fights])
def test_nothing_is_cut_off_at_the_least_size(start, language, walk):
    gm = sized(start(language=language), 1, 1)
    for scene in walk(gm):
        lay_out()
        assert (gm.window.size().toTuple(), clipped(gm.window), squeezed(gm.window)) == (LEAST, [], []), scene
        assert gm.window.strip.tabs.width() >= gm.window.strip.tabs.sizeHint().width(), scene
        assert gm.model.question is None or in_sight(gm.window.side.prompt), scene


@both_languages
def test_the_dialogs_fit_the_least_screen(start, language):
    gm = sized(start(language=language), *LEAST)
    for dialog in tour.dialogs(gm):
        if isinstance(dialog, GenerateDialog):
            gm.qtbot.waitUntil(lambda dialog=dialog: dialog.map is not None, timeout=30_000)
        lay_out()
        assert dialog.minimumSizeHint().boundedTo(gm.window.size()) == dialog.minimumSizeHint()
        assert dialog.width() <= LEAST[0]
        assert isinstance(dialog, QFileDialog) or (clipped(dialog), squeezed(dialog)) == ([], [])


@both_languages
def test_the_routes_and_the_tank_are_above_the_fold(start, language):
    gm = sized(start(language=language), *LEAST)
    gm.click(FENDER)
    gm.qtbot.waitUntil(gm.panel.quote.isVisible)
    lay_out()
    assert len(gm.panel.routes.cards) == 2
    assert all(map(in_sight, (*gm.panel.routes.cards, gm.panel.summary, gm.panel.fly_button)))


def test_a_roll_floats_over_a_narrow_page_and_stands_beside_a_wide_one(gm):
    gm.click(FENDER)
    gm.press("Jump now")
    gm.key("5", CTRL)
    assert sized(gm, *LEAST).page.width() == 960
    assert in_sight(gm.window.side.prompt)
    assert sized(gm, 1600, 900).page.width() == 1600 - 384
    assert gm.window.side.preview.isVisible()


def test_the_drawer_takes_the_boards_place_only_where_there_is_no_room_for_both(gm):
    begin(gm.model, crewed("Strider", "party", "strider", 12), crewed("Shark", "foes", "shark", 5), clicks=2)
    gm.key("E", CTRL)
    view = gm.page.fight
    assert (in_sight(sized(gm, 1280, 720).page.fight.board), in_sight(view.drawer)) == (True, True)
    assert (in_sight(sized(gm, *LEAST).page.fight.board), in_sight(view.drawer)) == (False, True)
    gm.key("E", CTRL)
    lay_out()
    assert in_sight(view.board)


def cut_lines(log):
    """The lines in which a part leaves its row, meets another, or lacks room for its text."""
    for place, event in enumerate(log.lines.rows):
        row = QRect(0, 0, log.viewport().width(), log.rowHeight(place))
        places = log.painter.places(event, log.columnWidth(0))
        boxes = [box for box in places if box.width()]
        texts = (
            (places.words, render(event.text), 13),
            (places.sum, sum_text(event), 12),
            (places.result, result_text(event), 13),
        )
        if not (
            all(map(row.contains, boxes))
            and not any(one.intersects(other) for one, other in combinations(boxes, 2))
            and all(holds(*each) for each in texts if each[1])
        ):
            yield render(event.text)


def holds(box, text, size):
    roomy = box.adjusted(0, 0, 4, 0)  # An italic or kerned end may overhang.
    return roomy.contains(QFontMetrics(theme.font(size)).boundingRect(roomy, Qt.TextFlag.TextWordWrap, text))


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_line_of_the_log_is_whole(start, system):
    gm = sized(start(language="de"), 1366, 768)
    gm.model.run(StartTutorial(read_recording(examples_under(system)[0], "de")))
    lay_out()
    for _ in gm.campaign.fight.playback.recording.steps:
        QTest.mouseClick(gm.page.fight.tutorial.next, Qt.MouseButton.LeftButton)
    log = gm.page.fight.log
    for change in (lambda: None, lambda: gm.press(tr("Notes")), gm.undo, gm.page.fight.drawer.shut):
        change()
        lay_out()
        assert list(cut_lines(log)) == []
        assert log.rowViewportPosition(last := len(log.lines.rows) - 1) + log.rowHeight(last) <= log.height()
    assert len(log.lines.rows) > 10
    assert list(cut_lines(sized(gm, *LEAST).page.fight.log)) == []


def test_two_banners_leave_room_for_the_encounter_editor(gm):
    for subject in ("one", "two"):
        sized(gm, *LEAST).app.context.notices.post(subject, Notice(msg("Freeze"), (msg("Live"),)))
    gm.key("3", CTRL)
    gm.window.findChild(EncounterPage).preparation.add(editor_of("d6").fresh_encounter(gm.campaign))
    lay_out()
    assert (gm.window.size().toTuple(), squeezed(gm.window)) == (LEAST, [])


def test_two_banners_leave_room_for_the_logbooks_lines(gm):
    for subject in ("one", "two"):
        sized(gm, *LEAST).app.context.notices.post(subject, Notice(msg("Freeze"), (msg("Live"),)))
    gm.key("5", CTRL)
    gm.type("A note\n")
    lay_out()
    table = gm.page.table
    assert (gm.window.size().toTuple(), squeezed(gm.window)) == (LEAST, [])
    assert in_sight(gm.page.composer)
    assert table.viewport().height() >= 3 * table.rowHeight(0)
