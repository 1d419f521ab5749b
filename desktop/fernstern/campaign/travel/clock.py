"""The one clock. Whatever goes on by itself goes on here.

It runs from one thing that falls due to the next. A module joins in by being listed in `_SCHEDULES`.
"""

from collections.abc import Iterable
from typing import Protocol

from attrs import evolve

from fernstern.campaign.logbook.ledger import book, lasting
from fernstern.campaign.parts.log import TIME_PASSES, UNDER_WAY, LogKind, Mention, Topic
from fernstern.campaign.parts.stops import StopKind
from fernstern.campaign.state import Campaign, Course, Vessel
from fernstern.campaign.travel import contacts, deadlines, upkeep, voyages
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.entering import enter_system
from fernstern.campaign.travel.errands import meetings, steering
from fernstern.campaign.travel.own_dice import asker_for, rolls_for_itself
from fernstern.rules.common.units import DAY
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg

LONGEST_WAIT = 3650 * DAY


class Schedule(Protocol):
    """Things that happen at a reading of the clock."""

    def next_due(self, campaign: Campaign, /) -> int | None:
        """The earliest reading at which `happen` has something to do. One in the past means at once."""

    def happen(self, campaign: Campaign, ask: Asker, /) -> Campaign:
        """Does what is due, after the ships have moved. It stops the clock with `Campaign.stopped`."""


_SCHEDULES: tuple[Schedule, ...] = (deadlines, contacts, meetings, steering)


def spend(
    campaign: Campaign,
    ask: Asker,
    seconds: int,
    topic: Topic,
    text: Message,
    vessel: str | None = None,
    *,
    kind: LogKind = LogKind.OTHER,
    money: int = 0,
    dice: Iterable[int] = (),
    private: bool = False,
    mentions: Iterable[Mention] = (),
) -> Campaign:
    """Books something that cannot be interrupted, and lets its time pass. A stop only leaves its notice."""
    _require_possible(seconds)
    campaign = book(
        campaign, topic, text, vessel, kind=kind, money=money, dice=dice, private=private, mentions=mentions
    )
    # The ship is busy, and its errand must not fly it away meanwhile.
    ships = together(campaign, campaign.vessel(vessel)) if vessel else ()
    errands = {each.id: each.errand for each in ships if each.errand and not each.voyage}
    for id_ in errands:
        campaign = steering.with_errand(campaign, id_, None)
    campaign = _Run(campaign, ask, campaign.clock + seconds, stoppable=False).to_its_end()
    for id_, errand in errands.items():
        campaign = steering.with_errand(campaign, id_, errand)
    return campaign


def wait(campaign: Campaign, ask: Asker, seconds: int) -> Campaign:
    """Lets the time pass, or as much of it as comes before a stop."""
    _require_possible(seconds)
    campaign = book(evolve(campaign, stop=None), Topic.TRAVEL, TIME_PASSES, kind=LogKind.WAIT)
    return _Run(campaign, ask, campaign.clock + seconds, stoppable=True).to_its_end()


def see_through(
    campaign: Campaign, ask: Asker, vessel: str, since: int, *, stoppable: bool = True
) -> Campaign:
    """Lets time pass until the ship arrives. `since` is the length of the log before this command."""
    logged = _logged_for(campaign, vessel)
    line = voyages.phase_line(campaign, logged, since)
    if line is None and campaign.vessel(vessel).voyage:
        campaign = book(campaign, Topic.TRAVEL, UNDER_WAY, logged, kind=LogKind.UNDER_WAY)
    return _Run(campaign, ask, campaign.clock + LONGEST_WAIT, stoppable, vessel, line).to_its_end()


def _logged_for(campaign: Campaign, vessel: str) -> str:
    """The ship whose lines get a flight's time. The players cannot read those of a stranger that leads."""
    ships = together(campaign, campaign.vessel(vessel))
    return next((each.id for each in ships if campaign.is_with_players(each)), vessel)


def can_go_on(campaign: Campaign) -> bool:
    """Whether anything is left of what a stop has interrupted."""
    stop = campaign.stop
    if stop is None:
        return campaign.journey is not None
    flying = any(vessel.id == stop.flying and vessel.voyage for vessel in campaign.vessels)
    return flying or campaign.journey is not None or (stop.until or 0) > campaign.clock


def journey_to_go_on(campaign: Campaign) -> Course | None:
    """A wait that was interrupted on the way comes first."""
    waits = campaign.stop is not None and (campaign.stop.until or 0) > campaign.clock
    return None if waits else campaign.journey


def _require_possible(seconds: int) -> None:
    if not 0 <= seconds <= LONGEST_WAIT:
        raise Refusal(msg("At most {time:duration} can pass at once.", time=LONGEST_WAIT))


class _Run:
    """Time passing `until` a reading, or until the ship that is `flying` arrives.

    The time is booked as it passes: on a `line` of the log, else on the last, and then on each new phase's.
    """

    def __init__(
        self,
        campaign: Campaign,
        ask: Asker,
        until: int,
        stoppable: bool,
        flying: str | None = None,
        line: int | None = None,
    ) -> None:
        self._campaign, self._before, self._ask = campaign, campaign, ask
        self._until, self._stoppable, self._flying = until, stoppable, flying
        self._logged = flying and _logged_for(campaign, flying)
        self._line = len(campaign.log) - 1 if line is None else line
        self._booked_until = campaign.clock
        # A leak is booked only when its own ship has something due, or its lines would time hidden flights.
        self._drained_until = {vessel.id: campaign.clock for vessel in campaign.vessels}

    def to_its_end(self) -> Campaign:
        while True:
            dues = self._caught_up()
            if self._is_over or (self._stoppable and self._campaign.stop):
                return self._settled()
            waiting = self._campaign
            self._roll_dice()
            self._step(dues if self._campaign is waiting else self._caught_up())

    @property
    def _is_over(self) -> bool:
        arrived = self._flying is not None and self._campaign.vessel(self._flying).voyage is None
        return arrived or self._campaign.clock >= self._until

    def _caught_up(self) -> list[int | None]:
        """Lets happen what is due already, and says when each schedule is due next."""
        while True:
            before, dues = self._campaign, [each.next_due(self._campaign) for each in _SCHEDULES]
            self._happen(dues)
            if self._campaign is before:
                return dues

    def _happen(self, dues: list[int | None]) -> None:
        for schedule, due in zip(_SCHEDULES, dues, strict=True):
            if due is not None and due <= self._campaign.clock:
                for vessel in self._campaign.vessels:
                    if vessel.ship.faults and not self._campaign.is_partys(vessel):
                        self._drain(vessel.id)
                self._campaign = schedule.happen(self._campaign, self._ask)

    def _roll_dice(self) -> None:
        """Those that must have fallen before more time passes."""
        for vessel in filter(upkeep.needs_filter_roll, self._campaign.vessels):
            ask = asker_for(self._campaign, vessel, self._ask)
            self._campaign = upkeep.with_filter_set(self._campaign, vessel, ask)
        while arriving := next((each for each in self._campaign.vessels if each.position.arriving), None):
            self._enter(arriving)

    def _enter(self, vessel: Vessel) -> None:
        ask = asker_for(self._campaign, vessel, self._ask)
        self._campaign = enter_system(self._campaign, ask, vessel.id, vessel.position.system or "")

    def _step(self, dues: list[int | None]) -> None:
        before, since = self._campaign, self._campaign.clock
        own = [self._next_due(vessel) for vessel in before.vessels]
        clock = min([self._until, *own, *(due for due in dues if due is not None and due > since)])
        vessels = tuple(
            voyages.flown(before.atlas, upkeep.aged(vessel, since, clock), clock - since)
            for vessel in before.vessels
        )
        self._campaign = evolve(before, clock=clock, vessels=vessels)
        concerned = [vessel for vessel, due in zip(before.vessels, own, strict=True) if due == clock]
        for vessel in concerned:
            self._drain(vessel.id)
            self._campaign = upkeep.book_what_ended(self._campaign, vessel)
            self._notice_hazards(vessel)
        ending = [vessel for vessel in concerned if vessel.voyage and vessel.voyage.left == clock - since]
        for vessel in ending:
            self._campaign = voyages.end_phase(self._campaign, vessel.id)
        for vessel in ending:
            self._notice_arrival(vessel)
        self._happen(dues)
        if self._logged and (line := voyages.phase_line(self._campaign, self._logged, len(before.log))):
            self._book_time()
            self._line = line

    def _next_due(self, vessel: Vessel) -> int:
        clock = self._campaign.clock
        readings = upkeep.readings_due(vessel, clock, self._drained_until.setdefault(vessel.id, clock))
        return min([clock + (vessel.voyage.left if vessel.voyage else LONGEST_WAIT + 1), *readings])

    def _notice_hazards(self, before: Vessel) -> None:
        if self._campaign.is_partys(before):
            for text in upkeep.run_out(before, self._campaign.vessel(before.id)):
                self._campaign = self._campaign.stopped(StopKind.REMINDER, text, before.id)

    def _notice_arrival(self, before: Vessel) -> None:
        """The party's ships stop the clock. Those that roll for themselves enter their system at once."""
        campaign, vessel = self._campaign, self._campaign.vessel(before.id)
        if vessel.voyage or before.voyage is None:
            return
        if campaign.is_partys(vessel) and (
            text := voyages.missed_orbit(campaign, vessel, before.voyage.course)
        ):
            self._campaign = campaign.stopped(StopKind.ARRIVAL, text, vessel.id)
            return
        if any(each.id == self._flying for each in together(campaign, vessel)):
            return
        if rolls_for_itself(campaign, vessel):
            if vessel.position.arriving:
                self._enter(vessel)
        elif self._stoppable and not self._is_over and campaign.is_partys(vessel):
            text = voyages.end_of_flight(campaign, vessel, before.voyage.course)
            self._campaign = campaign.stopped(StopKind.ARRIVAL, text, vessel.id)

    def _drain(self, id_: str) -> None:
        clock = self._campaign.clock
        self._campaign = upkeep.drained(self._campaign, id_, self._drained_until.get(id_, clock))
        self._drained_until[id_] = clock

    def _book_time(self) -> None:
        self._campaign = lasting(self._campaign, self._line, self._campaign.clock - self._booked_until)
        self._booked_until = self._campaign.clock

    def _settled(self) -> Campaign:
        self._book_time()
        for vessel in self._before.vessels:
            if vessel.ship.faults:
                self._drain(vessel.id)
            if vessel.position.mooring.in_port:
                self._campaign = upkeep.charge_berth(self._campaign, vessel.id)
        campaign = voyages.with_trails(self._campaign, self._before)
        if campaign.stop is None or self._is_over:
            return campaign
        until = None if self._flying else self._until
        return evolve(campaign, stop=evolve(campaign.stop, until=until, flying=self._flying))
