"""The GM's hands in a fight: letters act, digits are dice, and Space loses no turn."""

import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.fights.pilots import PlayPilots
from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS
from fernstern.language import render
from fernstern.rules.d6.components import Component
from fernstern.rules.d6.degrees import with_degree
from fernstern.rules.dice.questions import Choice, Roll
from fernstern.rules.skirmish.orders import PutSheet
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.overrides import Inflict
from fernstern.rules.starslayers.ships.ship import Critical, Ordnance
from tests.gui.fights import acting, begin, click_in_the_order, crewed, end_turn, press_key, state_of
from tests.gui.test_battle import duel
from tests.gui.test_pilots import meet, orders
from tests.gui.test_rule_systems import prepare, roll, start_fight

Key = Qt.Key


def keys(gm):
    return {button.accessibleName(): button.key for button in gm.window.fight.panel.choices.buttons}


def armed():
    return crewed("Strider", "party", "strider", 20, bays=3, ordnance=dict.fromkeys(Ordnance, 4))


def any_fight(gm, system):
    if system == "starslayers":
        return duel(gm, 12, 5)
    prepare(gm, system)
    return start_fight(gm)


def test_a_key_keeps_its_meaning_when_the_list_changes(gm):
    duel(gm, 12, 5)
    before = keys(gm)
    gm.type("f7\n")
    assert (before["Fire"], before["Barrel roll"], before["Ram"]) == ("F", "B", "R")
    assert keys(gm) == {name: key for name, key in before.items() if name not in ("Fire", "Flee")}
    gm.type("f")
    assert (gm.toast.startswith("Fire: "), gm.model.question) == (True, None)
    gm.type("b")
    assert "Strider: Barrel roll" in gm.texts()


def test_shift_makes_a_salvo(gm):
    duel(gm, 12, 5, strider=armed())
    press_key(gm, "Shift+M")
    assert [missile.kind for missile in state_of(gm).missiles] == [Ordnance.STANDARD] * 3


def test_a_key_that_several_actions_share_waits_for_enter(gm):
    any_fight(gm, "d6")
    ship = state_of(gm).units[0]
    damaged = with_degree(with_degree(ship.sheet, Component.SHIELDS, 1), Component.SENSORS, 1)
    gm.window.fight.fights.give(PutSheet(ship.id, damaged))
    before = gm.campaign
    gm.type("rr")
    assert gm.campaign is before
    gm.type("\n")
    assert gm.campaign.pending.command.order.source is Component.SENSORS


@pytest.mark.parametrize("system", ["starslayers", *KIT_SYSTEMS])
def test_dice_and_commands_never_mix(gm, system):
    any_fight(gm, system)
    before, buttons = gm.campaign, gm.window.fight.panel.choices.buttons
    buttons[0].setFocus()
    gm.type("14\n5 9 2\n=9\n")
    assert (gm.campaign is before, gm.toast.startswith("No roll is open")) == (True, True)

    while not isinstance(gm.model.question, Roll):
        fights = gm.window.fight.fights
        rolled = [button for button in gm.window.fight.panel.choices.buttons if button.figure]
        if gm.model.question:
            gm.type("\n")
        elif rolled and not fights.actor_is_automatic:
            before = gm.campaign
            press_key(gm, rolled[0].key)
        else:
            gm.type("s" if fights.actor else " ")
    asking, field = gm.campaign, gm.window.side.prompt.faces
    gm.type("1asfü2")
    assert (field.text(), gm.campaign is asking) == ("12", True)
    assert gm.toast == "Finish or cancel the open roll first."
    gm.key(Key.Key_Escape)
    assert (field.text(), gm.campaign is asking) == ("", True)
    gm.key(Key.Key_Escape)
    assert (gm.model.question, gm.campaign.fight) == (None, before.fight)


def test_esc_keeps_a_roll_for_which_a_die_has_fallen(gm):
    duel(gm, 12)
    asking = gm.campaign
    gm.key(Key.Key_Escape)
    assert gm.campaign is asking
    assert any(text.startswith("Dice have already fallen") for text in gm.texts())


def test_a_die_typed_into_a_decision_decides_nothing(gm):
    duel(gm, clicks=3)
    gm.window.fight.fights.give(Inflict("Shark 1", Critical.GUN))
    question = gm.model.question
    gm.type("2\n14\n")
    assert (isinstance(question, Choice), gm.model.question) == (True, question)
    assert "This is a decision, not a roll." in gm.texts()
    gm.key(Key.Key_Down)
    gm.type("\n")
    assert gm.campaign.pending.answers[0].option == 1


def test_space_plays_one_automatic_turn_and_shift_space_passes_it(gm):
    meet(gm)
    gm.type(" ")
    assert (orders(gm)[1:], acting(gm)) == ([Fire("Shark/Pilot", "Strider")], "Shark/Gunner")
    end_turn(gm)
    assert (len(orders(gm)), acting(gm)) == (3, "Strider/Pilot")
    assert not isinstance(orders(gm)[-1], Fire)


def test_space_plays_an_automatic_ship_that_is_called_on_out_of_order(gm):
    meet(gm, clicks=1)
    click_in_the_order(gm, "Shark/Gunner")
    gm.type(" ")
    assert (orders(gm), acting(gm)) == ([Fire("Shark/Gunner", "Strider")], "Shark/Pilot")


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_space_plays_as_the_pilots_would(gm, system):
    any_fight(gm, system)
    while not gm.window.fight.fights.actor_is_automatic:
        gm.type(" ")
        roll(gm)
    done = len(orders(gm))
    gm.model.run(PlayPilots())
    roll(gm)
    theirs = orders(gm)[done:]
    while len(orders(gm)) > done or gm.model.question:
        gm.undo()
    gm.type(" ")
    roll(gm)
    assert orders(gm)[done:] == theirs
    assert render(theirs[0].label) != "End turn"


def at_once(gm):
    gm.press("At once")
    QApplication.processEvents()


def test_automatic_ships_act_at_once_and_undo_is_not_trapped(gm):
    begin(gm.model, crewed("Strider", "party", "strider", 20), crewed("Shark", "foes", "shark", 15), clicks=3)
    at_once(gm)
    start = gm.campaign
    gm.type(" ")
    waiting = gm.campaign
    QApplication.processEvents()
    assert (acting(gm), state_of(gm).round, orders(gm)[2].actor) == (None, 1, "Shark/Pilot")
    for expected in (waiting, start):
        gm.undo()
        QApplication.processEvents()
        assert gm.campaign is expected


def test_a_roll_of_theirs_waits_for_the_gm_and_stays_cancelled(gm):
    shark = crewed("Shark", "foes", "shark", 15)
    begin(gm.model, crewed("Strider", "party", "strider", 10), shark, clicks=1, by_hand=(True, True))
    at_once(gm)
    assert isinstance(gm.model.question, Roll)
    gm.key(Key.Key_Escape)
    QApplication.processEvents()
    assert (gm.model.question, orders(gm)) == (None, [])


def test_the_setting_is_remembered_and_spares_an_ambush_and_the_tutorial(launch):
    gm = launch()
    meet(gm, hidden=True)
    at_once(gm)
    assert orders(gm) == []
    gm.model.replace(evolve(gm.campaign, fight=None))
    gm.window.close()

    gm = launch()
    meet(gm)
    QApplication.processEvents()
    assert acting(gm) == "Strider/Pilot"
    gm.model.replace(evolve(gm.campaign, fight=None))
    gm.window.show_tab(gm.window.fight)
    gm.press("Step through it")
    while not gm.campaign.fight.playback.finished:
        gm.press("Next")
        step = gm.campaign
        QApplication.processEvents()
        assert gm.campaign is step


def test_a_pool_is_typed_as_its_total_and_survives_a_restart(launch):
    gm = launch()
    prepare(gm, "d6")
    gm.press("Start the fight")
    roll(gm)
    gm.type("e")
    gm.window.close()

    gm = launch()
    gm.type("17\n")
    assert "Type all 4 faces, or =17 for a total." in gm.texts()
    gm.type("=999\n")
    assert any(text.startswith("The total goes from") for text in gm.texts())
    gm.type("=17\n")
    event = state_of(gm).log[-1]
    assert (event.faces, render(event.figures).endswith("= 17")) == ((), True)


def in_sight(widget, area):
    return area.viewport().rect().contains(QRect(widget.mapTo(area.viewport(), QPoint()), widget.size()))


@pytest.mark.parametrize("size", [(1366, 700), (1920, 1000)])
def test_twenty_actions_are_in_sight_at_once_in_german(start, size):
    gm = start(language="de")
    gm.window.resize(*size)
    duel(gm, 12, 5, 6, strider=armed(), sharks=2)
    choices = gm.window.fight.panel.choices
    gm.qtbot.waitUntil(lambda: [in_sight(button, choices.area) for button in choices.buttons] == [True] * 20)
    assert gm.window.size().toTuple() == size


def test_the_panel_and_a_long_decision_fit_the_smallest_window(gm):
    any_fight(gm, "d6")
    gm.press("Fold or unfold the preview")
    gm.window.setFixedSize(960, 540)
    ship, panel, prompt = state_of(gm).units[0], gm.window.fight.panel, gm.window.side.prompt
    gm.window.fight.fights.give(PutSheet(ship.id, with_degree(ship.sheet, Component.SHIELDS, 1)))
    gm.qtbot.waitUntil(lambda: all(in_sight(each, panel.choices.area) for each in panel.choices.buttons))
    gm.type("r3")
    gm.qtbot.waitUntil(lambda: all(w.height() >= w.minimumSizeHint().height() for w in (panel, prompt)))
    gm.key(Key.Key_Escape)
    assert (panel.choices.isVisible(), panel.end_turn.isVisible()) == (True, True)
