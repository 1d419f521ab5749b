"""Counting shots, or paying for not counting them."""

from typing import ClassVar

from attrs import frozen

from fernstern.rules.entaria.actions import TurnAction
from fernstern.rules.entaria.fighting.modifiers import Modifier, Ticked
from fernstern.rules.entaria.harm import change_weapon
from fernstern.rules.entaria.people import Person
from fernstern.rules.entaria.site.squares import SWITCHED_OFF, Context, Fighter, Site, State
from fernstern.rules.entaria.weapons import Trait, Weapon
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.stored import stored

MAGAZINES_PER_ADVENTURE = 5
_USUAL_BURST = 3
NO_SUCH_WEAPON = msg("That weapon is not on the sheet.")


def counted(site: Site, weapon: Weapon) -> bool:
    return weapon.ranged and (not site.ignore_ammunition or Trait.SPECIAL_AMMUNITION in weapon.traits)


def spend(fight: Context, unit: Fighter, index: int | None, ticked: Ticked) -> None:
    weapon, shots = fight[unit].sheet.weapon(index), 1
    if index is None or not counted(fight.state.scene, weapon):
        return
    if ticked & {Modifier.SUSTAINED_FIRE, Modifier.COVERING_FIRE} and weapon.shots > 1:
        prompt = msg("How many shots does {name} fire?", name=unit.name)
        shots = fight.amount(unit, prompt, min(_USUAL_BURST, weapon.shots), 1, weapon.shots)
    change_weapon(fight, unit, index, fired=weapon.fired + shots)


@stored("entaria.Reload")
@frozen(kw_only=True)
class Reload(TurnAction):
    weapon: int
    hotkey = "R"

    @property
    def label(self) -> Message:
        return msg("Change magazines")

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        if self.weapon not in range(len(unit.sheet.weapons)):
            return NO_SUCH_WEAPON
        weapon = unit.sheet.weapons[self.weapon]
        if not weapon.fired:
            return msg("The magazine is full.")
        return None if weapon.spares else msg("No spare magazine is left.")

    def preview(self, state: State) -> Preview:
        weapon = state.unit(self.unit).sheet.weapons[self.weapon]
        about = msg("Spare magazines: {spares}", spares=weapon.spares)
        return Preview(msg("{name}", name=weapon.title), f"{weapon.shots}/{weapon.magazine}", about)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        change_weapon(fight, unit, self.weapon, fired=0, spares=unit.sheet.weapons[self.weapon].spares - 1)
        fight.note(Kind.NOTE, msg("{name} changes magazines", name=unit.name), unit)


@stored("entaria.Restock")
@frozen(kw_only=True)
class Restock(Action[Person, Site]):
    """Buys the magazines that were used up uncounted. They are not added to the spares."""

    sideline: ClassVar[bool] = True
    hotkey = "Shift+R"

    @property
    def label(self) -> Message:
        return msg("Buy magazines after the adventure")

    def _magazines(self, state: State) -> int:
        weapons = state.unit(self.unit).sheet.weapons
        return MAGAZINES_PER_ADVENTURE * sum(
            each.ranged and not counted(state.scene, each) for each in weapons
        )

    def hindrance(self, state: State) -> Message | None:
        if not state.scene.ignore_ammunition:
            return SWITCHED_OFF
        return (
            None if self._magazines(state) else msg("No ranged weapon with ordinary ammunition is carried.")
        )

    def preview(self, state: State) -> Preview:
        about = msg("5 for each ranged weapon, whether it was used or not.")
        return Preview(figure=str(self._magazines(state)), about=about)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        figures = nmsg("{count} magazine", "{count} magazines", self._magazines(fight.state))
        fight.spend(unit, self._magazines(fight.state) * fight.state.scene.prices.magazine)
        fight.note(Kind.NOTE, msg("{name} buys magazines", name=unit.name), unit, figures=figures)
