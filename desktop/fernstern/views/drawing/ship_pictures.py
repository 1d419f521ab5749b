"""The GM's own picture of a ship, in the form in which an `Appearance` keeps it."""

from base64 import b64encode
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QTransform

from fernstern.rules.common.progress import Report
from fernstern.rules.fights.appearance import PICTURE_SIDE, png_of
from fernstern.rules.messages import msg
from fernstern.storage.text_files import in_file, read_bytes
from fernstern.views.drawing.decoding import Reader
from fernstern.views.drawing.picture_files import decoded, encoded, within

MOST_KEPT_BYTES = 64_000
"""Each ship of a fight has its own copy, which is saved with every action."""

_SIDE_TO_TRIM = 4 * PICTURE_SIDE


def read_ship_picture(path: Path, report: Report = lambda share: None) -> str:
    """Without its transparent margin, and without what else the file tells. Raises `BadInput`."""
    image = decoded(path, read_bytes(path), _SIDE_TO_TRIM, report)
    box = _visible_part(image)
    if box.isEmpty():
        raise in_file(path, msg("The picture is all transparent."))
    return _packed(image.copy(box))


def turned(picture: str) -> str:
    """By a quarter, clockwise."""
    image = Reader(png_of(picture), b"png").read()
    return (
        picture if image.isNull() else _text_of(encoded(image.transformed(QTransform().rotate(90)), b"png"))
    )


def _visible_part(image: QImage) -> QRect:
    alpha, box = image.convertToFormat(QImage.Format.Format_Alpha8), QRect()
    rows = bytes(alpha.constBits())
    for y in range(alpha.height()):
        start = y * alpha.bytesPerLine()
        row = rows[start : start + alpha.width()]
        box |= QRect(len(row) - len(row.lstrip(b"\0")), y, len(row.strip(b"\0")), 1) if any(row) else QRect()
    return box


def _packed(image: QImage) -> str:
    side = PICTURE_SIDE
    while len(png := encoded(_pixels_of(within(image, side)), b"png")) > MOST_KEPT_BYTES:
        side = side * 7 // 8
    return _text_of(png)


def _pixels_of(image: QImage) -> QImage:
    """A copy would keep the file's texts."""
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    return QImage(image.constBits(), image.width(), image.height(), image.format()).copy()


def _text_of(png: bytes) -> str:
    return b64encode(png).decode()
