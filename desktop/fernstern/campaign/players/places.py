"""The card of a system or body: what the party knows of it, and nothing else."""

from fernstern.campaign.maps.destinations import find_position
from fernstern.campaign.maps.positions import body_at
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.handouts import Tie, card_handout
from fernstern.campaign.parts.log import Mention
from fernstern.campaign.parts.underlays import Picture
from fernstern.campaign.players.cards import PlaceCard
from fernstern.campaign.players.knowledge import is_known, is_secret
from fernstern.campaign.state import Campaign
from fernstern.rules.common.names import fold
from fernstern.rules.maps.looks import LOOK_NAMES, Look
from fernstern.rules.maps.model import Body, BodyKind, StarSystem
from fernstern.rules.messages import BadInput, Message, msg, nmsg

_SIGHTS = {
    Look.STAR: msg("The sun of this system, too bright to look at without a filter."),
    Look.ROCK: msg("Craters and long ridges cast hard shadows over bare stone."),
    Look.TERRAN: msg("Clouds drift over green continents and blue seas."),
    Look.OCEAN: msg("Water from pole to pole, with a few chains of islands under the storms."),
    Look.DESERT: msg("Dunes and salt flats stretch from one horizon to the other."),
    Look.ICE: msg("A cracked shell of ice glitters in the light of a far sun."),
    Look.LAVA: msg("Rivers of molten rock glow through a black crust."),
    Look.GAS: msg("Bands of cloud circle a giant with no ground to stand on."),
    Look.MOON: msg("A small grey world, scarred by old impacts."),
    Look.STATION: msg("Docking lights blink along a slowly turning hull."),
    Look.BELT: msg("Rock and ice tumble along a wide orbit."),
    Look.NEBULA: msg("Veils of glowing gas dim the stars behind them."),
}


def place_card(campaign: Campaign, key: str, place_id: str, language: str) -> PlaceCard | None:
    """Of a system if `key` is GALAXY, else of a body in that system. None if the players don't know it."""
    if not place_id or not is_known(campaign, Mention(place_id) if key == GALAXY else Mention(key, place_id)):
        return None
    if key == GALAXY:
        return _system_card(campaign, campaign.atlas.galaxy.by_id[place_id], language)
    return _body_card(campaign, key, campaign.atlas.system_map(key).by_id[place_id], language)


def find_known_place(campaign: Campaign, typed: str) -> tuple[str, str]:
    """The map and the id of the system or world that was typed."""
    position = find_position(campaign.atlas, typed)
    system = campaign.atlas.galaxy.by_id.get(position.system or "")
    body = body_at(campaign.atlas, position)
    if (
        system
        and body
        and fold(body.name).replace(" ", "") == fold(typed).replace(" ", "")
        and fold(typed) != fold(system.name)
    ):
        place, mention = (system.id, body.id), Mention(system.id, body.id)
    else:
        place, mention = (GALAXY, position.system or ""), Mention(position.system or "")
    if system is None or not is_known(campaign, mention):
        raise BadInput(msg("The players know no place “{name}”.", name=typed))
    return place


def _system_card(campaign: Campaign, system: StarSystem, language: str) -> PlaceCard:
    worlds = [w for w in campaign.atlas.system_map(system.id).worlds if not is_secret(campaign, system.id, w)]
    main = next((world for world in worlds if world.main), None)
    facts = [msg("Star system"), *_region(campaign, system, language)]
    if worlds:
        facts.append(nmsg("{count} known world", "{count} known worlds", len(worlds)))
    if any(world.port for world in worlds):
        facts.append(msg("starport"))
    line = msg("The charts give this system a name, and little more.")
    if main is not None:
        line = msg("Its main world is {name}. {sight}", name=main.name, sight=_SIGHTS[main.look])
    text = campaign.atlas.galaxy.translated(system.description, language) if system.description else line
    return PlaceCard(system.name, Look.STAR, tuple(facts), text, picture=_picture(campaign, Tie(system.id)))


def _body_card(campaign: Campaign, key: str, body: Body, language: str) -> PlaceCard:
    facts = [LOOK_NAMES[body.look], *_habitability(campaign, key, body)]
    if body.main:
        facts.append(msg("main world"))
    if body.port:
        facts.append(msg("starport"))
    facts += _region(campaign, campaign.atlas.galaxy.by_id[key], language)
    line = _SIGHTS[body.look]
    if body.port:
        line = msg("{sight} The beacon of its starport guides ships in.", sight=line)
    text = campaign.atlas.system_map(key).translated(body.description, language) if body.description else line
    return PlaceCard(
        body.name, body.look, tuple(facts), text, body.port, _picture(campaign, Tie(key, body.id))
    )


def _picture(campaign: Campaign, place: Tie) -> Picture | None:
    handout = card_handout(campaign.handouts, place)
    return handout.picture if handout else None


def _habitability(campaign: Campaign, key: str, body: Body) -> list[Message]:
    """It takes a system scan, a visit or the GM's word, even for a world that is on every chart."""
    if body.id not in campaign.charted.get(key, ()):
        return []
    if body.is_habitable:
        return [msg("habitable")]
    return [msg("uninhabitable")] if body.kind in (BodyKind.PLANET, BodyKind.MOON) else []


def _region(campaign: Campaign, system: StarSystem, language: str) -> list[Message]:
    galaxy = campaign.atlas.galaxy
    region = galaxy.region_at(system.hex)
    return [msg("{name}", name=galaxy.translated(region.name, language))] if region else []
