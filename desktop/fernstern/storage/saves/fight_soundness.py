"""Checks a loaded fight and the prepared encounters. It is imported only for a campaign that has either."""

from fernstern.campaign.engagement import Engagement
from fernstern.campaign.rule_systems import rule_system
from fernstern.campaign.state import Campaign
from fernstern.rules.fights import Parties
from fernstern.storage.fights.dialect import AnyDialect, dialect_of
from fernstern.storage.saves.demands import at, require


def check_combat(campaign: Campaign) -> None:
    """Raises `Damage`."""
    for number, encounter in enumerate(campaign.encounters):
        with at("encounters", number):
            _dialect(encounter).check_encounter(encounter)
    if campaign.fight is not None:
        with at("fight"):
            _check_fight(campaign.fight)


def _dialect(fight: Parties) -> AnyDialect:
    dialect = dialect_of(fight.rules)
    require(rule_system(fight.rules).owns(fight), "rules")
    return dialect


def _check_fight(fight: Engagement) -> None:
    with at("battle"):
        dialect = _dialect(fight.battle)
        dialect.check_battle(fight.battle)
    owns = fight.system.owns
    with at("encounter"):
        require(owns(fight.encounter))
        dialect.check_opened(fight.encounter)
    for number, step in enumerate(fight.steps):
        with at("steps", number, "order"):
            require(owns(step.order))
            dialect.check_order(step.order)
    if playback := fight.playback:
        recording = playback.recording
        require(0 <= playback.done <= len(recording.steps), "playback", "done")
        require(playback.faces_used >= 0, "playback", "faces_used")
        with at("playback", "recording", "encounter"):
            require(owns(recording.encounter))
            dialect.check_opened(recording.encounter)
