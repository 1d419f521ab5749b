"""Stepping through a recording as the campaign's fight."""

from attrs import evolve, frozen

from fernstern.campaign.commands.fights.orders import current_fight
from fernstern.campaign.fights.registry import link_of
from fernstern.campaign.fights.replay import has_strayed, play_next, play_opening, playback_of, replay
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.recording import Recording
from fernstern.campaign.parts.rule_systems import system_of
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def _fight_at_rest(campaign: Campaign) -> FightRecord:
    fight = current_fight(campaign)
    if campaign.pending is not None:
        raise Refusal(msg("Finish or cancel the open roll first."))
    return fight


@stored("tutorial.StartTutorial")
@frozen
class StartTutorial:
    recording: Recording

    @property
    def label(self) -> Message:
        return msg("Start the tutorial")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if campaign.fight is not None:
            raise Refusal(msg("A fight is on. End it first."))
        recording = link_of(system_of(self.recording.encounter).id).detached(self.recording)
        return evolve(campaign, fight=play_opening(campaign.rules, recording))


@stored("tutorial.NextStep")
@frozen
class NextStep:
    @property
    def label(self) -> Message:
        return msg("Next step of the tutorial")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return evolve(campaign, fight=play_next(campaign.rules, _fight_at_rest(campaign)))


@stored("tutorial.PreviousStep")
@frozen
class PreviousStep:
    """Plays the recording again up to the step before or, after orders of the GM's own, up to this one."""

    @property
    def label(self) -> Message:
        return msg("Previous step of the tutorial")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight = _fight_at_rest(campaign)
        playback = playback_of(fight)
        goal = playback.done if has_strayed(fight) else playback.done - 1
        earlier = goal >= 0 and replay(campaign.rules, playback.recording, goal).fight
        if not earlier:
            raise Refusal(msg("This is the first step."))
        return evolve(campaign, fight=evolve(earlier, on_table=fight.on_table))


@stored("tutorial.PlayOn")
@frozen
class PlayOn:
    @property
    def label(self) -> Message:
        return msg("Play on by myself")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return evolve(campaign, fight=evolve(current_fight(campaign), playback=None))
