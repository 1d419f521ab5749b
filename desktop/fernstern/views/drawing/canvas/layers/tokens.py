"""The ships on a map."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from fernstern.campaign.players.scene import Scene, Token
from fernstern.language import tr
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.art import ships
from fernstern.views.drawing.art.glows import paint_glow
from fernstern.views.drawing.art.plating import WORST_WEAR
from fernstern.views.drawing.art.ships import Pose
from fernstern.views.drawing.canvas.frame import Frame, pen
from fernstern.views.drawing.canvas.symbols import bearing, draw_ship, draw_wreck, placed
from fernstern.views.kit import theme

_RESTING, _ADRIFT = -50, 70
_NAME_DISTANCES = (1, 2.2, 3.6, 5, 7)
"""In a ship's radii."""
_SIDES, _APART = 5, 75
"""How many ships fit round a hex, and the degrees between them."""
_OFF_THE_RIM = (0, 180, 130, -130, 50)
"""Degrees from straight out. Along the rim, a ship would seem to be in the next hex."""


class Berth(NamedTuple):
    """Where a ship rests on screen: beside whatever else is in its hex."""

    token: Token
    aside: QPointF
    radius: float
    heading: float


def berths(frame: Frame, scene: Scene, occupied: Collection[Hex], ring: float, bounds: QRectF) -> list[Berth]:
    """Where each ship rests. One on the rim waits just off it, so the hex's label stays in view."""
    radius = min(max(frame.scale * 0.36, 10), 15) * frame.style.weight
    rim = {entry.hex for entry in scene.chart.rim}
    neighbours = Counter({*occupied, *rim})
    room = frame.to_pixels.mapRect(bounds.united(frame.visible)).adjusted(radius, radius, -radius, -radius)

    def drawbacks(point: QPointF) -> tuple[bool, bool]:
        """Whether a ship there is cut off by the map's edge, and whether it covers a name."""
        box = QRectF(point, point).adjusted(-radius, -radius, radius, radius)
        return not room.contains(point), frame.lettering.covers_text(box)

    found, laps = [], {}
    for token in scene.tokens:
        centre, before = frame.at(token.hex), neighbours[token.hex]
        neighbours[token.hex] += 1
        outward = bearing(centre - frame.at(scene.chart.grid.middle))
        side, heading = outward if token.hex in rim else -45, float(_RESTING)
        aside = QPointF()
        if before:
            lap, place = divmod(before - 1, _SIDES)
            if place == 0:
                away = QPointF(ring * 1.2 + radius * (1 + lap), 0)
                turns = _OFF_THE_RIM if token.hex in rim else range(0, _SIDES * _APART, _APART)
                spots = [QTransform().rotate(side - turn).map(away) for turn in turns]
                laps[token.hex] = sorted(spots, key=lambda spot: drawbacks(centre + spot))
            aside = laps[token.hex][place]
            if token.hex in rim:
                heading = outward + 180
        frame.lettering.keep_clear(centre + aside, radius * 0.8)
        found.append(Berth(token, aside, radius, heading))
    return found


def _colour(token: Token) -> str:
    if token.wreck:
        return theme.QUIET
    return theme.PSI if token.party else theme.AMBER


def write_ship_names(frame: Frame, moored: Sequence[Berth]) -> None:
    """Writes the ships' names, except that of the party's ship if it is the only one."""
    several = sum(berth.token.party for berth in moored) > 1
    for token, aside, radius, _ in moored:
        if several or not token.party:
            marked = [tr("{name} (hidden)", name=token.name)] if token.dashed else []
            marked += [tr("{name} (wreck)", name=token.name)] if token.wreck else []
            # Where the mark has no room, the dashed ring must do.
            for name in (*marked, token.name):
                if _write_name(frame, name, _colour(token), frame.at(token.hex) + aside, radius):
                    break


def _write_name(frame: Frame, name: str, colour: str, ship: QPointF, radius: float) -> bool:
    """Whether it has found room. In a crowd it stands further off, with a line to its ship."""
    text = frame.lettering.text(name, frame.style.text)
    for far in _NAME_DISTANCES:
        if box := frame.lettering.room_beside(text, ship, radius * far):
            if far > 1:
                x, y = (
                    min(max(ship.x(), box.left()), box.right()),
                    min(max(ship.y(), box.top()), box.bottom()),
                )
                frame.painter.setPen(pen(theme.faded(colour, 0.7), frame.style.weight))
                frame.painter.drawLine(ship, QPointF(x, y))
            frame.lettering.put_name(text, colour, box)
            return True
    return False


def paint_ship(frame: Frame, berth: Berth, progress: float) -> None:
    """Paints a ship. Below a `progress` of 1, it is that far along its trail."""
    token = berth.token
    centre, heading = frame.at(token.hex) + berth.aside, berth.heading
    if progress < 1 and len(token.trail) > 1:
        step, share = divmod(progress * (len(token.trail) - 1), 1)
        start, end = frame.at(token.trail[int(step)]), frame.at(token.trail[int(step) + 1])
        centre = start + (end - start) * share + berth.aside * abs(2 * progress - 1) ** 8
        heading = bearing(end - start)
    if token.wreck:
        _paint_wreck(frame, token, centre, berth.radius, heading + _ADRIFT)
        return
    if frame.style.hulls and token.hull:
        paint_glow(frame.painter, centre, berth.radius * 3.2, _colour(token))
        pose = Pose(centre, berth.radius * 2.7, heading, thrust=1 if progress < 1 else 0.4)
        ships.paint_ship(frame.painter, token.hull, pose, theme.GREEN if token.party else theme.AMBER)
        return
    with placed(frame.painter, centre, berth.radius, heading):
        draw_ship(frame.painter, _colour(token), dashed=token.dashed)


def _paint_wreck(frame: Frame, token: Token, centre: QPointF, radius: float, heading: float) -> None:
    if frame.style.hulls and token.hull:
        paint_glow(frame.painter, centre, radius * 1.8, theme.RED, 0.6)
        pose = Pose(centre, radius * 2.7, heading, roll=35, thrust=0)
        ships.paint_ship(frame.painter, token.hull, pose, theme.QUIET, WORST_WEAR)
        return
    with placed(frame.painter, centre, radius, heading):
        draw_wreck(frame.painter, _colour(token), dashed=token.dashed)
