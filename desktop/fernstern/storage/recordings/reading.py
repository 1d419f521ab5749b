"""Reads a recording: TOML whose values have the shapes that they have in a campaign file."""

import datetime
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, fields_dict

from fernstern.campaign.recording import Cue, RecordedOrder, Recording
from fernstern.campaign.replay import OutOfFaces, play_opening
from fernstern.rules.dice import check_faces
from fernstern.rules.messages import BadInput, Message, Problem, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.orders import Order
from fernstern.rules.starslayers.combat.overrides import Join, Refit
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES
from fernstern.rules.starslayers.ships import Ship
from fernstern.storage.recordings.format import FORMAT, ORDER, RULES, plain_data
from fernstern.storage.rule_tables import book_rules, flattened
from fernstern.storage.saves.codec import shape_of
from fernstern.storage.saves.demands import at, check_ship, check_sizes
from fernstern.storage.saves.records import TAG
from fernstern.storage.saves.shapes import Damage, require_object, unexpected
from fernstern.storage.saves.soundness import check_house_rules
from fernstern.storage.ship_catalogue import find_design
from fernstern.storage.text_files import in_file, read_toml

MOST_SHIPS = 500
MOST_BAYS = 1000
_SET_BY_THE_RULES = ("flight", "will_tail", "will_lag", "lock", "heat", "jump", "grip")


def read_recording(path: Path) -> Recording:
    """Raises `BadInput`, which names the line or the key."""
    data = read_toml(path)
    try:
        _check_head(data)
        recording = _recording(_spelled_out(data))
        _check(recording)
    except Damage as damage:
        raise in_file(path, damage.message) from None
    except (ValueError, RecursionError):
        raise in_file(path, msg("A number is too long, or its lists are nested too deeply.")) from None
    return recording


def _check_head(data: dict[str, Any]) -> None:
    for key in ("format", "rules"):
        if key not in data:
            raise Damage(msg("This key is missing."), key)
    version, rules = _spelled_out(data["format"]), _spelled_out(data["rules"])
    if type(version) is not int or version < 1:
        raise unexpected(msg("a number from 1 to {most}", most=FORMAT), version).within("format")
    if version > FORMAT:
        problem = msg(
            "This recording has format {found}, and this Fernstern reads up to {known}. "
            "Please update Fernstern.",
            found=str(version),
            known=FORMAT,
        )
        raise Damage(problem)
    if rules != RULES:
        raise unexpected(msg("one of {choices}", choices=(RULES,)), rules).within("rules")


def _spelled_out(data: Any) -> Any:
    """As a campaign file would have it: with whole ships, and without TOML's dates."""
    if isinstance(data, datetime.date | datetime.time):
        return data.isoformat()
    if not isinstance(data, dict | list):
        return data
    parts: dict[Any, Any] = {}
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        with at(key):
            parts[key] = _spelled_out(item)
    if isinstance(data, list):
        return list(parts.values())
    return _whole_ship(parts) if "design" in parts else parts


def _whole_ship(ship: dict[str, Any]) -> dict[str, Any]:
    design, outfit = ship["design"], ship.get("outfit", {})
    if isinstance(design, dict):
        # TOML has no null.
        return {**ship, "design": {"cooldown": None, **design}, "outfit": outfit}
    if not isinstance(design, str):
        return ship
    try:
        stock = plain_data(Ship, Ship.new(find_design(design)))
    except BadInput as problem:
        raise Damage(problem.message, "design") from None
    with at("outfit"):
        require_object(outfit)
    return {**ship, "design": stock["design"], "outfit": stock["outfit"] | outfit}


def _recording(data: dict[str, Any]) -> Recording:
    own = ("format", "rules", "house_rules", "steps")
    recording: Recording = shape_of(Recording).read({key: data[key] for key in data if key not in own})
    with at("house_rules"):
        require_object(house := data.get("house_rules", {}))
        house = dict(flattened(house))
        if unknown := next((key for key in house if key not in HOUSE_RULES), None):
            raise Damage(msg("Unknown key. It may come from a newer Fernstern."), unknown)
        shape_of(Rulebook).read(house)
    try:
        check_house_rules(house)
    except Damage as damage:
        raise Damage(damage.problem, "house_rules", *damage.where[1:]) from None
    with at("steps"):
        steps = tuple(_steps(data.get("steps", [])))
    return evolve(recording, house_rules=house, steps=steps)


def _steps(data: object) -> Iterator[RecordedOrder]:
    if not isinstance(data, list):
        raise unexpected(msg("a list"), data)
    for number, step in enumerate(data):
        with at(number):
            require_object(step)
            recorded = _step(dict(step))
        yield recorded


def _step(data: dict[str, Any]) -> RecordedOrder:
    """One table holds both the order's keys and the cue's."""
    if ORDER not in data:
        raise Damage(msg("This key is missing."), ORDER)
    cue = shape_of(Cue).read({key: data.pop(key) for key in fields_dict(Cue) if key in data})
    data[TAG] = data.pop(ORDER)
    try:
        return RecordedOrder(shape_of(Order).read(data), cue)
    except Damage as damage:
        raise (Damage(damage.problem, ORDER) if damage.where == (TAG,) else damage) from None


def _require(holds: bool, wanted: Message, found: object, *where: str | int) -> None:
    if not holds:
        with at(*where):
            raise unexpected(wanted, found)


def _check(recording: Recording) -> None:
    for number, face in enumerate(recording.faces):
        try:
            check_faces((face,), 1, SIDES)
        except BadInput as problem:
            raise Damage(problem.message, "faces", number) from None
    crafts = recording.encounter.crafts
    if len(crafts) + sum(isinstance(step.order, Join) for step in recording.steps) > MOST_SHIPS:
        raise Damage(msg("A recording holds {most} ships at most.", most=MOST_SHIPS), "encounter", "crafts")
    for number, craft in enumerate(crafts):
        with at("encounter", "crafts", number):
            _check_craft(craft)
    with at("opening"):
        _check_cue(recording.opening)
    for number, step in enumerate(recording.steps):
        with at("steps", number):
            _check_step(step)
    try:
        play_opening(book_rules(), recording)
    except OutOfFaces:
        pass  # They can be given when it is played.
    except Problem as problem:
        raise Damage(problem.message, "encounter") from None


def _check_step(step: RecordedOrder) -> None:
    _check_cue(step.cue)
    check_sizes(asdict(step.order))
    if isinstance(step.order, Join):
        with at("craft"):
            _check_craft(step.order.craft)
    elif isinstance(step.order, Refit):
        _check_armed_ship(step.order.ship)


def _check_cue(cue: Cue) -> None:
    for number, choice in enumerate(cue.choices):
        _require(choice >= 1, msg("a number from {least} up", least=1), choice, "choices", number)
    for roll, result in cue.results.items():
        _require(roll >= 1, msg("a number from {least} up", least=1), roll, "results")
        _require(result >= 0, msg("a number from {least} up", least=0), result, "results", str(roll))


def _check_craft(craft: Craft) -> None:
    fresh = Craft(id=craft.id, name=craft.name, side=craft.side, ship=craft.ship)
    for key in _SET_BY_THE_RULES:
        if getattr(craft, key) != getattr(fresh, key):
            raise Damage(msg("This arises during a fight, and cannot be given."), key)
    check_sizes(asdict(craft))
    _check_armed_ship(craft.ship)


def _check_armed_ship(ship: Ship) -> None:
    with at("ship"):
        check_ship(ship)
        bays = ship.outfit.bays
        _require(bays <= MOST_BAYS, msg("a number from 1 to {most}", most=MOST_BAYS), bays, "outfit", "bays")
