"""Paints what moves on a field: the tokens and the marks on them."""

from collections.abc import Mapping, Sequence

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fernstern.rules.fights.board import Cell
from fernstern.views.drawing.board import tokens
from fernstern.views.drawing.board.grid import Grid, Token
from fernstern.views.drawing.board.marks import Attention
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.ink import CENTRE, mixed, plate, width_of, write
from fernstern.views.kit import theme


class FieldStage:
    def __init__(self, grid: Grid, came_from: Mapping[str, QPointF]) -> None:
        self.grid, self._came_from = grid, came_from
        self._names = tokens.place_names(grid)

    @property
    def has_moves(self) -> bool:
        return self.tokens_at(0) != self.grid.tokens

    def tokens_at(self, share: float) -> dict[str, Token]:
        """Where the tokens are after this share of their way."""

        def underway(token: Token) -> Token:
            start = self._came_from.get(token.piece.id, token.centre)
            return token._replace(centre=start + (token.centre - start) * share)

        return {id_: underway(token) for id_, token in self.grid.tokens.items()}

    def paint(self, painter: QPainter, share: float, acting: str | None, attention: Attention) -> None:
        shown = self.tokens_at(share)
        tokens.paint_offers(painter, self.grid, attention.offered, attention.pointed)
        if acting in shown and attention.target in shown:
            tokens.paint_aim(painter, shown[acting], shown[attention.target])
        if acting in shown and attention.route:
            self._paint_route(painter, shown[acting], attention.route)
        halos = {attention.hovered: theme.TEXT, attention.target: attention.marking.value, acting: theme.PSI}
        for id_, token in shown.items():
            if id_ in halos:
                tokens.paint_halo(painter, token, halos[id_])
            tokens.paint_token(painter, token, len(self.grid.field.levels))
        for id_, (text, box) in self._names.items():
            behind = shown[id_].centre - self.grid.tokens[id_].centre
            tokens.paint_name(painter, shown[id_], text, box.translated(behind))

    def _paint_route(self, painter: QPainter, token: Token, route: Sequence[Cell]) -> None:
        """A line through its squares, and on the last the token's ghost, at the level it would have."""
        grid = self.grid
        painter.save()
        painter.setPen(pen(theme.TEXT, 2))
        painter.drawPolyline([token.centre, *(grid.square(cell).center() for cell in route)])
        end = grid.square(route[-1])
        plate(painter, end, 3, theme.SPACE, theme.TEXT, 2)
        painter.setOpacity(0.6)
        ghost = token._replace(piece=evolve(token.piece, cell=route[-1], facing=None), centre=end.center())
        tokens.paint_token(painter, ghost, len(grid.field.levels))
        painter.restore()

    def paint_hits(self, painter: QPainter, damage: Mapping[str, int], share: float) -> None:
        painter.save()
        painter.setOpacity(min(4 * (1 - share), 1))
        eased = 1 - (1 - share) ** 3
        for id_ in damage.keys() & self.grid.tokens.keys():
            token, text = self.grid.tokens[id_], f"−{damage[id_]}"
            reach = token.radius * 0.7 * eased
            burst = token.box.adjusted(-reach, -reach, reach, reach)
            plate(painter, burst, burst.width() / 2, theme.faded(theme.RED, 0.6 * (1 - eased)), theme.RED, 2)
            box = QRectF(0, 0, width_of(text, 16, bold=True) + 14, 22)
            box.moveCenter(token.centre - QPointF(0, token.radius + 12 * eased))
            box.moveTop(max(box.top(), 0))
            plate(painter, box, 11, mixed(theme.SPACE, theme.RED, 0.25), theme.RED, 1.5)
            write(painter, box, text, theme.TEXT, 16, bold=True, align=CENTRE)
        painter.restore()
