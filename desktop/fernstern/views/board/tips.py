"""What hovering over a ship or a missile tells the GM."""

from collections.abc import Iterable
from html import escape

from fernstern.campaign.boards.gm import Fact
from fernstern.language import formats, render
from fernstern.language.values import working
from fernstern.rules.board import Piece
from fernstern.rules.terms import Value
from fernstern.views import theme
from fernstern.views.board.cards import badges_of
from fernstern.views.board.ink import COLOURS


def _tinted(text: str, colour: str) -> str:
    return f"<span style='color:{colour}'>{escape(text)}</span>"


def facts_tip(facts: Iterable[Fact]) -> str:
    rows = []
    for name, value in facts:
        if isinstance(value, Value):
            sum_ = _tinted(f"= {working(value, ' ')}", theme.QUIET) if len(value.terms) > 1 else ""
            cell = f"<b>{formats.number(value.total)}</b> {sum_}"
        else:
            cell = escape(render(value))
        rows.append(
            f"<tr><td><nobr>{_tinted(render(name), theme.QUIET)}&nbsp;</nobr></td><td>{cell}</td></tr>"
        )
    return f"<table cellspacing='2'>{''.join(rows)}</table>"


def piece_tip(piece: Piece, facts: Iterable[Fact]) -> str:
    lines = [f"<b>{escape(piece.name)}</b> {_tinted(render(piece.kind), theme.QUIET)}"]
    lines += [_tinted(render(chip.text), COLOURS[chip.tone]) for chip in badges_of(piece) if not piece.fate]
    return f"<p style='white-space:pre'>{'<br>'.join(lines)}</p>{facts_tip(facts)}"
