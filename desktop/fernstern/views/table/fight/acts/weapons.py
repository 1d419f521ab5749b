"""Shots, missiles and the damage that they do."""

from math import pi, sin

from PySide6.QtCore import QPointF

from fernstern.language import tr
from fernstern.rules.fights.board import Piece, Report, Tone
from fernstern.rules.fights.events import BY_FIRE, HULL_HOLDS, MELEE, MISSILE, SHIELDS_DOWN, SHIELDS_HOLD
from fernstern.views.drawing.art import effects
from fernstern.views.drawing.art.effects import bearing, paint_dots, towards
from fernstern.views.drawing.art.ships import SHIELD, Pose, muzzle, paint_missile
from fernstern.views.kit import theme
from fernstern.views.kit.animation import eased, within
from fernstern.views.table.fight.stage.frame import Frame
from fernstern.views.table.fight.stage.layout import point_between, turned
from fernstern.views.table.fight.stage.marks import missile_pose, missiles_of, obstacle_place, paint_rock
from fernstern.views.table.lettering import SOFT, tag

_Arc = tuple[QPointF, QPointF, float]
"""From where to where, and how far it bulges to the left."""


def _on(arc: _Arc, share: float) -> QPointF:
    start, end, bulge = arc
    return point_between(start, end, share) + towards(bearing(start, end) - 90, bulge * sin(pi * share))


def _flattened(arc: _Arc, ceiling: float) -> _Arc:
    """With no more of a bulge than keeps it below the bands' titles."""
    start, end, bulge = arc
    for share in (1, 0.75, 0.5, 0.25):
        lower = (start, end, bulge * share)
        if all(_on(lower, step / 8).y() >= ceiling for step in range(1, 8)):
            return lower
    return start, end, 0


def _fly(frame: Frame, arc: _Arc, share: float, length: float) -> None:
    """A missile with its trail."""
    if 0 < share < 1:
        arc = _flattened(arc, frame.after.airspace.top() + length / 2)
        for step in range(1, 9):
            near, far = (_on(arc, max(share - 0.035 * n, 0)) for n in (step - 1, step))
            frame.paint(
                effects.paint_streak, near, far, theme.faded(effects.FLAME, 0.8 - 0.09 * step), 5 - 0.4 * step
            )
        frame.paint(
            paint_missile, Pose(_on(arc, share), length, bearing(_on(arc, share - 0.01), _on(arc, share)))
        )


def _is_shielded(piece: Piece | None) -> bool:
    return piece is not None and any(gauge.tone is Tone.ENERGY and gauge.level for gauge in piece.gauges)


def call_out(frame: Frame, pose: Pose, text: str, colour: str, share: float, size: float = 44) -> None:
    """Words that rise over a ship."""
    if share > 0:
        rise = pose.length * SHIELD + size * (0.2 + 0.6 * (1 - (1 - share) ** 3))
        place = QPointF(pose.centre.x(), max(pose.centre.y() - rise, frame.after.room.top() + size * 0.7))
        frame.paint(tag, place, text, colour, size)


def _incoming(frame: Frame, id_: str | None) -> Pose | None:
    """The first missile that was after that piece."""
    piece = frame.piece(id_)
    if piece is None or piece.id not in frame.poses:
        return None
    return next(missiles_of(piece, frame.poses, frame.after), None)


def shot(frame: Frame, report: Report) -> None:
    frame.settle(0.85, 1)
    shooter, piece = frame.pose(report.actor), frame.piece(report.actor)
    target = frame.pose(report.target) or _incoming(frame, report.actor)
    if shooter is None or piece is None or target is None:
        return
    aim, colour = bearing(shooter.centre, target.centre), frame.colour(report.actor)
    aiming = eased(within(0, 0.22, frame.time)) * eased(1 - within(0.88, 1, frame.time))
    if report.detail in piece.hull.turrets or (not report.detail and piece.hull.turrets):
        shooter = shooter._replace(aim=turned(shooter.heading, aim, aiming))
    else:
        shooter = shooter._replace(heading=turned(shooter.heading, aim, aiming))
    frame.poses[piece.id] = shooter
    frame.spotlight(aiming)
    frame.paint(effects.paint_reticle, target.centre, max(target.length * SHIELD, 30), colour, aiming)
    start, reach = muzzle(piece.hull, shooter, report.detail), max(target.length, 60)
    shielded = report.target is not None and _is_shielded(frame.piece(report.target))
    end = target.centre - towards(aim, target.length * (SHIELD if shielded else 0.15))
    if frame.share <= 0:
        frame.paint(paint_dots, start, target.centre, theme.faded(colour, 0.6 * aiming))
    if not report.success:
        # Above the target, as its card is below.
        beside = towards(aim - 90, reach * 0.8)
        wide = target.centre + (beside if beside.y() < 0 else -beside)
        end = wide + towards(bearing(start, wide), reach * 1.3)
    if report.detail == MELEE:
        lunge = sin(pi * within(0, 0.5, frame.share)) * 0.45
        frame.change(piece.id, centre=point_between(shooter.centre, target.centre, lunge))
    elif report.detail == MISSILE:
        _fly(frame, (start, end, 50), within(0, 0.4, frame.share), 40)
    else:
        frame.paint(
            effects.paint_beam, start, end, colour, frame.share, min(max(shooter.length / 42, 2.5), 6)
        )
    struck = within(0.33, 1, frame.share)
    if report.success and shielded:
        frame.paint(
            effects.paint_flare, target.centre, target.length * SHIELD, aim + 180, struck, frame.flash
        )
    elif report.success:
        frame.paint(effects.paint_impact, end, reach * 0.7, struck, frame.flash)
    else:
        call_out(frame, target, tr("Miss"), SOFT, within(0.25, 1, frame.share), 36)


def defence(frame: Frame, report: Report) -> None:
    if report.detail == HULL_HOLDS and (pose := frame.pose(report.actor)):
        frame.paint(effects.paint_sparks, pose.centre, pose.length * 0.5, frame.share, theme.TEXT)
        call_out(frame, pose, tr("The hull holds"), theme.TEXT, frame.share, 36)


def damage(frame: Frame, report: Report) -> None:
    frame.settle(0.25, 0.8)
    if (target := frame.pose(report.target)) is None:
        return
    cause, share = frame.pose(report.actor), frame.share
    side = bearing(target.centre, cause.centre) if cause else target.heading
    if cause:
        # The line of fire stays in sight, so that any one frame tells who did it.
        ends = (
            cause.centre - towards(side, cause.length * SHIELD),
            target.centre + towards(side, target.length * SHIELD),
        )
        frame.paint(paint_dots, *ends, theme.faded(frame.colour(report.actor), 0.6))
    on_shields = report.detail in (SHIELDS_HOLD, SHIELDS_DOWN)
    if report.detail == SHIELDS_DOWN:
        frame.paint(effects.paint_collapse, target.centre, target.length * SHIELD, share)
    elif on_shields:
        frame.paint(effects.paint_flare, target.centre, target.length * SHIELD, side, share, frame.flash)
    elif report.detail == BY_FIRE:
        frame.paint(effects.paint_embers, target.centre, -90, target.length, share, effects.FIRE)
    else:
        frame.paint(
            effects.paint_impact,
            target.centre + towards(side, target.length * 0.2),
            target.length,
            share,
            frame.flash,
        )
        frame.shake(report.target, share)
    if report.damage:
        call_out(frame, target, f"−{report.damage}", theme.PSI if on_shields else theme.AMBER, share, 60)
    elif report.detail == SHIELDS_DOWN:
        call_out(frame, target, tr("Shields down"), theme.PSI, share, 36)


def launch(frame: Frame, report: Report) -> None:
    frame.settle(0.9, 1)
    shooter, target = frame.pose(report.actor), frame.pose(report.target)
    if shooter is None or target is None or report.target not in frame.after.berths:
        return
    missiles = frame.after.berths[report.target or ""].piece.missiles
    frame.paint(
        effects.paint_reticle,
        target.centre,
        target.length * SHIELD,
        theme.AMBER,
        within(0, 0.25, frame.share),
    )
    start = shooter.centre + towards(shooter.heading, shooter.length * 0.3)
    for number in range(max(len(missiles) - report.count, 0), min(len(missiles), 4)):
        goal, share = (
            missile_pose(missiles[number].clicks, number, target, shooter, frame.after),
            eased(within(0.1, 0.92, frame.share)),
        )
        side = 1 if goal.centre.x() >= start.x() else -1
        _fly(frame, (start, goal.centre, side * (110 + 30 * number)), share, goal.length)
    frame.paint(
        effects.paint_embers,
        start,
        shooter.heading + 180,
        shooter.length * 0.3,
        frame.share * 2,
        effects.FIRE,
    )


def homing(frame: Frame, report: Report) -> None:
    frame.lit = {report.target} if report.target else set()
    if target := frame.pose(report.target):
        frame.paint(
            effects.paint_reticle,
            target.centre,
            target.length * SHIELD,
            theme.AMBER,
            within(0, 0.4, frame.time),
        )


def impact(frame: Frame, report: Report) -> None:
    frame.settle(0.85, 1)
    if (target := frame.pose(report.target)) is None:
        return
    missile = _incoming(frame, report.target) or missile_pose(0, 0, target, None, frame.after)
    if frame.share > 0 and (piece := frame.piece(report.target)) and len(piece.missiles) == 1:
        frame.hidden_missiles.add(piece.id)
    if report.success:
        _fly(frame, (missile.centre, target.centre, 20), within(0, 0.3, frame.share), missile.length)
        frame.paint(
            effects.paint_explosion,
            target.centre,
            target.length * 0.6,
            within(0.3, 1, frame.share),
            frame.flash,
        )
        frame.shake(report.target, within(0.3, 1, frame.share))
    else:
        beyond = target.centre + towards(target.heading - 25, target.length * 1.9)
        _fly(frame, (missile.centre, beyond, target.length * 0.35), frame.share, missile.length)
        call_out(frame, target, tr("Miss"), SOFT, within(0.3, 1, frame.share), 36)


def missile_lost(frame: Frame, report: Report) -> None:
    frame.settle(0, 0.1)
    if missile := _incoming(frame, report.target):
        frame.paint(effects.paint_explosion, missile.centre, missile.length * 1.3, frame.share, frame.flash)


def countermeasure(frame: Frame, report: Report) -> None:
    if pose := frame.pose(report.actor):
        stern = pose.centre - towards(pose.heading, pose.length * 0.4)
        frame.paint(effects.paint_embers, stern, pose.heading + 180, pose.length, frame.share, effects.FLAME)


def obstacle(frame: Frame, report: Report) -> None:
    """A rock looms up in front of the ship."""
    frame.settle(0.9, 1)
    after = frame.after.berths.get(report.target or "")
    if after and after.piece.obstacle and frame.settled <= 0:
        grown, place = eased(within(0, 0.9, frame.share)), obstacle_place(after.pose)
        far = place + towards(after.pose.heading - 20, after.pose.length * 0.8)
        frame.paint(
            paint_rock,
            point_between(far, place, grown),
            round(after.pose.length * 0.62 * grown / 6) * 6 + 6,
            3,
        )
    elif after and report.actor:
        for id_, other in ((report.target, report.actor), (report.actor, report.target)):
            _lunge(frame, id_, other, 0.18)


def _lunge(frame: Frame, id_: str | None, other: str | None, reach: float) -> None:
    pose, goal = frame.pose(id_), frame.berths.get(other or "")
    if pose and goal:
        frame.change(id_, centre=point_between(pose.centre, goal.pose.centre, reach * sin(pi * frame.share)))


def collision(frame: Frame, report: Report) -> None:
    pose, piece = frame.pose(report.target), frame.piece(report.target)
    if pose is None or piece is None:
        return
    place = obstacle_place(pose) if piece.obstacle else pose.centre + towards(pose.heading, pose.length * 0.6)
    closing = sin(pi * within(0, 0.7, frame.share)) * 0.5
    frame.change(piece.id, centre=point_between(pose.centre, place, closing))
    frame.paint(
        effects.paint_impact,
        point_between(pose.centre, place, 0.8),
        pose.length,
        within(0.3, 1, frame.share),
        frame.flash,
    )
    frame.shake(piece.id, within(0.3, 1, frame.share), 0.07)
