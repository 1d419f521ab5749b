"""The help's page of rules for a campaign under a further rule system: its source, options and figures."""

from collections.abc import Iterator

from fernstern.campaign.parts.rule_systems import SYSTEMS, mechanics_of
from fernstern.campaign.roster import roster_of
from fernstern.campaign.state import Campaign
from fernstern.language import render, tr
from fernstern.rules.common.forms import Kind, entries, told
from fernstern.rules.skirmish.state import Scene
from fernstern.views.help.topics import Definition, Topic


def further_topics(campaign: Campaign) -> list[Topic]:
    about = [
        Definition(tr("Source"), render(mechanics_of(campaign.system).credit)),
        Definition(tr("In a fight"), tr("Point at an action to read its rule. The log shows every roll.")),
    ]
    return [
        Topic(render(SYSTEMS[campaign.system].name), about),
        Topic(tr("Tables and options"), list(_options(roster_of(campaign).scene))),
    ]


def _options(scene: Scene) -> Iterator[Definition]:
    for key, entry in entries(scene).items():
        if entry.kind in (Kind.NUMBER, Kind.SWITCH, Kind.CHOICE) and not entry.note.staging:
            said = told(entry, getattr(scene, key)), entry.note.about
            words = [each if isinstance(each, str) else render(each) for each in said if each]
            yield Definition(render(entry.name), " · ".join(words), tr("stand-in") * entry.note.stand_in)
