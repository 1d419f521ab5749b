"""The party's own on the roster, in the panel beside the map."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fernstern.campaign.players.cards import MemberCard
from fernstern.language import formats, render
from fernstern.views.drawing.ink import RIGHT, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size, paint_bar

_MEMBER, _LINE = 60, 38


def members_height(members: Sequence[MemberCard]) -> float:
    return _MEMBER * len(members) + _LINE * any(member.owed for member in members)


def paint_members(painter: QPainter, width: float, members: Sequence[MemberCard]) -> None:
    line = QRectF(0, 0, width, _LINE)
    for member in members:
        level = member.level / max(member.most, 1)
        colour = theme.RED if member.fate else theme.condition_colour(level)
        figure = render(member.fate) if member.fate else f"{member.level} / {member.most}"
        write(painter, line, figure, colour, TYPE, bold=True, align=RIGHT)
        beside = line.adjusted(0, 0, -width_of(figure, TYPE, bold=True) - 12, 0)
        write(painter, beside, member.name, SOFT if member.fate else theme.TEXT, TYPE)
        paint_bar(painter, QRectF(0, line.bottom() + 2, width, 10), level, colour)
        line.translate(0, _MEMBER)
    if owed := sum(member.owed for member in members):
        bill, figure = render(members[0].bill), formats.money(owed)
        beside = line.adjusted(0, 0, -width_of(figure, TYPE, bold=True) - 16, 0)
        write(painter, beside, bill, SOFT, fitting_size(bill, beside.width(), (TYPE, 24, 21), bold=False))
        write(painter, line, figure, theme.AMBER, TYPE, bold=True, align=RIGHT)
