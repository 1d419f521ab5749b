"""What hovering over a piece, a missile or a square tells the GM."""

from collections.abc import Iterable
from html import escape

from fernstern.language import formats, render
from fernstern.language.values import working
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.board import Cell, Fact, Field, Piece, square_name
from fernstern.rules.messages import Message, msg
from fernstern.views.drawing.board.cards import badges_of
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.kit import theme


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


def figures_tip(piece: Piece, field: Field | None) -> str:
    """A piece's tooltip, made only of what the board holds."""
    facts = [
        Fact(gauge.name, Message("{level}/{most}", {"level": gauge.level, "most": gauge.most}))
        for gauge in piece.gauges
    ]
    if field and field.levels and piece.cell:
        facts.append(Fact(msg("Altitude"), field.levels[piece.cell.level]))
    facts += [Fact(part.name, part.effect) for part in piece.parts if part.effect and not part.degree]
    return piece_tip(piece, facts)


def square_tip(field: Field, cell: Cell, offer: Message | None) -> str:
    def with_level(text: str, level: int) -> str:
        return f"{text} · {render(field.levels[level])}" if field.levels else text

    lines = [f"<b>{escape(render(offer))}</b>"] if offer else []
    patches = [patch for patch in field.patches if patch.cell[:2] == cell[:2]]
    lines += [_tinted(with_level(render(p.name), p.cell.level), COLOURS[p.tone]) for p in patches]
    if not lines:
        return ""
    lines.append(
        _tinted(with_level(square_name(cell), cell.level) if offer else square_name(cell), theme.QUIET)
    )
    return f"<p style='white-space:pre'>{'<br>'.join(lines)}</p>"
