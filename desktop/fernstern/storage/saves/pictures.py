"""Keeps a campaign's pictures beside its older versions, so that an action's save only has to name them."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from attrs import evolve

from fernstern.campaign.parts.underlays import Picture
from fernstern.campaign.state import Campaign
from fernstern.storage.disk import write_atomically

_FOLDER = "pictures"
_MARK = "sha256:"
_REFERENCE = re.compile(f"{_MARK}([0-9a-f]{{64}})")


def with_pictures(campaign: Campaign, change: Callable[[Picture], Picture]) -> Campaign:
    underlays = {key: evolve(each, picture=change(each.picture)) for key, each in campaign.underlays.items()}
    handouts = (
        evolve(each, picture=change(each.picture)) if each.picture else each for each in campaign.handouts
    )
    return evolve(campaign, underlays=underlays, handouts=tuple(handouts))


def filled_in(campaign: Campaign, path: Path) -> Campaign:
    """With the pictures that its file at `path` only names. One that is not found stays a name."""

    def fetch(picture: Picture) -> Picture:
        if reference := _REFERENCE.fullmatch(picture.data):
            name = f"{_FOLDER}/{reference[1]}"
            # An older version lies beside the folder. A renamed or copied campaign finds its original's.
            for file in (path.parent / name, *path.parent.glob(f"*/{name}")):
                with suppress(OSError):
                    if sha256(content := file.read_bytes()).hexdigest() == reference[1]:
                        return evolve(picture, data=b64encode(content).decode())
        return picture

    return with_pictures(campaign, fetch)


class PictureFolder:
    """A file for each picture, named by the SHA-256 of its content."""

    def __init__(self, backups: Path) -> None:
        self._folder = backups / _FOLDER
        self._digests: dict[Picture, str] = {}

    def put_aside(self, campaign: Campaign) -> Campaign:
        """The campaign with names in place of its pictures, all of which are then on disk."""
        return with_pictures(campaign, self._put_aside)

    def _put_aside(self, picture: Picture) -> Picture:
        digest = self._digests.get(picture)
        if digest is None or not (self._folder / digest).exists():
            try:
                content = b64decode(picture.data, validate=True)
            except ValueError:  # It is damaged, or the name of one that was not found.
                return picture
            digest = sha256(content).hexdigest()
            file = self._folder / digest
            if not file.exists() or file.read_bytes() != content:
                self._folder.mkdir(exist_ok=True)
                write_atomically(file, content, self._folder / "draft")
            self._digests[picture] = digest
        return evolve(picture, data=_MARK + digest)

    def tidy(self, versions: Iterable[Path], present: Campaign) -> None:
        """Deletes the pictures that neither the `present` campaign has nor one of these files names."""
        if not self._folder.exists():
            return
        wanted: set[str | None] = set()

        def note(picture: Picture) -> Picture:
            wanted.add(self._digests.get(picture))
            return picture

        with_pictures(present, note)
        for version in versions:
            wanted.update(_REFERENCE.findall(version.read_text(encoding="latin-1")))
        for file in self._folder.iterdir():
            if _REFERENCE.fullmatch(_MARK + file.name) and file.name not in wanted:
                file.unlink()
