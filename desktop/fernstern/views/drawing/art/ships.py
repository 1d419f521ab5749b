"""Ships in flight: hull, plumes, turrets and shield, and their missiles."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from math import cos, radians, sin, tau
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
_TURRET, _MISSILE = QRectF(-1.6, -1.6, 5.1, 3.2), QRectF(-26, -16, 37, 32)
_FLICKERS = 3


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
        transform = pose.transform
        for mount in hull.turrets:
            aim = pose.heading + _AT_REST.get(mount, 0) if pose.aim is None else pose.aim
            turret = Pose(transform.map(_turret_place(hull, mount)), pose.length, aim, pose.roll, pose.pitch)
            _stamp_posed(painter, ("turret", colour), turret, _TURRET, partial(_paint_turret, colour=colour))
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
    if cos(radians(pose.heading)) < -0.01 and not hull.picture:
        # The light stays above.
        pose = pose._replace(roll=pose.roll + 180)
    _stamp_posed(painter, picture.cacheKey(), pose, frame, lambda inner: inner.drawImage(frame, picture))


def _stamp_posed(
    painter: QPainter, key: Hashable, pose: Pose, frame: QRectF, paint: Callable[[QPainter], None]
) -> None:
    """`paint` keeps within the `frame`, in the units of a plan."""
    # Whole degrees, so that what only drifts is copied and not turned anew.
    shape = round(pose.length), round(pose.heading), round(pose.roll), round(pose.pitch)
    transform = _transform(*shape)
    box = transform.mapRect(frame)

    def turned(inner: QPainter) -> None:
        inner.translate(-box.topLeft())
        inner.setTransform(transform, combine=True)
        paint(inner)

    stamp(painter, (key, shape), box.translated(pose.centre), turned)


@lru_cache(maxsize=512)
def _transform(length: int, heading: int, roll: int, pitch: int) -> QTransform:
    return Pose(QPointF(), length, heading, roll, pitch).transform


def _paint_plumes(painter: QPainter, hull: Hull, pose: Pose, colour: str, clock: float) -> None:
    flame = "#ff9a4d" if colour == theme.RED else theme.PSI
    engines = ((-9, 0, 1.3),) if hull.picture else tuple(plan_of(hull.shape).engines)
    thrust, flicker = round(pose.thrust * 5) / 5, int(clock * 12 + pose.centre.x() / 300) % _FLICKERS

    def paint(inner: QPainter) -> None:
        with adding_light(inner):
            for x, across, radius in engines:
                for y in {across, -across}:
                    reach = radius * 7.5 * thrust * (1 + 0.09 * sin(tau * flicker / _FLICKERS + y))
                    _paint_plume(inner, QPointF(x, y), radius, reach, flame)
                    paint_glow(inner, QPointF(x - 0.5, y), radius * 3.2, flame, min(0.6 * thrust, 1))

    _stamp_posed(painter, ("plumes", engines, flame, thrust, flicker), pose, _wake(engines, thrust), paint)


@lru_cache(maxsize=128)
def _wake(engines: Sequence[tuple[float, float, float]], thrust: float) -> QRectF:
    wake = QRectF()
    for x, across, radius in engines:
        side, reach = abs(across) + radius * 3.2, max(radius * 8.2 * thrust, radius * 3.2 + 0.5)
        wake |= QRectF(x - reach, -side, reach + radius * 3.2, 2 * side)
    return wake


def _paint_plume(painter: QPainter, nozzle: QPointF, radius: float, reach: float, flame: str) -> None:
    x, y = nozzle.x(), nozzle.y()
    fire = QLinearGradient(x, y, x - reach, y)
    fire.setColorAt(0, QColor("#ffffff"))
    fire.setColorAt(0.22, theme.faded(flame, 0.8))
    fire.setColorAt(1, theme.faded(flame, 0))
    path = QPainterPath(QPointF(x + 0.2, y - radius * 0.8))
    path.quadTo(x - reach * 0.2, y - radius * 1.15, x - reach, y)
    path.quadTo(x - reach * 0.2, y + radius * 1.15, x + 0.2, y + radius * 0.8)
    painter.fillPath(path, fire)


def _paint_turret(painter: QPainter, colour: str) -> None:
    painter.setPen(QPen(QColor("#161b28"), 0.1))
    painter.setBrush(QColor("#3d465c"))
    painter.drawEllipse(QPointF(), 1.45, 1.45)
    for y in (-0.58, 0.2):
        painter.drawRect(QRectF(0, y, 3.3, 0.38))
    painter.setBrush(QColor("#cdd6e6"))
    painter.drawRoundedRect(QRectF(-1, -0.9, 2.1, 1.8), 0.6, 0.6)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(), 0.45, 0.45)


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
    _stamp_posed(painter, ("missile", colour), pose, _MISSILE, partial(_paint_missile, colour=colour))
    painter.restore()


def _paint_missile(painter: QPainter, colour: str) -> None:
    paint_glow(painter, QPointF(-10, 0), 16, "#ff9a4d")
    body = QPainterPath(QPointF(10, 0))
    half = ((7, 1.6), (-4, 1.6), (-8.5, 4.6), (-7.6, 1.2), (-8.6, 1.2))
    for x, y in (*half, *((x, -y) for x, y in half[::-1])):
        body.lineTo(x, y)
    painter.fillPath(body, QColor(theme.TEXT))
    painter.fillRect(QRectF(3, -1.6, 2.6, 3.2), QColor(colour))
