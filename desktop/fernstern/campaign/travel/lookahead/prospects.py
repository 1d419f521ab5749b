"""When and where ships will meet if the GM gives no further order.

It is found by letting the clock run on a copy of the campaign, so it comes true.
"""

from collections.abc import Iterator

from attrs import evolve, frozen

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.errands import Goal
from fernstern.campaign.parts.log import LogKind
from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel import clock, convoys
from fernstern.campaign.travel.entering import enter_system
from fernstern.campaign.travel.errands import meetings, pursuit, steering
from fernstern.campaign.travel.own_dice import own_dice
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import place_of
from fernstern.rules.messages import Message, msg

_MOST_PHASES = 400


@frozen
class Prospect:
    """A meeting `at` a reading of the clock.

    If an entry roll of the party comes first, it is not `certain`: both ships are in the system from then on.
    """

    at: int
    text: Message
    where: Goal
    cluster: Hex
    hidden: bool
    certain: bool = True

    def hex_on(self, key: str) -> Hex | None:
        if key == GALAXY:
            return self.cluster
        return self.where.place.hex if key == self.where.map else None


def meetings_ahead(campaign: Campaign) -> Iterator[Prospect | None]:
    """The next meeting of each ship on an errand. It yields None wherever a window may pause."""
    for vessel in campaign.vessels:
        if vessel.errand and _might_meet(campaign, vessel):
            yield from _looking_ahead(_only_those_that_matter(campaign, vessel), vessel.id)


def _clusters_ahead(campaign: Campaign, vessel: Vessel) -> set[Hex]:
    """Where it will be in normal space, unless it pursues another ship."""
    goals = [*vessel.errand.goals] if vessel.errand else []
    if vessel.voyage:
        goals.append(Goal(vessel.voyage.course.map, vessel.voyage.course.target))
    systems = campaign.atlas.galaxy.by_id
    ahead = {systems[goal.map].hex if goal.map in systems else goal.place.hex for goal in goals}
    return ahead if convoys.is_jumping(vessel) else ahead | {vessel.position.cluster}


def _might_meet(campaign: Campaign, vessel: Vessel) -> bool:
    others = meetings.sought_by(campaign, vessel)
    if any(each.errand and each.errand.quarry for each in (vessel, *others)):
        return True
    clusters = _clusters_ahead(campaign, vessel)
    return any(clusters & _clusters_ahead(campaign, other) for other in others)


def _only_those_that_matter(campaign: Campaign, vessel: Vessel) -> Campaign:
    kept, open_ = set[str](), [vessel, *(each for each in campaign.vessels if each.owned)]
    while open_:
        if (each := open_.pop()).id not in kept:
            kept.add(each.id)
            open_ += filter(None, (*convoys.together(campaign, each), pursuit.quarry_of(campaign, each)))
    vessels = tuple(each for each in campaign.vessels if each.id in kept or each.id == campaign.party)
    return evolve(campaign, vessels=vessels, log=(), deadlines=(), pending=None, stop=None)


def _looking_ahead(campaign: Campaign, id_: str) -> Iterator[Prospect | None]:
    rolled_in = set[str | None]()
    for _ in range(_MOST_PHASES):
        dice = own_dice(campaign, campaign.vessel(id_))
        while arriving := next((each for each in campaign.vessels if each.position.arriving), None):
            rolled_in.add(arriving.position.system)
            campaign = enter_system(campaign, dice, arriving.id, arriving.position.system or "")
        if prospect := _in_one_system(campaign, campaign.vessel(id_), rolled_in):
            yield prospect
            return
        campaign = evolve(campaign, stop=None)
        campaign = steering.happen(meetings.happen(campaign, dice), dice)
        phases = [each.voyage.left for each in campaign.vessels if each.voyage]
        if phases and campaign.stop is None:
            campaign = clock.wait(campaign, dice, min(*phases, clock.LONGEST_WAIT))
        met = next(
            (line for line in campaign.log if (line.kind, line.vessel) == (LogKind.MEETING, id_)), None
        )
        if met and met.target:
            vessel, other = campaign.vessel(id_), campaign.vessel(met.target)
            where, hidden = pursuit.goal_at(other.position), vessel.hidden or other.hidden
            sure = Prospect(met.clock, met.text, where, other.position.cluster, hidden)
            yield _in_one_system(campaign, vessel, rolled_in) or sure
            return
        if not phases and campaign.stop is None:
            return
        campaign = evolve(campaign, log=())
        yield None


def _in_one_system(campaign: Campaign, vessel: Vessel, rolled_in: set[str | None]) -> Prospect | None:
    """Only where an entry roll of the party has yet to fall."""
    if vessel.position.system not in rolled_in:
        return None
    for other in meetings.sought_by(campaign, vessel):
        if other.position.system is None or meetings.distance(campaign, vessel, other) is None:
            continue
        system = campaign.atlas.galaxy.by_id[other.position.system]
        text = msg(
            "{pursuer} and {other} are both in {system}. The entry roll decides where they meet",
            pursuer=vessel.name,
            other=other.name,
            system=system.name,
        )
        where, hidden = Goal(GALAXY, place_of(system)), vessel.hidden or other.hidden
        return Prospect(campaign.clock, text, where, system.hex, hidden, certain=False)
    return None
