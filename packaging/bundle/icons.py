"""The app's icon, in the format that each system wants."""

import shutil
import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parents[2] / "resources" / "icons" / "fernstern.svg"

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_icon(platform: str, folder: Path) -> Path:
    """`platform` is a value of `sys.platform`."""
    if platform not in ("win32", "darwin"):
        return Path(shutil.copy(SVG, folder))
    name, content = ("fernstern.ico", _ico()) if platform == "win32" else ("fernstern.icns", _icns())
    (folder / name).write_bytes(content)
    return folder / name


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


# Qt writes both formats, but with one size only. Each is a list of PNGs behind a short header.


def _ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    start = len(directory) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        png, side = _png(size), size % 256
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(png), start + len(pictures))
        pictures += png
    return directory + pictures


def _icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))
