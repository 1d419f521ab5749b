"""Reads a recording: TOML whose values have the shapes that they have in a campaign file."""

import datetime
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, fields_dict

from fernstern.campaign.fights.replay import OutOfFaces, play_opening
from fernstern.campaign.parts.recording import Cue, RecordedOrder, Recording
from fernstern.campaign.parts.rule_systems import FOREIGN, rule_system
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.throws import check_faces
from fernstern.rules.messages import BadInput, Message, Problem, msg
from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES
from fernstern.storage.encoding.checks import at, check_sizes
from fernstern.storage.encoding.codec import shape_of
from fernstern.storage.encoding.records import TAG
from fernstern.storage.encoding.shapes import CorruptSave, require_object, unexpected
from fernstern.storage.fights.format import AnyFightFormat, Data
from fernstern.storage.fights.registry import format_of
from fernstern.storage.recordings.format import FORMAT, ORDER
from fernstern.storage.rule_tables import book_rules, flattened
from fernstern.storage.saves.validation import check_house_rules
from fernstern.storage.text_files import in_file, read_toml


def read_recording(path: Path, language: str = "en") -> Recording:
    """Templates are taken in that language. Raises `BadInput`, which names the line or the key."""
    data = read_toml(path)
    try:
        data = _without_dates(data)
        _check_head(data)
        fight_format = format_of(data["rules"])
        recording = _recording(data, fight_format, language)
        _check(recording, fight_format)
    except CorruptSave as damage:
        raise in_file(path, damage.message) from None
    except (ValueError, RecursionError):
        raise in_file(path, msg("A number is too long, or its lists are nested too deeply.")) from None
    return recording


def _check_head(data: dict[str, Any]) -> None:
    for key in ("format", "rules"):
        if key not in data:
            raise CorruptSave(msg("This key is missing."), key)
    version = data["format"]
    if type(version) is not int or version < 1:
        raise unexpected(msg("a number from 1 to {most}", most=FORMAT), version).within("format")
    if version > FORMAT:
        problem = msg(
            "This recording has format {found}, and this Fernstern reads up to {known}. "
            "Please update Fernstern.",
            found=str(version),
            known=FORMAT,
        )
        raise CorruptSave(problem)


def _without_dates(data: Any) -> Any:
    """TOML has them, and a campaign file does not."""
    if isinstance(data, dict):
        return {key: _without_dates(item) for key, item in data.items()}
    if isinstance(data, list):
        return list(map(_without_dates, data))
    return data.isoformat() if isinstance(data, datetime.date | datetime.time) else data


def _recording(data: Data, fight_format: AnyFightFormat, language: str) -> Recording:
    if "encounter" in data:
        with at("encounter"):
            require_object(data["encounter"])
            data["encounter"] = fight_format.spell_out_encounter(data["encounter"], language)
    own = ("format", "rules", "house_rules", "steps")
    recording: Recording = shape_of(Recording).read({key: data[key] for key in data if key not in own})
    with at("house_rules"):
        require_object(house := data.get("house_rules", {}))
        house = dict(flattened(house))
        if unknown := next((key for key in house if key not in HOUSE_RULES), None):
            raise CorruptSave(msg("Unknown key. It may come from a newer Fernstern."), unknown)
        shape_of(Rulebook).read(house)
    try:
        check_house_rules(house)
    except CorruptSave as damage:
        raise CorruptSave(damage.problem, "house_rules", *damage.where[1:]) from None
    with at("steps"):
        steps = tuple(_steps(data.get("steps", []), fight_format, language))
    return evolve(recording, house_rules=house, steps=steps)


def _steps(data: object, fight_format: AnyFightFormat, language: str) -> Iterator[RecordedOrder]:
    if not isinstance(data, list):
        raise unexpected(msg("a list"), data)
    for number, step in enumerate(data):
        with at(number):
            require_object(step)
            recorded = _step(dict(step), fight_format, language)
        yield recorded


def _step(data: Data, fight_format: AnyFightFormat, language: str) -> RecordedOrder:
    """One table holds both the order's keys and the cue's."""
    if ORDER not in data:
        raise CorruptSave(msg("This key is missing."), ORDER)
    cue = shape_of(Cue).read({key: data.pop(key) for key in fields_dict(Cue) if key in data})
    data[TAG] = data.pop(ORDER)
    try:
        return RecordedOrder(
            shape_of(fight_format.order_type).read(fight_format.spell_out_order(data, language)), cue
        )
    except CorruptSave as damage:
        raise (CorruptSave(damage.problem, ORDER) if damage.where == (TAG,) else damage) from None


def _require(holds: bool, wanted: Message, found: object, *where: str | int) -> None:
    if not holds:
        with at(*where):
            raise unexpected(wanted, found)


def _check(recording: Recording, fight_format: AnyFightFormat) -> None:
    system = rule_system(recording.encounter.rules)
    for number, face in enumerate(recording.faces):
        try:
            check_faces((face,), 1, system.largest_die)
        except BadInput as problem:
            raise CorruptSave(problem.message, "faces", number) from None
    with at("opening"):
        _check_cue(recording.opening)
    for number, step in enumerate(recording.steps):
        with at("steps", number):
            if not system.owns(step.order):
                raise CorruptSave(FOREIGN, ORDER)
            _check_cue(step.cue)
            check_sizes(asdict(step.order))
    fight_format.check_recorded(recording.encounter, [step.order for step in recording.steps])
    try:
        play_opening(book_rules(), recording)
    except OutOfFaces:
        pass  # They can be given when it is played.
    except Problem as problem:
        raise CorruptSave(problem.message, "encounter") from None


def _check_cue(cue: Cue) -> None:
    for number, choice in enumerate(cue.choices):
        _require(choice >= 1, msg("a number from {least} up", least=1), choice, "choices", number)
    for roll, result in cue.results.items():
        _require(roll >= 1, msg("a number from {least} up", least=1), roll, "results")
        _require(result >= 0, msg("a number from {least} up", least=0), result, "results", str(roll))
