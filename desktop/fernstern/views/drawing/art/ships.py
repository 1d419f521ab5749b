"""Ships in flight: hull, plumes, turrets and shield, and their missiles."""

from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from fernstern.rules.fights.scenery import Hull
from fernstern.views.drawing.art.cache import density_of, stamp, studio
from fernstern.views.drawing.art.glows import adding_light, paint_glow
from fernstern.views.drawing.art.hulls import plan_of
from fernstern.views.drawing.art.plating import REACH, hull_picture, hull_sketch
from fernstern.views.kit import theme

SHIELD = 0.62
"""The radius of a shield, as a share of the ship's length."""

_SIDES = (48, 96, 192, 320, 512)
_TURRETS = {"top": (0, 0), "bottom": (-3.2, 0), "left": (0, -3.6), "right": (0, 3.6), "rear": (-5.4, 0)}
_AT_REST = {"left": -90, "right": 90, "rear": 180}


class Pose(NamedTuple):
    """Where a unit is and what it is doing, in one frame. Angles are degrees, clockwise from the right.

    `roll` turns it about its own length and `pitch` over its nose. Turrets point at `aim` if there is one.
    """

    centre: QPointF
    length: float
    heading: float = 0
    roll: float = 0
    pitch: float = 0
    thrust: float = 1
    aim: float | None = None
    opacity: float = 1

    @property
    def transform(self) -> QTransform:
        """From the units of a hull's plan."""
        # Seen edge-on, a ship is still as thick as its hull.
        length, width = (_thick(cos(radians(angle))) for angle in (self.pitch, self.roll))
        turned = QTransform.fromTranslate(self.centre.x(), self.centre.y()).rotate(self.heading)
        return turned.scale(self.length / 20 * length, self.length / 20 * width)


def _thick(share: float) -> float:
    return max(abs(share), 0.16) * (1 if share >= 0 else -1)


def muzzle(hull: Hull, pose: Pose, mount: str = "") -> QPointF:
    """Where a shot leaves: that turret, or else the nose."""
    return pose.transform.map(_turret_place(hull, mount) if mount in hull.turrets else QPointF(9, 0))


def _turret_place(hull: Hull, mount: str) -> QPointF:
    x, y = _TURRETS.get(mount, (0, 0))
    return QPointF(x + plan_of(hull.shape).deck, y)


def paint_ship(
    painter: QPainter, hull: Hull, pose: Pose, colour: str, wear: int = 0, clock: float = 0
) -> None:
    """`wear` goes up to `plating.WORST_WEAR`. The plumes flicker with the `clock`, in seconds."""
    if pose.opacity <= 0 or pose.length <= 0:
        return
    painter.save()
    painter.setOpacity(painter.opacity() * pose.opacity)
    if pose.thrust > 0:
        _paint_plumes(painter, hull, pose, colour, clock)
    _paint_hull(painter, hull, pose, colour, wear)
    if pose.length > 40 and not hull.picture:
        painter.setTransform(pose.transform, combine=True)
        for mount in hull.turrets:
            turn = _AT_REST.get(mount, 0) if pose.aim is None else pose.aim - pose.heading
            _paint_turret(painter, _turret_place(hull, mount), turn, colour)
    painter.restore()


def _picture(hull: Hull, colour: str, wear: int, pixels: float) -> QImage:
    """A coarse one stands in until the sharp one is made."""
    side = next((side for side in _SIDES if side >= pixels), _SIDES[-1])
    if hull.picture:
        return studio().now(_own_picture, hull.picture, side)
    if (sharp := studio().later(hull_picture, hull.shape, colour, side, wear)) is not None:
        return sharp
    made = (
        studio().shelf.get((hull_picture, hull.shape, colour, each, worn))
        for each in _SIDES[::-1]
        for worn in range(wear, -1, -1)
    )
    found = next((picture for picture in made if picture is not None), None)
    return studio().now(hull_sketch, hull.shape, colour) if found is None else found


def _own_picture(png: bytes, side: int) -> QImage:
    return QImage.fromData(png).scaled(
        side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def _paint_hull(painter: QPainter, hull: Hull, pose: Pose, colour: str, wear: int) -> None:
    picture = _picture(hull, colour, wear, pose.length * REACH / 10 * density_of(painter))
    size = picture.size().toSizeF().scaled(2 * REACH, 2 * REACH, Qt.AspectRatioMode.KeepAspectRatio)
    frame = QRectF(QPointF(-size.width() / 2, -size.height() / 2), size)
    # Whole degrees, so that a ship which only drifts is copied and not turned anew.
    shape = Pose(QPointF(), round(pose.length), round(pose.heading), round(pose.roll), round(pose.pitch))
    if cos(radians(shape.heading)) < -0.01 and not hull.picture:
        # The light stays above.
        shape = shape._replace(roll=shape.roll + 180)
    box = shape.transform.mapRect(frame)

    def paint(inner: QPainter) -> None:
        inner.translate(-box.topLeft())
        inner.setTransform(shape.transform, combine=True)
        inner.drawImage(frame, picture)

    stamp(painter, (picture.cacheKey(), shape[1:]), box.translated(pose.centre), paint)


def _paint_plumes(painter: QPainter, hull: Hull, pose: Pose, colour: str, clock: float) -> None:
    flame = "#ff9a4d" if colour == theme.RED else theme.PSI
    with adding_light(painter):
        painter.setTransform(pose.transform, combine=True)
        for x, across, radius in ((-9, 0, 1.3),) if hull.picture else plan_of(hull.shape).engines:
            for y in {across, -across}:
                reach = radius * 7.5 * pose.thrust * (1 + 0.07 * sin(clock * 11 + y) + 0.04 * sin(clock * 17))
                fire = QLinearGradient(x, y, x - reach, y)
                fire.setColorAt(0, QColor("#ffffff"))
                fire.setColorAt(0.22, theme.faded(flame, 0.8))
                fire.setColorAt(1, theme.faded(flame, 0))
                path = QPainterPath(QPointF(x + 0.2, y - radius * 0.8))
                path.quadTo(x - reach * 0.2, y - radius * 1.15, x - reach, y)
                path.quadTo(x - reach * 0.2, y + radius * 1.15, x + 0.2, y + radius * 0.8)
                painter.fillPath(path, fire)
                paint_glow(painter, QPointF(x - 0.5, y), radius * 3.2, flame, min(0.6 * pose.thrust, 1))


def _paint_turret(painter: QPainter, place: QPointF, turn: float, colour: str) -> None:
    painter.save()
    painter.translate(place)
    painter.rotate(turn)
    painter.setPen(QPen(QColor("#161b28"), 0.1))
    painter.setBrush(QColor("#3d465c"))
    painter.drawEllipse(QPointF(), 1.45, 1.45)
    for y in (-0.58, 0.2):
        painter.drawRect(QRectF(0, y, 3.3, 0.38))
    painter.setBrush(QColor("#cdd6e6"))
    painter.drawRoundedRect(QRectF(-1, -0.9, 2.1, 1.8), 0.6, 0.6)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(), 0.45, 0.45)
    painter.restore()


def paint_shield(painter: QPainter, pose: Pose, level: float) -> None:
    """A bubble whose bright rim goes as far round as the shields are charged, from 0 to 1."""
    if level <= 0 or pose.opacity <= 0:
        return
    radius, steps = round(pose.length * SHIELD), max(round(level * 40), 1)
    width = max(radius / 42, 1.5)
    box = QRectF(-radius - width, -radius - width, 2 * (radius + width), 2 * (radius + width))

    def paint(inner: QPainter) -> None:
        inner.translate(-box.topLeft())
        bubble = QRadialGradient(QPointF(), radius)
        for place, share in ((0.62, 0), (0.88, 0.06), (1, 0.26)):
            bubble.setColorAt(place, theme.faded(theme.PSI, share * (0.3 + 0.7 * steps / 40)))
        inner.setPen(Qt.PenStyle.NoPen)
        inner.setBrush(bubble)
        inner.drawEllipse(QPointF(), radius, radius)
        inner.setPen(QPen(theme.faded(theme.PSI, 0.85), width, c=Qt.PenCapStyle.RoundCap))
        inner.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius), 90 * 16, -steps * 9 * 16)

    painter.save()
    painter.setOpacity(painter.opacity() * pose.opacity)
    stamp(painter, ("shield", steps), box.translated(pose.centre), paint)
    painter.restore()


def paint_missile(painter: QPainter, pose: Pose, colour: str = theme.AMBER) -> None:
    painter.save()
    painter.setOpacity(painter.opacity() * pose.opacity)
    painter.setTransform(pose.transform, combine=True)
    paint_glow(painter, QPointF(-10, 0), 16 * pose.thrust, "#ff9a4d")
    body = QPainterPath(QPointF(10, 0))
    half = ((7, 1.6), (-4, 1.6), (-8.5, 4.6), (-7.6, 1.2), (-8.6, 1.2))
    for x, y in (*half, *((x, -y) for x, y in half[::-1])):
        body.lineTo(x, y)
    painter.fillPath(body, QColor(theme.TEXT))
    painter.fillRect(QRectF(3, -1.6, 2.6, 3.2), QColor(colour))
    painter.restore()
