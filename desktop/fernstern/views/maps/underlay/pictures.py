"""Picture files, made small enough to be saved with every action."""

from base64 import b64encode
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageWriter, QPainter

from fernstern.campaign.parts.underlays import LONGEST_SIDE, Picture
from fernstern.rules.common.progress import Report
from fernstern.rules.messages import msg
from fernstern.storage.text_files import in_file, read_bytes
from fernstern.views.drawing.decoding import Reader, kind_of

MOST_MEGAPIXELS = 64
MOST_KEPT_BYTES = 1_000_000

_QUALITIES = (85, 70, 55)
_START_OF_SCAN, _END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


def read_picture(path: Path, report: Report = lambda share: None) -> Picture:
    """Upright, and without what else the file tells, such as where it was taken. Raises `BadInput`."""
    content = read_bytes(path)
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
    return _packed(
        _within(image, LONGEST_SIDE), kind == b"png" and len(content) < 2 * MOST_KEPT_BYTES, report
    )


def _breaks_off(jpeg: bytes) -> bool:
    """Qt fills the rest of such a file with grey. The headers are skipped, as they may hold a thumbnail."""
    at = 2
    while jpeg.startswith(b"\xff", at) and not jpeg.startswith(_START_OF_SCAN, at):
        at += 1 if jpeg.startswith(b"\xff\xff", at) else 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return jpeg.find(_END_OF_IMAGE, at) < 0


def _within(image: QImage, side: int) -> QImage:
    if max(image.width(), image.height()) <= side:
        return image
    size = image.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _packed(image: QImage, try_lossless: bool, report: Report) -> Picture:
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    # Transparent maps are mostly dark ink, which would be lost on dark space.
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), image)
    ways = [(b"png", -1)] * try_lossless + [(b"jpeg", quality) for quality in _QUALITIES]
    while True:
        for kind, quality in ways:
            report(0.8)
            if len(content := _encoded(paper, kind, quality)) <= MOST_KEPT_BYTES:
                return Picture(paper.width(), paper.height(), b64encode(content).decode())
        paper, ways = _within(paper, max(paper.width(), paper.height()) * 4 // 5), ways[-1:]


def _encoded(image: QImage, kind: bytes, quality: int) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, QByteArray(kind))
    writer.setQuality(quality)
    writer.setOptimizedWrite(True)
    writer.write(image)
    return bytes(buffer.data().data())
