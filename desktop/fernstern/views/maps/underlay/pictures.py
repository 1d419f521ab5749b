"""Picture files, made small enough to be saved with every action."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from fernstern.campaign.parts.underlays import LONGEST_SIDE, Picture
from fernstern.rules.common.progress import Report
from fernstern.storage.text_files import read_bytes
from fernstern.views.drawing.decoding import kind_of
from fernstern.views.drawing.picture_files import decoded, encoded, within

MOST_KEPT_BYTES = 1_000_000

_QUALITIES = (85, 70, 55)


def read_picture(path: Path, report: Report = lambda share: None) -> Picture:
    """Upright, and without what else the file tells, such as where it was taken. Raises `BadInput`."""
    content = read_bytes(path)
    try_lossless = kind_of(content) == b"png" and len(content) < 2 * MOST_KEPT_BYTES
    return _packed(decoded(path, content, LONGEST_SIDE, report), try_lossless, report)


def read_image(image: QImage, name: str, report: Report) -> Picture:
    """By way of a file of that name, so that it meets the same limits."""
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{name}.png")
        image.save(str(path))
        return read_picture(path, report)


def _packed(image: QImage, try_lossless: bool, report: Report) -> Picture:
    # Transparent maps are mostly dark ink, which would be lost on dark space.
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), image)
    ways = [(b"png", -1)] * try_lossless + [(b"jpeg", quality) for quality in _QUALITIES]
    while True:
        for kind, quality in ways:
            report(0.8)
            if len(content := encoded(paper, kind, quality)) <= MOST_KEPT_BYTES:
                return Picture(paper.width(), paper.height(), b64encode(content).decode())
        paper, ways = within(paper, max(paper.width(), paper.height()) * 4 // 5), ways[-1:]
