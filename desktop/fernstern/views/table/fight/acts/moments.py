"""The big moments, which get the screen: an ambush, a critical hit, a kill, an escape."""

from fernstern.language import render, tr
from fernstern.rules.fights.board import Report
from fernstern.rules.fights.events import AMBUSH, BY_JUMP, LIFT_OFF
from fernstern.views.drawing.art import effects
from fernstern.views.drawing.art.effects import towards
from fernstern.views.drawing.art.glows import paint_glow
from fernstern.views.kit import theme
from fernstern.views.kit.animation import eased, within
from fernstern.views.table.fight.stage.frame import Banner, Frame


def _announce(frame: Frame, title: str, line: str, colour: str, start: float = 0) -> None:
    share = eased(within(start, start + 0.15, frame.share)) * eased(1 - within(0.93, 1, frame.share))
    frame.banner = Banner(title, line, colour, share)
    frame.spotlight(share)


def new_round(frame: Frame, report: Report) -> None:
    frame.settle(0, 0.8)
    frame.banner = Banner(
        render(report.text),
        "",
        theme.PSI,
        eased(within(0, 0.2, frame.share)) * eased(1 - within(0.8, 1, frame.share)),
    )


def appear(frame: Frame, report: Report) -> None:
    frame.settle(0, 0.35)
    if pose := frame.pose(report.actor):
        left = (1 - within(0.1, 0.55, frame.share)) ** 3
        start = pose.centre - towards(pose.heading, 900 * left)
        frame.change(report.actor, centre=start, thrust=pose.thrust * (1 + 5 * left), opacity=1 - left)
        frame.paint(
            effects.paint_ring,
            pose.centre,
            pose.length * (0.5 + within(0.4, 1, frame.share)),
            frame.colour(report.actor),
            effects.swell(within(0.4, 1, frame.share)),
            4,
        )
    ambush = report.detail == AMBUSH
    _announce(
        frame,
        tr("Ambush!") if ambush else render(report.text),
        render(report.text) if ambush else "",
        frame.colour(report.actor),
    )


def critical(frame: Frame, report: Report) -> None:
    if pose := frame.pose(report.target):
        for start, ahead, turn in ((0, 0.2, -40), (0.15, 0.25, 150)):
            place, share = (
                pose.centre + towards(pose.heading + turn, pose.length * ahead),
                within(start, start + 0.7, frame.share),
            )
            frame.paint(effects.paint_explosion, place, pose.length * 0.36, share, frame.flash)
        frame.shake(report.target, frame.share, 0.06)
    piece, results = frame.piece(report.target), " · ".join(map(render, report.results))
    _announce(
        frame,
        tr("Critical hit"),
        ": ".join(filter(None, (piece.name if piece else "", results))),
        theme.AMBER,
    )


def _kill(frame: Frame, report: Report, colour: str) -> None:
    cause = frame.piece(report.actor)
    _announce(frame, render(report.text), tr("by {name}", name=cause.name) if cause else "", colour, 0.15)


def destroyed(frame: Frame, report: Report) -> None:
    frame.settle(0.75, 1)
    if berth := frame.before.berths.get(report.target or ""):
        pose, blast = berth.pose, within(0.15, 0.95, frame.share)
        frame.change(report.target, opacity=1 - within(0.2, 0.3, frame.share), thrust=0)
        frame.hidden_missiles.add(berth.piece.id)
        frame.shake(report.target, within(0, 0.4, frame.share), 0.06)
        frame.paint(
            effects.paint_impact,
            pose.centre + towards(-50, pose.length * 0.2),
            pose.length * 0.5,
            within(0, 0.3, frame.share),
            frame.flash,
        )
        frame.paint(effects.paint_explosion, pose.centre, max(pose.length * 1.25, 90), blast, frame.flash)
    _kill(frame, report, effects.FIRE)


def disabled(frame: Frame, report: Report) -> None:
    """It goes dark, and tumbles away."""
    frame.settle(0.75, 1)
    if pose := frame.pose(report.target):
        share = frame.share
        frame.change(
            report.target,
            thrust=0,
            heading=pose.heading + 70 * share,
            length=pose.length * (1 - 0.3 * share),
            opacity=pose.opacity * (1 - 0.5 * share),
        )
        frame.paint(effects.paint_sparks, pose.centre, pose.length * 0.8, within(0, 0.5, share), theme.PSI)
    _kill(frame, report, theme.AMBER)


def surrender(frame: Frame, report: Report) -> None:
    """It cuts its drive, turns its guns away, and signals in white."""
    frame.settle(0.75, 1)
    if berth := frame.before.berths.get(report.actor or ""):
        pose = berth.pose
        frame.change(report.actor, thrust=pose.thrust * (1 - within(0, 0.3, frame.share)), aim=None)
        for delay in (0, 0.2, 0.4):
            share = within(delay, delay + 0.5, frame.share)
            frame.paint(
                effects.paint_ring,
                pose.centre,
                pose.length * (0.5 + share),
                theme.TEXT,
                effects.swell(share),
                4,
            )
    _announce(frame, render(report.text), "", theme.TEXT, 0.1)


def climb(frame: Frame, report: Report) -> None:
    """It pulls up on a long flame, and on leaving the ground blows the dust away."""
    frame.settle(0, 0.4)
    if pose := frame.pose(report.actor):
        lift = effects.swell(frame.share)
        frame.change(
            report.actor,
            centre=pose.centre + towards(-90, pose.length * 0.35 * lift),
            length=pose.length * (1 + 0.15 * lift),
            thrust=1 + 3 * lift,
        )
        if report.detail == LIFT_OFF:
            radius = pose.length * (0.4 + frame.share)
            frame.paint(effects.paint_ring, pose.centre, radius, theme.AMBER, lift, 6)
    _announce(frame, render(report.text), " · ".join(map(render, report.results)), frame.colour(report.actor))


def escape(frame: Frame, report: Report) -> None:
    frame.settle(0.75, 1)
    if berth := frame.before.berths.get(report.actor or ""):
        pose, by_jump = berth.pose, report.detail == BY_JUMP
        gone = within(0.3, 0.5, frame.share) ** 2 if by_jump else within(0.1, 0.75, frame.share) ** 2
        away = pose.heading if by_jump or frame.after.squares else -20
        place = pose.centre + towards(away, 1100 * gone)
        frame.change(
            report.actor,
            centre=place,
            heading=pose.heading + ((away - pose.heading + 180) % 360 - 180) * within(0, 0.25, frame.share),
            thrust=pose.thrust * (1 + 4 * frame.share),
            opacity=1 - gone,
        )
        if by_jump:
            light = effects.swell(within(0.2, 0.9, frame.share))
            frame.paint(paint_glow, pose.centre, pose.length * 1.1, theme.PSI, light * frame.flash)
            frame.paint(effects.paint_cone, place, pose.centre, pose.length * 0.6, theme.PSI, 2 * light)
            frame.paint(
                effects.paint_ring,
                pose.centre,
                pose.length * (0.3 + within(0.3, 0.9, frame.share)),
                theme.PSI,
                light,
                5,
            )
    _announce(frame, render(report.text), "", theme.PSI, 0.1)
