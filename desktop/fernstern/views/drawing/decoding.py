"""Decodes a PNG or JPEG picture."""

from base64 import b64decode
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from fernstern.campaign.parts.underlays import Picture

_SIGNATURES = {b"\x89PNG\r\n\x1a\n": b"png", b"\xff\xd8\xff": b"jpeg"}
# Those after ".jfif" get the reader's answer, which names the kinds it takes.
_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic")


class Reader(QImageReader):
    """The kind comes from the content, so none of Qt's other decoders ever sees a file."""

    def __init__(self, content: bytes, kind: bytes) -> None:
        super().__init__()
        self._buffer = QBuffer()
        self._buffer.setData(content)
        self.setDevice(self._buffer)
        self.setFormat(kind)
        self.setAutoDetectImageFormat(False)


def is_picture_file(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def kind_of(content: bytes) -> bytes | None:
    return next((kind for signature, kind in _SIGNATURES.items() if content.startswith(signature)), None)


@lru_cache(maxsize=3)
def image_of(picture: Picture) -> QImage:
    """A null image if it has been damaged in the campaign file, which is no reason to lose the campaign."""
    try:
        content = b64decode(picture.data)
    except ValueError:
        return QImage()
    reader = Reader(content, kind_of(content) or b"png")
    if reader.size() != QSize(picture.width, picture.height):
        return QImage()
    return reader.read().convertToFormat(QImage.Format.Format_RGB32)


def thumbnail(picture: Picture, width: int, height: int, pixel_ratio: float) -> QImage:
    """The middle of the picture, filling that size."""
    if (image := image_of(picture)).isNull():
        return image
    size = QSize(width, height) * pixel_ratio
    part = QRect(0, 0, 1, 1)
    part.setSize(size.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(part.size()))
    part.moveCenter(image.rect().center())
    image = image.copy(part).scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    image.setDevicePixelRatio(pixel_ratio)
    return image
