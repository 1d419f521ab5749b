import random
import re
from functools import partial

import pytest
from attrs import evolve

from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.fights.replay import is_faithful, record, replay
from fernstern.language import render
from fernstern.rules.dice.questions import resolve
from fernstern.rules.messages import BadInput
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.recordings.examples import examples, examples_under
from fernstern.storage.recordings.format import encode_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.rule_tables import book_rules
from tests.rules.starslayers.combat.chance import any_answer, any_encounter, any_order

EXAMPLE = examples()["shark-vs-strider"]
HOUSE = {"talent.gunnery": 5}


def random_fight(seed, orders=40, ships=None):
    rng, campaign = random.Random(seed), fresh_campaign(seed=1)
    campaign = evolve(campaign, rules=campaign.rules.changed(HOUSE if seed % 2 else {}))
    command = StartFight(any_encounter(rng, ships or rng.randint(2, 5)))
    for _ in range(orders):
        campaign = resolve(campaign, command, source=partial(any_answer, rng)).state
        command = GiveOrder(any_order(rng, campaign.rules, campaign.fight.state, overriding=0.15))
    return campaign


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "fight.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_recording(path)

    return read


@pytest.mark.parametrize("seed", range(30))
def test_a_saved_fight_replays_to_the_same_state(read, seed):
    campaign = random_fight(seed)
    recording = record(campaign.rules, campaign.fight)
    reread = read(encode_recording(recording))
    assert reread == recording
    again = replay(book_rules(), reread)
    assert (evolve(again.fight, playback=None), again.stop) == (campaign.fight, None)
    assert is_faithful(campaign.rules, recording, campaign.fight)


def test_notes_and_odd_names_survive(read):
    recording = read_recording(EXAMPLE)
    odd = evolve(recording, title='"\\\n\t\x00\x7f 🚀 [x] # = {', about={"de-CH": "Grüezi", "": "?"})
    assert read(encode_recording(odd)) == odd


def test_every_step_of_a_starslayers_example_has_a_note_in_both_languages():
    for recording in map(read_recording, examples_under("starslayers")):
        for cue in (recording.opening, *(step.cue for step in recording.steps)):
            assert set(cue.note) == {"en", "de"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "Please update Fernstern"),
        ("format = 1", "", "format: This key is missing"),
        (
            'rules = "starslayers"',
            'rules = "d8"',
            "rules: Expected one of starslayers, spacewar, d6",
        ),
        ("    6, ", "    26, ", "faces[2]: A d20 shows 1 to 20, not 26"),
        ("    6, ", "    6 ", "at line 20"),
        (
            '"shark"',
            '"shork"',
            "encounter.crafts[2].ship.design: There is no ship “shork”. Did you mean “shark”",
        ),
        ('side = "pirates"', 'side = "party"', "encounter: A fight needs ships on two sides"),
        ('side = "pirates"', 'side = "navy"', "encounter: That side is not in this fight"),
        (
            '"gunner", name = "Vex"',
            '"pilot", name = "Vex"',
            "crafts[2].ship.crew[2]: The id “pilot” is used twice",
        ),
        ("revealed = true", "heat.bow.overheats = 999999999", "crafts[2].heat: This arises during a fight"),
        ("bays = 1", "bays = 999999999", "crafts[1].ship.outfit.bays"),
        ('order = "Delay"', 'order = "Dally"', "steps[12].order: Expected one of"),
        ('order = "Delay"', "", "steps[12].order: This key is missing"),
        ('"flee"', '"run"', "steps[1].manoeuvre: Expected one of"),
        ('manoeuvre = "flee"', 'maneuver = "flee"', "steps[1].maneuver: Unknown key"),
        ("choices = [1]", "choices = [0]", "steps[22].choices[1]: Expected a number from 1 up"),
        ("choices = [1]", "choices = 2024-01-01", "steps[22].choices: Expected a list"),
        ("[opening]", "[house_rules]\nluck = 1\n[opening]", "house_rules.luck: Unknown key"),
        (
            "[opening]",
            "[house_rules]\ntalent.gunnery = 'x'\n[opening]",
            "house_rules.talent.gunnery: Expected",
        ),
        (
            "[opening]",
            "[house_rules]\ntalent.gunnery = -999\n[opening]",
            "house_rules.talent.gunnery: Expected",
        ),
        ("[opening]", f"[a{'.a' * 995}]\n[opening]", "nested too deeply"),
    ],
    ids=lambda text: text[:24],
)
def test_an_error_names_its_place(read, old, new, cause):
    with pytest.raises(BadInput) as error:
        read(EXAMPLE.read_text(encoding="utf-8").replace(old, new, 1))
    assert cause in render(error.value.message)


def test_it_reads_what_windows_saves(read):
    text = EXAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n")
    assert read(text.encode("utf-16")) == read(text.encode("cp1252")) == read_recording(EXAMPLE)


_VALUE = re.compile(r'"[^"\n]*"|(?<![\w-])-?\d+\b|true|false')
_JUNK = (
    "0",
    "-1",
    "2000000000",
    "-2000000000",
    "9" * 30,
    "1.5",
    "nan",
    "true",
    '""',
    '"/"',
    "[]",
    "{}",
    "12:00:00",
)


def mutated(rng, text):
    for _ in range(rng.randint(1, 3)):
        if rng.random() < 0.25:
            lines = text.split("\n")
            lines[rng.randrange(len(lines))] = rng.choice(["", "", rng.choice(lines)])
            text = "\n".join(lines)
            continue
        values = list(_VALUE.finditer(text))
        old = rng.choice(values)
        alike = [value[0] for value in values if (value[0][0] == '"') == (old[0][0] == '"')]
        text = text[: old.start()] + rng.choice(rng.choice([alike, _JUNK])) + text[old.end() :]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_file_gives_a_result_or_an_error(read, seed):
    rng, campaign = random.Random(seed), random_fight(seed, ships=3)
    own = encode_recording(record(campaign.rules, campaign.fight)).decode()
    example = re.sub(r"(?m)^(#|note).*\n", "", EXAMPLE.read_text(encoding="utf-8"))
    for text in [own, example] * 40:
        try:
            recording = read(mutated(rng, text))
        except BadInput as error:
            recording, message = None, render(error.message)
        if recording is None:
            assert "fight.toml: " in message
        else:
            replay(book_rules(), recording)
