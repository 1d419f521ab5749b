"""Sending a ship on an errand, and calling it off."""

from attrs import evolve, frozen

from fernstern.campaign.maps.positions import position_at
from fernstern.campaign.parts.errands import Errand, Goal, Task
from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel.errands import meetings, pursuit, steering
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored

MOST_LEGS = 50


def _given(campaign: Campaign, id_: str, errand: Errand) -> Campaign:
    """The ship sets off once time passes. Those that it lies beside do not count as newly met."""
    campaign = steering.with_errand(steering.called_off(campaign, id_), id_, errand)
    met = meetings.company(campaign, campaign.vessel(id_))
    return steering.with_errand(campaign, id_, evolve(errand, met=met))


def _coasts(vessel: Vessel) -> bool:
    return vessel.errand is not None and vessel.errand.coasts


@stored("errands.Pursue")
@frozen
class Pursue:
    """The ship follows its `quarry` or, if it goes `ahead`, heads it off."""

    vessel: str
    quarry: str
    ahead: bool = False
    coasts: bool = False

    @property
    def label(self) -> Message:
        return msg("Head off a ship") if self.ahead else msg("Follow a ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, quarry = campaign.vessel(self.vessel), campaign.vessel(self.quarry)
        if pursuit.chases(campaign, quarry, vessel):
            raise Refusal(msg("{ship} already goes wherever this ship goes.", ship=quarry.name))
        task = Task.HEAD_OFF if self.ahead else Task.FOLLOW
        return _given(campaign, vessel.id, Errand(task, quarry.id, coasts=self.coasts))


@stored("errands.KeepCourse")
@frozen
class KeepCourse:
    """The ship flies to each goal in turn. A system stands for its main world."""

    vessel: str
    goals: tuple[Goal, ...]
    coasts: bool = False

    @property
    def label(self) -> Message:
        return msg("Change the ship's course")

    @staticmethod
    def with_leg(vessel: Vessel, goal: Goal) -> "KeepCourse":
        return KeepCourse(vessel.id, (*(vessel.errand.goals if vessel.errand else ()), goal), _coasts(vessel))

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if len(self.goals) > MOST_LEGS:
            raise Refusal(msg("A course has at most {most} legs.", most=MOST_LEGS))
        goals = []
        for goal in self.goals:
            if (mapped := pursuit.as_mapped(campaign.atlas, goal)) is None:
                raise Refusal(msg("This does not lie on its map."))
            goals.append(pursuit.goal_at(position_at(campaign.atlas, mapped.map, mapped.place)))
        old = campaign.vessel(self.vessel).errand
        # A leg that is under way stays as it is.
        aim = (
            old.aim
            if old and old.task is Task.COURSE and not old.hindrance and old.coasts == self.coasts
            else None
        )
        return _given(campaign, self.vessel, Errand(Task.COURSE, None, tuple(goals), self.coasts, aim))


@stored("errands.CallOff")
@frozen
class CallOff:
    """A flight that has begun goes on."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Call off the errand")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return steering.called_off(campaign, self.vessel)
