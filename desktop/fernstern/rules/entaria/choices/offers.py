"""The actions worth showing. What the situation does not call for is left out, to keep the list short."""

from collections.abc import Iterator

from fernstern.rules.entaria.fighting.ammunition import Reload, Restock, counted
from fernstern.rules.entaria.fighting.attacks import Attack, ignites, why_unusable
from fernstern.rules.entaria.fighting.duels import Duel, handgun, is_lull
from fernstern.rules.entaria.fighting.objects import AttackObject
from fernstern.rules.entaria.fire import Smother, SmotherSquare
from fernstern.rules.entaria.moves import Cower, Defend, GetUp, LieDown, Walk, Withdraw
from fernstern.rules.entaria.people import Person, Posture, Stance
from fernstern.rules.entaria.site.ground import destinations, distance, in_sight, to_edge
from fernstern.rules.entaria.site.squares import Cover, Door, Fighter, Site, State
from fernstern.rules.entaria.things import ARMS
from fernstern.rules.skirmish.actions import Action

Offers = Iterator[Action[Person, Site]]
_MOST_OBJECTS = 2


def arms(site: Site, sheet: Person) -> list[int | None]:
    """The index of each weapon, and None for bare hands if there is no melee weapon to use."""
    indices = range(len(sheet.weapons))
    armed = any(not sheet.weapons[index].ranged and not why_unusable(site, sheet, index) for index in indices)
    return [*indices] if armed else [*indices, None]


def attacks(state: State, unit: Fighter, target: Fighter) -> Iterator[Attack]:
    for index in arms(state.scene, unit.sheet):
        if index is not None or distance(unit.cell, target.cell) <= 1 or not unit.sheet.weapons:
            yield Attack.as_seen(state, unit, index, target)


def attacks_on_objects(state: State, unit: Fighter) -> Iterator[AttackObject]:
    """Attacks on what the GM has marked, then on the nearest locked doors and loose weapons in sight."""
    site = state.scene
    torch = any(ignites(site, weapon) for weapon in unit.sheet.weapons)
    squares = [
        square
        for square in site.by_cell.values()
        if (site.objects if square.thing else torch)
        and (
            square.marked
            or (
                (square.door is Door.LOCKED or square.thing in ARMS)
                and in_sight(site, unit.cell, square.cell)
            )
        )
    ]
    squares.sort(key=lambda square: (not square.marked, distance(unit.cell, square.cell)))
    for square in squares[:_MOST_OBJECTS]:
        actions = [AttackObject.as_seen(state, unit, index, square.cell) for index in arms(site, unit.sheet)]
        yield from [action for action in actions if not action.hindrance(state)] or actions[:1]


def smothering(state: State, unit: Fighter) -> Offers:
    if not state.scene.fire:
        return
    for other in state.present:
        if other.sheet.blaze.burning and distance(unit.cell, other.cell) <= 1:
            yield Smother(unit=unit.id, target=other.id)
    for cell, square in state.scene.by_cell.items():
        if square.blaze.burning and distance(unit.cell, cell) <= 1:
            yield SmotherSquare(unit=unit.id, cell=cell)


def reloads(site: Site, unit: Fighter) -> Iterator[Reload]:
    for index, weapon in enumerate(unit.sheet.weapons):
        if weapon.fired and counted(site, weapon) and not weapon.broken:
            yield Reload(unit=unit.id, weapon=index)


def actions(state: State, unit: Fighter, target: Fighter | None) -> Offers:
    site, sheet = state.scene, unit.sheet
    if target:
        yield from attacks(state, unit, target)
    yield from smothering(state, unit)
    yield from reloads(site, unit)
    yield from attacks_on_objects(state, unit)
    if sheet.posture is not Posture.STANDING:
        yield GetUp(unit=unit.id)
    elif site.cover or site.prone:
        yield LieDown(unit=unit.id)
    if site.cover and site.at(unit.cell).cover is Cover.HEAVY and sheet.posture is not Posture.COWERING:
        yield Cower(unit=unit.id)
    if target and site.modifiers:
        yield Defend(unit=unit.id, stance=Stance.EVADING if sheet.walked else Stance.BLOCKING)
    if target and site.duels and is_lull(state) and None not in (handgun(sheet), handgun(target.sheet)):
        yield Duel(unit=unit.id, target=target.id)
    if not to_edge(site, unit.cell):
        yield Withdraw(unit=unit.id)
    if site.ignore_ammunition and not state.enemies(unit):
        yield Restock(unit=unit.id)
    for cell in destinations(state, unit):
        yield Walk(unit=unit.id, cell=cell)
