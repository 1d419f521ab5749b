"""What to export as. It needs no Qt, so that a CSV file needs none either."""

import math
from enum import Enum
from pathlib import Path

from attrs import frozen

from fernstern.language import formats, tr
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import SQRT3, Hex
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.text_files import in_file

SMALLEST_HEX, USUAL_HEX, LARGEST_HEX = 4, 100, 400
LONGEST_SIDE = 16_000
"""Graphics cards, and so virtual tabletops, stop at 16,384 pixels."""
MOST_PIXELS = 100_000_000
_USUAL_PIXELS = 32_000_000


class Format(Enum):
    PDF = "pdf"
    PNG = "png"
    SVG = "svg"
    CSV = "csv"


class Paper(Enum):
    A4 = "a4"
    LETTER = "letter"


@frozen
class Options:
    """The choices for one export.

    `hex_size` is the pixels between the centres of two neighbours. None picks one that fits.
    """

    format: Format
    paper: Paper = Paper.A4
    hex_size: int | None = None


def format_of(path: Path) -> Format:
    try:
        return Format(path.suffix.lower().removeprefix("."))
    except ValueError:
        raise in_file(path, msg("The name must end in .png, .svg, .pdf or .csv.")) from None


def extent_of(grid: Grid) -> tuple[float, float, float, float]:
    """Left, top, width and height in map units, with no margin: a tabletop's grid starts in the corner."""
    columns = {1, min(2, grid.columns), max(grid.columns - 1, 1), grid.columns}
    rows = {1, min(2, grid.rows), max(grid.rows - 1, 1), grid.rows}
    centres = [grid.layout.centre(Hex(col, row)) for col in columns for row in rows]
    xs = [x + dx for x, _ in centres for dx, _ in grid.layout.corners()]
    ys = [y + dy for _, y in centres for _, dy in grid.layout.corners()]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _largest_hex(grid: Grid, pixels: int) -> int:
    _, _, width, height = extent_of(grid)
    scale = min(LONGEST_SIDE / max(width, height), math.sqrt(pixels / (width * height)))
    return min(int(scale * SQRT3), LARGEST_HEX)


def usual_hex_size(grid: Grid) -> int:
    return min(max(_largest_hex(grid, _USUAL_PIXELS), SMALLEST_HEX), USUAL_HEX)


def checked_hex_size(grid: Grid, wanted: int | None) -> int:
    size, most = usual_hex_size(grid) if wanted is None else wanted, _largest_hex(grid, MOST_PIXELS)
    if most < SMALLEST_HEX:
        raise BadInput(msg("This map is too long for a PNG. Export it as PDF or CSV."))
    if not SMALLEST_HEX <= size <= most:
        raise BadInput(
            msg(
                "A hex of this map can be {least} to {most} pixels, not {size}.",
                least=SMALLEST_HEX,
                most=most,
                size=size,
            )
        )
    return size


def hex_size_note(grid: Grid, size: int) -> str:
    corners = formats.number(2 * size / SQRT3, 1)
    if grid.layout.flat:
        return tr("Hexes: {size} px high, {corners} px wide, flat tops", size=size, corners=corners)
    return tr("Hexes: {size} px wide, {corners} px high, pointy tops", size=size, corners=corners)
