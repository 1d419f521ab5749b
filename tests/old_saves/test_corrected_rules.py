"""A fight that was saved in mid-roll, for an order that the rules have since come to refuse."""

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.state import Pending
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.playing import begin
from tests.rules.starslayers.combat.arena import SIDES, fly, manned


def test_the_order_is_dropped_and_the_fight_goes_on(tmp_path):
    encounter = Encounter(sides=SIDES, units=(manned("A"), manned("E")), opening=Opening.SET, clicks=2)
    campaign = play.run(play.run(begin(), StartFight(encounter)), GiveOrder(StartJump("A/pilot", 99)))
    saved = evolve(campaign, pending=Pending(GiveOrder(Fire("A/pilot", "E"))))
    opened = parse_campaign(tmp_path, Encoder().encode(saved))
    assert opened == campaign
    assert play.run(opened, GiveOrder(fly("A", "flee"))).fight.state.unit("A").fleeing
