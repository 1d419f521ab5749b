"""Getting a component to work for the rest of the scene, at the cost of another."""

from attrs import evolve, frozen

from fernstern.rules.d6.components import NAMES, Component
from fernstern.rules.d6.damage import retire_if_beaten, state_of
from fernstern.rules.d6.degrees import BURST, degree, gun_degree, last_degree, suffered
from fernstern.rules.d6.effects import Skill, effect, skill_pool
from fernstern.rules.d6.rolls import check, offer
from fernstern.rules.d6.scene import D6Scene, Table
from fernstern.rules.d6.ships import GUN_DEAD, GUN_TORN_OFF, MOST_DETOURS, Context, D6Ship, Detour, State
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.stored import stored

ONTO_A_LESSER_PART = 5


def reroutable(ship: D6Ship, component: Component) -> int:
    """The degrees that can be bypassed. What is torn off, burst or wrecked cannot."""
    harm = suffered(ship, component)
    match component:
        case Component.WEAPONS:
            return max((gun.degree for gun in ship.guns if gun.degree < GUN_TORN_OFF), default=0)
        case Component.EQUIPMENT:
            return ship.degrees.radio
        case Component.FUEL if ship.spacefaring or harm == BURST:
            return 0
        case Component.SENSORS if harm == 3:
            return 0
    return harm


def difficulty(table: Table, source: Component, onto: Component) -> int:
    one, other = table.row(source), table.row(onto)
    lesser = other.penetration < one.penetration
    return max(one.difficulty, other.difficulty) + (ONTO_A_LESSER_PART if lesser else 0)


def donors(ship: D6Ship, table: Table, source: Component) -> list[Component]:
    """The components with power to give, the easiest first. Life support comes last, as it can kill."""
    found = [each for each in Component if each is not source and _has_power(ship, each)]
    return sorted(found, key=lambda each: (each is Component.LIFE_SUPPORT, difficulty(table, source, each)))


def _has_power(ship: D6Ship, component: Component) -> bool:
    if component is Component.WEAPONS:
        return any(gun_degree(ship, gun) < GUN_DEAD for gun in ship.guns)
    return degree(ship, component) < last_degree(ship, component)


def attempts(ship: D6Ship, source: Component) -> list[Detour]:
    return [detour for detour in ship.detours if detour.source is source]


@stored("d6.Reroute")
@frozen(kw_only=True)
class Reroute(Action[D6Ship, D6Scene]):
    """An attempt to bypass damage. The `extreme` one repeats a failure a round later, as the GM picks."""

    source: Component
    extreme: bool = False

    @property
    def hotkey(self) -> str:
        return "Shift+R" if self.extreme else "R"

    @property
    def label(self) -> Message:
        if self.extreme:
            return msg("Extreme rerouting: {part}", part=NAMES[self.source])
        return msg("Reroute: {part}", part=NAMES[self.source])

    def hindrance(self, state: State) -> Message | None:
        ship = state.unit(self.unit).sheet
        before = attempts(ship, self.source)
        if not reroutable(ship, self.source):
            return msg("Only what is damaged, but not destroyed, can be rerouted.")
        if self.extreme:
            if len(before) != 1 or before[0].bypassed or before[0].round != state.round - 1:
                return msg("The extreme variant is open only in the round after a first failure.")
        elif before:
            return msg("Rerouting cannot be repeated.")
        if ship.rerouted:
            return msg("The engineer has acted this round.")
        if len(ship.detours) >= MOST_DETOURS or not donors(ship, state.scene.table, self.source):
            return msg("No component has power to spare.")
        return None

    def preview(self, state: State) -> Preview:
        ship, table = state.unit(self.unit).sheet, state.scene.table
        easiest = min(difficulty(table, self.source, each) for each in donors(ship, table, self.source))
        about = msg(
            "That is at best. Another component takes over the degrees, or takes {degrees} on a failure.",
            degrees=1 + self.extreme,
        )
        return offer(state.scene, skill_pool(ship, Skill.REPAIR), easiest, about)

    def carry_out(self, fight: Context) -> None:
        unit, table = fight[self.unit], fight.state.scene.table
        ship, onto = unit.sheet, self._pick(fight)
        text = msg("{name} reroutes power", name=unit.name)
        detour = Detour(self.source, onto, 0, 1 + self.extreme, fight.state.round)
        told = msg("{name} fails to reroute its power, and weakens another component", name=unit.name)
        if check(fight, unit, text, skill_pool(ship, Skill.REPAIR), difficulty(table, self.source, onto)):
            told = msg("{name} has rerouted its power for the scene", name=unit.name)
            degrees = reroutable(ship, self.source)
            detour = evolve(detour, bypassed=degrees, burden=degrees)
        ship = fight.change(unit, rerouted=True, detours=(*ship.detours, detour)).sheet
        figures = Message(
            "{source}; {onto}", {"source": state_of(ship, self.source), "onto": state_of(ship, onto)}
        )
        fight.note(Kind.CONDITION, told, unit, detail="energy", figures=figures)
        retire_if_beaten(fight, unit)

    def _pick(self, fight: Context) -> Component:
        unit, table = fight[self.unit], fight.state.scene.table
        found = donors(unit.sheet, table, self.source)
        options = [
            msg(
                "{roll}, difficulty {difficulty}",
                roll=NAMES[each],
                difficulty=difficulty(table, self.source, each),
            )
            for each in found
        ]
        if self.extreme:
            prompt = msg("The GM picks the component of {name} that gives up its power.", name=unit.name)
        else:
            prompt = msg("{name}: what gives up its power?", name=unit.name)
        return found[fight.choose(unit, prompt, options, (self._price(unit.sheet, each) for each in found))]

    def _price(self, ship: D6Ship, onto: Component) -> Message:
        degrees = reroutable(ship, self.source)
        rerouted = evolve(ship, detours=(*ship.detours, Detour(self.source, onto, degrees, degrees, 0)))
        return msg("On a success: {effect}", effect=effect(rerouted, onto) or msg("works"))


@stored("d6.EndRerouting")
@frozen(kw_only=True)
class EndRerouting(Action[D6Ship, D6Scene]):
    sideline = True
    hotkey = "N"

    @property
    def label(self) -> Message:
        return msg("End the scene's rerouting")

    def hindrance(self, state: State) -> Message | None:
        return None if state.unit(self.unit).sheet.detours else msg("Nothing is rerouted.")

    def preview(self, state: State) -> Preview:
        return Preview(about=msg("Every component goes back to the damage it really has."))

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], detours=())
        fight.note(Kind.CONDITION, msg("{name} ends its rerouting", name=unit.name), unit, detail="energy")
        retire_if_beaten(fight, unit)
