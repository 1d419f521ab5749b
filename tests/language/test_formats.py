import pytest

from fernstern.language import formats, render, set_language, tr
from fernstern.rules.d6.codes import Pool
from fernstern.rules.messages import Message

HOUR = 3600


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (114 * HOUR, "4 d 18 h"),
        (264 * HOUR, "11 d"),
        (0, "0 h"),
        (65, "1 min 5 s"),
        (HOUR + 65, "1 h 1 min"),
        (10 * HOUR - 5, "10 h"),
        (-25 * HOUR, "−1 d 1 h"),
        (24_000 * HOUR, "1,000 d"),
    ],
)
def test_durations(seconds, text):
    assert formats.duration(seconds) == text


@pytest.mark.parametrize(("tenths", "text"), [(58, "5.8 TE"), (110, "11 TE"), (0, "0 TE"), (-1, "−0.1 TE")])
def test_fuel_shows_a_tenth_only_if_there_is_one(tenths, text):
    assert formats.fuel(tenths) == text


def test_german_writes_days_out():
    set_language("de")
    texts = [formats.duration(hours * HOUR) for hours in (116, 25, 48, -24, 9)]
    assert texts == ["4 Tage 20 h", "1 Tag 1 h", "2 Tage", "−1 Tag", "9 h"]


def test_signs():
    assert [formats.signed(value) for value in (2, 0, -2)] == ["+2", "0", "−2"]


def test_the_calendar_starts_on_day_one():
    assert (formats.date(0), formats.date(114 * HOUR + 300)) == ("Day 1, 00:00", "Day 5, 18:05")


@pytest.mark.parametrize(
    ("language", "texts"),
    [("en", ("1,234.5 TE", "15,980 Cr", "1.75 %")), ("de", ("1.234,5 TE", "15.980 Cr", "1,75 %"))],
)
def test_each_language_has_its_own_marks(language, texts):
    set_language(language)
    assert (formats.fuel(12345), formats.money(15980), formats.percent(7 / 400, 2)) == texts


def test_a_placeholder_names_its_unit():
    sentence = tr("{time:duration}, {fuel:fuel}, {cost:credits}", time=114 * HOUR, fuel=58, cost=290)
    assert sentence == "4 d 18 h, 5.8 TE, 290 Cr"


def test_a_pool_is_written_with_the_readers_letter_for_a_die():
    pool = Pool().add("4W+1", Message("Laser")).plus(-1, Message("Smog"))
    assert render(pool.working) == "3d+1 (Laser 4d+1, Smog −1d)"
    set_language("de")
    assert render(pool.working) == "3W+1 (Laser 4W+1, Smog −1W)"
