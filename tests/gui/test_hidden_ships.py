"""Work with hidden ships and paths is plain to the GM, and never reaches the table."""

import pytest
from attrs import evolve
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from fernstern.campaign.maps.positions import body_at
from fernstern.campaign.players.knowledge import is_out_of_sight, is_secret
from fernstern.rules.common.units import DAY
from tests.gui.driver import CTRL, SHIFT, written
from tests.gui.hidden_play import add_shark, give_orders_to, pick_card, place, shark_at, tab

WARNING = "The players don't know this way. Their clock and tank will show it."


@pytest.fixture
def gm(gm):
    gm.window.resize(1280, 720)
    gm.right_click(path_hex(gm), "Hide Interspace")
    gm.settle()
    return gm


def path_hex(gm):
    return next(path for path in gm.campaign.atlas.galaxy.paths if path.name == "Interspace").hexes[2]


def table(gm):
    return gm.app.context.table.view


def test_a_hidden_ships_course_stays_off_the_table(gm):
    shark = shark_at(gm, "Halcyra")
    gm.press("To the party")
    gm.click("Fender")
    gm.press("Show on table")
    before = table(gm)
    assert before.plan.target == "Fender"

    give_orders_to(gm, shark)
    assert gm.cards() == []
    gm.click("Fender")
    pick_card(gm, -1)
    assert table(gm) == before
    gm.click("Skarn")
    gm.press("Show on table")
    assert gm.toast == "Shark is hidden, so its course stays off the table."
    assert table(gm) == before

    gm.press("Set off")
    gm.press("To the party")
    assert gm.page.planning.plan.target.site == "Fender"


def test_the_party_takes_a_hidden_path_only_by_choice(gm):
    gm.click("Fender")
    gm.press("Show on table")
    before, tank = table(gm), gm.model.helm.fuel
    assert gm.cards()[0][:2] == ("14 d", "15 TE")
    assert WARNING not in gm.texts()
    gm.press("Set off")
    assert gm.model.helm.voyage.left == 14 * DAY
    assert tank - table(gm).ships[0].fuel == 140 + gm.campaign.rules.whole("travel.orbit_fuel")
    gm.undo()

    pick_card(gm, -1)
    secret = gm.page.planning.route
    assert gm.panel.routes.cards[-1].badge.text() == "secret"
    assert WARNING in gm.texts()
    assert table(gm) == before
    gm.press("Reveal")
    assert gm.page.planning.route == secret
    assert WARNING not in gm.texts()
    assert "Interspace" in [track.name for track in table(gm).scene.chart.tracks]


def test_a_new_starport_leaves_an_uncharted_world_off_the_table(gm):
    shark_at(gm, "Fender")
    tab(gm, 2)
    gm.key(Qt.Key.Key_F9)
    before = table(gm)
    place(gm, "Mernok")
    gm.press("Port")
    gm.press("Starport")
    assert body_at(gm.campaign.atlas, gm.model.helm.position).port
    assert table(gm) == before
    gm.right_click("Mernok", "Reveal Mernok")
    assert "Mernok" in [marker.name for marker in table(gm).scene.chart.markers]


def test_a_table_that_follows_does_not_go_after_a_hidden_ship(gm):
    shark = shark_at(gm, "Fender")
    gm.press("To the party")
    tab(gm, 2)
    gm.key(Qt.Key.Key_F8)
    give_orders_to(gm, shark)
    assert (gm.page.planning.key, table(gm).scene.chart.key) == ("Fender", "Serenissima")
    gm.press("To the party")
    assert (gm.page.planning.key, table(gm).scene.chart.key) == ("Serenissima", "Serenissima")
    tab(gm, 1)
    assert table(gm).scene.chart.key == ""


def test_reading_a_sheet_leaves_the_orders_where_they_are(gm):
    gm.click("Tarnara")
    shark = add_shark(gm)
    tab(gm, 4)
    assert gm.model.vessel.id == shark
    tab(gm, 1)
    assert gm.field("Orders to").currentText() == "Strider"
    gm.press("Jump now")
    assert gm.window.side.prompt.title.text() == "Strider: Entry hex in Tarnara"
    gm.type("5 9\n")
    assert [vessel.position.system for vessel in gm.campaign.vessels] == ["Tarnara", "Serenissima"]
    tab(gm, 4)
    gm.press("Give it orders on the maps")
    tab(gm, 1)
    assert gm.field("Orders to").currentText() == "Shark (hidden)"


def test_a_hidden_ship_is_marked_wherever_the_gm_meets_it(gm):
    shark = shark_at(gm, "Serenissima")
    assert gm.window.strip.place.text().startswith("Shark (hidden) · ")
    assert "Shark (hidden)" in written(gm.canvas)
    gm.hover("Serenissima")
    assert gm.page.card.ships.text() == "Strider\nShark (hidden)"
    gm.window.resize(960, 540)
    gm.qtbot.waitUntil(lambda: gm.window.strip.drive.text() == "Shark (hidden)")
    assert any(words.startswith("Shark") for words in written(gm.canvas))
    gm.page.secrets_menu.popup(gm.canvas.pos())
    entry = gm.page.secrets_menu.actions()[0].text()
    assert entry.startswith("Reveal Shark · ")
    gm.pick(gm.page.secrets_menu, entry)
    assert not gm.campaign.vessel(shark).hidden


def one_of(things, number):
    return things[number % len(things)]


def a_site(gm, number):
    return one_of(gm.page.planning.map.sites, number).hex


def try_button(gm, *texts):
    """Presses the first of these that the GM could press."""
    gm.wait_for_search()
    ready = {
        each.text() for each in gm.window.findChildren(QPushButton) if each.isVisible() and each.isEnabled()
    }
    if text := next((text for text in texts if text in ready), None):
        gm.press(text)


def select(gm, number):
    give_orders_to(gm, one_of([vessel.id for vessel in gm.campaign.vessels if vessel.hidden], number))


def switch_map(gm, number):
    tab(gm, 2 if gm.window.tab is gm.window.galaxy else 1)


def plan(gm, number):
    gm.press("Route")
    gm.click(a_site(gm, number))
    if cards := gm.cards():
        pick_card(gm, number % len(cards))


def plan_as_the_party(gm, number):
    """To where the table shows them going, by each card in turn."""
    gm.press("Route")
    gm.click(gm.campaign.shown.target.hex if gm.window.tab is gm.window.galaxy else a_site(gm, number))
    for card in range(len(gm.cards())):
        pick_card(gm, card)


def bend(gm, number):
    gm.click(a_site(gm, number), one_of((SHIFT, CTRL), number))


def show(gm, number):
    plan(gm, number)
    try_button(gm, "Take off table", "Show on table")


def fly(gm, number):
    plan(gm, number)
    try_button(gm, *one_of((("Set off",), ("Jump now", "Fly there")), number), "Fly on")


def move(gm, number):
    place(gm, a_site(gm, number))


def roll_entry(gm, number):
    tab(gm, 2)
    gm.press("Route")
    try_button(gm, "Roll entry")


def build_a_port(gm, number):
    tab(gm, 2)
    campaign, planning = gm.campaign, gm.page.planning
    if unknown := [body for body in planning.map.worlds if is_secret(campaign, planning.key, body)]:
        place(gm, one_of(unknown, number).hex)
        there = gm.model.helm.position
        if (body := body_at(gm.campaign.atlas, there)) and is_secret(campaign, there.system, body):
            gm.press("Port")
            gm.press("Starport")


def scan(gm, number):
    gm.press("Scan")
    try_button(gm, "Scan the system")


def annotate(gm, number):
    planning = gm.page.planning
    if unknown := [s for s in planning.map.sites if is_out_of_sight(gm.campaign, planning.key, s)]:
        gm.click(one_of(unknown, number).hex)
        gm.press("Place")
        gm.fill(gm.field("Notes"), "x")
        gm.page.setFocus()


def look_around(gm, number):
    gm.page.setFocus()
    gm.type("+")
    gm.key(Qt.Key.Key_Home)
    gm.wait_for_camera()


def read_a_sheet(gm, number):
    tab(gm, 4)
    gm.press(one_of(gm.campaign.vessels, number).name, gm.page.ships)
    tab(gm, 1 + number % 2)


def pursue(gm, number):
    gm.press("Route")
    if not gm.button("Errand and convoy").isChecked():
        gm.press("Errand and convoy")
    gm.press(one_of(("Follow", "Head off"), number))
    gm.key(Qt.Key.Key_T, CTRL | SHIFT)
    try_button(gm, "Go on")


def remind(gm, number):
    gm.press("Time")
    gm.press("Add a deadline")
    gm.type("x")
    gm.press("Hidden from the players")
    gm.fill(gm.field("Days"), f"{1 + number % 3}\n")


def smuggle(gm, number):
    tab(gm, 4)
    gm.press(gm.model.helm.name, gm.page.ships)
    if gm.model.vessel.hidden:
        gm.press("Add a lot")
        gm.fill(gm.field("Pay"), "9\n")
        gm.press("Deliver")
    tab(gm, 1 + number % 2)


ACTS = (
    *(select, switch_map, plan, plan_as_the_party, bend, show, fly, move),
    *(roll_entry, build_a_port, scan, annotate, look_around, read_a_sheet),
    *(pursue, remind, smuggle),
)


def test_no_work_on_hidden_things_changes_the_table(gm):
    """Only the date may move, since a hidden ship's time is everybody's."""
    first = shark_at(gm, "Halcyra")
    shark_at(gm, "Fender")
    gm.press("To the party")
    gm.click("Fender")
    gm.press("Show on table")
    beginning, screen, sent = gm.campaign, gm.app.context.table, []
    screen.shown.connect(lambda view, _: sent.append((evolve(view, clock=0), screen.part)))
    screen.framed.connect(lambda part: sent.append((evolve(screen.view, clock=0), part)))
    screen.pinged.connect(sent.append)

    @settings(max_examples=3, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.booleans(), st.permutations(ACTS), st.randoms(use_true_random=True))
    def play(following, acts, luck):
        gm.model.replace(beginning)
        screen.set_following(following)
        before = evolve(screen.view, clock=0), screen.part
        sent.clear()
        give_orders_to(gm, first)
        for act in acts:
            act(gm, luck.randrange(1000))
            while gm.model.question:
                gm.window.side.prompt.take_focus()
                gm.type("\n")
            assert all(each == before for each in sent), act.__name__

    play()
