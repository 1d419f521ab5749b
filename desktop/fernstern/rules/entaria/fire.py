"""Fire does its damage once a round: to whoever walks into it, or else at the end of the round."""

from typing import ClassVar

from attrs import evolve, frozen

from fernstern.rules.entaria import harm
from fernstern.rules.entaria.actions import TurnAction, why_unable
from fernstern.rules.entaria.blazes import FIRE_DAMAGE, NO_FIRE, ROUNDS_TO_SMOTHER, Blaze
from fernstern.rules.entaria.people import Person
from fernstern.rules.entaria.rolls import damage_roll
from fernstern.rules.entaria.site.ground import distance, in_sight
from fernstern.rules.entaria.site.squares import SWITCHED_OFF, Context, Fighter, Site, Square, State
from fernstern.rules.entaria.site.terrain import thing_at
from fernstern.rules.entaria.things import FLAMMABLE
from fernstern.rules.fights.board import Cell, square_name
from fernstern.rules.fights.events import BY_FIRE, SPREADS, Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Preview, TargetedAction
from fernstern.rules.stored import stored


def burn(fight: Context) -> None:
    site = fight.state.scene
    if not site.fire:
        return
    for unit in fight.state.present:
        # An earlier death in the flames may have put this one to flight.
        if fight[unit].active:
            _burn_person(fight, unit)
    for square in site.by_cell.values():
        if square.blaze != NO_FIRE:
            _burn_square(fight, square)


def _tell(fight: Context, name: Message | str, before: Blaze, after: Blaze, *units: Fighter) -> None:
    if before.going_out:
        fight.note(Kind.FIRE, msg("{name}: the flames are out", name=name), *units, detail="out")
    elif after.alight and not before.alight:
        fight.note(Kind.FIRE, msg("{name} catches fire", name=name), *units, detail="catches")


def spread(fight: Context, mark: Cell, by: Fighter) -> None:
    """An incendiary sets the squares around its mark alight, except its user's and those behind walls."""
    site = fight.state.scene
    offsets = range(-site.fire_radius, site.fire_radius + 1)
    for cell in (Cell(mark.x + across, mark.y + down) for down in offsets for across in offsets):
        square = site.at(cell)
        proof = cell != mark and cell in site.screens and square.thing not in FLAMMABLE
        if site.holds(cell) and cell != by.cell and not proof and in_sight(site, mark, cell):
            blaze = evolve(square.blaze, fuel=max(square.blaze.fuel, site.fuel_rounds))
            harm.change_square(fight, cell, blaze=blaze)
    text = msg("{name} sets the area around {square} alight", name=by.name, square=square_name(mark))
    fight.note(Kind.FIRE, text, by, by=by, target=None, detail=SPREADS)


def _scorch(fight: Context, unit: Fighter) -> int:
    damage = damage_roll(fight, unit, msg("Fire damage to {name}", name=unit.name), FIRE_DAMAGE)
    return harm.hurt(fight, unit, damage, unit.sheet.armour, detail=BY_FIRE)


def singe(fight: Context, unit: Fighter) -> None:
    """Deals this round's fire damage to somebody who has walked into flames."""
    if unit.sheet.blaze.singed is None:
        loss = _scorch(fight, unit)
        fight.change(unit, blaze=evolve(unit.sheet.blaze, singed=loss))


def _burn_person(fight: Context, unit: Fighter) -> None:
    blaze = unit.sheet.blaze
    loss = blaze.singed or 0
    if blaze.singed is None and (blaze.burning or unit.cell in fight.state.scene.flames):
        loss = _scorch(fight, unit)
    if loss or blaze != NO_FIRE:
        after = fight.change(unit, blaze=blaze.after_round(loss)).sheet.blaze
        _tell(fight, unit.name, blaze, after, unit)


def _burn_square(fight: Context, square: Square) -> None:
    name, loss = thing_at(square), 0
    if square.blaze.burning and square.thing in FLAMMABLE:
        damage = damage_roll(fight, None, msg("Fire damage to {name}", name=name), FIRE_DAMAGE)
        loss = harm.hurt_thing(fight, square, damage)
        if loss >= square.points_left:
            return
    after = square.blaze.after_round(loss)
    harm.change_square(fight, square.cell, blaze=after)
    _tell(fight, name, square.blaze, after)


def _why_not_smother(site: Site, unit: Fighter, cell: Cell, blaze: Blaze) -> Message | None:
    if not site.fire:
        return SWITCHED_OFF
    if not blaze.burning:
        return msg("Nothing is burning there.")
    if distance(unit.cell, cell) > 1 or not in_sight(site, unit.cell, cell):
        return msg("Smothering needs an adjacent square.")
    return msg("Somebody is already smothering it this round.") if blaze.tended else None


def _preview(name: Message | str, blaze: Blaze) -> Preview:
    about = msg("It takes 2 rounds in a row, and the fire does its damage in both.")
    return Preview(msg("{name}", name=name), f"{blaze.smothered + 1}/{ROUNDS_TO_SMOTHER}", about)


@stored("entaria.Smother")
@frozen(kw_only=True)
class Smother(TargetedAction[Person, Site]):
    ends_turn: ClassVar[bool] = True
    hotkey = "M"

    @property
    def label(self) -> Message:
        return msg("Smother the flames")

    def hindrance(self, state: State) -> Message | None:
        unit, target = state.unit(self.unit), state.unit(self.target)
        return why_unable(state, unit) or _why_not_smother(state.scene, unit, target.cell, target.sheet.blaze)

    def preview(self, state: State) -> Preview:
        target = state.unit(self.target)
        return _preview(target.name, target.sheet.blaze)

    def carry_out(self, fight: Context) -> None:
        unit, target = fight[self.unit], fight[self.target]
        fight.change(target, blaze=evolve(target.sheet.blaze, tended=True))
        text = msg("{name} beats at the flames: {what}", name=unit.name, what=target.name)
        fight.note(Kind.FIRE, text, unit, target, by=unit, target=target.id, detail="smothered")


@stored("entaria.SmotherSquare")
@frozen(kw_only=True)
class SmotherSquare(TurnAction):
    cell: Cell
    hotkey = "Shift+M"

    @property
    def label(self) -> Message:
        return msg("Smother the flames")

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        return _why_not_smother(state.scene, unit, self.cell, state.scene.at(self.cell).blaze)

    def preview(self, state: State) -> Preview:
        square = state.scene.at(self.cell)
        return _preview(thing_at(square), square.blaze)

    def carry_out(self, fight: Context) -> None:
        unit, square = fight[self.unit], fight.state.scene.at(self.cell)
        harm.change_square(fight, self.cell, blaze=evolve(square.blaze, tended=True))
        text = msg("{name} beats at the flames: {what}", name=unit.name, what=thing_at(square))
        fight.note(Kind.FIRE, text, unit, by=unit, target=None, detail="smothered")
