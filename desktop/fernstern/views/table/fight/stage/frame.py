"""One frame of a beat, as an act arranges it."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from fernstern.rules.fights.board import Piece, Report
from fernstern.views.drawing.art.ships import Pose
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.kit import theme
from fernstern.views.kit.animation import eased, within
from fernstern.views.table.fight.stage.layout import Layout, berth_between

DICE = 0.36
"""The share of a beat with dice that passes before they lie still."""


class Banner(NamedTuple):
    """The words of a big moment, which have come in by that `share`."""

    title: str
    line: str
    colour: str
    share: float


class Frame:
    """`rolled` runs from 0 to 1 while the dice tumble, and then `share` does, for what comes of them.

    The stage shows the board `before` until an act has it `settle`. Nothing is given away until then.
    """

    def __init__(
        self, before: Layout, after: Layout, report: Report | None, time: float, *, calm: bool
    ) -> None:
        self.before, self.after, self.calm = before, after, calm
        self.time, lead = time, DICE if report and report.faces else 0
        self.rolled, self.share = within(0, lead, time) if lead else 1, within(lead, 1, time)
        self.actor, self.target = (report.actor, report.target) if report else (None, None)
        self.flash = 0.35 if calm else 1
        self.lit = {id_ for id_ in (self.actor, self.target) if id_}
        self.effects: list[Callable[[QPainter], None]] = []
        self.banner: Banner | None = None
        self.hidden_missiles: set[str] = set()
        """The pieces whose missiles the act paints itself."""
        self.settle(*((0.5, 1) if report else (0, 1)))

    def settle(self, start: float, end: float) -> None:
        """Has the stage change to the board after the beat in that stretch. It resets the poses."""
        share = self.settled = eased(within(start, end, self.share))
        old, new = self.before.berths, self.after.berths
        self.berths = {
            id_: berth_between(old.get(id_) or new[id_], new.get(id_) or old[id_], share)
            for id_ in {**old, **new}
        }
        self.presence = {
            id_: (1 if id_ in new else 1 - share) if id_ in old else share for id_ in self.berths
        }
        """How much of each card is there."""
        self.poses = {
            id_: berth.pose._replace(opacity=self.presence[id_]) for id_, berth in self.berths.items()
        }

    @property
    def layout(self) -> Layout:
        return self.after if self.settled > 0 else self.before

    def pose(self, id_: str | None) -> Pose | None:
        return self.poses.get(id_ or "")

    def piece(self, id_: str | None) -> Piece | None:
        """As it was before the beat, if it was there."""
        berth = self.before.berths.get(id_ or "") or self.after.berths.get(id_ or "")
        return berth.piece if berth else None

    def colour(self, id_: str | None) -> str:
        piece = self.piece(id_)
        return COLOURS[piece.tone] if piece else theme.AMBER

    def change(self, id_: str | None, **changes: Any) -> None:
        if id_ in self.poses:
            self.poses[id_] = self.poses[id_]._replace(**changes)

    def spotlight(self, share: float) -> None:
        """All who have no part in the beat step back."""
        for id_, pose in self.poses.items():
            if id_ not in self.lit:
                self.poses[id_] = pose._replace(opacity=pose.opacity * (1 - 0.5 * share))

    def shake(self, id_: str | None, share: float, strength: float = 0.04) -> None:
        if (pose := self.pose(id_)) and not self.calm and 0 < share < 1:
            reach = pose.length * strength * (1 - share)
            self.change(id_, centre=pose.centre + QPointF(sin(share * 47), sin(share * 61 + 1)) * reach)

    def paint(self, effect: Callable[..., None], *arguments: object) -> None:
        """Has an effect painted over the ships. It gets the painter before the arguments."""
        self.effects.append(partial(_with_painter, effect, arguments))


def _with_painter(effect: Callable[..., None], arguments: tuple[object, ...], painter: QPainter) -> None:
    effect(painter, *arguments)
