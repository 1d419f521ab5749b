"""Keeping the logbook's lines right when the places that they mention are deleted or renamed."""

from collections.abc import Mapping
from functools import cache

from attrs import evolve

from fernstern.campaign.parts.log import LogEntry, Mention
from fernstern.campaign.players.knowledge import is_known
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Message, with_texts_replaced


def with_open_lines_kept(before: Campaign, after: Campaign) -> Campaign:
    """What the players knew of a place stays theirs to read once it is deleted. A secret stays one."""

    @cache
    def lapses(mention: Mention) -> bool:
        return not _exists(after, mention) and is_known(before, mention)

    def kept(entry: LogEntry) -> LogEntry:
        if not any(map(lapses, entry.mentions)):
            return entry
        # Of a body that goes, its system is left, which may yet be hidden.
        rest = (Mention(each.system) if each.body and lapses(each) else each for each in entry.mentions)
        return evolve(entry, mentions=tuple(each for each in rest if not lapses(each)))

    if not any(map(lapses, {mention for entry in after.log for mention in entry.mentions})):
        return after
    return evolve(after, log=tuple(map(kept, after.log)))


def _exists(campaign: Campaign, mention: Mention) -> bool:
    galaxy = campaign.atlas.galaxy
    if mention.path:
        return any(path.id == mention.path for path in galaxy.paths)
    if mention.system not in galaxy.by_id:
        return not mention.system
    return not mention.body or mention.body in campaign.atlas.system_map(mention.system).by_id


def with_names_replaced(campaign: Campaign, system: str, names: Mapping[str, str]) -> Campaign:
    """In the lines about that system, the players get each of the old `names` as the new one."""

    def replace(message: Message, key: str, text: str) -> str:
        return text if key in ("name", "ship", "text") else names.get(text, text)

    log = (
        evolve(entry, text=with_texts_replaced(entry.text, replace))
        if any(mention.system == system for mention in entry.mentions)
        else entry
        for entry in campaign.log
    )
    return evolve(campaign, log=tuple(log))
