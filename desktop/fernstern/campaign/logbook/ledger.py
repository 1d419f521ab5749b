"""The only way that fuel and credits change, which is why the logbook always sums to them."""

from collections.abc import Iterable

from attrs import evolve

from fernstern.campaign.logbook.names import LogNames
from fernstern.campaign.parts.log import LogEntry, LogKind, Mention, Topic
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.common.rulebook import Setting
from fernstern.rules.messages import Message, Refusal, msg


def book(
    campaign: Campaign,
    topic: Topic,
    text: Message,
    vessel: str | None = None,
    *,
    kind: LogKind = LogKind.OTHER,
    target: str | None = None,
    detail: str = "",
    before: Setting | None = None,
    fuel: int = 0,
    money: int = 0,
    seconds: int = 0,
    dice: Iterable[int] = (),
    private: bool = False,
    mentions: Iterable[Mention] = (),
) -> Campaign:
    """Writes a line and applies its fuel and credits. Whoever books `seconds` must also let them pass.

    A line about a ship mentions where it is. The party pays only for its own ships, and is told only
    of those that are not hidden.
    """
    if vessel is not None:
        ship = campaign.vessel(vessel)
        money = money if ship.owned else 0
        private = private or ship.hidden or not ship.owned
        mentions = (*whereabouts(ship), *mentions)
        campaign = campaign.with_vessel(evolve(ship, fuel=ship.fuel + fuel))
    entry = LogEntry(
        clock=campaign.clock,
        topic=topic,
        kind=kind,
        text=text,
        vessel=vessel,
        target=target,
        detail=detail,
        before=before,
        seconds=seconds,
        fuel=fuel,
        credits=money,
        dice=tuple(dice),
        private=private,
        mentions=tuple(dict.fromkeys(mentions)),
    )
    entry = LogNames(campaign).attributed(entry)
    return evolve(campaign, credits=campaign.credits + money, log=(*campaign.log, entry))


def lasting(campaign: Campaign, line: int, seconds: int) -> Campaign:
    """Adds time that has passed to a line, which the same command must have written."""
    if not seconds:
        return campaign
    log = campaign.log
    entry = evolve(log[line], seconds=log[line].seconds + seconds)
    return evolve(campaign, log=(*log[:line], entry, *log[line + 1 :]))


def whereabouts(vessel: Vessel) -> tuple[Mention, ...]:
    position = vessel.position
    return () if position.system is None else (Mention(position.system, position.body or ""),)


def require_credits(campaign: Campaign, vessel: str, price: int) -> None:
    """For what the party chooses to buy. Fees that fall due can put it in debt."""
    if campaign.vessel(vessel).owned and price > max(campaign.credits, 0):
        raise Refusal(
            msg(
                "That costs {price:credits}, and the party has {money:credits}.",
                price=price,
                money=campaign.credits,
            )
        )


def require_fuel(vessel: Vessel, needed: int) -> None:
    if needed > vessel.fuel:
        raise Refusal(
            msg("That takes {needed:fuel}, and the tank holds {fuel:fuel}.", needed=needed, fuel=vessel.fuel)
        )
