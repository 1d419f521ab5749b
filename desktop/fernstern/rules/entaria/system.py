"""Entaria's combat options as the mechanics of a skirmish."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import evolve

from fernstern.rules.entaria import fire, harm, looks, morale, moves, surprise, town
from fernstern.rules.entaria.choices import offers, tactics
from fernstern.rules.entaria.fighting.ammunition import Reload, Restock
from fernstern.rules.entaria.fighting.attacks import Attack
from fernstern.rules.entaria.fighting.duels import Duel
from fernstern.rules.entaria.fighting.objects import AttackObject
from fernstern.rules.entaria.people import Person
from fernstern.rules.entaria.site import terrain
from fernstern.rules.entaria.site.squares import Context, Fighter, Site, State
from fernstern.rules.fights.board import Cell, Field
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg, pmsg
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.mechanics import BillWords, Look, Mechanics, Service
from fernstern.rules.skirmish.system import SkirmishSystem


class Entaria(Mechanics[Person, Site]):
    id = "entaria"
    credit = msg(
        "After the optional combat rules of Entaria (entaria.de). The success roll, dodging, the order of "
        "turns, movement, the damage roll and all figures of people and weapons are our stand-ins."
    )
    bill_words = BillWords(msg("Care and supplies"), pmsg("before a sum", "Care"), msg("No care needed"))
    sheet_type = Person
    scene_type = Site
    action_types = (
        Attack,
        AttackObject,
        Duel,
        Reload,
        Restock,
        fire.Smother,
        fire.SmotherSquare,
        moves.Walk,
        moves.LieDown,
        moves.GetUp,
        moves.Cower,
        moves.Defend,
        moves.Withdraw,
    )

    def ground(self, scene: Site) -> Field:
        return Field(scene.columns, scene.rows, patches=tuple(terrain.patches(scene)))

    def look(self, unit: Fighter, scene: Site) -> Look:
        return looks.look(unit, scene)

    def figures(self, unit: Fighter) -> Mapping[str, int]:
        return {"life": unit.sheet.life_left}

    def actions(self, state: State, unit: Fighter, target: Fighter | None) -> Iterable[Action[Person, Site]]:
        return offers.actions(state, unit, target)

    def suggest(self, state: State, unit: Fighter) -> Action[Person, Site] | None:
        return tactics.suggest(state, unit)

    def start_round(self, fight: Context) -> Sequence[str]:
        for unit in fight.state.present:
            surprise.startle(fight, unit)
        morale.roll_what_is_due(fight)
        state = fight.state
        idle = (unit.id for unit in state.present if surprise.off_guard(state.scene, unit.sheet))
        fight.set(done=frozenset(idle))
        return [unit.id for unit in sorted(state.units, key=lambda unit: -unit.sheet.reflexes)]

    def fresh_turn(self, sheet: Person) -> Person:
        return evolve(sheet, walked=0) if sheet.walked else sheet

    def after_turn(self, fight: Context, unit: Fighter) -> None:
        if unit.sheet.stance:
            left = max(unit.sheet.stance_turns - 1, 0)
            fight.change(unit, stance=unit.sheet.stance if left else None, stance_turns=left)

    def end_round(self, fight: Context) -> None:
        # In this order, or a sleeper whom the flames wake would lose only one round.
        surprise.recover(fight)
        fire.burn(fight)

    def after_override(self, fight: Context, unit: Fighter) -> None:
        harm.retire_if_beaten(fight, unit)
        surprise.startle(fight, fight[unit])

    def services(self, sheet: Person, scene: Site) -> Iterator[Service]:
        return town.services(sheet, scene)

    def after_ruled_fate(self, fight: Context, unit: Fighter) -> None:
        if unit.fate is not Fate.ESCAPED:
            morale.shake(fight, unit)

    def terrain(self, scene: Site, cell: Cell) -> Iterator[tuple[Message, Site]]:
        for label, square in terrain.edits(scene, cell):
            if square != scene.at(cell):
                yield label, scene.with_square(square)


MECHANICS = Entaria()
SYSTEM = SkirmishSystem(MECHANICS)
