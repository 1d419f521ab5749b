"""Names for the players: a true name that is masked can be anything, and they see the same."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fleet.crew import AddCharacter, EditCharacter, RemoveCharacter
from fernstern.campaign.commands.fleet.ships import (
    DuplicateShip,
    MakePartyShip,
    NameShip,
    RemoveShip,
    RenameShip,
)
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import LogEntry, Topic
from fernstern.campaign.parts.rule_systems import HOME, KIT_SYSTEMS, SYSTEMS
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.names import Masks
from fernstern.campaign.players.view import players_view
from fernstern.cli.campaign_report import print_report
from fernstern.language import render, set_language
from fernstern.language.log_export import as_csv, as_markdown
from fernstern.models.sample import sample_campaign
from fernstern.rules.fights.events import Event, Kind
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.orders import PutUnit
from fernstern.rules.starslayers.combat.overrides import Refit, SetSwitch, Switch
from fernstern.rules.starslayers.combat.secrecy import SetNames
from fernstern.rules.starslayers.ships.crew import Character, Station
from fernstern.rules.starslayers.ships.names import Names, names_of
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.staged_fights import ship, state_of
from tests.campaign.strategies import START
from tests.campaign.test_system_contract import answered, any_encounter, any_order, settled

OPEN = "Magpie"


def after(campaign, *commands):
    for command in commands:
        campaign = settled(play.run(campaign, command))
    return campaign


def called(encounter, true_name):
    """The first unit is known as what it is. All others, and the enemy crews, are masked.

    A player aboard an enemy is no namesake, since a technician's bonus is told by name within a crew.
    """
    friendly = {side.id for side in encounter.sides if side.friendly}

    def renamed(place, unit):
        if encounter.rules == HOME:
            crew = (
                evolve(who, name=OPEN if unit.side in friendly else "Guest")
                if unit.side in friendly or who.player
                else evolve(who, name=true_name(f"{place}{who.id}"), alias="Voice" * (who.id == "1"))
                for who in unit.ship.crew
            )
            unit = evolve(unit, ship=evolve(unit.ship, crew=tuple(crew)))
        return evolve(unit, name=true_name(place), alias="Blip") if place else evolve(unit, name=OPEN)

    return evolve(encounter, units=tuple(renamed(*each) for each in enumerate(encounter.units)))


def played(rules, seed, true_name):
    rng = Random(seed)
    states = [play.run(START, StartFight(called(any_encounter(rng, rules), true_name)))]
    while (campaign := states[-1]).pending or len(states) < 120:
        if campaign.pending:
            states.append(answered(rng, campaign))
            continue
        order = any_order(rng, campaign.fight.state)
        if not isinstance(order, Refit) and not getattr(order, "name", None):
            with suppress(Refusal):
                states.append(play.run(campaign, GiveOrder(order)))
    return states


def told(state):
    return [event for event in Masks(state).state(state).log if not event.secret]


def lines(campaign):
    return [render(entry.text) for entry in players_log(campaign)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", list(SYSTEMS))
def test_a_masked_name_changes_nothing_that_the_players_get(rules, seed):
    """In the second fight, everyone has the name of the one ship that the players know."""
    distinct = played(rules, seed, lambda tag: f"Secret-{tag}")
    namesakes = played(rules, seed, lambda tag: OPEN)
    for one, other in zip(distinct[::-9], namesakes[::-9], strict=True):
        assert players_view(one, "en") == players_view(other, "en")
    one, other = distinct[-1], namesakes[-1]
    assert told(one.fight.state) == told(other.fight.state)
    assert "Secret" not in repr(told(one.fight.state))
    one, other = after(one, EndFight()), after(other, EndFight())
    assert players_log(one) == players_log(other)
    assert "Secret" not in repr(players_log(one))
    for campaign in distinct:
        if (stop := play.waiting(campaign)) and stop.draft:
            assert "Secret" not in repr(Masks(stop.draft).message(stop.question.prompt))


@pytest.mark.parametrize("rules", KIT_SYSTEMS)
def test_a_former_name_stays_masked(rules):
    before = played(rules, 1, lambda tag: f"Secret-{tag}")[-1]
    renamings = (GiveOrder(PutUnit(u.id, name="Other")) for u in before.fight.state.units if u.alias)
    assert told(after(before, *renamings).fight.state) == told(before.fight.state)


def test_a_crew_that_is_renamed_in_mid_fight_stays_masked():
    campaign = played(HOME, 1, lambda tag: f"Secret-{tag}")[-1]
    for unit in campaign.fight.state.units:
        crew = tuple(who._replace(name="Other") for who in names_of(unit).crew)
        campaign = after(campaign, GiveOrder(SetNames(unit.id, Names(unit.alias, crew))))
    assert "Secret" in repr(campaign.fight.state.log)
    assert "Secret" not in repr(told(campaign.fight.state))


def shot_by(**changes):
    pilot = Character(id="1", name="Rask", station=Station.PILOT, overall=12, **changes)
    pirate = ship("Moray", "foes", "shark")
    pirate = evolve(pirate, ship=evolve(pirate.ship, crew=(pilot,)))
    text = msg("{name} fires at {ship}", name=msg("{name} ({ship})", name="Rask", ship="Moray"), ship=OPEN)
    event = Event(round=1, kind=Kind.SHOT, text=text, units=("Moray", OPEN), crew="Moray/1")
    state = state_of((ship(OPEN, "party", "strider"), 0), (pirate, 0), log=(event,))
    return render(told(state)[0].text)


def test_an_enemy_goes_by_station_until_known_and_by_an_alias_before_all():
    assert shot_by() == "Pilot (Moray) fires at Magpie"
    assert shot_by(known=True) == "Rask (Moray) fires at Magpie"
    assert shot_by(known=True, alias="The voice") == "The voice (Moray) fires at Magpie"


def test_stations_are_translated_and_numbered():
    stations = (Station.TOP_TURRET, Station.REAR_GUN, Station.PILOT)
    crew = tuple(Character(id=each.value, name="Rask", station=each) for each in stations)
    pirate = ship("Moray", "foes", "shark")
    state = state_of((evolve(pirate, ship=evolve(pirate.ship, crew=crew)), 0))
    set_language("de")
    names = [render(who.name) for who in Masks(state).state(state).units[0].ship.crew]
    assert names == ["Schütze", "Schütze 2", "Pilot"]


def test_twins_are_numbered_as_the_players_meet_them():
    first, second = (evolve(ship(name, "foes", "shark"), alias="Blip") for name in ("A", "B"))
    lurking = state_of((evolve(first, hidden=True), 0), (second, 0))
    assert Masks(lurking).alias("B") == "Blip"
    appears = Event(round=1, kind=Kind.APPEAR, text=msg("{ship} appears", ship="A"), units=("A",))
    both = state_of((first, 0), (second, 0), log=(appears,))
    assert [unit.name for unit in Masks(both).state(both).units] == ["Blip 2", "Blip"]
    assert render(told(both)[0].text) == "Blip 2 appears"


def ambushed():
    campaign = sample_campaign()
    return after(
        campaign, StartFight(campaign.encounters[0]), GiveOrder(SetSwitch("2", Switch.HIDDEN, False))
    )


def test_names_given_in_the_fleet_reach_the_fight_and_its_save():
    campaign = ambushed()
    assert "Unmarked ship" in [piece.name for piece in players_view(campaign, "en").board.pieces]
    assert not [name for name in ("Moray", "Rask") if name in repr(players_view(campaign, "en"))]
    rask = evolve(campaign.vessel("2").ship.crew[0], known=True)
    campaign = after(campaign, NameShip("2", Names("Blip")), EditCharacter("2", rask))
    pirate = Masks(campaign.fight.state).state(campaign.fight.state).unit("2")
    assert (pirate.name, pirate.ship.crew[0].name) == ("Blip", "Captain Rask")
    assert parse_campaign(Path("any"), Encoder().encode(campaign)) == campaign


def test_the_lines_of_a_fight_follow_the_ships_alias_through_renaming_and_removal():
    campaign = after(ambushed(), NameShip("2", Names()), EndFight())
    assert "A fight of 1 round: Magpie, Red Moray" in lines(campaign)
    campaign = after(campaign, RenameShip("2", "Black Moray"), NameShip("2", Names("Blip")))
    tokens = players_view(campaign, "en", "Tarnara").scene.tokens
    assert [token.name for token in tokens] == [OPEN, "Blip"]
    for each in (campaign, after(campaign, RemoveShip("2"))):
        assert "A fight of 1 round: Magpie, Blip" in lines(each)
        assert "A fight of 1 round: Magpie, Red Moray" in [render(entry.text) for entry in each.log]
    assert "A fight of 1 round: Magpie, Red Moray" in lines(after(campaign, NameShip("2", Names())))


def test_the_plain_names_of_an_old_campaign_are_masked():
    old = LogEntry(clock=0, topic=Topic.SHIP, text=msg("Escaped: {ships}", ships=(OPEN, "Red Moray")))
    campaign = evolve(sample_campaign(), log=(old,))
    assert lines(campaign) == lines(after(campaign, RemoveShip("2"))) == ["Escaped: Magpie, Unmarked ship"]


def test_exports_and_the_report_have_no_true_name(capsys):
    campaign = after(sample_campaign(), MakePartyShip("2"))
    print_report(campaign, as_json=False, for_players=True)
    texts = [
        capsys.readouterr().out,
        *(each(campaign, players=True).decode() for each in (as_csv, as_markdown)),
    ]
    assert [("Unmarked ship" in text, "Moray" in text) for text in texts] == [(True, False)] * 3
    assert "Unmarked" not in as_csv(campaign, players=False).decode()


def test_a_characters_lines_keep_the_alias_when_another_gets_the_id():
    campaign = after(START, AddCharacter(START.party, Character(id="", name="Spy")))
    spy = campaign.party_vessel.ship.crew[-1]
    text = msg("{name} fails to repair: {job}", name="Spy", job="x")
    campaign = book(campaign, Topic.SHIP, text, START.party)
    campaign = after(campaign, EditCharacter(START.party, evolve(spy, name="Mole", alias="Cook")))
    assert lines(campaign)[-1] == "Cook fails to repair: x"
    campaign = after(
        campaign,
        RemoveCharacter(START.party, spy.id),
        AddCharacter(START.party, Character(id="", name="Spy")),
    )
    assert lines(campaign)[-1] == "Cook fails to repair: x"


def test_a_copy_keeps_the_alias_and_a_long_one_is_refused():
    assert after(sample_campaign(), DuplicateShip("2")).vessels[-1].alias == "Unmarked ship"
    with pytest.raises(Refusal):
        after(START, NameShip(START.party, Names("x" * 61)))
