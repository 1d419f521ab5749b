"""Planning in private, and showing the result."""

from attrs import evolve, frozen

from fernstern.campaign.players.knowledge import players_know
from fernstern.campaign.state import Campaign, Course, Plan
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.places import site_of
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


@stored("planning.SetPlan")
@frozen
class SetPlan:
    """Changes a ship's plan on one map: the party's, unless a `vessel` is named."""

    map: str
    plan: Plan
    label: Message
    vessel: str | None = None

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        map_, places = campaign.atlas.map(self.map), filter(None, (self.plan.origin, self.plan.target))
        if any(place.hex not in map_.grid or (place.site and not site_of(map_, place)) for place in places):
            raise Refusal(msg("That place is no longer on the map."))
        return campaign.with_plan(self.vessel or campaign.party, self.map, self.plan)


@stored("planning.ShowCourse")
@frozen
class ShowCourse:
    """Puts a course on the table, or takes it off."""

    course: Course | None

    @property
    def label(self) -> Message:
        return msg("Show the course on the table") if self.course else msg("Take the course off the table")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        showing = evolve(campaign, shown=self.course)
        if (vessel := showing.shown_vessel) and vessel.hidden:
            raise Refusal(msg("{ship} is hidden, so its course stays off the table.", ship=vessel.name))
        if self.course and not players_know(campaign, self.course.map):
            raise Refusal(msg("The players don't know this system. Reveal it first."))
        return showing
