"""Playing on without stopping at those who have nothing to do."""

from attrs import evolve, frozen

from fernstern.campaign.commands.fights.orders import GiveOrder, current_fight
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.stored import stored


def past_the_idle(campaign: Campaign, ask: Asker) -> Campaign:
    """Ends every turn that comes up with nothing to do in it."""
    rules, fight = campaign.rules, current_fight(campaign)
    system = fight.system
    while not fight.state.decided and (due := system.whose_turn(fight.state)):
        if not system.is_idle(rules, fight.state, due):
            break
        fight = fight.after(rules, system.orders.end_turn(due.id), ask)
    return evolve(campaign, fight=fight)


@stored("turns.PlayOn")
@frozen
class PlayOn(GiveOrder):
    """The order, and then the end of every turn that comes up with nothing to do in it."""

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return past_the_idle(super().apply(campaign, ask), ask)
