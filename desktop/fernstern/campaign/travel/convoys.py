"""Ships that travel together. Each flies its own voyage on its own fuel, in step with the others."""

from fernstern.campaign.state import Campaign, Phase, Vessel
from fernstern.rules.common.units import TE
from fernstern.rules.starslayers.repairs.hazards import has_exploded, why_no_flight
from fernstern.rules.starslayers.repairs.salvage import why_no_tow
from fernstern.rules.starslayers.ships.values import why_no_jump


def is_jumping(vessel: Vessel) -> bool:
    return vessel.voyage is not None and vessel.voyage.phase is Phase.JUMPING


def in_one_place(one: Vessel, other: Vessel) -> bool:
    """In the same hex, and neither in psi space."""
    here, there = one.position, other.position
    same = (here.cluster, here.system, here.hex) == (there.cluster, there.system, there.hex)
    return same and not is_jumping(one) and not is_jumping(other)


def _keeps_up(vessel: Vessel, other: Vessel) -> bool:
    if vessel.voyage and other.voyage:
        return vessel.voyage.course == other.voyage.course
    return in_one_place(vessel, other)


def _in_convoy(vessel: Vessel, other: Vessel) -> bool:
    same = (other.convoy, other.hidden) == (vessel.convoy, vessel.hidden)
    return same and not has_exploded(vessel.ship) and not has_exploded(other.ship)


def together(campaign: Campaign, vessel: Vessel) -> tuple[Vessel, ...]:
    """The ships that an order to this one moves, itself first.

    A hidden ship never travels with one in plain sight, whose clock would show its cooldown.
    """
    if vessel.convoy is None:
        return (vessel,)
    others = (other for other in campaign.vessels if other.id != vessel.id and _in_convoy(vessel, other))
    return (vessel, *(other for other in others if _keeps_up(vessel, other)))


def is_towed(campaign: Campaign, vessel: Vessel) -> bool:
    """Then it needs neither drive nor fuel. Leaving the convoy, or being hidden alone, parts the line."""
    return (
        vessel.tug is not None
        and vessel.convoy is not None
        and any(tug.id == vessel.tug and _in_convoy(vessel, tug) for tug in campaign.vessels)
    )


def towed_by(campaign: Campaign, vessel: Vessel) -> tuple[Vessel, ...]:
    return tuple(each for each in together(campaign, vessel) if each.tug == vessel.id)


def under_power(campaign: Campaign, vessel: Vessel) -> tuple[Vessel, ...]:
    """The ships of its convoy that are not in tow."""
    ships = together(campaign, vessel)
    return tuple(each for each in ships if all(each.tug != other.id for other in ships)) or (vessel,)


def needs_a_tow(vessel: Vessel) -> bool:
    ship = vessel.ship
    return not has_exploded(ship) and bool(why_no_flight(ship) or why_no_jump(ship) or vessel.fuel < TE)


def ready_at(campaign: Campaign, vessel: Vessel) -> int:
    """When the last of their drives has cooled. That of a ship in tow does not count."""
    ships = together(campaign, vessel)
    return max((each.ready_at for each in ships if not is_towed(campaign, each)), default=0)


def could_join(campaign: Campaign, vessel: Vessel) -> tuple[Vessel, ...]:
    """The ships that lie beside it, and are not in its convoy."""
    if vessel.voyage or vessel.position.arriving:
        return ()
    along = {each.id for each in together(campaign, vessel)}
    return tuple(
        other
        for other in campaign.vessels
        if other.id not in along and other.hidden == vessel.hidden
        if other.voyage is None and in_one_place(vessel, other) and not has_exploded(other.ship)
    )


def left_behind(campaign: Campaign, vessel: Vessel) -> tuple[Vessel, ...]:
    """The party's other ships here, which stay if this one of theirs flies."""
    return tuple(
        other for other in could_join(campaign, vessel) if vessel.owned and other.owned and not other.errand
    )


def rescue(campaign: Campaign, vessel: Vessel) -> tuple[Vessel, Vessel] | None:
    """A tug, and the ship that it could tow, if one that cannot fly holds up this one or its convoy."""
    ships = together(campaign, vessel)
    for stuck in ships:
        if why_no_flight(stuck.ship) and not is_towed(campaign, stuck):
            for tug in (*ships, *left_behind(campaign, vessel)):
                if not is_towed(campaign, tug) and why_no_tow(campaign.rules, tug.ship, stuck.ship) is None:
                    return tug, stuck
    return None


def towed_needlessly(campaign: Campaign, vessel: Vessel) -> tuple[Vessel, ...]:
    """The ships of its convoy that are in tow, and could by now fly and jump by themselves."""
    return tuple(
        each for each in together(campaign, vessel) if is_towed(campaign, each) and not needs_a_tow(each)
    )
