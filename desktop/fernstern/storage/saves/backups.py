"""The older versions of a campaign, in a folder beside its file."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from fernstern.rules.messages import BadInput
from fernstern.storage.disk import write_atomically
from fernstern.storage.saves.format import SUFFIX, read_campaign
from fernstern.storage.saves.head import read_head

_ENDING = ".backups"
_LATEST = f"latest{SUFFIX}"
_NAME = "%Y%m%dT%H%M%S.%fZ"
_NEWEST, _HOURS, _DAYS, _MONTHS = 6, 5, 7, 6


class Backup(NamedTuple):
    saved: datetime
    path: Path


def folder_of(campaign: Path) -> Path:
    return campaign.parent / (campaign.name + _ENDING)


def original_of(path: Path) -> Path | None:
    """The campaign of which this file is an older version, if it is one."""
    name = path.parent.name.removesuffix(_ENDING)
    is_version = name and name != path.parent.name and (_backup(path) or path.name == _LATEST)
    return path.parent.parent / name if is_version else None


def _backup(path: Path) -> Backup | None:
    try:
        saved = datetime.fromisoformat(path.stem)
    except ValueError:
        return None
    return Backup(saved, path) if saved.tzinfo else None


def backups_of(campaign: Path) -> list[Backup]:
    """Newest first."""
    try:
        return sorted(filter(None, map(_backup, folder_of(campaign).glob(f"*{SUFFIX}"))), reverse=True)
    except (OSError, ValueError):
        return []


def latest_of(campaign: Path) -> Path:
    """A twin of the file while it is played in, and so after a crash, when no older version is that new."""
    return folder_of(campaign) / _LATEST


def keep_latest(campaign: Path, content: bytes) -> None:
    """It only serves when the file itself is lost, so it is not worth waiting for the disk."""
    try:
        latest_of(campaign).write_bytes(content)
    except OSError:
        with suppress(OSError):  # The next save needs that room.
            latest_of(campaign).unlink()


def by_time_of_play(campaign: Path) -> list[tuple[int, Backup]]:
    """All versions with the time in their head, the latest first. A file that was put back is kept late."""
    versions = [(read_head(each.path).saved, each) for each in backups_of(campaign)]
    if saved := read_head(latest := latest_of(campaign)).saved:
        versions.append((saved, Backup(datetime.fromtimestamp(saved / 1000, UTC), latest)))
    return sorted(versions, reverse=True)


def newest_good(campaign: Path, later_than: int = -1) -> Backup | None:
    for saved, backup in by_time_of_play(campaign):
        if saved > later_than:
            with suppress(BadInput):
                read_campaign(backup.path)
                return backup
    return None


def keep(campaign: Path, content: bytes, timestamp: float) -> None:
    """Adds a version that was saved at this time, and thins out the older ones."""
    folder, older = folder_of(campaign), backups_of(campaign)
    saved = datetime.fromtimestamp(timestamp, UTC)
    if older:
        if older[0].path.read_bytes() == content:
            return
        # A coarse or corrected clock must neither reuse a name nor upset the order.
        saved = max(saved, older[0].saved + timedelta(microseconds=1))
    new = Backup(saved, folder / f"{saved:{_NAME}}{SUFFIX}")
    write_atomically(new.path, content, folder / "draft")
    for backup in set(older) - _worth_keeping([new, *older]):
        backup.path.unlink()


def _worth_keeping(newest_first: Sequence[Backup]) -> set[Backup]:
    """The newest few, and the last of each of the latest hours, days and months that were played."""
    kept = set(newest_first[:_NEWEST])
    for period, count in (("%Y%m%d%H", _HOURS), ("%Y%m%d", _DAYS), ("%Y%m", _MONTHS)):
        last_of = {f"{each.saved:{period}}": each for each in reversed(newest_first)}
        kept.update(list(last_of.values())[-count:])
    return kept
