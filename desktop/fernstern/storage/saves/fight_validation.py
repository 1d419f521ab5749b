"""Checks a loaded fight and the prepared encounters. It is imported only for a campaign that has either."""

from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.rule_systems import rule_system
from fernstern.campaign.state import Campaign
from fernstern.rules.fights.state import AnyFight
from fernstern.storage.encoding.checks import at, require
from fernstern.storage.fights.format import AnyFightFormat
from fernstern.storage.fights.registry import format_of
from fernstern.storage.fights.roster import check_roster


def check_combat(campaign: Campaign) -> None:
    """Raises `Damage`."""
    if campaign.roster:
        with at("roster"):
            check_roster(campaign.roster)
    for number, encounter in enumerate(campaign.encounters):
        with at("encounters", number):
            _format(encounter).check_encounter(encounter)
    if campaign.fight is not None:
        with at("fight"):
            _check_fight(campaign.fight)


def _format(fight: AnyFight) -> AnyFightFormat:
    fight_format = format_of(fight.rules)
    require(rule_system(fight.rules).owns(fight), "rules")
    return fight_format


def _check_fight(fight: FightRecord) -> None:
    with at("battle"):
        fight_format = _format(fight.state)
        fight_format.check_state(fight.state)
    owns = fight.system.owns
    with at("encounter"):
        require(owns(fight.encounter))
        fight_format.check_opened(fight.encounter)
    for number, step in enumerate(fight.steps):
        with at("steps", number, "order"):
            require(owns(step.order))
            fight_format.check_order(step.order)
    if playback := fight.playback:
        recording = playback.recording
        require(0 <= playback.done <= len(recording.steps), "playback", "done")
        require(playback.faces_used >= 0, "playback", "faces_used")
        with at("playback", "recording", "encounter"):
            require(owns(recording.encounter))
            fight_format.check_opened(recording.encounter)
