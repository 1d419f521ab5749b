"""Wrecker has one use for each rank in 24 hours."""

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.campaign.fights.starslayers.enter_fight import vessel_unit
from fernstern.rules.common.units import DAY
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, Shot
from fernstern.rules.starslayers.combat.actors import pilot_of, uses_left
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.in_port import do
from tests.campaign.playing import begin
from tests.campaign.test_aftermath import fighting
from tests.rules.starslayers.combat.arena import apart, manned, member


def test_a_use_of_wrecker_comes_back_after_24_hours(tmp_path):
    campaign = begin()
    ace = evolve(member("ace", "pilot", 20, pilot=14, attack=12), talents={"wrecker": 2, "gunnery": 2})
    vessel = campaign.vessel("1")
    campaign = fighting(campaign.with_vessel(evolve(vessel, ship=evolve(vessel.ship, crew=(ace,)))))
    campaign = play.answer(play.run(campaign, GiveOrder(Fire("1/ace", "2", Shot(wrecker=True)))), (19,))
    campaign = parse_campaign(tmp_path, Encoder().encode(do(campaign, EndFight())))

    def left(later):
        then = evolve(campaign, clock=campaign.clock + later)
        unit = evolve(vessel_unit(then, then.vessel("1")), id="1", side="party")
        return uses_left(apart(2, unit, manned("E")).state, pilot_of(unit), Talent.WRECKER)

    assert [left(0), left(DAY - 1), left(DAY)] == [1, 1, 2]
