"""The whole picture of a fight: a pure function of two boards, a report and a time."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from fernstern.language import current_language, render
from fernstern.rules.fights.board import Board, Report
from fernstern.rules.fights.events import Kind
from fernstern.views.drawing.art.backdrop import backdrop
from fernstern.views.drawing.art.cache import density_of, stamp, studio
from fernstern.views.drawing.art.sky import VOID
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.kit import theme
from fernstern.views.kit.animation import eased, within
from fernstern.views.table.fight.acts.repertoire import ACTS
from fernstern.views.table.fight.banner import LINE, paint_banner
from fernstern.views.table.fight.caption import DICE_ROOM, exchanges, paint_caption, paint_earlier
from fernstern.views.table.fight.prompt import paint_prompt
from fernstern.views.table.fight.seats import paint_seats
from fernstern.views.table.fight.stage.bands import lay_out_bands
from fernstern.views.table.fight.stage.drift import paint_drift
from fernstern.views.table.fight.stage.field import lay_out_field
from fernstern.views.table.fight.stage.frame import DICE, Banner, Frame
from fernstern.views.table.fight.stage.ground import paint_field
from fernstern.views.table.fight.stage.layout import Layout
from fernstern.views.table.fight.stage.painting import paint_stage, the_fallen
from fernstern.views.table.lettering import SOFT

_MARGIN, _SUBJECT_WEIGHT = 28, 8
_SKY_SIZES = (480, 1280, 1920, 3840)


class Moment(NamedTuple):
    """One moment on the way from the board `before` to the one `after`. With no `report`, they just blend.

    `clock` drives what moves at rest, and is 0 if nothing is to. The sky is `veiled` while it fades in.
    """

    before: Board
    after: Board
    report: Report | None = None
    time: float = 1
    clock: float = 0
    calm: bool = False
    veiled: float = 0

    @property
    def dice_are_rolling(self) -> bool:
        """Once they lie, nothing changes in a beat but on the stage."""
        return self.report is not None and bool(self.report.faces) and self.time < DICE


class Rooms(NamedTuple):
    """The parts of a screen, in pixels of one whose short side has 1080."""

    whole: QRectF
    seats: QRectF
    stage: QRectF
    panel: QRectF

    @classmethod
    def of(cls, size: QSizeF) -> "Rooms":
        width, height, upright = size.width(), size.height(), size.height() > size.width()
        top, bottom = (216, 540) if upright else (112, 232)
        panel = QRectF(0, height - bottom, width, bottom)
        return cls(
            QRectF(QPointF(), size), QRectF(0, 0, width, top), QRectF(0, top, width, panel.top() - top), panel
        )

    @property
    def dice(self) -> QRectF:
        """The part of the panel in which dice tumble."""
        return QRectF(0, self.panel.top(), _MARGIN + DICE_ROOM, self.panel.height())

    def halves(self, share: float) -> tuple[QRectF, QRectF]:
        """The panel's room for the caption, which takes that `share` of a wide one, and for the prompt."""
        room = self.panel.adjusted(_MARGIN, 8, -_MARGIN, -8)
        if self.whole.height() > self.whole.width():
            return room.adjusted(0, 0, 0, -room.height() + 210), room.adjusted(0, 226, 0, 0)
        split = room.width() * share
        return room.adjusted(0, 0, split - room.width() - _MARGIN / 2, 0), room.adjusted(
            split + _MARGIN / 2, 0, 0, 0
        )


class FightPicture:
    """It keeps only the last layouts, which spares working them out for each frame."""

    def __init__(self) -> None:
        self._layouts: list[tuple[QRectF, Layout]] = []
        self.has_sky = False
        """Whether the last picture had its sky, which takes a while to make."""

    def layout(self, board: Board, stage: QRectF) -> Layout:
        for room, known in self._layouts:
            if known.board is board and room == stage:
                return known
        layout = lay_out_field(board, board.field, stage) if board.field else lay_out_bands(board, stage)
        self._layouts = [(stage, layout), *self._layouts[:2]]
        return layout

    def frame(self, moment: Moment, size: QSizeF) -> Frame:
        stage, report = Rooms.of(size).stage, moment.report
        frame = Frame(
            self.layout(moment.before, stage),
            self.layout(moment.after, stage),
            report,
            moment.time,
            calm=moment.calm,
        )
        if report is None:
            frame.lit = (
                {moment.after.prompt.piece} if moment.after.prompt and moment.after.prompt.piece else set()
            )
        elif act := ACTS.get(report.kind):
            act(frame, report)
        return frame

    def paint(self, painter: QPainter, size: QSizeF, moment: Moment) -> None:
        rooms, frame = Rooms.of(size), self.frame(moment, size)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self._paint_ground(painter, rooms, frame.layout, moment.veiled)
        painter.save()
        painter.setClipRect(rooms.stage)
        if moment.clock and frame.layout.squares is None:
            paint_drift(painter, rooms.stage, moment.after.setting.rocks, moment.clock)
        paint_stage(painter, frame, moment.clock)
        painter.restore()
        _paint_banners(painter, rooms.stage, frame, moment)
        if not (
            painter.hasClipping() and rooms.stage.adjusted(-4, -4, 4, 4).contains(painter.clipBoundingRect())
        ):
            ahead = moment.report is None or moment.report.kind is Kind.ROUND
            paint_seats(painter, moment.after if ahead else moment.before, rooms.seats)
            _paint_panel(painter, rooms, frame, moment)
        painter.restore()

    def _paint_ground(self, painter: QPainter, rooms: Rooms, layout: Layout, veiled: float) -> None:
        board, whole = layout.board, rooms.whole
        sky = None if board.field and not board.field.levels else _sky(board, whole, density_of(painter))
        self.has_sky = sky is not None

        def paint(inner: QPainter, sky: QImage | None = sky) -> None:
            inner.fillRect(whole.adjusted(-1, -1, 1, 1), VOID)
            if sky is not None:
                inner.drawImage(whole, sky)
            for box, edge in ((rooms.seats, rooms.seats.bottom()), (rooms.panel, rooms.panel.top())):
                inner.fillRect(box, theme.faded(theme.SPACE, 0.88))
                inner.fillRect(QRectF(0, edge - 1, whole.width(), 2), theme.LINES)
            if board.field and layout.squares:
                paint_field(inner, board.field, layout.squares)

        squares = (
            (repr(board.field), layout.squares.getRect(), current_language()) if layout.squares else None
        )
        stamp(painter, ("ground", sky and sky.cacheKey(), squares), whole, paint, opaque=True)
        if veiled and sky is not None and layout.squares is None:
            painter.fillRect(rooms.stage, theme.faded(VOID, veiled))


def _sky(board: Board, whole: QRectF, density: float) -> QImage | None:
    """In one of a few sizes, so that a window that is being resized does not order one for each."""
    longer = max(whole.width(), whole.height()) * density
    side = next((side for side in _SKY_SIZES if side >= longer - 1), _SKY_SIZES[-1])
    size = whole.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio) / 40
    setting, pixels = board.setting, (max(round(each), 1) * 40 for each in (size.width(), size.height()))
    return studio().later(backdrop, setting.sky, setting.body, setting.look, min(setting.rocks, 4), *pixels)


def _taken(frame: Frame) -> list[QRectF]:
    """The pieces and their cards, before the beat and after it. The one that it is about counts manyfold."""
    boxes = []
    for id_, berth in {**frame.before.berths, **frame.after.berths}.items():
        body = QRectF(0, 0, berth.pose.length, berth.pose.length)
        body.moveCenter(berth.pose.centre)
        boxes += [body, berth.card] * (_SUBJECT_WEIGHT if id_ == (frame.target or frame.actor) else 1)
    return boxes


def _paint_banners(painter: QPainter, stage: QRectF, frame: Frame, moment: Moment) -> None:
    if frame.banner:
        paint_banner(painter, frame.banner, stage, _taken(frame))
    elif outcome := moment.after.outcome:
        share = eased(within(0, 0.3, moment.time)) if moment.report else 1
        title, fallen = render(outcome.title), the_fallen(moment.after, stage.width(), LINE)
        # Under “Escaped”, the names will do.
        banner = Banner(title, fallen.removeprefix(f"{title.lower()}: "), COLOURS[outcome.tone], share)
        paint_banner(painter, banner, stage, _taken(frame), largest=84)


def _paint_panel(painter: QPainter, rooms: Rooms, frame: Frame, moment: Moment) -> None:
    board, told = moment.after, exchanges(moment.after.reports)
    if moment.report and moment.report.kind is Kind.ROUND:
        told.append([moment.report])
    prompt = board.prompt if moment.report is None else None
    left, right = rooms.halves(0.33 if prompt and prompt.options else 0.5)
    paint_caption(
        painter,
        told[-1] if told else (),
        {piece.id: COLOURS[piece.tone] for piece in board.pieces},
        left,
        frame.rolled if moment.report and moment.report.number >= 0 else None,
    )
    if prompt:
        piece = next((piece for piece in board.pieces if piece.id == prompt.piece), None)
        paint_prompt(painter, prompt, COLOURS[piece.tone] if piece else SOFT, right)
    else:
        paint_earlier(painter, told[:-1], right)
