"""What has just happened, in words and dice."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fernstern.language import render, tr
from fernstern.rules.fights.board import Report
from fernstern.rules.fights.events import HULL_HOLDS, Kind
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.ink import width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size, paint_die, run_in, wrapped

_CONSEQUENCES = (
    Kind.DEFENCE,
    Kind.DAMAGE,
    Kind.CRITICAL,
    Kind.LOSS,
    Kind.DESTROYED,
    Kind.DISABLED,
    Kind.CHECK,
    Kind.MISSILE_LOST,
)
_GRAVE = (Kind.CRITICAL, Kind.DESTROYED, Kind.DISABLED)
_DICE = 150
DICE_ROOM = _DICE + 18
_LINE = 37


def exchanges(reports: Sequence[Report]) -> list[list[Report]]:
    """Each is a cause, with all that followed from it."""
    found: list[list[Report]] = []
    for report in reports:
        cause = found[-1][0] if found else None
        involved = cause is not None and {report.actor, report.target} & {cause.actor, cause.target} - {None}
        if (
            cause
            and report.kind in _CONSEQUENCES
            and (involved or report.kind is Kind.CHECK)
            and cause.kind is not Kind.DOGFIGHT
        ):
            found[-1].append(report)
        else:
            found.append([report])
    return found


def _results(report: Report) -> str:
    dealt = (
        [tr("{damage} damage", damage=report.damage)] if report.damage and report.kind is Kind.DAMAGE else []
    )
    held = [tr("no damage")] if report.detail == HULL_HOLDS else []
    return " · ".join([*dealt, *map(render, report.results), *held])


def _colour(report: Report, sides: Mapping[str, str]) -> str:
    """A success has the colour of the side that has it."""
    if report.kind in _GRAVE or report.kind is Kind.DAMAGE:
        return theme.AMBER
    return {True: sides.get(report.actor or "", theme.GREEN), False: SOFT, None: theme.PSI}[report.success]


def paint_caption(
    painter: QPainter, exchange: Sequence[Report], sides: Mapping[str, str], box: QRectF, rolled: float | None
) -> None:
    """While the last report is played, its results wait until its dice have `rolled` to 1.

    The dice shown are the latest then, and at rest those of the cause. `sides` are the pieces' colours.
    """
    if not exchange:
        return
    thrown = exchange[0] if rolled is None else next((r for r in exchange[::-1] if r.faces), exchange[0])
    rolled = 1 if rolled is None else rolled
    if thrown.faces:
        _paint_dice(
            painter,
            thrown,
            _colour(thrown, sides),
            QRectF(box.left(), box.top(), _DICE, box.height()),
            rolled,
        )
    lines = tuple(
        (
            render(report.text),
            _results(report) if rolled >= 1 or report is not exchange[-1] else "",
            _colour(report, sides),
        )
        for report in exchange
    )
    words = box.adjusted(DICE_ROOM if any(report.faces for report in exchange) else 0, 0, 0, 0)
    stamp(
        painter,
        ("caption", lines),
        words,
        lambda inner: _paint_lines(inner, lines, words.width(), words.height()),
    )


def _paint_dice(painter: QPainter, report: Report, colour: str, box: QRectF, rolled: float) -> None:
    faces = report.faces[:6]
    across = 1 if len(faces) == 1 else 2
    radius, down = box.width() / across * 0.48, -(-len(faces) // across)
    colour = colour if rolled >= 1 else SOFT
    for number, face in enumerate(faces):
        line, place = divmod(number, across)
        centre = box.center() + QPointF(place - (across - 1) / 2, line - (down - 1) / 2) * radius * 2.05
        paint_die(painter, centre, radius, face, report.sides, colour, rolled)


def _broken(text: str, result: str, width: float, *, bold: bool = True) -> list[tuple[str, str]]:
    """In rows that fit. The result follows the text where there is room, and else has rows of its own."""
    *rows, last = wrapped(text, width) or [""]
    if not result or width_of(last, TYPE) + width_of(result, TYPE, bold=bold) + 18 <= width:
        return [*((row, "") for row in rows), (last, result)]
    texts = [(row, "") for row in (*rows, last) if row]
    return [*texts, *(("", row) for row in wrapped(result, width, bold=bold))]


def _paint_lines(
    painter: QPainter, lines: Sequence[tuple[str, str, str]], width: float, height: float
) -> None:
    """The cause leads. Of a long chain of effects, the latest are kept."""
    (headline, result, colour), effects = lines[0], lines[1:]
    size = fitting_size(headline, width, (40, 36, 32))
    size = next((each for each in (size, 28) if len(wrapped(headline, width, each, bold=True)) <= 2), 24)
    first, *rest = wrapped(headline, width, size, bold=True) or [""]
    rows = [(text, "", theme.TEXT, size) for text in (first, " ".join(rest)) if text]
    headlines = len(rows)
    rows += [("", row, colour, TYPE) for row in wrapped(result, width, 21 if effects else TYPE, bold=True)]
    below = [[(*row, ink, TYPE) for row in _broken(text, outcome, width)] for text, outcome, ink in effects]
    left = int((height - len(rows) * 8) // _LINE) - len(rows)
    while sum(map(len, below)) > max(left, 1) and len(below) > 1:
        del below[0]
    rows += [row for group in below for row in group]
    top = max((height - len(rows) * _LINE - headlines * 10) / 2, 0)
    for number, (text, outcome, ink, type_size) in enumerate(rows):
        leading = number < headlines
        line = QRectF(0, top, width, _LINE + 10 * leading)
        if text:
            run_in(painter, line, text, theme.TEXT, type_size, bold=leading)
        write(painter, line, outcome, ink, fitting_size(outcome, line.width(), (TYPE, 24, 21)), bold=True)
        top = line.bottom()


def paint_earlier(painter: QPainter, earlier: Sequence[Sequence[Report]], box: QRectF) -> None:
    """While beats play: those before, each with the last thing that came of it."""

    def summary(exchange: Sequence[Report]) -> tuple[str, str, str]:
        grave = [report for report in exchange[1:] if report.kind in _GRAVE]
        dealt = sum(report.damage for report in exchange if report.kind is Kind.DAMAGE)
        ending = render(grave[-1].results[-1] if grave[-1].results else grave[-1].text) if grave else ""
        verdict = render(exchange[0].results[-1]) if exchange[0].results else ""
        last = exchange[-1]
        if last.detail == HULL_HOLDS or (len(exchange) > 1 and last.kind is Kind.DEFENCE and last.success):
            verdict = tr("no damage")
        result = (
            " · ".join(filter(None, (tr("{damage} damage", damage=dealt) if dealt else "", ending)))
            or verdict
        )
        return render(exchange[0].text), result, theme.AMBER if dealt or grave else SOFT

    if earlier and earlier[0][0].kind in _CONSEQUENCES:
        # Its cause is older than the reports reach.
        earlier = earlier[1:]
    most, lines = int(box.height() // 42), tuple[tuple[str, str, str], ...]()
    for text, result, colour in map(summary, reversed(earlier[-most:])):
        rows = _broken(text, result, box.width(), bold=False)
        if len(lines) + len(rows) > most:
            break
        lines = (*((*row, colour) for row in rows), *lines)

    def paint(inner: QPainter) -> None:
        for number, (text, result, colour) in enumerate(lines):
            line = QRectF(0, (box.height() - 42 * len(lines)) / 2 + 42 * number, box.width(), 42)
            if text:
                run_in(inner, line, text, SOFT)
            write(inner, line, result, colour, TYPE)

    stamp(painter, ("earlier", lines), box, paint)
