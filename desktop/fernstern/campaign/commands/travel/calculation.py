"""Calculating a jump when every second counts."""

from attrs import evolve, frozen

from fernstern.campaign.commands.travel.flights import require_normal_space
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import Mention, Topic
from fernstern.campaign.state import Campaign, Course, Vessel
from fernstern.campaign.travel import clock
from fernstern.rules.common.units import ROUND
from fernstern.rules.dice.questions import Asker
from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import Message, Refusal, msg, nmsg
from fernstern.rules.starslayers.travel.calculation import Calculation, calculate_round, calculation_target
from fernstern.rules.stored import stored


def target_of(campaign: Campaign, vessel: Vessel, course: Course) -> Value:
    charts = vessel.has_charts(campaign.clock, None if course.map == GALAXY else course.map)
    return calculation_target(campaign.rules, course.route.calculation(campaign.tariff), charts=charts)


def calculation_for(campaign: Campaign, vessel: Vessel, course: Course) -> Calculation:
    """The work so far counts only for the jump that it was begun for."""
    fresh = Calculation(target_of(campaign, vessel, course).total, destination=course.route.end)
    begun = vessel.calculation
    return (
        begun if begun and (begun.target, begun.destination) == (fresh.target, fresh.destination) else fresh
    )


@stored("calculation.CalculateJump")
@frozen
class CalculateJump:
    """One round."""

    vessel: str
    course: Course

    @property
    def label(self) -> Message:
        return msg("Jump calculation")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, route = campaign.vessel(self.vessel), self.course.route
        require_normal_space(vessel)
        place = vessel.position.place_on(self.course.map)
        if place is None or place.hex != route.start:
            raise Refusal(msg("The ship is not where this route starts."))
        if not route.has_jump:
            raise Refusal(msg("This route has no jump."))
        if vessel.voyage is not None:
            raise Refusal(msg("The ship is under way. Stop it first."))
        if vessel.position.mooring.landed:
            raise Refusal(msg("Take off first."))
        before = calculation_for(campaign, vessel, self.course)
        done = calculate_round(campaign.rules, vessel.ship, before, ask, "calculation")
        after = done.calculation
        text = msg(
            "Jump calculation, round {round}: {total} of {target} ({terms})",
            round=after.rounds,
            total=after.total,
            target=after.target,
            terms=tuple(
                msg("{amount:signed} {reason}", amount=term.amount, reason=term.reason)
                for term in done.progress.terms
            ),
        )
        if after.valid is not None:
            text = nmsg(
                "{progress}. It holds for {count} round of flight",
                "{progress}. It holds for {count} rounds of flight",
                after.valid,
                progress=text,
            )
        # The target tells whether the route takes a psi path.
        paths = [Mention(path=path) for path in route.paths]
        campaign = campaign.with_vessel(evolve(vessel, calculation=None))
        campaign = clock.spend(
            campaign, ask, ROUND, Topic.TRAVEL, text, vessel.id, dice=done.dice, mentions=paths
        )
        # Only now, or the round that completes it would be the first of those for which it holds.
        return campaign.with_vessel(evolve(campaign.vessel(vessel.id), calculation=after))


@stored("calculation.DropCalculation")
@frozen
class DropCalculation:
    vessel: str

    @property
    def label(self) -> Message:
        return msg("Start the calculation over")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return campaign.with_vessel(evolve(campaign.vessel(self.vessel), calculation=None))
