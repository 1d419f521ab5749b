"""Checks beside the fight: astrogation, take-off, landing, near misses and repair."""

from attrs import frozen

from fernstern.rules.common.forms import Note, choice, number
from fernstern.rules.common.units import HOUR, MINUTE
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import BY_JUMP, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.spacewar import checks, crew, hazards
from fernstern.rules.spacewar.chores import Chore
from fernstern.rules.spacewar.damage import take_ruled_damage
from fernstern.rules.spacewar.ships import ROLE_NAMES, SIZE_NAMES, Member, Role, Ship, Size
from fernstern.rules.spacewar.space import Context, ShipUnit, Space, State, in_combat, look_up
from fernstern.rules.stored import stored

PARTS_PER_POINT = 15
_NO_HYPERDRIVE = msg("It has no hyperdrive.")


@frozen(kw_only=True)
class _Sideline(Action[Ship, Space]):
    sideline = True


def _take_time(fight: Context, unit: ShipUnit, seconds: int) -> None:
    """In a fight, the rounds are all the time that passes."""
    if not in_combat(fight.state, unit):
        fight.spend(unit, seconds=seconds)


@stored("spacewar.PlotCourse")
@frozen(kw_only=True)
class PlotCourse(Chore):
    post: Role = choice(msg("Who does it"), Role.NAVIGATOR, ROLE_NAMES)
    specialist = Role.NAVIGATOR
    hotkey = "C"

    @staticmethod
    def skill(member: Member) -> Value:
        return checks.skill_of(member, member.astrogation, msg("Astrogation"))

    @property
    def label(self) -> Message:
        return msg("Plot a hyperspace course")

    def hindrance(self, state: State) -> Message | None:
        return self.why_busy(state) if state.unit(self.unit).sheet.hyperdrive else _NO_HYPERDRIVE

    def preview(self, state: State) -> Preview:
        about = msg("An Astrogation check by anyone aboard. In a fight it is their action.")
        return Preview(msg("{name}", name=self.worker(state).title), checks.figure(self.bonus(state)), about)

    def carry_out(self, fight: Context) -> None:
        unit, bonus = fight[self.unit], self.bonus(fight.state)
        prompt = checks.titled(unit, self.label)
        crew.spend_action(fight, unit, self.member(fight.state))
        crew.mark(fight, unit, plotted=True)
        difficulty = checks.ask_difficulty(fight, unit, prompt)
        margin = checks.check(fight, unit, prompt, bonus, difficulty, kind=Kind.JUMP)
        fight.change(unit, course=margin >= 0)
        _take_time(fight, unit, fight.state.scene.prices.plotting_minutes * MINUTE)


@stored("spacewar.Jump")
@frozen(kw_only=True)
class Jump(_Sideline):
    hotkey = "X"

    @property
    def label(self) -> Message:
        return msg("Enter hyperspace")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if not unit.sheet.hyperdrive:
            return _NO_HYPERDRIVE
        if not unit.sheet.course:
            return msg("A course has to be plotted first.")
        if unit.sheet.turn.plotted and in_combat(state, unit):
            return msg("It can jump in its next turn.")
        return None

    def preview(self, state: State) -> Preview:
        return Preview(about=msg("The ship leaves the fight."))

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], course=False)
        fight.retire(unit, Fate.ESCAPED, msg("gone into hyperspace"), detail=BY_JUMP)


@stored("spacewar.TakeOff")
@frozen(kw_only=True)
class TakeOff(_Sideline):
    hands: int = number(msg("Crew members who help"), 1, 1, 20)
    hotkey = "T"

    @property
    def label(self) -> Message:
        return msg("Take off in a hurry")

    def hindrance(self, state: State) -> Message | None:
        ship = state.unit(self.unit).sheet
        if not ship.size.small:
            return msg("A ship larger than a freighter cannot be readied faster.")
        return msg("The crew is not that large.") if self.hands > len(ship.crew) else None

    def preview(self, state: State) -> Preview:
        about = msg(
            "The best pilots aboard each make a Piloting check to save time. One minute is the least."
        )
        return Preview(about=about)

    def carry_out(self, fight: Context) -> None:
        unit, space = fight[self.unit], fight.state.scene
        question = msg("How many minutes does {ship} usually need before take-off?", ship=unit.name)
        minutes = fight.amount(unit, question, space.preflight_minutes, 1, 600)
        ship, prompt = unit.sheet, checks.titled(unit, msg("Pre-flight check"))
        for member in sorted(range(len(ship.crew)), key=lambda each: -ship.crew[each].piloting)[: self.hands]:
            thrown = checks.throw(fight, unit, prompt, checks.piloting(ship, member))
            saved = look_up(space.preflight, thrown.total)
            minutes -= saved
            figures = msg(
                "{name}: {roll}, {saved} min saved",
                name=ship.crew[member].title,
                roll=thrown.figures,
                saved=saved,
            )
            fight.note(Kind.CHECK, prompt, unit, faces=thrown.faces, success=saved > 0, figures=figures)
        ready = nmsg(
            "{ship} can take off in {count} minute",
            "{ship} can take off in {count} minutes",
            max(minutes, 1),
            ship=unit.name,
        )
        _take_time(fight, unit, max(minutes, 1) * MINUTE)
        fight.note(Kind.NOTE, ready, unit)


@stored("spacewar.Land")
@frozen(kw_only=True)
class Land(_Sideline):
    hotkey = "D"

    @property
    def label(self) -> Message:
        return msg("Land on rough ground")

    def preview(self, state: State) -> Preview:
        about = msg("A Piloting check. If it fails, you set the damage.")
        return Preview(figure=checks.figure(checks.piloting(state.unit(self.unit).sheet)), about=about)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        prompt = checks.titled(unit, self.label)
        difficulty = checks.ask_difficulty(fight, unit, prompt)
        _take_time(fight, unit, fight.state.scene.prices.landing_minutes * MINUTE)
        if checks.check(fight, unit, prompt, checks.aided_piloting(fight, unit), difficulty) < 0:
            take_ruled_damage(fight, unit, fight.state.scene.crash_damage)


@stored("spacewar.Swerve")
@frozen(kw_only=True)
class Swerve(_Sideline):
    """A save against an obstacle that the GM puts in the ship's way, as when a drive fails."""

    size: Size = choice(msg("Size of the obstacle"), Size.FIGHTER, SIZE_NAMES)
    hotkey = "V"

    @property
    def label(self) -> Message:
        return msg("Avoid a collision")

    def preview(self, state: State) -> Preview:
        return Preview(
            about=msg("A Dexterity save against a sudden obstacle. If it fails, you set the damage.")
        )

    def carry_out(self, fight: Context) -> None:
        hazards.hits_obstacle(fight, fight[self.unit], self.size)


@stored("spacewar.Repair")
@frozen(kw_only=True)
class Repair(Chore):
    """A check an hour, each for one point of hull. Older recordings announce `points`, to no effect."""

    post: Role = choice(msg("Who does it"), Role.TECHNICIAN, ROLE_NAMES)
    hours: int = number(
        msg("Hours of work"),
        1,
        1,
        99,
        Note(msg("It stops early when the hull is whole or the parts run out.")),
    )
    points: int = 1
    specialist = Role.TECHNICIAN
    hotkey = "P"

    @staticmethod
    def skill(member: Member) -> Value:
        return checks.skill_of(member, member.mechanics, msg("Mechanics"))

    @property
    def label(self) -> Message:
        return msg("Mend the hull")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        ship = unit.sheet
        if reason := _why_not_mend(ship):
            return reason
        if in_combat(state, unit) and ship.size is Size.FIGHTER:
            return msg("A starfighter is too small to be mended in a fight.")
        if in_combat(state, unit) and (ship.repair_tried or self.hours > 1):
            return msg("A repair can be tried once an hour.")
        return self.why_busy(state)

    def preview(self, state: State) -> Preview:
        return Preview(
            msg("{name}", name=self.worker(state).title),
            checks.figure(self.bonus(state)),
            msg("Each point of hull takes a Mechanics check and 15 spare parts. There is one check an hour."),
        )

    def carry_out(self, fight: Context) -> None:
        unit, bonus = fight[self.unit], self.bonus(fight.state)
        prompt = checks.titled(unit, self.label)
        crew.spend_action(fight, unit, self.member(fight.state))
        difficulty = checks.ask_difficulty(fight, unit, prompt)
        for _ in range(self.hours):
            if _why_not_mend(fight[unit].sheet):
                return
            if fight[unit].sheet.repair_tried:
                fight.note(Kind.NOTE, msg("An hour passes aboard {ship}", ship=unit.name), unit)
            fight.change(unit, repair_tried=True)
            _take_time(fight, unit, HOUR)
            if (margin := checks.check(fight, unit, prompt, bonus, difficulty)) >= 0:
                _mend_a_point(fight, fight[unit], margin)


def _why_not_mend(ship: Ship) -> Message | None:
    if not ship.hull_lost:
        return msg("There is nothing to repair there.")
    if not ship.repair_kit:
        return msg("There is no repair kit aboard.")
    if ship.spare_parts < PARTS_PER_POINT:
        return msg(
            "This takes {parts} spare parts, and it has {stock}.",
            parts=PARTS_PER_POINT,
            stock=ship.spare_parts,
        )
    return None


def _mend_a_point(fight: Context, unit: ShipUnit, margin: int) -> None:
    ship, parts = unit.sheet, PARTS_PER_POINT
    if margin >= fight.state.scene.thrifty_margin:
        question = msg("Fine work. How many of the {parts} spare parts does it save?", parts=parts)
        parts -= fight.amount(unit, question, 0, 0, parts)
    mended = fight.change(unit, hull_lost=ship.hull_lost - 1, spare_parts=ship.spare_parts - parts).sheet
    figures = msg("Hull {points:signed} for {parts} spare parts", points=1, parts=parts)
    text = msg("{ship} is patched up", ship=unit.name)
    fight.note(Kind.REPAIR, text, unit, figures=figures, structure=ship.hull_left - mended.hull_left)
