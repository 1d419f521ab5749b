"""Starting a fight, and giving its orders."""

from attrs import evolve, frozen

from fernstern.campaign.engagement import Engagement, Step
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.questions import Asker
from fernstern.rules.starslayers.combat.encounters import Encounter, open_battle
from fernstern.rules.starslayers.combat.orders import Order, Override, carry_out
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.values import why_no_jump


def current_fight(campaign: Campaign) -> Engagement:
    if campaign.fight is None:
        raise Refusal(msg("There is no fight."))
    return campaign.fight


def as_it_is_now(campaign: Campaign, craft: Craft) -> Craft:
    """A prepared craft that stands for a ship of the campaign takes that ship's name, crew and damage."""
    vessel = next((vessel for vessel in campaign.vessels if vessel.id == craft.vessel), None)
    if vessel is None:
        return evolve(craft, vessel=None)
    grounded = None
    if not why_no_jump(vessel.ship) and vessel.ready_at > campaign.clock:
        grounded = msg("The drive is cooling down.")
    elif vessel.fuel < campaign.tariff.system_jump.fuel:
        grounded = msg("There is too little fuel for a jump.")
    return evolve(craft, name=vessel.name, ship=vessel.ship, grounded=grounded)


@frozen
class StartBattle:
    encounter: Encounter

    @property
    def label(self) -> Message:
        return msg("Start the fight")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if campaign.fight is not None:
            raise Refusal(msg("A fight is on. End it first."))
        crafts = tuple(as_it_is_now(campaign, craft) for craft in self.encounter.crafts)
        encounter = evolve(self.encounter, crafts=crafts)
        battle = open_battle(campaign.rules, encounter, ask)
        return evolve(
            campaign, fight=Engagement(encounter=encounter, opening=tuple(ask.given), battle=battle)
        )


class Fighting:
    """A command that gives orders. While one waits for dice, only the GM's overrides can come between."""

    __slots__ = ()

    def refuse_to_cut_in(self, campaign: Campaign) -> None:
        pending = campaign.pending
        if pending and isinstance(pending.command, Fighting) and pending.command is not self:
            raise Refusal(msg("Finish or cancel the open roll first."))


@frozen
class GiveOrder(Fighting):
    order: Order

    @property
    def label(self) -> Message:
        return self.order.label

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight = current_fight(campaign)
        if not isinstance(self.order, Override):
            self.refuse_to_cut_in(campaign)
        battle = carry_out(campaign.rules, fight.battle, self.order, ask)
        steps = (*fight.steps, Step(self.order, tuple(ask.given)))
        return evolve(campaign, fight=evolve(fight, battle=battle, steps=steps))


@frozen
class ShowBattle:
    """Switches the table between the board and the map."""

    on_table: bool

    @property
    def label(self) -> Message:
        return msg("Show the fight on the table") if self.on_table else msg("Take the fight off the table")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return evolve(campaign, fight=evolve(current_fight(campaign), on_table=self.on_table))
