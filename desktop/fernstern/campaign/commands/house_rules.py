"""Changing the campaign's rules and prices."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.state import Campaign
from fernstern.rules.common.rulebook import Setting
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES
from fernstern.rules.stored import stored


@stored("house_rules.SetHouseRule")
@frozen
class SetHouseRule:
    key: str
    value: Setting

    @property
    def label(self) -> Message:
        return msg("Change a house rule")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        rule = HOUSE_RULES.get(self.key)
        if rule is None or self.key not in campaign.rules:
            raise Refusal(msg("There is no house rule “{key}”.", key=self.key))
        if not rule.kind.accepts(self.value):
            raise Refusal(msg("{rule} can only be {allowed}.", rule=rule.label, allowed=rule.kind.allowed))
        before, last = campaign.rules[self.key], campaign.log[-1] if campaign.log else None
        campaign = evolve(campaign, rules=campaign.rules.changed({self.key: self.value}))
        if last and (last.kind, last.detail) == (LogKind.HOUSE_RULE, self.key) and last.before is not None:
            # Stepping a field through ten values makes one line.
            before, campaign = last.before, evolve(campaign, log=campaign.log[:-1])
        if before == self.value:
            return campaign
        old, new = rule.kind.worded(before), rule.kind.worded(self.value)
        text = msg("House rule: {rule}, {old} → {new}", rule=rule.label, old=old, new=new)
        return book(campaign, Topic.CORRECTION, text, kind=LogKind.HOUSE_RULE, detail=self.key, before=before)


@stored("house_rules.ResetHouseRules")
@frozen
class ResetHouseRules:
    @property
    def label(self) -> Message:
        return msg("Reset all house rules")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if not campaign.rules.house:
            raise Refusal(msg("No rule has been changed."))
        campaign = evolve(campaign, rules=evolve(campaign.rules, house={}))
        return book(campaign, Topic.CORRECTION, msg("All house rules are back at their defaults"))
