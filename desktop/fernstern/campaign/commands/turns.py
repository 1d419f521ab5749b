"""Playing on without stopping at those who have nothing to do."""

from attrs import evolve, frozen

from fernstern.campaign.commands.battle import GiveOrder, current_fight
from fernstern.campaign.engagement import Step
from fernstern.campaign.state import Campaign
from fernstern.rules.questions import Asker
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor, whose_turn
from fernstern.rules.starslayers.combat.duties import ChangeStation
from fernstern.rules.starslayers.combat.jumping import AbortJump, StartJump
from fernstern.rules.starslayers.combat.offers import offers
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.rounds import EndTurn
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.rules.starslayers.combat.tractor import Release

# These are nearly always on offer, so they are no reason to stop.
_SIDELINES = (ChangeStation, StartJump, AbortJump, Release)


def is_idle(rules: Rulebook, battle: Battle, actor: Actor) -> bool:
    """A player keeps the turn, and may think of something that the rules do not."""
    if actor.who and actor.who.player:
        return False
    targets: list[str | None] = [enemy.id for enemy in battle.enemies(actor.craft)]
    return not any(
        offer.reason is None and not isinstance(offer.deed, _SIDELINES)
        for target in targets or [None]
        for offer in offers(rules, battle, actor, target)
    )


@frozen
class PlayOn(GiveOrder):
    """The order, and then the end of every turn that comes up with nothing to do in it."""

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        campaign = super().apply(campaign, ask)
        rules, fight = campaign.rules, current_fight(campaign)
        battle, passes = fight.battle, []
        while not battle.decided and (due := whose_turn(battle)) and is_idle(rules, battle, due):
            passes.append(Step(EndTurn(due.id)))
            battle = carry_out(rules, battle, passes[-1].order, ask)
        return evolve(campaign, fight=evolve(fight, battle=battle, steps=(*fight.steps, *passes)))
