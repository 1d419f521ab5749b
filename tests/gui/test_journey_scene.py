"""The journey on the table: routes side by side, the moments, and the party's standing."""

from threading import Event

import pytest
from attrs import evolve
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.players.cards import Milestone
from fernstern.campaign.players.view import players_view
from fernstern.language import render
from fernstern.rules.common.units import DAY, HOUR, TE
from fernstern.rules.starslayers.ships.ship import Critical, Fault
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.views.drawing.art.cache import Studio
from fernstern.views.table.snapshot import table_picture
from tests.cli.running import complaint, fernstern
from tests.gui.driver import FENDER, TARNARA


def playing(gm):
    return [each.milestone for each in gm.table.journey.queue]


def test_a_shown_plan_has_its_routes_side_by_side(gm):
    gm.click(TARNARA)
    gm.press("Show on table")
    figures = [(r.seconds, *r.burns, r.cost, r.left, r.chosen) for r in gm.table.view.plan.routes]
    # Of 50 TE, 1 goes on leaving the orbit. A TE costs 50 Cr.
    assert figures == [
        (4 * DAY + 18 * HOUR, 68 * TE // 10, 340, 432 * TE // 10, True),
        (11 * DAY, 12 * TE, 600, 38 * TE, False),
    ]


def test_after_setting_off_the_ship_is_on_its_way(gm):
    origin = gm.table.scene.tokens[0].hex
    gm.click(TARNARA)
    gm.press("Set off")
    view = gm.table.view
    assert view.scene.tokens[0].hex == view.plan.routes[0].hexes[1] != origin
    assert render(view.ships[0].drive) == "Jumping, 4 d 18 h more"
    assert playing(gm) == [Milestone.JUMP]


def test_the_jump_and_the_entry_roll_play_in_turn_and_an_undo_cuts_in(gm):
    gm.click(FENDER)
    gm.press("Jump now")
    gm.type("5 9\n")
    assert playing(gm) == [Milestone.JUMP, Milestone.ENTRY]
    journey, frames = gm.table.journey, []
    for _ in range(2):
        for share in (0.3, 0.45, 0.8):
            journey.setCurrentTime(int(journey.duration() * share))
            frames.append(gm.table.grab().toImage())
        if len(playing(gm)) == 2:
            journey.setCurrentTime(journey.duration())
    assert playing(gm) == [Milestone.ENTRY]
    assert all(frames.count(frame) == 1 for frame in frames)
    gm.undo()
    assert playing(gm) == []


def test_the_panel_runs_with_the_tunnels_clock(gm):
    start = gm.campaign.clock
    gm.model.replace(evolve(gm.campaign, deadlines=(Deadline(id=1, text="Serum", due=start + 2 * DAY),)))
    gm.click(FENDER)
    gm.press("Jump now")
    journey, panels = gm.table.journey, []
    assert gm.campaign.clock == start + 2 * DAY
    for share, passed in ((0.1, 0), (0.545, DAY), (0.86, 2 * DAY)):
        journey.setCurrentTime(round(journey.duration() * share))
        now = journey.as_of_now(gm.table.view)
        assert now.clock - start == pytest.approx(passed, abs=60)
        assert [each.left for each in now.countdowns] == [start + 2 * DAY - now.clock]
        picture = gm.table.grab().toImage()
        panels.append(picture.copy(picture.rect().adjusted(picture.width() * 3 // 4, 0, 0, 0)))
    assert panels[0] != panels[1] != panels[2]
    gm.key(Qt.Key.Key_F2)
    assert journey.as_of_now(gm.table.view) is gm.table.view


def test_a_photo_does_not_wait_for_the_art(qtbot):
    studio, painted = Studio(), Event()

    def slow_art():
        painted.wait(10)
        return QImage()

    studio.later(slow_art)
    qtbot.waitUntil(lambda: studio.soon(QImage) is not None)
    assert studio.later(slow_art) is None
    painted.set()
    qtbot.waitUntil(lambda: not studio.busy)


def test_f2_skips_the_moments(gm):
    gm.click(TARNARA)
    gm.press("Set off")
    gm.key(Qt.Key.Key_F2)
    assert playing(gm) == []


def test_a_card_stays_until_a_course_is_shown(gm):
    assert gm.table.view.place.name == "Serenissima III"
    tarnara = next(system for system in gm.campaign.atlas.galaxy.systems if system.name == "Tarnara")
    assert gm.app.context.table.show_place(GALAXY, tarnara.id)
    assert gm.table.view.place.name == "Tarnara"
    gm.click(FENDER)
    gm.press("Show on table")
    assert (gm.table.view.place, gm.table.view.plan.target) == (None, "Fender")


def test_the_gms_map_outlines_what_the_table_sees(gm):
    table = gm.app.context.table
    assert table.part_seen_of(GALAXY) is None
    gm.canvas.zoom(3, smoothly=False)
    sent = gm.canvas.part_in_view
    gm.key(Qt.Key.Key_F9)
    seen = table.part_seen_of(GALAXY)
    assert seen.adjusted(-0.01, -0.01, 0.01, 0.01).contains(sent)
    gm.canvas.zoom(0.4, smoothly=False)
    outlined = gm.canvas.grab_with_art()
    gm.key(Qt.Key.Key_F9, Qt.KeyboardModifier.ShiftModifier)
    assert table.part_seen_of(GALAXY) is None
    assert gm.canvas.grab_with_art() != outlined


def test_each_ship_of_the_party_has_its_tank_its_colour_and_its_alarms():
    campaign = fresh_campaign(seed=1)
    first = campaign.party_vessel
    ship = evolve(first.ship, faults=(Fault(Critical.FUEL_LEAK), Fault(Critical.FUEL_LEAK, air=2 * HOUR)))
    second = evolve(first, id="b", name="Tender", fuel=10 * TE, ship=ship, owned=True)
    others = evolve(second, id="c", hidden=True), evolve(second, id="d", owned=False)
    view = players_view(evolve(campaign, vessels=(second, first, *others)), "en")
    assert [(card.name, card.fuel) for card in view.ships] == [("Strider", 50 * TE), ("Tender", 10 * TE)]
    # Two leaks drain 2 TE an hour.
    assert list(map(render, view.ships[1].alarms)) == ["Leak: dry in 5 h", "Air for 2 h"]
    assert [token.party for token in view.scene.tokens] == [True, True, False]


def test_the_panel_is_painted_when_every_ship_is_hidden(qapp):
    campaign = fresh_campaign(seed=1)
    view = players_view(campaign.with_vessel(evolve(campaign.party_vessel, hidden=True)), "en")
    assert (view.ships, table_picture(view, QSize(960, 540)).size()) == ((), QSize(960, 540))


def test_the_same_facts_give_the_same_pixels(qapp):
    one, other = (players_view(fresh_campaign(seed=seed), "en") for seed in (1, 2))
    size = QSize(480, 270)
    assert (
        table_picture(one, size) == table_picture(other, size) != table_picture(evolve(one, credits=1), size)
    )


def test_the_command_line_pictures_only_places_that_the_players_know(qapp, tmp_path):
    file, out = tmp_path / "c.fernstern", tmp_path / "table.png"
    fernstern("campaign", "new", file)
    fernstern("campaign", "picture", file, "-o", out, "--size", "270x480", "--place", "mol-radam")
    assert QImage(str(out)).size() == QSize(270, 480)
    assert "no place “Kallos”" in complaint("campaign", "picture", file, "-o", out, "--place", "Kallos")


def test_no_name_moves_for_a_course_or_a_ship(gm):
    def names():
        gm.table.journey.skip()
        gm.table.grab()
        chart = gm.table.scene.chart
        own = {each.name for each in (*chart.markers, *chart.tracks)} | {s.name.upper() for s in chart.shades}
        return {words: box for words, box in gm.table.renderer.written if words in own}

    gm.table.resize(1280, 720)
    gm.open_table()
    at_rest = names()
    assert len(at_rest) > 30
    for target, button in ((FENDER, "Show on table"), (TARNARA, "Set off")):
        gm.click(target)
        gm.press(button)
        assert gm.table.scene.course
        assert names() == at_rest


@pytest.mark.parametrize("faces", ["5 9", "5 12", "5 16", "12 3"])
def test_on_the_rim_both_screens_offer_the_same_three_routes(gm, faces):
    gm.click(FENDER)
    gm.press("Jump now")
    gm.type(f"{faces}\n")
    gm.settle()
    cards, shown = gm.panel.routes.cards, gm.table.view.plan.routes
    assert [card.letter.text() for card in cards] == ["A", "B", "C"]
    assert [card.title.text() for card in cards] == [render(route.way) for route in shown]
