"""The moments of a journey, each a function of a `share` of its time, 0 to 1."""

from collections.abc import Callable, Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from fernstern.campaign.players.cards import Happening, Milestone
from fernstern.campaign.players.scene import PlayerView
from fernstern.language import formats, render, tr
from fernstern.rules.common.units import MINUTE
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.maps.entry_table import SIDES
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.art.cache import density_of, stamp
from fernstern.views.drawing.art.effects import paint_ring, paint_streak, swell, towards
from fernstern.views.drawing.art.glows import paint_glow
from fernstern.views.drawing.art.ships import Pose, paint_ship
from fernstern.views.drawing.ink import width_of
from fernstern.views.kit import theme
from fernstern.views.kit.animation import eased, within
from fernstern.views.table.lettering import TYPE, lasting_tag, paint_die, tag

ARRIVAL = 0.72
"""The share of an entry roll at which the ship is there."""

_DIE = 60
_CHANCE = Random(3)
_STREAKS = [(_CHANCE.uniform(0, 360), _CHANCE.random(), _CHANCE.uniform(0.6, 1.4)) for _ in range(110)]


def tunnel_depth(share: float) -> float:
    """At 1 the tunnel hides the map."""
    return eased(within(0.08, 0.24, share)) * eased(1 - within(0.88, 1, share))


def tunnel_clock(jump: Happening, share: float) -> int:
    passed = round(jump.seconds * eased(within(0.24, 0.85, share)) / MINUTE) * MINUTE
    return jump.clock + min(passed, jump.seconds)


def paint_tunnel(painter: QPainter, room: QRectF, jump: Happening, hull: Hull | None, share: float) -> None:
    """The map fades into psi space, the clock runs, and the ship drops out again."""
    if (depth := tunnel_depth(share)) <= 0:
        return
    far = QPointF(room.left() + room.width() * 0.62, room.center().y())
    reach = max(room.width(), room.height()) * 0.8

    def paint_depths(inner: QPainter) -> None:
        inner.fillRect(QRectF(0, 0, room.width() + 2, room.height() + 2), "#030a24")
        for size, colour in ((1, "#1546c8"), (0.45, theme.PSI), (0.12, "#ffffff")):
            paint_glow(inner, far - room.topLeft(), reach * size, colour)

    painter.setOpacity(depth)
    stamp(painter, "tunnel", room, paint_depths, opaque=True)
    # Pixels as fine as those of 4K show no steps in what flies past.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, density_of(painter) < 2)
    for degrees, phase, speed in _STREAKS:
        near = (phase + share * 3.2 * speed) % 1
        start, end = (far + towards(degrees, reach * (0.04 + part * near**2.2)) for part in (0.72, 1))
        paint_streak(painter, start, end, theme.faded("#bfeaff", 0.15 + 0.7 * near), 1 + 3.5 * near)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if hull:
        gone = within(0.8, 0.96, share) ** 2
        start = QPointF(room.left() + room.width() * (0.28 + 0.06 * share), far.y())
        pose = Pose(start + (far - start) * gone, 300, thrust=2.4, opacity=1 - gone)
        paint_ship(painter, hull, pose, theme.GREEN, clock=share * 4)
    now = tunnel_clock(jump, share)
    lasting_tag(
        painter, QPointF(room.center().x(), room.top() + 90), render(jump.text), theme.TEXT, 52, room.width()
    )
    show = tag if jump.clock < now < tunnel_clock(jump, 1) else lasting_tag
    show(painter, QPointF(room.center().x(), room.bottom() - 110), formats.date(now), theme.PSI, 64)
    painter.setOpacity(1)


def paint_entry(
    painter: QPainter, room: QRectF, view: PlayerView, outline: Callable[[Hex], QPolygonF], share: float
) -> None:
    """The first die lights its stretch of the rim, and the second picks the hex. At 1 the dice just lie."""
    rim, first = view.scene.chart.rim, view.dice[0]
    # On an upright screen the rim comes close to the corner.
    upright = room.height() > room.width()
    die, edge = (40, 10) if upright else (_DIE, 24)
    for place, face in enumerate(view.dice):
        if (rolled := within(0.36 * place, 0.36 * place + 0.24, share)) > 0:
            paint_die(
                painter,
                QPointF(edge + die * (1 + 2 * place), edge + die),
                die,
                face,
                SIDES,
                theme.PSI,
                rolled,
            )
    picked = [entry for entry in rim if entry.hex == view.scene.lit]
    if share < 1:
        stretch = [entry.hex for entry in rim if entry.first[0] <= first <= entry.first[1]]
        _light(painter, list(map(outline, stretch)), within(0.24, 0.32, share) - within(0.62, 0.8, share))
        hexes = [outline(entry.hex) for entry in picked]
        _light(painter, hexes, within(0.6, 0.64, share) - within(0.85, 1, share))
        for each in hexes:
            _paint_rings(painter, each.boundingRect().center(), 0, 170, theme.PSI, within(0.62, 1, share))
    if picked and share > 0.6:
        label = picked[0].label if upright else tr("Entry hex {label}", label=picked[0].label)
        middle = edge + max(2 * die, width_of(label, TYPE, bold=True) / 2)
        lasting_tag(painter, QPointF(middle, edge + 2 * die + 26), label, theme.TEXT, TYPE)


def _light(painter: QPainter, hexes: Sequence[QPolygonF], strength: float) -> None:
    for each in hexes if strength > 0 else ():
        box = each.boundingRect()
        paint_glow(painter, box.center(), box.width() * 1.5, theme.PSI, strength * 0.7)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(theme.PSI, strength * 0.8))
        painter.drawPolygon(each)


def _paint_rings(
    painter: QPainter, centre: QPointF, start: float, end: float, colour: str, share: float
) -> None:
    for delay in (0, 0.15, 0.3):
        if 0 < (own := within(delay, delay + 0.7, share)) < 1:
            paint_ring(painter, centre, start + (end - start) * own, colour, swell(own), 4)


def paint_news(
    painter: QPainter, room: QRectF, happening: Happening, ship: QPointF | None, share: float
) -> None:
    """A scan sweeps out from the ship. An orbit or a landing closes in on it."""
    if ship is not None and happening.milestone is Milestone.SCAN:
        _paint_rings(painter, ship, 20, room.width() * 0.8, theme.GREEN, share)
    elif ship is not None:
        _paint_rings(painter, ship, 190, 24, theme.PSI, share)
    painter.setOpacity(within(0, 0.12, share) - within(0.88, 1, share))
    foot = QPointF(room.center().x(), room.bottom() - 70)
    lasting_tag(painter, foot, render(happening.text), theme.TEXT, 44, room.width() - 40)
    painter.setOpacity(1)
