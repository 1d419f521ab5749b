"""Editing psi paths."""

from attrs import evolve, frozen

from fernstern.campaign.commands.maps.edits.finding import fresh_id, index_of, replaced
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.editing.checks import check_on_map, checked_colour, checked_name
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, PsiPath, joined
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def _unbroken(galaxy: Galaxy, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    if not hexes:
        raise Refusal(msg("A path needs at least one hex."))
    check_on_map(galaxy, hexes)
    return joined(galaxy.grid, list(hexes))


def _with_paths(campaign: Campaign, paths: tuple[PsiPath, ...]) -> Campaign:
    return with_changed_map(campaign, GALAXY, evolve(campaign.atlas.galaxy, paths=paths))


@stored("map_edits.paths.DrawPath")
@frozen
class DrawPath:
    name: str
    hexes: tuple[Hex, ...]
    hidden: bool = False

    @property
    def label(self) -> Message:
        return msg("Draw a psi path")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        galaxy = campaign.atlas.galaxy
        id_, hexes = fresh_id(campaign, "path", galaxy.paths), _unbroken(galaxy, self.hexes)
        path = PsiPath(id_, checked_name(self.name), hexes, hidden=self.hidden)
        return _with_paths(campaign, (*galaxy.paths, path))


@stored("map_edits.paths.ReroutePath")
@frozen
class ReroutePath:
    path: str
    hexes: tuple[Hex, ...]

    @property
    def label(self) -> Message:
        return msg("Reroute a psi path")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        galaxy = campaign.atlas.galaxy
        index = index_of(galaxy.paths, self.path)
        path = evolve(galaxy.paths[index], hexes=_unbroken(galaxy, self.hexes))
        return _with_paths(campaign, replaced(galaxy.paths, index, path))


@stored("map_edits.paths.DescribePath")
@frozen
class DescribePath:
    path: str
    name: str
    colour: str
    notes: str

    @property
    def label(self) -> Message:
        return msg("Change {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        paths = campaign.atlas.galaxy.paths
        index, name, colour = index_of(paths, self.path), checked_name(self.name), checked_colour(self.colour)
        path = evolve(paths[index], name=name, colour=colour, notes=self.notes)
        return _with_paths(campaign, replaced(paths, index, path))


@stored("map_edits.paths.DeletePath")
@frozen
class DeletePath:
    path: str

    @property
    def label(self) -> Message:
        return msg("Delete a psi path")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        paths = campaign.atlas.galaxy.paths
        return _with_paths(campaign, replaced(paths, index_of(paths, self.path)))
