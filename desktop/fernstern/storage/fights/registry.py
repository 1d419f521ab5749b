"""Which file format goes with a rule system."""

from fernstern.campaign.parts.rule_systems import HOME, SYSTEMS
from fernstern.rules.messages import msg
from fernstern.storage.encoding.shapes import unexpected
from fernstern.storage.fights.format import AnyFightFormat
from fernstern.storage.fights.skirmish import SkirmishFormat
from fernstern.storage.fights.starslayers import StarslayersFormat


def format_of(rules: object) -> AnyFightFormat:
    if not isinstance(rules, str) or rules not in SYSTEMS:
        raise unexpected(msg("one of {choices}", choices=tuple(SYSTEMS)), rules).within("rules")
    return StarslayersFormat() if rules == HOME else SkirmishFormat(rules)
