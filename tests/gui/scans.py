"""Pictures of a printed hex map, drawn without the product's geometry."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

RADIUS, MARGIN = 30, 70


def printed_centre(col, row, pointy=False):
    """Even columns sit lower or, with pointy tops, even rows further right."""
    lane, place = (row, col) if pointy else (col, row)
    across = MARGIN + 1.5 * RADIUS * (lane - 1)
    along = MARGIN + math.sqrt(3) * RADIUS * (place - 1 + (lane % 2 == 0) / 2)
    return QPointF(along, across) if pointy else QPointF(across, along)


def printed_map(path, pointy=False, red=()):
    image = QImage(1500, 1050, QImage.Format.Format_RGB32)
    image.fill(QColor("#f4eedd"))
    turns = [math.radians(60 * corner + 30 * pointy) for corner in range(6)]
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(Qt.GlobalColor.black, 1.5))
        for col in range(1, 27):
            for row in range(1, 18):
                centre = printed_centre(col, row, pointy)
                painter.setBrush(QColor("red") if (col, row) in red else Qt.BrushStyle.NoBrush)
                corners = [centre + QPointF(math.cos(turn), math.sin(turn)) * RADIUS for turn in turns]
                painter.drawPolygon(QPolygonF(corners))
                painter.drawText(centre + QPointF(-15, -10), f"{col:02}{row:02}")
    image.save(str(path))
    return path
