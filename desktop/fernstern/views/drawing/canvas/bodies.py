"""The bodies of a system, alike on the canvas and in an exported picture."""

from PySide6.QtGui import QImage, QPainter

from fernstern.campaign.players.scene import Chart, Marker
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.canvas.orbits import colour_of_sun
from fernstern.views.drawing.canvas.pictures import BODY_BOX, paint_picture
from fernstern.views.drawing.canvas.stars import draw_sun
from fernstern.views.drawing.canvas.symbols import draw_place

_RADII = {Look.STAR: 1.25, Look.GAS: 1.15, Look.MOON: 0.55, Look.STATION: 0.85}


def radius_of(marker: Marker, company: int) -> float:
    """In map units, for one of that many bodies in a hex."""
    return _RADII.get(marker.look, 0.95) * (0.45 if company > 1 else 1)


def draw_body(painter: QPainter, chart: Chart, marker: Marker, lit_from: float, art: QImage | None) -> None:
    """Draws round 0, 0 with a radius of 1. Without its `art`, a world is a plain symbol."""
    if art:
        paint_picture(painter, BODY_BOX, art)
    elif marker.look is Look.STAR:
        draw_sun(painter, colour_of_sun(chart, marker))
    else:
        draw_place(painter, marker.look, marker.name, lit_from)
