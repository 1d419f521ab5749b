"""Writes the lines of text around an exported map."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from fernstern.campaign.players.exports import MapExport
from fernstern.language import tr
from fernstern.views.kit import theme


def plain(words: str) -> str:
    """A control character in a name would make an SVG unreadable."""
    return words if words.isprintable() else "".join(c if c.isprintable() else " " for c in words)


def face(pixels: float, *, bold: bool = False, spacing: float = 0) -> QFont:
    """Unhinted, so that a line is as long on paper as it was measured."""
    font = theme.font(pixels, bold=bold, spacing=spacing)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Inter's raised colons and hyphens have no character, and could not be searched for in a PDF.
    font.setFeature(QFont.Tag("calt"), 0)
    return font


def write(
    painter: QPainter, box: QRectF, words: str, font: QFont, colour: QColor, *, right: bool = False
) -> None:
    metrics = QFontMetricsF(font)
    fitting = metrics.elidedText(plain(words), Qt.TextElideMode.ElideRight, box.width())
    left = box.right() - metrics.horizontalAdvance(fitting) if right else box.left()
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(QPointF(left, box.center().y() + metrics.capHeight() / 2), fitting)


def wrapped(words: str, font: QFont, width: float) -> list[str]:
    lines = []
    for paragraph in map(plain, words.splitlines()):
        layout, option = QTextLayout(paragraph, font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        # Qt counts in UTF-16.
        units = paragraph.encode("utf-16-le")
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
            lines.append(units[start:end].decode("utf-16-le", errors="replace").rstrip())
        layout.endLayout()
    return lines


def edition(export: MapExport) -> str:
    return tr("Players' version") if export.players else tr("GM's version, with secrets")
