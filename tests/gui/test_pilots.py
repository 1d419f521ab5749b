from pathlib import Path

from attrs import evolve

from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.fights.replay import is_faithful, record
from fernstern.campaign.state import Mooring
from fernstern.rules.dice.questions import Choice, Roll
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.overrides import Inflict
from fernstern.rules.starslayers.ships.ship import Critical, Stat
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.gui.driver import CTRL
from tests.gui.fights import acting, begin, choose, crewed, from_menu, state_of
from tests.rules.starslayers.combat.arena import fly, manned


def meet(gm, *, clicks=2, **pirate):
    """Both pirates are up before the party."""
    shark = evolve(crewed("Shark", "foes", "shark", 15), **pirate)
    begin(gm.model, crewed("Strider", "party", "strider", 10), shark, clicks=clicks)


def suggested(gm):
    return gm.field("Suggestion").accessibleDescription()


def orders(gm):
    return [step.order for step in gm.campaign.fight.steps]


def test_one_key_takes_the_suggestion_and_undo_takes_it_back(gm):
    meet(gm)
    assert suggested(gm) == "Approach · Strider"
    gm.key("s")
    assert [order.manoeuvre for order in orders(gm)] == [fly("Shark", "approach").manoeuvre]
    assert suggested(gm) == "Fire · Strider"
    gm.undo()
    assert (orders(gm), suggested(gm)) == ([], "Approach · Strider")


def test_one_key_plays_the_pirates_and_stops_at_the_party(gm):
    meet(gm)
    before = gm.campaign
    gm.key("a")
    assert orders(gm)[1:] == [Fire("Shark/Pilot", "Strider"), Fire("Shark/Gunner", "Strider")]
    assert acting(gm) == "Strider/Pilot"
    gm.key("a")
    assert "is up, and is not handed over" in gm.toast
    gm.undo()
    assert gm.campaign == before


def test_the_pilots_wait_for_a_players_roll_and_then_go_on(gm):
    ours = manned("A")
    design = evolve(ours.ship.design, stats={**ours.ship.design.stats, Stat.SHIELDS: 0})
    ours = evolve(ours, ship=evolve(ours.ship, design=design), stationary=True)
    theirs = manned("E", attack=25)
    crew = tuple(evolve(who, typed_initiative=2_000_000 - n) for n, who in enumerate(theirs.ship.crew))
    begin(gm.model, ours, evolve(theirs, ship=evolve(theirs.ship, crew=crew)))
    gm.key("a")
    for _ in ("bow gun", "turret"):
        assert isinstance(gm.model.question, Roll)
        assert gm.model.question.prompt.id.startswith("Hull of")
        assert parse_campaign(Path("any"), Encoder().encode(gm.campaign)) == gm.campaign
        gm.type("14\n")
    assert (gm.model.question, acting(gm)) == (None, "A/pilot")


def test_a_whole_fight_by_the_key_can_be_replayed(gm):
    aces = {"hotshot": 2, "flying-ace": 2}
    begin(gm.model, manned("A", talents=aces), manned("E", talents=aces), clicks=1, by_hand=(False, False))
    from_menu(gm, "This fight", "Automatic pilots for: Party")
    while not state_of(gm).decided:
        before = len(orders(gm))
        gm.key("a")
        assert len(orders(gm)) > before
    fight, rules = gm.campaign.fight, gm.campaign.rules
    assert fight.state.spent["E/pilot"]["flying-ace"] == 2
    assert is_faithful(rules, record(rules, fight), fight)


def test_the_key_answers_only_the_decisions_of_its_own_sides(gm):
    meet(gm)
    gm.window.fight.fights.give(Inflict("Strider", Critical.FATAL))
    gm.key("a")
    assert isinstance(gm.model.question, Choice)
    gm.undo()
    gm.window.fight.fights.give(Inflict("Shark", Critical.FATAL))
    gm.key("a")
    assert (gm.model.question, state_of(gm).decided) == (None, True)


def test_only_the_gm_gives_a_hidden_ship_away(gm):
    meet(gm, hidden=True)
    gm.key("a")
    assert (state_of(gm).unit("Shark").hidden, acting(gm)) == (True, "Strider/Pilot")
    gm.undo()
    gm.key("s")
    assert suggested(gm) == "Show itself · Fire · Strider"
    gm.key("s")
    assert not state_of(gm).unit("Shark").hidden


def test_a_temperament_changes_on_the_sheet(gm):
    meet(gm)
    gm.key("e", CTRL)
    gm.page.fight.sheet.show_unit("Shark")
    choose(gm, "Temperament", "Fleeing")
    assert state_of(gm).unit("Shark").temperament is Temperament.FLEEING
    assert suggested(gm) == "Calculate a jump (20)"


def test_the_suggested_jump_uses_the_ships_charts(gm):
    gm.model.replace(gm.campaign.with_vessel(evolve(gm.campaign.party_vessel, charts_until=100)))
    gm.model.run(Moor("1", Mooring.SPACE))
    ours = evolve(manned("A"), vessel=gm.campaign.party, temperament=Temperament.FLEEING)
    begin(gm.model, ours, manned("E", "skuzy"), clicks=3)
    gm.key("a")
    assert suggested(gm) == "Calculate a jump (15)"
