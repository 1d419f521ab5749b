"""Starting a fight, and giving its orders."""

from attrs import evolve, frozen

from fernstern.campaign.fights.registry import link_of
from fernstern.campaign.parts.fight_record import FightRecord, begin_record
from fernstern.campaign.parts.rule_systems import system_of
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import AnyEncounter, AnyOrder
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def current_fight(campaign: Campaign) -> FightRecord:
    if campaign.fight is None:
        raise Refusal(msg("There is no fight."))
    return campaign.fight


@stored("battle.StartBattle")
@frozen
class StartFight:
    encounter: AnyEncounter

    @property
    def label(self) -> Message:
        return msg("Start the fight")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if campaign.fight is not None:
            raise Refusal(msg("A fight is on. End it first."))
        link = link_of(system_of(self.encounter).id)
        encounter = link.up_to_date(campaign, self.encounter)
        if reason := link.why_not_now(campaign, encounter):
            raise Refusal(reason)
        return evolve(campaign, fight=begin_record(campaign.rules, encounter, ask))


class Fighting:
    """A command that gives orders. While one waits for dice, only the GM's overrides can come between."""

    __slots__ = ()

    def refuse_to_cut_in(self, campaign: Campaign) -> None:
        if campaign.pending and isinstance(campaign.pending.command, Fighting):
            raise Refusal(msg("Finish or cancel the open roll first."))


@stored("battle.GiveOrder")
@frozen
class GiveOrder(Fighting):
    order: AnyOrder

    @property
    def label(self) -> Message:
        return self.order.label

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight = current_fight(campaign)
        if not fight.system.is_override(self.order):
            self.refuse_to_cut_in(campaign)
        return evolve(campaign, fight=fight.after(campaign.rules, self.order, ask))


@stored("battle.ShowBattle")
@frozen
class ShowFight:
    """Switches the table between the board and the map."""

    on_table: bool

    @property
    def label(self) -> Message:
        return msg("Show the fight on the table") if self.on_table else msg("Take the fight off the table")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return evolve(campaign, fight=evolve(current_fight(campaign), on_table=self.on_table))
