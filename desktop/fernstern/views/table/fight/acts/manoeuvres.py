"""The motion of each manoeuvre. All end where they began, as the board says where a ship is."""

from collections.abc import Callable, Mapping
from math import cos, pi, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF

from fernstern.language import tr
from fernstern.rules.fights.board import Report
from fernstern.views.drawing.art import effects
from fernstern.views.drawing.art.effects import bearing, towards
from fernstern.views.drawing.art.ships import SHIELD, Pose
from fernstern.views.kit import theme
from fernstern.views.kit.animation import eased, within
from fernstern.views.table.fight.acts.weapons import call_out
from fernstern.views.table.fight.stage.frame import Frame
from fernstern.views.table.fight.stage.layout import point_between, turned
from fernstern.views.table.lettering import SOFT


class Offset(NamedTuple):
    """From the ship's place: in its own lengths `ahead` and `up`, and a share of the way to its target."""

    ahead: float = 0
    up: float = 0
    closing: float = 0
    turn: float = 0
    roll: float = 0
    pitch: float = 0
    scale: float = 1
    thrust: float = 1
    opacity: float = 1


def _out(t: float) -> float:
    """There and back."""
    return sin(pi * t)


def _held(t: float) -> float:
    """There, a while, and back."""
    return eased(within(0, 0.3, t)) * eased(1 - within(0.75, 1, t))


MOTIONS: Mapping[str, Callable[[float], Offset]] = {
    "approach": lambda t: Offset(ahead=0.45 * _out(t), thrust=1 + 0.7 * _out(t)),
    "flee": lambda t: Offset(
        ahead=0.5 * _out(t),
        up=0.75 * _out(t) ** 2,
        turn=-48 * _held(t),
        scale=1 - 0.3 * _out(t),
        thrust=1 + 1.8 * _held(t),
    ),
    "pursue": lambda t: Offset(closing=0.3 * _out(t), roll=35 * sin(tau * t), thrust=1 + 1.8 * _held(t)),
    "shake-off": lambda t: Offset(
        up=0.42 * sin(2 * tau * t) * _out(t),
        turn=-34 * cos(2 * tau * t) * _out(t),
        roll=55 * sin(2 * tau * t),
    ),
    "hide": lambda t: Offset(
        up=-0.3 * _held(t),
        pitch=50 * _held(t),
        scale=1 - 0.45 * _held(t),
        thrust=1 - _held(t),
        opacity=1 - 0.6 * _held(t),
    ),
    "draw-level": lambda t: Offset(
        up=0.95 * _held(t), closing=0.9 * _held(t), roll=40 * sin(tau * t), thrust=1 + _out(t)
    ),
    "stay-on": lambda t: Offset(
        closing=0.34 * _held(t), up=0.1 * sin(1.5 * tau * t) * _out(t), turn=-9 * cos(1.5 * tau * t) * _out(t)
    ),
    "strafe": lambda t: Offset(
        ahead=1.1 * _out(t), up=-0.2 * _out(t), pitch=35 * _held(t), turn=22 * sin(tau * t)
    ),
    "barrel-roll": lambda t: Offset(up=0.26 * sin(2 * tau * t) * _out(t), ahead=0.2 * _out(t), roll=720 * t),
    "lock-on": lambda t: Offset(
        closing=0.08 * _held(t), turn=7 * sin(3 * tau * t) * (1 - t), thrust=1 - 0.5 * _held(t)
    ),
    "dirty-trick": lambda t: Offset(
        ahead=0.7 * min(t / 0.4, (1 - t) / 0.6),
        up=-0.85 * _out(within(0.35, 1, t)),
        turn=85 * _out(within(0.3, 0.75, t)),
        roll=80 * _out(within(0.3, 1, t)),
    ),
    "flip": lambda t: Offset(ahead=0.25 * _out(t), pitch=180 * _held(t), thrust=1 - 0.7 * _held(t)),
    "loop": lambda t: Offset(
        ahead=0.62 * sin(tau * t), up=0.5 * (1 - cos(tau * t)), turn=-360 * t, thrust=1 + _out(t)
    ),
    "ram": lambda t: Offset(closing=0.72 * min((t / 0.55) ** 2, (1 - t) / 0.45), thrust=1 + 2.2 * _out(t)),
    "wide-arc": lambda t: Offset(
        ahead=0.55 * _out(t), up=0.6 * _out(t), turn=-90 * _held(t), roll=30 * _held(t)
    ),
}


def _swerve(t: float) -> Offset:
    """For the manoeuvres of other rule systems."""
    return Offset(
        ahead=0.2 * _out(t), up=0.3 * sin(tau * t), turn=-28 * cos(tau * t) * _out(t), roll=50 * sin(tau * t)
    )


def _flown(pose: Pose, target: Pose | None, offset: Offset) -> Pose:
    """`up` is towards the top of the screen whichever way the ship flies, since its card is below."""
    side = 1 if cos(pose.heading * pi / 180) >= 0 else -1
    goal = target.centre if target else pose.centre + towards(pose.heading, pose.length * 1.6)
    centre = point_between(pose.centre, goal, offset.closing)
    centre += (towards(pose.heading, offset.ahead) + QPointF(0, -offset.up)) * pose.length
    heading = turned(
        pose.heading, bearing(pose.centre, goal), min(offset.closing * 3, 1) * (not offset.up > 0.3)
    )
    return pose._replace(
        centre=centre,
        length=pose.length * offset.scale,
        heading=heading + side * offset.turn,
        roll=offset.roll,
        pitch=offset.pitch,
        thrust=pose.thrust * offset.thrust,
        opacity=pose.opacity * offset.opacity,
    )


def manoeuvre(frame: Frame, report: Report) -> None:
    """One that fails is begun and broken off."""
    frame.settle(0.8, 1)
    pose, target, motion = (
        frame.pose(report.actor),
        frame.pose(report.target),
        MOTIONS.get(report.detail, _swerve),
    )
    if pose is None or report.actor is None:
        return

    def at(share: float) -> Pose:
        share = min(max(share, 0), 1)
        return _flown(pose, target, motion(0.13 * _out(share) if report.success is False else eased(share)))

    frame.poses[report.actor] = at(frame.share)
    colour = frame.colour(report.actor)
    for step in range(12) if frame.share > 0 else ():
        near, far = (at(frame.share - 0.035 * n).centre for n in (step, step + 1))
        frame.paint(
            effects.paint_streak,
            near,
            far,
            theme.faded(colour, 0.055 * min(step, 12 - step) * 2 * min(6 - 6 * frame.share, 1)),
            5,
        )
    if report.success is False:
        call_out(frame, pose, tr("Failed"), SOFT, frame.share, 36)
    elif target and report.detail in ("lock-on", "stay-on"):
        frame.paint(effects.paint_reticle, target.centre, target.length * SHIELD, colour, _held(frame.share))
