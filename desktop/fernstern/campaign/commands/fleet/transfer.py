"""Passing fuel, missiles, cargo and people from one ship to another in the same place."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from fernstern.campaign.commands.fleet.cargo import lot_aboard
from fernstern.campaign.commands.fleet.crew import MoveCharacter
from fernstern.campaign.fights.peace import require_peace
from fernstern.campaign.logbook.ledger import book, require_fuel
from fernstern.campaign.logbook.names import Name
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.spoils import Goods
from fernstern.campaign.state import Campaign, Phase, Vessel
from fernstern.campaign.travel.holds import with_cargo
from fernstern.rules.common.units import require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Argument, Message, Refusal, msg, nmsg
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.rules.starslayers.ships.words import ORDNANCE_NAMES
from fernstern.rules.stored import stored


def _spot(vessel: Vessel) -> object:
    """None in psi space, where no ship can be reached (L294)."""
    position = vessel.position
    jumping = vessel.voyage is not None and vessel.voyage.phase is Phase.JUMPING
    return None if jumping or position.arriving else (position.cluster, position.system, position.hex)


def alongside(campaign: Campaign, vessel: Vessel) -> list[Vessel]:
    """The other ships in its hex."""
    spot = _spot(vessel)
    return [each for each in campaign.vessels if spot and each.id != vessel.id and _spot(each) == spot]


@stored("fleet.Transfer")
@frozen
class Transfer:
    """It takes no time, and costs nothing."""

    vessel: str
    to: str
    goods: Goods

    @property
    def label(self) -> Message:
        return msg("Hand over")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        giver, taker, goods = campaign.vessel(self.vessel), campaign.vessel(self.to), self.goods
        self._check(campaign, giver, taker)
        if not (things := tuple(self._things(campaign, giver))):
            raise Refusal(msg("Choose what is to be handed over."))
        lots = (lot_aboard(giver, number) for number in sorted(goods.lots))
        campaign = with_cargo(campaign, taker.id, taker.ship.outfit.cargo.adding(*lots))
        campaign = with_cargo(campaign, giver.id, giver.ship.outfit.cargo.without(*goods.lots))
        for who in giver.ship.crew:
            if who.id in goods.crew:
                campaign = MoveCharacter(giver.id, who.id, taker.id).apply(campaign, ask)
        given = msg("Handed over to {other}: {things}", other=_name(taker), things=things)
        taken = msg("Taken over from {other}: {things}", other=_name(giver), things=things)
        for vessel, other, text, sign in ((giver, taker, given, -1), (taker, giver, taken, 1)):
            campaign = self._restocked(campaign, vessel.id, sign)
            campaign = book(
                campaign, Topic.SHIP, text, vessel.id, fuel=sign * goods.fuel, private=other.hidden
            )
        return campaign

    def _check(self, campaign: Campaign, giver: Vessel, taker: Vessel) -> None:
        goods = self.goods
        if taker not in alongside(campaign, giver):
            raise Refusal(msg("The two ships are not in the same place."))
        require_peace(campaign, giver.id)
        require_peace(campaign, taker.id)
        require_not_negative(goods.fuel, *goods.ordnance.values())
        require_fuel(giver, goods.fuel)
        if goods.fuel > (room := max(taker.ship.design.tank - taker.fuel, 0)):
            raise Refusal(msg("The tank of {ship} has room for {room:fuel}.", ship=taker.name, room=room))
        if any(count > giver.ship.outfit.ordnance.get(kind, 0) for kind, count in goods.ordnance.items()):
            raise Refusal(msg("{ship} does not have so many missiles.", ship=giver.name))
        if goods.crew - {who.id for who in giver.ship.crew}:
            raise Refusal(msg("That character is no longer aboard."))

    def _things(self, campaign: Campaign, giver: Vessel) -> Iterator[Argument]:
        goods = self.goods
        if goods.fuel:
            yield msg("{fuel:fuel} of fuel", fuel=goods.fuel)
        for kind in Ordnance:
            if count := goods.ordnance.get(kind):
                yield msg("{count} × {thing}", count=count, thing=ORDNANCE_NAMES[kind])
        yield from (lot_aboard(giver, number).title for number in sorted(goods.lots))
        yield from _people(campaign, giver, [who for who in giver.ship.crew if who.id in goods.crew])

    def _restocked(self, campaign: Campaign, id_: str, sign: int) -> Campaign:
        ship = campaign.vessel(id_).ship
        stock = dict(ship.outfit.ordnance)
        for kind, count in self.goods.ordnance.items():
            stock[kind] = stock.get(kind, 0) + sign * count
        ordnance = {kind: count for kind, count in stock.items() if count}
        return campaign.with_ship(id_, evolve(ship, outfit=evolve(ship.outfit, ordnance=ordnance)))


def _people(campaign: Campaign, giver: Vessel, people: Sequence[Character]) -> Iterator[Argument]:
    """The players read this, so strangers whose names they don't know are only counted."""
    ours = campaign.is_partys(giver)
    unknown = [who for who in people if not who.introduced and (who.prisoner or not ours)]
    yield from (Name(who.name, character=who.id).argument for who in people if who not in unknown)
    if prisoners := sum(who.prisoner for who in unknown):
        yield nmsg("{count} prisoner", "{count} prisoners", prisoners)
    if others := len(unknown) - prisoners:
        yield nmsg("{count} passenger", "{count} passengers", others)


def _name(vessel: Vessel) -> Argument:
    return Name(vessel.name, vessel=vessel.id).argument
