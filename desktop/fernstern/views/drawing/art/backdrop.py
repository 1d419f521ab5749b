"""What lies behind a fight: its sky, the world that is near, and distant rocks."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from fernstern.rules.maps.looks import PLANET_LOOKS, Look
from fernstern.views.drawing.art.glows import paint_glow
from fernstern.views.drawing.art.pixels import chance_for
from fernstern.views.drawing.art.planets import HALO, planet
from fernstern.views.drawing.art.rocks import rock
from fernstern.views.drawing.art.sky import sky

_LARGEST_WORLD = 560
_KINDS_OF_ROCK = 8


def backdrop(name: str, body: str, look: Look | None, rocks: int, width: int, height: int) -> QImage:
    """The first four are those of a `Setting`."""
    image = sky(name, QSize(width, height), 0.85 if look is Look.NEBULA else 0.1)
    short = min(width, height)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if look in (*PLANET_LOOKS, Look.MOON):
            radius = 0.36 * short
            box = QRectF(0, 0, 2 * radius * HALO, 2 * radius * HALO)
            box.moveCenter(QPointF(0.03 * short, height * 0.8 + 0.14 * short))
            painter.drawImage(box, planet(body, look, max(min(round(radius), _LARGEST_WORLD), 2), -10))
            # Dimmed, as ships and words are in front of it.
            painter.fillRect(image.rect(), "#3805070f")
        elif look is Look.STAR:
            for radius, colour in ((1.3, "#80ff8a3c"), (0.5, "#ffd9a0"), (0.22, "#ffffff")):
                paint_glow(
                    painter, QPointF(0.05 * short, height * 0.75), radius * short, colour, 0.5 / radius**0.5
                )
        count = 34 * max(rocks, 2 * (look is Look.BELT))
        for number, (x, y, near) in enumerate(chance_for(f"rocks {name}").rand(count, 3).tolist()):
            side = short * (0.008 + 0.055 * near**5)
            painter.setOpacity(0.3 + 0.35 * near)
            painter.drawImage(QRectF(x * width, y * height, side, side), rock(number % _KINDS_OF_ROCK, 96))
    return image
