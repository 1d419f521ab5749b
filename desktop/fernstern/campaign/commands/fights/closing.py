"""Ending a Starslayers fight by its closing sheet: which ships are kept, and what is taken from them."""

from collections.abc import Mapping, Sequence

from attrs import evolve, field, frozen

from fernstern.campaign.commands.fights.ending import EndFight, as_it_stands, carried_back
from fernstern.campaign.commands.fights.orders import current_fight
from fernstern.campaign.commands.fleet.ships import MakePartyShip, RemoveShip, launched
from fernstern.campaign.commands.fleet.transfer import Transfer
from fernstern.campaign.commands.travel.convoys import Tow
from fernstern.campaign.fights.starslayers.keeping import (
    as_kept,
    keeps_for,
    newcomer,
    remains,
    scene_of,
    taker_of,
    takers,
)
from fernstern.campaign.fights.starslayers.leave_fight import has_hauled, has_jumped, off_with_their_hauls
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.logbook.names import Name
from fernstern.campaign.maps.hosts import vessel_of
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.spoils import Chosen, Goods, Keep, Keeping
from fernstern.campaign.parts.stops import Reason, Stop, StopKind
from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel import clock, voyages
from fernstern.campaign.travel.convoys import in_one_place, is_jumping, together
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.repairs.hazards import has_exploded, why_no_flight
from fernstern.rules.starslayers.repairs.salvage import why_no_tow
from fernstern.rules.starslayers.repairs.scars import patched_up, wrecked
from fernstern.rules.starslayers.ships.crew import Station
from fernstern.rules.stored import stored


def usual_keeping(campaign: Campaign, fight: FightRecord, unit: Unit) -> Keeping:
    """What the tractor beam of a ship of the campaign has hauled in stays aboard.

    A foe that has jumped is hidden, or the table would show where it comes out. That would part it
    from a ship that it has hauled in, so with one it stays in sight.
    """
    assert isinstance(fight.state, FightState)
    foe, keeps = not fight.state.side(unit.side).friendly, keeps_for(campaign, unit)
    vanished = foe and has_jumped(fight.state, unit) and not has_hauled(fight.state, unit)
    if vanished and keeps[0] is Keep.STAYS and Keep.RETURNS in keeps:
        return Keeping(Keep.RETURNS, prisoners=foe)
    if taker_of(campaign, fight, unit, None) is None:
        return Keeping(keeps[0], prisoners=foe)
    if unit.fate is Fate.DESTROYED:
        flotsam = remains(campaign, fight, unit, Keep.GONE).ship.outfit.cargo
        return Keeping(Keep.GONE, Goods(lots=frozenset(range(len(flotsam.lots)))), prisoners=foe)
    hauler = fight.state.unit(unit.hauled_by).ship
    towed = why_no_tow(campaign.rules, hauler, unit.ship) is None
    return Keeping(next(keep for keep in keeps if keep is not Keep.GONE), prisoners=foe, towed=towed)


@stored("aftermath.FillInClosingSheet")
@frozen
class FillInClosingSheet:
    """Notes these choices, by unit, and the `taker`. Nothing of it happens before the fight is ended."""

    chosen: Mapping[str, Chosen] = field(factory=dict)
    taker: str | None = None

    @property
    def label(self) -> Message:
        return msg("Closing sheet")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight = current_fight(campaign)
        fight = evolve(fight, chosen={**fight.chosen, **self.chosen}, taker=self.taker or fight.taker)
        return evolve(campaign, fight=fight)


@stored("aftermath.CloseFight")
@frozen
class CloseFight:
    """`keepings` are by unit, and the others get the usual. The `taker` is the ship that takes and tows."""

    keepings: Mapping[str, Keeping] = field(factory=dict)
    taker: str | None = None

    @property
    def label(self) -> Message:
        return EndFight().label

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight = as_it_stands(campaign)
        state = fight.state
        if fight.playback or not isinstance(state, FightState):
            return EndFight().apply(campaign, ask)
        chosen = min(takers(campaign, fight), key=lambda vessel: vessel.id != self.taker, default=None)
        taking = {unit.id: taker_of(campaign, fight, unit, chosen) for unit in state.units}
        kept: list[tuple[Unit, Keeping]] = []
        for unit in state.units:
            keeping = self.keepings.get(unit.id) or usual_keeping(campaign, fight, unit)
            if keeping.keep not in keeps_for(campaign, unit):
                raise Refusal(msg("{ship} cannot be kept like that.", ship=unit.name))
            if vessel_of(campaign, unit) is None and (keeping.keep, keeping.goods) != (Keep.GONE, Goods()):
                campaign, unit, keeping = _put_on_the_maps(campaign, fight, unit, keeping)
            kept.append((as_kept(unit, keeping.keep), keeping))
        fight = evolve(fight, state=evolve(state, units=tuple(unit for unit, _ in kept)))
        seen = tuple(evolve(unit, fate=state.unit(unit.id).fate) for unit, _ in kept)
        campaign = _acquainted(campaign, [unit for unit, _ in kept])
        campaign = _ended(evolve(campaign, fight=fight, pending=None), ask, evolve(state, units=seen))
        for unit, keeping in kept:
            if vessel := vessel_of(campaign, unit):
                taker = taking[unit.id]
                try:
                    campaign = _dealt_with(campaign, ask, vessel.id, keeping, taker.id if taker else None)
                except Refusal as refusal:
                    raise Refusal(msg("{ship}: {reason}", ship=unit.name, reason=refusal.message)) from None
        return _ready_to_go_on(_with_a_ship(off_with_their_hauls(campaign, fight), ask))


def _put_on_the_maps(
    campaign: Campaign, fight: FightRecord, unit: Unit, keeping: Keeping
) -> tuple[Campaign, Unit, Keeping]:
    """Its crew get new ids there."""
    model = newcomer(campaign, fight, unit)
    campaign = launched(
        campaign, model.name, model.ship, scene_of(campaign, fight).id, model.alias, model.fuel
    )
    vessel = evolve(campaign.vessels[-1], position=model.position)
    people = zip(model.ship.crew, vessel.ship.crew, strict=True)
    crew = frozenset(new.id for old, new in people if old.id in keeping.goods.crew)
    keeping = evolve(keeping, goods=evolve(keeping.goods, crew=crew))
    return campaign.with_vessel(vessel), evolve(unit, vessel=vessel.id), keeping


def _acquainted(campaign: Campaign, units: Sequence[Unit]) -> Campaign:
    """A ship that the party has just fought is no news to its passive scans."""
    met = [vessel for unit in units if not unit.hidden and (vessel := vessel_of(campaign, unit))]
    strangers = [vessel.id for vessel in met if not campaign.is_partys(vessel)]
    for vessel in filter(campaign.is_partys, met):
        known = tuple(dict.fromkeys((*vessel.picked_up, *strangers)))
        campaign = campaign.with_vessel(evolve(vessel, picked_up=known))
    return campaign


def _ended(campaign: Campaign, ask: Asker, state: FightState) -> Campaign:
    """Errands rest while the fight's time passes, or a ship could set off before it has its damage."""
    units = {unit.vessel: unit for unit in state.units}
    busy = [vessel for vessel in campaign.vessels if vessel.errand and vessel.id in units]
    for vessel in busy:
        campaign = campaign.with_vessel(evolve(vessel, errand=None))
    campaign = carried_back(campaign, ask, state)
    for vessel in busy:
        if units[vessel.id].active and not why_no_flight(campaign.vessel(vessel.id).ship):
            campaign = campaign.with_vessel(evolve(campaign.vessel(vessel.id), errand=vessel.errand))
    return campaign


def _dealt_with(campaign: Campaign, ask: Asker, id_: str, keeping: Keeping, taker: str | None) -> Campaign:
    if keeping.goods != Goods() or keeping.towed:
        if taker is None or taker == id_:
            raise Refusal(msg("No ship is left to take anything from it."))
        campaign = _plundered(campaign, ask, id_, keeping, taker)
    campaign = _kept(campaign, ask, campaign.vessel(id_), keeping)
    if not keeping.towed or taker is None:
        return campaign
    for vessel in (*together(campaign, campaign.vessel(taker)), campaign.vessel(id_)):
        if vessel.voyage and not is_jumping(vessel):
            campaign = voyages.halted(campaign, campaign.vessel(vessel.id))
    return Tow(taker, id_).apply(campaign, ask)


def _plundered(campaign: Campaign, ask: Asker, id_: str, keeping: Keeping, taker: str) -> Campaign:
    """It takes as much of the fuel as is left and fits: a leak has gone on, and other ships came first."""
    giver, own = campaign.vessel(id_), campaign.vessel(taker)
    if giver.ship.exploded and keeping.goods.lots and own.ship.outfit.tractor_beam is None:
        raise Refusal(msg("Flotsam takes a tractor beam."))
    room = max(own.ship.design.tank - own.fuel, 0)
    goods = evolve(keeping.goods, fuel=min(keeping.goods.fuel, giver.fuel, room))
    if goods == Goods():
        return campaign
    campaign = _as_passengers(campaign, id_, goods.crew, prisoners=keeping.prisoners)
    return Transfer(id_, taker, goods).apply(campaign, ask)


def _as_passengers(campaign: Campaign, id_: str, people: frozenset[str], *, prisoners: bool) -> Campaign:
    ship = campaign.vessel(id_).ship
    crew = (
        evolve(who, station=Station.PASSENGER, prisoner=prisoners) if who.id in people else who
        for who in ship.crew
    )
    return campaign.with_ship(id_, evolve(ship, crew=tuple(crew)))


def _kept(campaign: Campaign, ask: Asker, vessel: Vessel, keeping: Keeping) -> Campaign:
    match keeping.keep:
        case Keep.GONE:
            # The party needs a ship, and no player's sheet is thrown away.
            if vessel.id == campaign.party or any(who.player for who in vessel.ship.crew):
                return campaign
            return RemoveShip(vessel.id).apply(campaign, ask)
        case Keep.WRECK:
            campaign = campaign.with_vessel(evolve(vessel, ship=wrecked(vessel.ship), errand=None))
            return voyages.halted(campaign, campaign.vessel(vessel.id)) if vessel.voyage else campaign
        case Keep.PRIZE:
            campaign = campaign.with_vessel(evolve(vessel.with_hidden(False), owned=True, errand=None))
            if keeping.prisoners:
                foes = frozenset(who.id for who in vessel.ship.crew if not who.player)
                campaign = _as_passengers(campaign, vessel.id, foes, prisoners=True)
            name = Name(vessel.name, vessel=vessel.id).argument
            return book(campaign, Topic.SHIP, msg("{ship} is taken as a prize", ship=name), vessel.id)
        case Keep.RETURNS:
            return campaign.with_vessel(evolve(vessel, ship=patched_up(vessel.ship), hidden=True))
        case Keep.STAYS:
            return campaign


def _with_a_ship(campaign: Campaign, ask: Asker) -> Campaign:
    """If the party's ship has exploded, another of theirs takes its place, at best one with players."""
    lost = campaign.party_vessel
    heirs = [
        each for each in campaign.vessels if campaign.is_with_players(each) and not has_exploded(each.ship)
    ]
    if not (has_exploded(lost.ship) and heirs):
        return campaign
    heir = max(heirs, key=lambda each: (any(who.player for who in each.ship.crew), in_one_place(each, lost)))
    return _kept(MakePartyShip(heir.id).apply(campaign, ask), ask, lost, Keeping(Keep.GONE))


def _ready_to_go_on(campaign: Campaign) -> Campaign:
    """The meeting is over. A wait that it interrupted goes on with one click, as a flight does on the map."""
    stop = campaign.stop or Stop(())
    # What was told with the meeting is old news too.
    met = {reason.clock for reason in stop.reasons if reason.kind is StopKind.MEETING}
    reasons = tuple(reason for reason in stop.reasons if reason.clock not in met)
    if stop.flying != campaign.party and clock.can_go_on(campaign):
        reasons += (Reason(StopKind.FIGHT, msg("The fight is over."), (), campaign.clock),)
    return evolve(campaign, stop=evolve(stop, reasons=reasons) if reasons else None)
