"""Which act goes with which kind of beat, and the small acts that need no module."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF

from fernstern.rules.fights.board import Report, Texture
from fernstern.rules.fights.events import SPREADS, Kind
from fernstern.views.drawing.art import effects
from fernstern.views.drawing.art.ships import SHIELD, Pose, paint_ship
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.portraits import wear_of
from fernstern.views.kit import theme
from fernstern.views.kit.animation import within
from fernstern.views.table.fight.acts import manoeuvres, moments, weapons
from fernstern.views.table.fight.stage.frame import Frame

Act = Callable[[Frame, Report], None]


def _pulse(colour: str, start: float, end: float) -> Act:
    """Rings that grow or shrink between those radii, in lengths of the ship, unless the roll has failed."""

    def act(frame: Frame, report: Report) -> None:
        if (pose := frame.pose(report.actor or report.target)) and report.success is not False:
            for delay in (0, 0.25):
                share = within(delay, delay + 0.75, frame.share)
                radius = pose.length * (start + (end - start) * share)
                frame.paint(effects.paint_ring, pose.centre, radius, colour, effects.swell(share), 4)

    return act


def _glide(frame: Frame, report: Report) -> None:
    frame.settle(0, 0.45 if report.faces else 0.95)
    if pose := frame.pose(report.actor):
        frame.change(report.actor, thrust=pose.thrust * (1 + 1.5 * effects.swell(frame.share)))


def _tractor(frame: Frame, report: Report) -> None:
    holder, held = frame.pose(report.actor), frame.pose(report.target)
    if holder and held:
        frame.paint(
            effects.paint_cone,
            holder.centre,
            held.centre,
            held.length * 1.2,
            theme.GREEN,
            effects.swell(frame.share),
        )
    elif holder:
        _hauling(frame, holder)


def _hauling(frame: Frame, holder: Pose) -> None:
    """What is out of the fight has no place on the stage, and comes in from ahead."""
    pull = effects.swell(frame.share)
    place = holder.centre + effects.towards(holder.heading - 20, holder.length * 1.7 * (1 - frame.share**2))
    frame.paint(effects.paint_cone, holder.centre, place, holder.length * 0.7, theme.GREEN, pull)
    for piece in frame.after.board.pieces:
        if piece.id == frame.target:
            pose = Pose(place, holder.length * 0.45, 50 * frame.share, thrust=0, opacity=pull)
            frame.paint(paint_ship, piece.hull, pose, COLOURS[piece.tone], wear_of(piece))


def _sparks(colour: str) -> Act:
    def act(frame: Frame, report: Report) -> None:
        if pose := frame.pose(report.target or report.actor):
            frame.paint(effects.paint_sparks, pose.centre, pose.length * 0.5, frame.share, colour)

    return act


def _standoff(frame: Frame, report: Report) -> None:
    """The duellist takes aim, and everyone else steps back."""
    if opponent := frame.pose(report.target):
        tension = effects.swell(frame.time)
        frame.spotlight(tension)
        frame.paint(effects.paint_reticle, opponent.centre, opponent.length * SHIELD, theme.AMBER, tension)


def _spreading(frame: Frame) -> None:
    """Embers rise from each square that catches fire."""
    frame.settle(0.2, 0.5)
    before, after, box = frame.before.board.field, frame.after.board.field, frame.after.squares
    if not (before and after and box):
        return
    side = box.width() / after.columns
    for patch in after.patches:
        if patch.texture is Texture.FLAMES and patch not in before.patches:
            foot = box.topLeft() + QPointF(patch.cell.x + 0.5, patch.cell.y + 0.8) * side
            frame.paint(effects.paint_embers, foot, -90, side, frame.share, effects.FIRE)


def _flames(frame: Frame, report: Report) -> None:
    if report.detail == SPREADS:
        _spreading(frame)
    elif pose := frame.pose(report.target or report.actor):
        frame.paint(effects.paint_embers, pose.centre, -90, pose.length, frame.share, effects.FIRE)


ACTS: Mapping[Kind, Act] = {
    Kind.SHOT: weapons.shot,
    Kind.DEFENCE: weapons.defence,
    Kind.DAMAGE: weapons.damage,
    Kind.LAUNCH: weapons.launch,
    Kind.HOMING: weapons.homing,
    Kind.IMPACT: weapons.impact,
    Kind.MISSILE_LOST: weapons.missile_lost,
    Kind.COUNTERMEASURE: weapons.countermeasure,
    Kind.OBSTACLE: weapons.obstacle,
    Kind.COLLISION: weapons.collision,
    Kind.MANOEUVRE: manoeuvres.manoeuvre,
    Kind.ROUND: moments.new_round,
    Kind.APPEAR: moments.appear,
    Kind.CRITICAL: moments.critical,
    Kind.DESTROYED: moments.destroyed,
    Kind.DISABLED: moments.disabled,
    Kind.ESCAPE: moments.escape,
    Kind.SURRENDER: moments.surrender,
    Kind.CLIMB: moments.climb,
    Kind.MOVE: _glide,
    Kind.DOGFIGHT: _glide,
    Kind.TRACTOR: _tractor,
    Kind.DUEL: _standoff,
    Kind.FIRE: _flames,
    Kind.SHIELDS: _pulse(theme.PSI, 0.3, SHIELD),
    Kind.SCAN: _pulse(theme.GREEN, 0.5, 2.2),
    Kind.JUMP: _pulse(theme.PSI, 1.2, 0.4),
    Kind.LOSS: _sparks(effects.FLAME),
    Kind.REPAIR: _sparks(theme.GREEN),
}
"""In any other beat, the dice roll and the cards of those who take part light up."""
