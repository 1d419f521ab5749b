"""What the window begins with."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fernstern.campaign.state import Campaign
from fernstern.rules.messages import BadInput, Message
from fernstern.storage.saves.backups import Backup, newest_good, original_of
from fernstern.storage.saves.campaign_file import CampaignFile, free_path
from fernstern.storage.saves.format import NewerFormat, read_campaign
from fernstern.storage.saves.rescue import RescueCopy

if TYPE_CHECKING:
    from fernstern.storage.new_campaigns import Setup


class Unreadable(BadInput):
    """`instead` is the newest good version of the campaign at `path`."""

    def __init__(self, message: Message, instead: Backup | None, path: Path | None = None) -> None:
        super().__init__(message)
        self.instead, self.path = instead, path
        self.is_away = path is not None and instead is None and not os.path.lexists(path)


class Opening(NamedTuple):
    """Without a `file`, the campaign is new. With a `failure`, it stands in for the one that was wanted."""

    campaign: Campaign
    file: CampaignFile | None = None
    failure: Unreadable | None = None
    copy: RescueCopy | None = None
    """Where the campaign was read from, if its file does not hold it yet."""


def load(file: CampaignFile) -> Campaign:
    try:
        return file.load()
    except BadInput as error:
        instead = None if isinstance(error, NewerFormat) else newest_good(file.path)
        raise Unreadable(error.message, instead, file.path) from None


def open_campaign(path: Path, mark: str) -> Opening:
    """An older version is never played in: it goes on as a copy, with `mark` after the campaign's name."""
    file = CampaignFile(path)
    campaign = load(file)
    if original := original_of(file.path):
        file = CampaignFile(free_path(original.parent, f"{original.stem} ({mark})"))
    return Opening(campaign, file)


def resume(copy: RescueCopy, mark: str) -> Opening:
    """The play of a rescue copy, to go on in the campaign's own file, or beside that if it cannot be read."""
    campaign, file, after = read_campaign(copy.path), CampaignFile(copy.of), copy.head.after
    if after is None:  # It never had a file, and another campaign may have taken the name since.
        file = CampaignFile(free_path(copy.of.parent, copy.of.stem))
    elif not file.is_there:
        file.await_return(after)
    else:
        try:
            file.load()
        except BadInput:
            file = CampaignFile(free_path(copy.of.parent, f"{copy.of.stem} ({mark})"))
        if file.checksum != after:
            file.supersede()
    return Opening(campaign, file, copy=copy)


def new_opening(galaxy: str = "", failure: Unreadable | None = None, setup: "Setup | None" = None) -> Opening:
    # Most starts reopen a campaign, and need neither map files nor the catalogue.
    from fernstern.storage.maps.atlas import read_atlas
    from fernstern.storage.new_campaigns import Setup

    return Opening((setup or Setup()).campaign(read_atlas(galaxy) if galaxy else None), failure=failure)
