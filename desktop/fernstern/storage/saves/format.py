"""A campaign as the bytes of its file, and back."""

import json
from pathlib import Path

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import BadInput, Message, Refusal, msg
from fernstern.storage.encoding.codec import shape_of
from fernstern.storage.encoding.shapes import NOTHING_WRITTEN, CorruptSave, unexpected
from fernstern.storage.saves.head import Head
from fernstern.storage.saves.migration import from_format_1
from fernstern.storage.saves.pictures import filled_in
from fernstern.storage.saves.validation import check_campaign
from fernstern.storage.text_files import decode, in_file, read_bytes

FORMAT = 2
SUFFIX = ".fernstern"


class NewerFormat(BadInput):
    """The file is not damaged, so no older version should be offered in its place."""


class Encoder:
    """Remembers its last text, so that an action costs little more than what it changed."""

    def __init__(self) -> None:
        self._written = NOTHING_WRITTEN

    def encode(self, campaign: Campaign, head: Head | None = None) -> bytes:
        self._written = shape_of(Campaign).rewrite(campaign, self._written)
        text = f'{{"format":{FORMAT},{head.text if head else ""}"campaign":\n{self._written.text}}}\n'
        # Half a surrogate pair, which UTF-8 cannot hold, turns into its JSON escape.
        return text.encode(errors="backslashreplace")


def read_campaign(path: Path) -> Campaign:
    return parse_campaign(path, read_bytes(path))


def parse_campaign(path: Path, content: bytes) -> Campaign:
    try:
        return _campaign(path, json.loads(_text(content)))
    except json.JSONDecodeError as error:
        problem = msg(
            "It breaks off or is garbled in line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
    except (ValueError, RecursionError):
        problem = msg("A number is too long, or its lists are nested too deeply.")
    except CorruptSave as damage:
        problem = damage.message
    raise _damaged(path, problem)


def _damaged(path: Path, problem: Message) -> BadInput:
    return in_file(path, msg("It is damaged, or is not a campaign. {problem}", problem=problem))


def _text(content: bytes) -> str:
    try:
        return content.decode() if content.startswith(b'{"') else decode(content)
    except UnicodeDecodeError:
        return decode(content)


def _campaign(path: Path, data: object) -> Campaign:
    if not isinstance(data, dict) or "format" not in data:
        raise CorruptSave(msg("This key is missing."), "format")
    version = data["format"]
    if type(version) is not int or version < 1:
        raise unexpected(msg("a number from 1 to {most}", most=FORMAT), version).within("format")
    if version > FORMAT:
        problem = msg(
            "This campaign has format {found}, and this Fernstern reads up to {known}. "
            "Please update Fernstern.",
            found=version,
            known=FORMAT,
        )
        raise NewerFormat(in_file(path, problem).message)
    if "campaign" not in data:
        raise CorruptSave(msg("This key is missing."), "campaign")
    campaign: Campaign = shape_of(Campaign).read(data["campaign"])
    check_campaign(campaign)
    return _unblocked(from_format_1(campaign) if version == 1 else filled_in(campaign, path))


def _unblocked(campaign: Campaign) -> Campaign:
    """After a rule was corrected, a waiting command may need no more dice, or be against the rules."""
    pending = campaign.pending
    if pending is None or pending.resumed(campaign):
        return campaign
    campaign = evolve(campaign, pending=None)
    try:
        return play.run(campaign, pending.command, pending.answers)
    except Refusal:
        return campaign
