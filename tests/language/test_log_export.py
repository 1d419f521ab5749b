import codecs
import csv
import io
import re

from hypothesis import example, given
from hypothesis import strategies as st

from fernstern.campaign.commands.logbook import AddNote, CorrectClock, CorrectCredits, CorrectFuel
from fernstern.language import set_language
from fernstern.language.log_export import as_csv, as_markdown
from tests.campaign.test_logbook import SHIP, after

CAMPAIGN = after(
    CorrectFuel(SHIP, -58, "leak", private=False), CorrectCredits(-1200, "bribe"), CorrectClock(5400, "nap")
)
notes = st.text(st.sampled_from("=+-@|\\\"',;*<\t\r\n\x00a") | st.characters(), min_size=1).filter(str.split)


def rows(content, separator=","):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=separator))


def test_the_gms_csv():
    table = rows(as_csv(CAMPAIGN, players=False))
    assert ",".join(table[0]) == "Date,Event,Readers,Dice,Time (h),Fuel (TE),Tank (TE),Credits,Balance"
    assert table[2] == ["Day 1, 00:00", "Fuel corrected: leak", "", "", "0", "-5.8", "44.2", "0", "5000"]
    assert table[3][1:] == ["Credits corrected: bribe", "GM only", "", "0", "0", "", "-1200", "3800"]


def test_a_german_csv_has_semicolons_and_decimal_commas():
    set_language("de")
    table = rows(as_csv(CAMPAIGN, players=True), ";")
    assert [row[3:6] for row in table[2:]] == [["0", "-5,8", "44,2"], ["0", "0", ""], ["1,5", "0", ""]]


def test_the_players_markdown():
    assert as_markdown(CAMPAIGN, players=True).decode().splitlines()[-3:] == [
        "| Day 1, 00:00 | Other entry |  |  |  |  | −1,200 Cr | 3,800 Cr |",
        "| Day 1, 00:00 | Time passes |  | 1 h 30 min |  |  |  | 3,800 Cr |",
        "| Day 1, 01:30 | **Total** |  | 1 h 30 min | +44.2 TE |  | +3,800 Cr |  |",
    ]


@given(notes)
@example("\x00=1+1")
@example("![x](y) <b>`a`</b> \\|")
def test_no_note_becomes_a_formula_or_markup(note):
    campaign = after(AddNote(note, private=False))
    table = rows(as_csv(campaign, players=True))
    assert [len(row) for row in table] == [8, 8, 8]
    assert not table[-1][1].lstrip().startswith(("=", "+", "-", "@"))
    lines = as_markdown(campaign, players=True).decode().splitlines()
    unescaped = re.sub(r"\\.", "", lines[5])
    assert (len(lines), unescaped.count("|")) == (7, 9)
    assert not set(unescaped) & set("<>*_[`")
