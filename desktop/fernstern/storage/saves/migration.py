"""Brings a campaign of format 1 up to date. Its logs held only sentences, and here get their kinds."""

from collections.abc import Mapping
from itertools import pairwise

from attrs import evolve

from fernstern.campaign.parts.log import LogEntry, LogKind
from fernstern.campaign.parts.rule_systems import HOME
from fernstern.campaign.state import Campaign
from fernstern.rules.fights.events import Event, Kind, usual_roles
from fernstern.rules.fights.state import changed
from fernstern.rules.messages import Message
from fernstern.storage.bundled import RESOURCES, read_table


def from_format_1(campaign: Campaign) -> Campaign:
    # Most starts need no map files.
    from fernstern.storage.maps.descriptions import with_bundled_descriptions

    campaign = evolve(campaign, atlas=with_bundled_descriptions(campaign.atlas))
    party = evolve(campaign.party_vessel, plans=campaign.format_1_plans)
    campaign = evolve(campaign.with_vessel(party), format_1_plans={})
    table = read_table(RESOURCES / "format-1-sentences.toml")
    kinds = _by_sentence(table["logbook"])
    campaign = evolve(campaign, log=tuple(_entry(entry, kinds) for entry in campaign.log))
    if (fight := campaign.fight) is None:
        return campaign
    kinds = _by_sentence(table["starslayers" if fight.state.rules == HOME else "skirmish"])
    events = [_event(event, kinds, table["details"]) for event in fight.state.log]
    log = (
        *events[:1],
        *(_after(before, event, table["critical-shot"]) for before, event in pairwise(events)),
    )
    return evolve(campaign, fight=evolve(fight, state=changed(fight.state, log=log)))


def _by_sentence(sentences: Mapping[str, list[str]]) -> dict[str, str]:
    return {sentence: kind for kind, listed in sentences.items() for sentence in listed}


def _entry(entry: LogEntry, kinds: Mapping[str, str]) -> LogEntry:
    kind = LogKind(kinds.get(entry.text.id, LogKind.OTHER))
    words = str(entry.text.arguments.get("note", "")) if kind is LogKind.NOTE else ""
    return evolve(entry, kind=kind, detail=words)


def _event(event: Event, kinds: Mapping[str, str], details: Mapping[str, str]) -> Event:
    # A line such as “{name}: {fate}” tells its kind by the inner sentence.
    inner = (event.text.arguments.get(key) for key in ("fate", "what", "problem"))
    sentence = next(
        (each.id for each in inner if isinstance(each, Message) and each.id in kinds), event.text.id
    )
    kind = Kind(kinds.get(sentence, Kind.CHECK if event.faces or event.value else Kind.NOTE))
    actor, target = usual_roles(kind, event.units)
    detail = details.get(event.outcome.id if event.outcome else sentence, "")
    return evolve(event, kind=kind, actor=actor, target=target, detail=detail)


def _after(before: Event, event: Event, critical_shot: str) -> Event:
    """Space War's critical hit is the damage roll that follows a shot with that outcome."""
    if before.outcome and before.outcome.id == critical_shot and before.kind is Kind.SHOT:
        return evolve(event, kind=Kind.CRITICAL, actor=before.actor, target=before.target)
    return event
