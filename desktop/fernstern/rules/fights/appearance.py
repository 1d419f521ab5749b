"""What is stored of a ship's looks, under any rules."""

from base64 import b64decode
from functools import lru_cache

from attrs import field, frozen

from fernstern.rules.fights.scenery import Hull
from fernstern.rules.stored import stored

PICTURE_SIDE = 256
_LENGTHS = {"size-a": 0.55, "size-b": 0.7, "size-c": 1.0, "size-d": 1.45, "station": 1.45, "person": 0.55}
_MOUNTS = ("top", "rear", "left", "right", "bottom")
_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"IEND\xaeB`\x82"


@stored("Appearance")
@frozen(kw_only=True)
class Appearance:
    """The GM's `picture`, or else the `drawing` of a catalogue type, or else a shape invented from `seed`.

    The picture is a PNG in Base64. Nothing here follows from a name or a figure, so it gives none away.
    """

    seed: int = 0
    drawing: str = ""
    picture: str = field(default="", repr=False)

    def hull(self, build: str, turrets: tuple[str, ...] = (), size: float | None = None) -> Hull:
        """`build` is `size-a` to `size-d`, `station` or `person`, and gives the usual `size`."""
        shape = self.drawing or f"{build} {self.seed}"
        return Hull(shape, size or _LENGTHS[build], turrets, png_of(self.picture))


def mounts_for(turrets: int) -> tuple[str, ...]:
    """Where they stand, if the rules do not say."""
    return _MOUNTS[:turrets]


@lru_cache(maxsize=64)
def png_of(picture: str) -> bytes:
    """Empty if it has been damaged in the campaign file, which is no reason to lose the campaign."""
    try:
        png = b64decode(picture)
    except ValueError:
        return b""
    sides = int.from_bytes(png[16:20]), int.from_bytes(png[20:24])
    return (
        png if png.startswith(_PNG_START) and png.endswith(_PNG_END) and max(sides) <= PICTURE_SIDE else b""
    )
