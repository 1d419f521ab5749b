"""What the window shows and says while the campaign that is wanted cannot be opened."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from fernstern.language import tr
from fernstern.models.files.autosave import campaigns_folder
from fernstern.models.files.stray_play import copies_of
from fernstern.models.files.times import time_of, time_of_copy
from fernstern.models.notices import Notice, Remedy
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.saves.campaign_file import CampaignFile, free_path
from fernstern.storage.saves.format import SUFFIX
from fernstern.storage.saves.opening import Opening, Unreadable
from fernstern.storage.saves.rescue import RescueCopy


def stand_in_for(opening: Opening) -> Opening:
    """A campaign has one stand-in, so that what was done in it is there again at the next start."""
    if opening.failure is None or opening.failure.path is None:
        return opening
    name = tr("{name} (stand-in)", name=opening.failure.path.stem)
    with suppress(BadInput):
        file = CampaignFile(campaigns_folder() / (name + SUFFIX))
        return opening._replace(campaign=file.load(), file=file)
    return opening._replace(file=CampaignFile(free_path(campaigns_folder(), name)))


def report_of(
    failure: Unreadable, open_: Callable[[Path], None], take: Callable[[RescueCopy], None], *, waiting: bool
) -> Notice:
    """While `waiting`, a stand-in is open in its place."""
    path, remedies = failure.path, []
    title, details = msg("The campaign cannot be opened, and was left untouched."), [failure.message]
    if copies := copies_of(path) if path else []:
        remedies.append(Remedy(msg("Go on from there"), partial(take, copies[0])))
    elif instead := failure.instead:
        label = msg("Open the version of {time}", time=time_of(instead.saved))
        remedies.append(Remedy(label, partial(open_, instead.path)))
    if path:
        remedies.append(Remedy(msg("Try again"), partial(open_, path)))
    if path and waiting:
        if failure.is_away:
            title = msg("Waiting for “{name}”: plug in its stick or drive.", name=path.stem)
            details = [msg("{file} is not there. If you have moved it, use File › Open.", file=str(path))]
        details.append(msg("What you see is only a stand-in."))
    if copies:
        details.append(msg("You played until {time}, and that was rescued.", time=time_of_copy(copies[0])))
    first, second, *_ = *remedies, None, None
    return Notice(title, tuple(details), first, lasting=waiting and path is not None, alternative=second)
