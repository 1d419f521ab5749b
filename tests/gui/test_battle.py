"""Playing a fight in the Battle tab."""

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.language import render
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.condition import shields
from fernstern.rules.starslayers.combat.overrides import Inflict
from fernstern.rules.starslayers.ships.crew import Score, Talent
from fernstern.rules.starslayers.ships.ship import Critical, Ordnance
from tests.gui.driver import CTRL
from tests.gui.fights import (
    acting,
    announce,
    begin,
    choose,
    click_in_the_order,
    click_on_the_board,
    crewed,
    end_turn,
    from_menu,
    offered,
    play_one_step,
    state_of,
)
from tests.rules.starslayers.combat.arena import member, unit

SPACE = Qt.Key.Key_Space


def duel(gm, *dogfight, strider=None, sharks=1, **setting):
    """Everyone rolls real dice, so that the test chooses the faces."""
    foes = [crewed(f"Shark {n + 1}", "foes", "shark", 10 - 2 * n) for n in range(sharks)]
    begin(
        gm.model, strider or crewed("Strider", "party", "strider", 20), *foes, by_hand=(True, True), **setting
    )
    for face in dogfight:
        gm.type(f"{face}\n")


def test_the_tab_comes_to_the_front_and_the_keys_play_a_round(gm):
    duel(gm, 12, 5)
    assert (gm.window.tab, acting(gm)) == (gm.window.fight, "Strider/Pilot")
    assert offered(gm)["Fire"] == "12"
    gm.type("f")
    gm.key(SPACE)
    gm.type("7\n")
    assert (shields(state_of(gm).unit("Shark 1")), acting(gm)) == (13, "Strider/Pilot")
    for following in ("Strider/Gunner", "Shark 1/Pilot", "Shark 1/Gunner", None):
        end_turn(gm)
        assert acting(gm) == following
    gm.key(SPACE)
    assert "Round 2" in gm.texts()
    assert "Dogfight check of Strider" in gm.texts()


def test_space_works_from_a_button_but_not_from_a_field_or_another_tab(gm):
    duel(gm, 12, 5)
    gm.button("Delay").setFocus()
    gm.key(SPACE)
    assert state_of(gm).turns["Strider/Pilot"].done
    gm.key(Qt.Key.Key_E, CTRL)
    gm.field("Hull").setFocus()
    gm.key(SPACE)
    gm.key(Qt.Key.Key_1, CTRL)
    gm.key(SPACE)
    assert acting(gm) == "Strider/Gunner"


def test_what_cannot_be_done_says_why(gm):
    duel(gm, 5, 12)
    assert "Fire" not in offered(gm)
    assert "A hunted ship cannot bring this gun to bear." in gm.window.fight.panel.choices.reasons.text()
    assert "hunters become prey" in gm.button("Loop").toolTip()


def test_npcs_with_nothing_to_do_pass_in_the_same_step(gm):
    duel(gm, clicks=3)
    gm.press("Approach")
    assert acting(gm) == "Shark 1/Pilot"
    gm.undo()
    assert (acting(gm), state_of(gm).turns) == ("Strider/Pilot", {})


def test_a_player_is_never_passed_over(gm):
    crew = member("Loot", "pilot", 20, pilot=14), evolve(member("John", "top", 19, attack=12), player=True)
    duel(gm, strider=unit("Strider", "party", "strider", *crew), clicks=3)
    gm.press("Approach")
    assert acting(gm) == "Strider/John"


def test_delaying_acting_out_of_order_and_another_turn(gm):
    duel(gm, 12, 5)
    gm.press("Delay")
    click_in_the_order(gm, "Shark 1/Gunner")
    gm.press("Fire")
    gm.type("19\n")
    assert acting(gm) == "Strider/Gunner"
    click_in_the_order(gm, "Shark 1/Gunner")
    gm.press("Another turn")
    assert (acting(gm), offered(gm)["Fire"]) == ("Shark 1/Gunner", "13")
    order = gm.window.fight.panel.initiative.order
    assert order.index(3, 0).data() == "Pilot · Strider · delayed · Dice"


def test_a_character_or_a_side_switches_to_the_apps_dice(gm):
    duel(gm, 12, 5)
    click_in_the_order(gm, "Strider/Pilot", on_the_tag=True)
    from_menu(gm, "This fight", "Real dice for: Pirates")
    gm.press("Fire")
    assert gm.model.question is None
    assert [side.by_hand for side in state_of(gm).sides] == [True, False]


def test_the_target_is_picked_on_the_board_or_in_the_chooser(gm):
    duel(gm, 8, 5, 12, sharks=2)
    assert gm.field("Target").currentText() == "Shark 1 · 0 clicks · is the prey"
    click_on_the_board(gm, "Shark 2")
    assert "Fire" not in offered(gm)
    choose(gm, "Target", "Shark 1 · 0 clicks · is the prey")
    assert gm.button("Fire").against == "Shark 1"


def test_an_aimed_shot_with_a_talent(gm):
    ace = evolve(
        member("Ace", "pilot", 20, pilot=14, attack=12),
        talents={Talent.DIRECT_HIT: 2},
        scores={Score.MIND: 6},
    )
    duel(gm, 12, 5, strider=unit("Strider", "party", "strider", ace))
    announce(gm, "Fire")
    choose(gm, "Aim for", "−4  Steering damaged")
    choose(gm, "Direct hit (2 left)", "1 ×")
    assert offered(gm)["Fire"] == str(12 - 4 + 6)
    gm.type("f")
    gm.type("19\n")
    shot = gm.campaign.fight.steps[0].order.shot
    assert (shot.aim, shot.direct_hit) == (Critical.STEERING, 1)
    assert gm.window.fight.panel.choices.announcement is None


def test_shaking_off_one_of_two_hunters_and_choosing_a_victim(gm):
    duel(gm, 3, 8, 12, sharks=2, obstacles=1)
    gm.type("20\n")
    announce(gm, "Dirty trick")
    choose(gm, "It flies into", "Shark 2")
    assert offered(gm)["Shake off"] == "10"
    gm.press("Dirty trick")
    assert gm.campaign.pending.command.order.others == ("Shark 2",)
    gm.press("Cancel the roll")
    announce(gm, "Shake off")
    gm.press("Shark 1")
    assert offered(gm)["Shake off"] == "12"
    gm.press("Shake off")
    gm.type("4\n")
    assert state_of(gm).unit("Strider").flight.shaken == ("Shark 2",)


def test_strafing_two_of_three_with_a_gap(gm):
    parked = [evolve(crewed(name, "foes", "skuzy", n), stationary=True) for n, name in enumerate("ABC", 2)]
    begin(gm.model, crewed("Strider", "party", "strider", 20), *parked)
    announce(gm, "Strafe")
    gm.press("B")
    choose(gm, "Gaps in the row", "1")
    gm.press("Strafe")
    gm.type("5\n5\n")
    assert gm.model.question.value.total == 12 - 2 - 2


def test_a_salvo_of_two_out_of_three(gm):
    duel(
        gm, 12, 5, strider=crewed("Strider", "party", "strider", 20, bays=3, ordnance={Ordnance.STANDARD: 4})
    )
    announce(gm, "Launch 1 × Standard missile")
    choose(gm, "Salvo", "2")
    gm.press("Launch 2 × Standard missile")
    assert len(state_of(gm).missiles) == 2


def test_the_sum_for_a_jump(gm):
    duel(gm, clicks=3)
    announce(gm, "Calculate a jump (20)")
    choose(gm, "Jump to calculate", "along a psi path")
    gm.press("With current charts")
    gm.press("Calculate a jump (25)")
    gm.type("4\n")
    assert state_of(gm).unit("Strider").jump.target == 25


def test_the_log_shows_the_working_and_marks_the_last_order(gm):
    duel(gm, 12, 5)
    gm.press("Barrel roll")
    gm.type("9\n")
    lines = gm.page.fight.log.lines
    assert (lines.fresh, lines.rowCount()) == (2, 3)
    assert lines.index(2, 0).data() == (
        "Strider: Barrel roll · 12 = 14 Piloting −2 Barrel roll · Rolled: 9 · succeeds with 9"
    )
    gm.undo()
    assert lines.rowCount() == 2


def test_the_header_changes_the_whole_fight(gm):
    duel(gm, clicks=2)
    from_menu(gm, "Obstacles and cover", "Obstacles: 3")
    from_menu(gm, "Obstacles and cover", "Something to hide in")
    gm.press("Show the fight on the table")
    choose(gm, "Distances from", "Seen from Shark 1")
    gm.press("Add a ship to the fight")
    gm.press("Add Skuzy")
    fight = gm.campaign.fight
    assert (fight.state.obstacles, fight.state.cover, fight.on_table) == (3, True, False)
    assert (gm.window.fight.fights.seen_from.id, len(fight.state.units)) == ("Shark 1", 3)
    from_menu(gm, "This fight", "Discard the fight")
    assert (gm.campaign.fight, gm.campaign.clock, gm.page.width()) == (None, 0, gm.window.width())


def test_a_fight_saved_in_mid_roll_reopens_there(launch):
    gm = launch()
    duel(gm, 12, 5)
    gm.press("Fire")
    gm.press("Fold or unfold the preview")
    gm.window.close()

    gm = launch()
    assert gm.window.tab is gm.window.fight
    assert "Pilot (Strider) fires at Shark 1" in gm.texts()
    assert not gm.window.side.preview.screen_copy.isVisible()
    gm.type("7\n")
    assert shields(state_of(gm).unit("Shark 1")) == 13


def test_the_window_fits_a_small_screen_in_german(start):
    gm = start(language="de")
    gm.window.resize(1366, 740)
    duel(gm, 12, 5)
    gm.key(Qt.Key.Key_E, CTRL)
    gm.type("f")
    QApplication.processEvents()
    least = gm.window.minimumSizeHint()
    assert max(least.width(), gm.window.strip.sizeHint().width()) <= 1366
    assert least.height() <= 740


def test_a_strider_and_two_skuzys_fight_two_sharks_and_undo_goes_all_the_way_back(gm):
    gm.key(Qt.Key.Key_3, CTRL)
    gm.press("Add a typical crew")
    for side, ship in (("The party", "Skuzy"), ("Enemies", "Shark")) * 2:
        gm.press(f"Add {ship}", gm.field(side))
    gm.press("Asteroid field")
    gm.press("Start the fight")
    states, typed = [gm.campaign], 0
    while not state_of(gm).decided or gm.model.question:
        assert len(states) < 600
        typed += play_one_step(gm, typed)
        states.append(gm.campaign)
    strider = state_of(gm).units[0]
    assert (strider.fate, strider.ship.structure_lost > 0, typed > 20) == (Fate.ACTIVE, True, True)

    gm.press("End the fight")
    assert (gm.campaign.fight, gm.model.vessel.ship.structure_lost) == (None, strider.ship.structure_lost)
    gm.window.show_tab(gm.window.fleet)
    gm.fill(gm.field("Spares"), "2500\n")
    gm.press("Until done: Structure")
    assert gm.model.vessel.ship.structure_lost == 0
    gm.undo()
    gm.undo()
    for state in reversed(states):
        gm.undo()
        assert gm.campaign == state


def test_charts_from_a_scan_count_only_for_a_jump_within_that_system(gm):
    vessel, strider = gm.campaign.party_vessel, crewed("Strider", "party", "strider", 20)
    vessel = evolve(vessel, ship=strider.ship, scanned_until={vessel.position.system: 10**6})
    gm.model.replace(gm.campaign.with_vessel(vessel))
    duel(gm, clicks=3, strider=evolve(strider, vessel=vessel.id))
    gm.press("Leave orbit")
    click_in_the_order(gm, "Strider/Pilot")
    announce(gm, "Calculate a jump (15)")
    choose(gm, "Jump to", gm.field("Jump to").itemText(gm.field("Jump to").count() - 1))
    assert "Calculate a jump (25)" in offered(gm)


def test_a_destroyed_gun_has_a_chip_on_both_boards(gm):
    duel(gm, clicks=3)
    gm.model.run(GiveOrder(Inflict("Shark 1", Critical.GUN)))
    gm.model.answer(option=0)
    fight = gm.campaign.fight
    for board in (gm.page.fight.board.stage.board, fight.system.players_board(fight.state)):
        chips = {piece.name: [render(chip.text) for chip in piece.chips] for piece in board.pieces}
        assert chips == {"Strider": [], "Shark 1": ["Bow gun destroyed"]}
