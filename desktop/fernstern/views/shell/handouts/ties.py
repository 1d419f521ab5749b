"""What a handout can be tied to, and which handouts belong to the moment."""

from fernstern.campaign.parts.handouts import Handout, Tie
from fernstern.campaign.state import Campaign
from fernstern.language import tr


def ties_at_hand(campaign: Campaign) -> list[Tie]:
    """The fight that is on, the world that the party is at, and its system, in that order."""
    position = campaign.party_vessel.position
    ties = [Tie(encounter=campaign.fight.encounter.name)] if campaign.fight else []
    if position.system and position.body:
        ties.append(Tie(position.system, position.body))
    return [*ties, Tie(position.system)] if position.system else ties


def at_hand(campaign: Campaign) -> list[Handout]:
    return [each for tie in ties_at_hand(campaign) for each in campaign.handouts if each.tie == tie]


def tie_name(campaign: Campaign, tie: Tie | None) -> str:
    """Empty for no tie, and for a place that is gone."""
    if tie and tie.encounter is not None:
        return tr("Encounter: {name}", name=tie.encounter)
    if tie is None or (system := campaign.atlas.galaxy.by_id.get(tie.system or "")) is None:
        return ""
    body = campaign.atlas.system_map(system.id).by_id.get(tie.body) if tie.body else None
    return f"{system.name} › {body.name}" if body else system.name


def wide_ties(campaign: Campaign, kept: Tie | None) -> dict[Tie | None, str]:
    """The encounters and the systems. An encounter that is `kept` stays among them when it is deleted."""
    names = [each.name for each in campaign.encounters]
    names += [tie.encounter for tie in (kept, *ties_at_hand(campaign)) if tie and tie.encounter is not None]
    systems = sorted(campaign.atlas.galaxy.systems, key=lambda system: system.name.casefold())
    return {
        None: tr("Nothing"),
        **{Tie(encounter=name): tie_name(campaign, Tie(encounter=name)) for name in names},
        **{Tie(system.id): system.name for system in systems},
    }


def body_ties(campaign: Campaign, system: str) -> dict[Tie | None, str]:
    bodies = campaign.atlas.system_map(system).bodies
    return {Tie(system): tr("The whole system"), **{Tie(system, body.id): body.name for body in bodies}}
