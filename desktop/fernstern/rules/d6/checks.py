"""Any other check of the crew, with the penalties of the ship's damage."""

from attrs import frozen

from fernstern.rules.common.forms import STAND_IN, choice, number
from fernstern.rules.d6.components import Component
from fernstern.rules.d6.degrees import degree
from fernstern.rules.d6.effects import SKILL_NAMES, Skill, skill_pool
from fernstern.rules.d6.rolls import check, offer
from fernstern.rules.d6.scene import D6Scene
from fernstern.rules.d6.ships import Context, D6Ship, State
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.stored import stored


@stored("d6.Check")
@frozen(kw_only=True)
class Check(Action[D6Ship, D6Scene]):
    skill: Skill = choice(msg("Skill"), Skill.PILOTING, SKILL_NAMES)
    difficulty: int = number(msg("Difficulty"), 15, 1, 99, STAND_IN)
    sideline = True
    hotkey = "C"

    @property
    def label(self) -> Message:
        return msg("Check: {skill}", skill=SKILL_NAMES[self.skill])

    def hindrance(self, state: State) -> Message | None:
        if self.skill is Skill.SENSORS and degree(state.unit(self.unit).sheet, Component.SENSORS) == 3:
            return msg("The sensors are destroyed.")
        return None

    def preview(self, state: State) -> Preview:
        pool = skill_pool(state.unit(self.unit).sheet, self.skill)
        return offer(state.scene, pool, self.difficulty, msg("The GM says what comes of it."))

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        text = msg("{key}: {problem}", key=unit.name, problem=SKILL_NAMES[self.skill])
        check(fight, unit, text, skill_pool(unit.sheet, self.skill), self.difficulty)
