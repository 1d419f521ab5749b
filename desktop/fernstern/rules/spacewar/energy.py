"""Shifting energy between drive, guns and shields."""

from attrs import frozen

from fernstern.rules.common.forms import choice
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.spacewar import checks, crew
from fernstern.rules.spacewar.ships import Gun, Role, Shift, Ship
from fernstern.rules.spacewar.space import Context, ShipUnit, Space, State
from fernstern.rules.stored import stored

SHIFT_NAMES = {
    Shift.SPEED_TO_SHIELDS: msg("Half speed, double shields"),
    Shift.GUNS_TO_SPEED: msg("−1d4 damage, +1 speed"),
    Shift.GUNS_TO_SHIELDS: msg("−1d8 damage, shields ×1.5"),
    Shift.RECOVERY: msg("−1d6 damage, restore shields"),
}
_BOOST_DIVISORS = {Shift.SPEED_TO_SHIELDS: 1, Shift.GUNS_TO_SHIELDS: 2}
_DRAINS = {Shift.GUNS_TO_SPEED: 4, Shift.GUNS_TO_SHIELDS: 8}
_RECOVERY_DRAIN = 6
_RECOVERY_ROUNDS = 2


def mechanics(ship: Ship) -> Value:
    return checks.skill(ship.crew[crew.specialist(ship, Role.TECHNICIAN)].mechanics, msg("Mechanics"))


def drains(ship: Ship, gun: Gun) -> list[int]:
    """The sides of each die that is taken off this gun's damage."""
    shifted = [sides for shift, sides in _DRAINS.items() if shift is ship.turn.shift]
    return [*shifted, _RECOVERY_DRAIN] if ship.recovery and not gun.missile else shifted


@stored("spacewar.ShiftEnergy")
@frozen(kw_only=True)
class ShiftEnergy(Action[Ship, Space]):
    shift: Shift = choice(msg("Where to"), Shift.SPEED_TO_SHIELDS, SHIFT_NAMES)
    sideline = True
    hotkey = "E"

    @property
    def label(self) -> Message:
        return msg("Shift energy")

    def hindrance(self, state: State) -> Message | None:
        ship = state.unit(self.unit).sheet
        if ship.turn.tried_shift:
            return msg("Energy can be shifted once a turn.")
        if self.shift in _BOOST_DIVISORS and not ship.shields_left:
            return msg("Shields that are down cannot be boosted.")
        if self.shift is Shift.RECOVERY and (ship.shields_left or not ship.shields):
            return msg("Only shields that have collapsed can be restored.")
        if self.shift is Shift.RECOVERY and ship.recovery:
            return msg("The shields are already being restored.")
        if self.shift in (Shift.SPEED_TO_SHIELDS, Shift.GUNS_TO_SPEED) and not ship.speed:
            return msg("It has no drive.")
        if self.shift is not Shift.SPEED_TO_SHIELDS:
            return msg("The guns have already used their energy this turn.") if ship.turn.fired else None
        if ship.turn.squares > ship.speed_now // 2:
            return msg("It has already used more than half its speed.")
        return None

    def preview(self, state: State) -> Preview:
        bonus = mechanics(state.unit(self.unit).sheet)
        if self.shift is Shift.RECOVERY:
            about = msg("A Mechanics check. After two rounds without damage, half the shields return.")
        else:
            about = msg("A Mechanics check. The shift lasts until the ship's next turn.")
        return Preview(SHIFT_NAMES[self.shift], checks.figure(bonus), about)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        ship, prompt = unit.sheet, checks.titled(unit, self.label)
        crew.mark(fight, unit, tried_shift=True)
        if checks.check(fight, unit, prompt, mechanics(ship), checks.ask_difficulty(fight, unit, prompt)) < 0:
            return
        crew.mark(fight, unit, shift=self.shift)
        if self.shift is Shift.RECOVERY:
            # A round in which the ship has been hit is not one of the two.
            fight.change(unit, recovery=_RECOVERY_ROUNDS + ship.struck)
        elif self.shift in _BOOST_DIVISORS:
            fight.change(unit, boost=ship.shields // _BOOST_DIVISORS[self.shift])
        text = msg("{ship} shifts energy", ship=unit.name)
        fight.note(Kind.CONDITION, text, unit, detail="energy", figures=SHIFT_NAMES[self.shift])


def let_boost_lapse(fight: Context, unit: ShipUnit) -> None:
    """Ends an old shield boost after the ship's turn, so that each boost covers a whole round."""
    if unit.sheet.boost and unit.sheet.turn.shift not in _BOOST_DIVISORS:
        fight.change(unit, boost=0)


def recover(fight: Context, unit: ShipUnit) -> None:
    """Counts down to the return of the shields, at the start of a round."""
    ship = unit.sheet
    if ship.recovery:
        fight.change(unit, recovery=ship.recovery - 1)
    if ship.recovery == 1 and ship.shields and not ship.shields_left:
        regained = max(ship.shields // 2, 1)
        fight.change(unit, shields_lost=ship.shields - regained)
        fight.note(
            Kind.SHIELDS, msg("{ship} has half its shields back", ship=unit.name), unit, shields=-regained
        )
