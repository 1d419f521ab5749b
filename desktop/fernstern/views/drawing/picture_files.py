"""Reads the GM's picture files, and scales and encodes what they hold."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageWriter

from fernstern.rules.common.progress import Report
from fernstern.rules.messages import msg
from fernstern.storage.text_files import in_file
from fernstern.views.drawing.decoding import Reader, kind_of

MOST_MEGAPIXELS = 64

_START_OF_SCAN, _END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


def decoded(path: Path, content: bytes, side: int, report: Report) -> QImage:
    """The file's picture, upright, in sRGB and no longer than `side`. Raises `BadInput`."""
    kind = kind_of(content)
    if kind is None:
        raise in_file(path, msg("It is not a PNG or JPEG picture."))
    reader = Reader(content, kind)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        problem = msg(
            "It has {width} × {height} pixels, and the limit is {limit} megapixels.",
            width=size.width(),
            height=size.height(),
            limit=MOST_MEGAPIXELS,
        )
        raise in_file(path, problem)
    report(0.1)
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull() or (kind == b"jpeg" and _breaks_off(content)):
        raise in_file(path, msg("The picture is damaged, or breaks off."))
    report(0.5)
    image = within(image, side)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return image


def _breaks_off(jpeg: bytes) -> bool:
    """Qt fills the rest of such a file with grey. The headers are skipped, as they may hold a thumbnail."""
    at = 2
    while jpeg.startswith(b"\xff", at) and not jpeg.startswith(_START_OF_SCAN, at):
        at += 1 if jpeg.startswith(b"\xff\xff", at) else 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return jpeg.find(_END_OF_IMAGE, at) < 0


def within(image: QImage, side: int) -> QImage:
    if max(image.width(), image.height()) <= side:
        return image
    size = image.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def encoded(image: QImage, kind: bytes, quality: int = -1) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, QByteArray(kind))
    writer.setQuality(quality)
    writer.setOptimizedWrite(True)
    writer.write(image)
    return bytes(buffer.data().data())
