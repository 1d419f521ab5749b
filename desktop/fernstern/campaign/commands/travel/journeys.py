"""The party's way across the maps, under rules that have none for travel."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book, require_credits
from fernstern.campaign.maps.destinations import in_words
from fernstern.campaign.maps.fog import in_fog
from fernstern.campaign.maps.positions import position_at, relocated
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import UNDER_WAY, LogKind, Topic
from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.campaign.players.knowledge import is_open
from fernstern.campaign.roster import name_in_the_log, roster_of, with_member
from fernstern.campaign.state import Campaign, Course, Move, Phase, Terms, Voyage
from fernstern.campaign.travel import clock, voyages
from fernstern.campaign.travel.progress import steps_shown
from fernstern.rules.common.units import require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import Fate
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.skirmish.mechanics import Jumped
from fernstern.rules.skirmish.roster import Member
from fernstern.rules.stored import stored


@stored("roster.Travel")
@frozen
class Travel:
    """On the course's terms. Without any, it is free and takes as long as the map proposes.

    A deadline stops it on the way.
    """

    course: Course

    @property
    def _terms(self) -> Terms:
        return self.course.terms or Terms(self.course.route.seconds)

    @property
    def label(self) -> Message:
        return msg("Travel there")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        roster_of(campaign)
        party, key, target = campaign.party, self.course.map, self.course.target
        position = position_at(campaign.atlas, key, target)
        if campaign.fight:
            raise Refusal(msg("A fight is on. End it first."))
        if position == campaign.party_vessel.position:
            raise Refusal(msg("The party is there already."))
        require_not_negative(self._terms.fare)
        require_credits(campaign, party, self._terms.fare)
        if self._terms.burns_fuel:
            campaign = _fuel_burnt(campaign, self.course)
        arrival = campaign.clock + self._terms.seconds
        until = min(
            [
                arrival,
                *(each.due for each in campaign.deadlines if each.is_open and each.due > campaign.clock),
            ]
        )
        campaign = self._under_way(evolve(campaign, stop=None), ask, until, arrival)
        if until < arrival:
            return self._interrupted(campaign, arrival)
        campaign = relocated(campaign, party, position, Move(key, self.course.route))
        text = msg("Arrived at {place}", place=in_words(campaign.atlas, key, target))
        return book(voyages.ended(campaign, party, key), Topic.TRAVEL, text, party)

    def _under_way(self, campaign: Campaign, ask: Asker, until: int, arrival: int) -> Campaign:
        """A deadline that falls due with the arrival is left open, as the party may be just in time."""
        deadlines, seconds = campaign.deadlines, until - campaign.clock
        campaign = evolve(campaign, deadlines=tuple(each for each in deadlines if each.due != arrival))
        campaign = clock.spend(
            campaign, ask, seconds, Topic.TRAVEL, UNDER_WAY, kind=LogKind.UNDER_WAY, money=-self._terms.fare
        )
        return evolve(campaign, deadlines=tuple(campaign.deadline(each.id) or each for each in deadlines))

    def _interrupted(self, campaign: Campaign, arrival: int) -> Campaign:
        """The party is as far along as the time says, unless that would show a secret way or lift the fog."""
        key, route, seconds = self.course.map, self.course.route, arrival - campaign.clock
        left = route.seconds * seconds // self._terms.seconds
        steps = max(steps_shown(Voyage(self.course, Phase.JUMPING, 0, left)), 0) * is_open(campaign, route)
        while steps and key == GALAXY and in_fog(campaign, route.hexes[steps]):
            steps -= 1
        if steps:
            position = position_at(campaign.atlas, key, Place(route.hexes[steps]))
            party = evolve(
                campaign.party_vessel, position=position, last_move=Move(key, route.part(0, steps))
            )
            campaign = campaign.with_vessel(party)
        rest = Course(key, route.part(steps), self.course.target, terms=Terms(seconds, burns_fuel=False))
        return evolve(voyages.ended(campaign, campaign.party, key), journey=rest)


def jumps_on(campaign: Campaign, course: Course) -> list[tuple[Member, Jumped | Message]]:
    """The party's ships that burn fuel on the way, each with what comes of it or why it cannot jump."""
    if (
        position_at(campaign.atlas, course.map, course.target).cluster
        == campaign.party_vessel.position.cluster
    ):
        return []
    roster = roster_of(campaign)
    mechanics = mechanics_of(roster.rules)
    active = (member for member in roster.party if member.fate is Fate.ACTIVE)
    return [(each, jump) for each in active if (jump := mechanics.jump_on_the_map(each.sheet, roster.scene))]


def _fuel_burnt(campaign: Campaign, course: Course) -> Campaign:
    for member, jump in jumps_on(campaign, course):
        if isinstance(jump, Message):
            raise Refusal(msg("{ship}: {reason}", ship=member.name, reason=jump))
        text = msg("{name} jumps: {left}", name=name_in_the_log(member), left=jump.left)
        campaign = book(with_member(campaign, evolve(member, sheet=jump.sheet)), Topic.TRAVEL, text)
    return campaign
