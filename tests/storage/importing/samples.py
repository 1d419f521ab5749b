"""Small invented files, and ways to look at what became of them."""

import io
from pathlib import Path

import xlsxwriter

from fernstern.language import render

CASES = Path(__file__).parent / "cases"

LIST = """Name,Column,Row,Region,Notes
Grüntal,3,4,Liga,"Markt, Werft"
Ka’Tesh,12,7,Imperium,
Öd 9,20,15,Liga,=kein Hafen
"""
LISTED = [("Grüntal", (3, 4)), ("Ka’Tesh", (12, 7)), ("Öd 9", (20, 15))]

TAB = """# A comment
Sector\tSS\tHex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance\tStars
Test\tA\t0102\tBrière\tA788899-C\tN\tRi\t\t703\tImDd\tF7 V
Test\tA\t0105\t\tX420000-0\t\tBa\tR\t001\tNaHu\t
Test\tP\t3240\t"Last" Stop\tC566243-9\t\tLo\t\t520\tQq\tM1 V
"""
COLUMNS = """Hex  Name        UWP       Remarks B Z PBG A    Stellar
---- ----------- --------- ------- - - --- ---- -------
0102 Brière      A788899-C Ri      N - 703 ImDd F7 V
0105             X420000-0 Ba      - R 001 NaHu
3240 "Last" Stop C566243-9 Lo      - - 520 Qq   M1 V
"""
LEGACY = """Test Reach, as of 1105
 1-14: Name
15-18: HexNbr

....+....1....+....2....+....3....+....4....+....5....+....6
Brière        0102 A788899-C  N Ri                 703 Im F7 V
.             0105 X420000-0    Ba              R  001 Na
$0102 0105
"Last" Stop   3240 C566243-9    Lo                 520 Qq M1 V
"""
WORLDS = [("Brière", (1, 2)), ("0105", (1, 5)), ('"Last" Stop', (32, 40))]

METADATA = """
<?xml version="1.0"?>
<Sector><Name>Test Reach</Name><Name Lang="xx">Other</Name>
<Allegiances><Allegiance Code="Qq">Quiet Quorum</Allegiance></Allegiances>
<Routes>
<Route Start="0102" End="0105"/>
<Route Start="0305" End="0105"/>
<Route Start="3240" End="0140" EndOffsetX="1"/>
<Route Start="0001" End="0102"/>
</Routes></Sector>
"""


def workbook(**sheets):
    """Written by another library than the one that reads it."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "strings_to_formulas": False}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, cells in enumerate(rows):
                sheet.write_row(number, 1, cells)
    return content.getvalue()


def placed(imported):
    return [(site.name, site.hex) for site in imported.map.sites]


def remarks(imported):
    return " ".join(map(render, imported.remarks))


def skipped(imported):
    return [(each.line, render(each.reason)) for each in imported.skipped]
