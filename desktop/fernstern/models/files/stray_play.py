"""Finds play that is not in its campaign's file, and offers it until the GM has decided."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from zlib import crc32

from fernstern.campaign.state import Campaign
from fernstern.models.files.autosave import campaigns_folder, rescue_copies, rescued_name
from fernstern.models.files.times import time_of_copy
from fernstern.models.notices import Notice, Remedy
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.saves.backups import Backup, newest_good
from fernstern.storage.saves.campaign_file import CampaignFile, free_path, real_path
from fernstern.storage.saves.format import Encoder, read_campaign
from fernstern.storage.saves.head import Head, head_of
from fernstern.storage.saves.rescue import RescueCopy
from fernstern.storage.text_files import read_bytes


def copies_of(path: Path) -> list[RescueCopy]:
    """Newest first."""
    return [copy for copy in rescue_copies().find() if copy.of == path]


def copy_at(path: Path) -> RescueCopy | None:
    return next((copy for copy in rescue_copies().find() if copy.path == real_path(path)), None)


def sequel_to(file: CampaignFile) -> RescueCopy | None:
    """The copy that goes on from just what the file holds, so that there is nothing to decide."""
    return next((copy for copy in copies_of(file.path) if copy.head.after == file.checksum), None)


def drop_copies_with(campaign: Campaign, file: CampaignFile) -> None:
    """Drops the copies that hold nothing but what the file does."""
    for copy in copies_of(file.path):
        with suppress(BadInput):
            if read_campaign(copy.path) == campaign:
                copy.drop()


def rescue_later_version(campaign: Campaign, file: CampaignFile) -> Backup | None:
    """If an older file was put back, the latest version gets a rescue copy, as versions are thinned out.

    Returns that version if there is no room for the copy.
    """
    known = max([file.saved_at, *(copy.head.saved for copy in copies_of(file.path))])
    version = newest_good(file.path, later_than=known)
    if version is None or (later := read_campaign(version.path)) == campaign:
        return None
    theirs = read_bytes(version.path)
    content = Encoder().encode(later, Head(head_of(theirs).saved, str(file.path), crc32(theirs)))
    return None if rescue_copies().write(content, rescued_name(file.path)) else version


def set_aside(copy: RescueCopy) -> Path:
    """Makes it a campaign of its own, which is offered no more. Raises `Problem`."""
    campaign = read_campaign(copy.path)
    in_place = not copy.temporary
    with closing(
        CampaignFile(copy.path if in_place else free_path(campaigns_folder(), copy.path.stem))
    ) as file:
        if in_place:
            file.load()
        file.save(campaign)
    if not in_place:
        copy.drop()
    return file.path


def offer_of(
    copy: RescueCopy,
    file: CampaignFile,
    take: Callable[[RescueCopy], None],
    decline: Callable[[RescueCopy], None],
) -> Notice:
    """`file` is the one that is open."""
    name, time = copy.of.stem, time_of_copy(copy)
    if copy.of == file.path and copy.head.saved > file.saved_at:
        title = msg("This is not the latest play of “{name}”.", name=name)
    else:
        title = msg("Some play of “{name}” is not in its file.", name=name)
    details = (
        msg("You played until {time}, and that was rescued.", time=time),
        msg("If you set it aside, it stays under “Recent campaigns”."),
    )
    remedy = Remedy(msg("Go on from there"), partial(take, copy))
    return Notice(title, details, remedy, alternative=Remedy(msg("Set it aside"), partial(decline, copy)))
