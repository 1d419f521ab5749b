"""The pictures of a hull: a flat one that is there at once, and the lit one that takes its place."""

from PySide6.QtGui import QColor, QImage, QPainter

from fernstern.views.drawing.art.hulls import plan_of
from fernstern.views.drawing.art.plans import REACH, TINTS, Finish, in_plan_units, outline_of

__all__ = ["REACH", "WORST_WEAR", "hull_picture", "hull_sketch"]

WORST_WEAR = 3

_SKETCH_SIDE = 96


def hull_picture(shape: str, colour: str, side: int, wear: int = 0) -> QImage:
    """With its nose to the right. From a `wear` of 1 to `WORST_WEAR` it is ever more burnt."""
    # Imported here, so that it is the studio's thread that waits for numpy.
    from fernstern.views.drawing.art.shading import lit_hull

    return lit_hull(shape, colour, side, wear)


def hull_sketch(shape: str, colour: str) -> QImage:
    image = QImage(_SKETCH_SIDE, _SKETCH_SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        in_plan_units(painter, _SKETCH_SIDE)
        for plate in plan_of(shape).plates:
            modes, painted = QPainter.CompositionMode, plate.finish is Finish.PAINT
            painter.setCompositionMode(
                modes.CompositionMode_SourceAtop if painted else modes.CompositionMode_SourceOver
            )
            painter.fillPath(
                outline_of(plate), QColor(colour if painted else TINTS[plate.finish]).darker(130)
            )
    return image
