"""Editing systems and bodies."""

from typing import Any

from attrs import evolve, frozen

from fernstern.campaign.commands.maps.edits.finding import fresh_id, index_of, map_of, replaced, system_map_of
from fernstern.campaign.commands.maps.log_lines import with_names_replaced
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import is_out_of_sight, keeping_listing, players_know
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.editing.checks import check_on_map, checked_name
from fernstern.rules.maps.editing.colouring import with_regions_following
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import PLANET_LOOKS, Look
from fernstern.rules.maps.model import MAX_SYSTEMS, Body, BodyKind, Galaxy, Map, Site, StarSystem, SystemMap
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def _kind_of(look: Look) -> BodyKind:
    return BodyKind.PLANET if look in PLANET_LOOKS else BodyKind(look.value)


def _with_sites(map_: Map, sites: tuple[Any, ...]) -> Map:
    return evolve(map_, systems=sites) if isinstance(map_, Galaxy) else evolve(map_, bodies=sites)


def _replacing(map_: Map, index: int, new: Site | None) -> Map:
    changed = _with_sites(map_, replaced(map_.sites, index, *filter(None, [new])))
    origin, hex_ = map_.sites[index].hex, new.hex if new else None
    if isinstance(map_, Galaxy) and isinstance(changed, Galaxy) and hex_ != origin:
        return with_regions_following(map_, changed, [(origin, hex_)])
    return changed


def _changing(campaign: Campaign, key: str, site: str, **changes: Any) -> Campaign:
    map_ = map_of(campaign, key)
    index = index_of(map_.sites, site)
    new = evolve(map_.sites[index], **changes)
    return (
        campaign
        if new == map_.sites[index]
        else with_changed_map(campaign, key, _replacing(map_, index, new))
    )


@stored("map_edits.sites.AddSite")
@frozen
class AddSite:
    """A system on the galaxy map, where `look` means nothing, or a body on a system map."""

    map: str
    name: str
    hex: Hex
    look: Look = Look.ROCK
    hidden: bool = False

    @property
    def label(self) -> Message:
        return msg("Add {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        map_, name = map_of(campaign, self.map), checked_name(self.name)
        check_on_map(map_, [self.hex])
        if len(map_.sites) >= MAX_SYSTEMS:
            raise Refusal(msg("A map holds at most {limit:number} places.", limit=MAX_SYSTEMS))
        site: StarSystem | Body
        if isinstance(map_, Galaxy):
            site = StarSystem(fresh_id(campaign, "system", map_.sites), name, self.hex, self.hidden)
        else:
            id_ = fresh_id(campaign, "body", map_.sites)
            site = Body(id_, name, self.hex, _kind_of(self.look), self.look, hidden=self.hidden)
        return with_changed_map(campaign, self.map, _with_sites(map_, (*map_.sites, site)))


@stored("map_edits.sites.MoveSite")
@frozen
class MoveSite:
    map: str
    site: str
    hex: Hex

    @property
    def label(self) -> Message:
        return msg("Move to hex {hex}", hex=str(self.hex))

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        check_on_map(map_of(campaign, self.map), [self.hex])
        return _changing(campaign, self.map, self.site, hex=self.hex)


@stored("map_edits.sites.RenameSite")
@frozen
class RenameSite:
    """A system keeps its map, and whatever was named after it follows.

    A secret's old name leaves the logbook.
    """

    map: str
    site: str
    name: str

    @property
    def label(self) -> Message:
        return msg("Rename to {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        map_, name = map_of(campaign, self.map), checked_name(self.name)
        site = map_.sites[index_of(map_.sites, self.site)]
        names = {site.name: name}
        if isinstance(map_, Galaxy) and name != site.name:
            old = campaign.atlas.system_map(self.site)
            new = _named_after(old, site.name, name)
            names = {was.name: now.name for was, now in zip(old.bodies, new.bodies, strict=True)} | names
            campaign = evolve(campaign, atlas=campaign.atlas.with_map(self.site, new))
        if not players_know(campaign, self.map) or is_out_of_sight(campaign, self.map, site):
            campaign = with_names_replaced(campaign, self.site if self.map == GALAXY else self.map, names)
        return _changing(campaign, self.map, self.site, name=name)


def _named_after(system: SystemMap, before: str, after: str) -> SystemMap:
    def following(name: str) -> str:
        return after + name.removeprefix(before) if f"{name} ".startswith(f"{before} ") else name

    bodies = tuple(evolve(body, name=following(body.name)) for body in system.bodies)
    return evolve(system, name=following(system.name), bodies=bodies)


@stored("map_edits.sites.AnnotateSite")
@frozen
class AnnotateSite:
    map: str
    site: str
    notes: str

    @property
    def label(self) -> Message:
        return msg("Change the notes")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return _changing(campaign, self.map, self.site, notes=self.notes)


@stored("map_edits.sites.DescribeSite")
@frozen
class DescribeSite:
    map: str
    site: str
    description: str

    @property
    def label(self) -> Message:
        return msg("Change the description")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return _changing(campaign, self.map, self.site, description=self.description)


@stored("map_edits.sites.SetHabitable")
@frozen
class SetHabitable:
    map: str
    site: str
    habitable: bool

    @property
    def label(self) -> Message:
        return msg("Change a body")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        system_map_of(campaign, self.map)  # Refuses the galaxy, which has no bodies.
        return _changing(campaign, self.map, self.site, habitable=self.habitable)


@stored("map_edits.sites.ChangeBody")
@frozen
class ChangeBody:
    """A system has one main world at most, and a star is neither that nor a port."""

    map: str
    site: str
    look: Look
    main: bool
    port: bool

    @property
    def label(self) -> Message:
        return msg("Change a body")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        system, world = system_map_of(campaign, self.map), self.look is not Look.STAR
        index, main = index_of(system.bodies, self.site), self.main and world
        body = evolve(
            system.bodies[index],
            kind=_kind_of(self.look),
            look=self.look,
            main=main,
            port=self.port and world,
        )
        if body.port != system.bodies[index].port:
            campaign = keeping_listing(campaign, self.map, system.bodies[index])
        others = tuple(evolve(other, main=other.main and not main) for other in system.bodies)
        return with_changed_map(campaign, self.map, evolve(system, bodies=replaced(others, index, body)))


@stored("map_edits.sites.DeleteSite")
@frozen
class DeleteSite:
    map: str
    site: str

    @property
    def label(self) -> Message:
        return msg("Delete a place")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        map_ = map_of(campaign, self.map)
        return with_changed_map(campaign, self.map, _replacing(map_, index_of(map_.sites, self.site), None))
