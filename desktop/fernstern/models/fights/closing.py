"""What the GM has chosen on the closing sheet. Nothing of it happens before the fight is ended."""

from typing import NamedTuple

from attrs import evolve

from fernstern.campaign.commands.fights.closing import CloseFight, FillInClosingSheet, usual_keeping
from fernstern.campaign.fights.starslayers.escapes import escape_to, haven_of
from fernstern.campaign.fights.starslayers.keeping import keeps_for, remains, taker_of, takers
from fernstern.campaign.fights.starslayers.leave_fight import has_jumped
from fernstern.campaign.maps.hosts import vessel_of
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.spoils import Chosen, Goods, Keep, Keeping
from fernstern.campaign.state import Vessel
from fernstern.campaign.travel.errands.steering import status
from fernstern.models.campaign import CampaignModel
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.messages import Message
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.repairs.salvage import why_no_tow
from fernstern.rules.starslayers.ships.cargo import Cargo


class Case(NamedTuple):
    """A ship on the sheet. `spoils` has what the `taker` can reach of it, and is None if that is nothing."""

    unit: Unit
    side: Side
    keeps: tuple[Keep, ...]
    keeping: Keeping
    taker: Vessel | None
    spoils: Vessel | None
    why_no_tow: Message | None
    bound_for: str = ""
    errand: Message | None = None
    """The pursuit that it takes up again afterwards."""

    @property
    def towable(self) -> bool:
        kept = self.keeping.keep not in (Keep.GONE, Keep.RETURNS)
        return self.spoils is not None and kept and self.why_no_tow is None


class ClosingModel:
    def __init__(self, model: CampaignModel) -> None:
        self.model = model

    @property
    def _fight(self) -> FightRecord | None:
        fight = self.model.campaign.fight
        return fight if fight and isinstance(fight.state, FightState) and not fight.playback else None

    @property
    def takers(self) -> list[Vessel]:
        return takers(self.model.campaign, self._fight) if self._fight else []

    @property
    def taker(self) -> Vessel | None:
        chosen = self._fight and self._fight.taker
        return min(self.takers, key=lambda vessel: vessel.id != chosen, default=None)

    @property
    def cases(self) -> list[Case]:
        """Every ship but those of the party that are fit and still here. The beaten come first."""
        campaign, fight = self.model.campaign, self._fight
        if fight is None:
            return []
        assert isinstance(fight.state, FightState)
        units = [
            unit
            for unit in fight.state.units
            if not (unit.active and (vessel := vessel_of(campaign, unit)) and campaign.is_partys(vessel))
        ]
        order = (Fate.SURRENDERED, Fate.DISABLED, Fate.DESTROYED, Fate.ESCAPED, Fate.ACTIVE)
        units.sort(key=lambda unit: order.index(unit.fate))
        return [self._case(fight, fight.state, unit, self.taker) for unit in units]

    def _case(self, fight: FightRecord, state: FightState, unit: Unit, chosen: Vessel | None) -> Case:
        campaign = self.model.campaign
        taker = taker_of(campaign, fight, unit, chosen)
        keeps, noted = keeps_for(campaign, unit), fight.chosen.get(unit.id)
        keeping = noted.keeping if noted and noted.fate is unit.fate else None
        if keeping is None or keeping.keep not in keeps:
            keeping = usual_keeping(campaign, fight, unit)
        left = remains(campaign, fight, unit, keeping.keep)
        case = Case(unit, state.side(unit.side), keeps, keeping, taker, None, None)
        if unit.vessel and has_jumped(state, unit):
            escape = escape_to(campaign, left, haven_of(fight, unit))
            case = case._replace(bound_for=escape.haven.name if escape else "")
        vessel = vessel_of(campaign, unit)
        free = unit.active and keeping.keep in (Keep.STAYS, Keep.RETURNS) and not why_no_flight(unit.ship)
        if free and vessel and vessel.errand and vessel.errand.quarry:
            case = case._replace(errand=status(campaign, vessel))
        if taker and taker.id != unit.vessel and unit.fate is not Fate.ESCAPED and not unit.hidden:
            if left.ship.exploded and taker.ship.outfit.tractor_beam is None:
                left = evolve(left, ship=evolve(left.ship, outfit=evolve(left.ship.outfit, cargo=Cargo())))
            case = case._replace(spoils=left, why_no_tow=why_no_tow(campaign.rules, taker.ship, left.ship))
        goods = _within(keeping.goods, everything_aboard(case.spoils, taker))
        return case._replace(keeping=evolve(keeping, goods=goods, towed=keeping.towed and case.towable))

    def choose(self, unit: Unit, keeping: Keeping) -> None:
        self.model.run(FillInClosingSheet({unit.id: Chosen(unit.fate, keeping)}), series="closing sheet")

    def choose_taker(self, vessel: str) -> None:
        self.model.run(FillInClosingSheet(taker=vessel), series="closing sheet")

    def command(self) -> CloseFight:
        fight = self._fight
        keepings = {case.unit.id: case.keeping for case in self.cases} if fight and fight.chosen else {}
        return CloseFight(keepings, fight.taker if fight else None)


def everything_aboard(giver: Vessel | None, taker: Vessel | None) -> Goods:
    """With as much of the fuel as fits."""
    if giver is None or taker is None:
        return Goods()
    outfit = giver.ship.outfit
    return Goods(
        fuel=min(giver.fuel, max(taker.ship.design.tank - taker.fuel, 0)),
        ordnance={kind: count for kind, count in outfit.ordnance.items() if count},
        lots=frozenset(range(len(outfit.cargo.lots))),
        crew=frozenset(who.id for who in giver.ship.crew),
    )


def _within(goods: Goods, most: Goods) -> Goods:
    counts = {kind: min(count, most.ordnance.get(kind, 0)) for kind, count in goods.ordnance.items()}
    return Goods(
        fuel=min(goods.fuel, most.fuel),
        ordnance={kind: count for kind, count in counts.items() if count},
        lots=goods.lots & most.lots,
        crew=goods.crew & most.crew,
    )
