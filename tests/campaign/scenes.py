"""Fights that the automatic pilots play, and their beats."""

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fights.pilots import suggestion
from fernstern.campaign.fights.starslayers.enter_fight import Titles, typical_unit
from fernstern.campaign.players.beats import beats, moments_between
from fernstern.campaign.players.fight import setting_of
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.ship_catalogue import find_design


def melee(ours=("strider", "skuzy", "skuzy"), theirs=("shark", "shark")):
    units, seen = [], []
    for side, designs in (("1", ours), ("2", theirs)):
        for design in map(find_design, designs):
            seen.append(design.id)
            name = design.name + (f" {seen.count(design.id)}" if seen.count(design.id) > 1 else "")
            unit = typical_unit(Ship.new(design), name, Titles("Pilot", "Gunner"))
            units.append(evolve(unit, id=str(len(seen)), side=side))
    sides = Side("1", "Party", friendly=True), Side("2", "Pirates")
    return Encounter(sides=sides, units=tuple(units), opening=Opening.SET, clicks=1, obstacles=2)


def settled(campaign):
    while campaign.pending:
        campaign = play.answer(campaign)
    return campaign


def played(encounter, seed=1, rounds=12):
    """The campaign after the opening and after each order of the automatic pilots."""
    return played_on(settled(play.run(fresh_campaign(seed=seed), StartFight(encounter))), rounds)


def played_on(campaign, rounds=12):
    yield campaign
    while not (state := campaign.fight.state).decided and state.round <= rounds:
        system = campaign.fight.system
        actor = system.whose_turn(state)
        order = suggestion(campaign, state, actor) if actor else system.orders.next_round()
        campaign = settled(play.run(campaign, GiveOrder(order)))
        yield campaign


def all_beats(campaign):
    moments = moments_between(campaign.rules, None, campaign.fight)
    return list(beats(None, moments, setting_of(campaign, campaign.fight.state)))
