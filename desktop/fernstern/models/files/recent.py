"""The campaigns that were open on this computer."""

from pathlib import Path

from fernstern.models.settings import Settings

_MOST = 10


def recent_campaigns(settings: Settings) -> list[Path]:
    """The latest first."""
    return [Path(line) for line in settings.get("campaign/recent", "").split("\n") if line]


def remember(settings: Settings, path: Path, place: int = 0) -> None:
    paths = [other for other in recent_campaigns(settings) if other != path]
    paths.insert(place, path)
    settings.set("campaign/recent", "\n".join(map(str, paths[:_MOST])))
