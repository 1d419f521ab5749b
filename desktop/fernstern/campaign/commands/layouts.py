"""Flat or pointy hexes."""

import cmath
import math

from attrs import evolve, frozen

from fernstern.campaign.remapping import with_changed_map
from fernstern.campaign.state import Campaign, Plan, Vessel
from fernstern.rules.areas import Area, Grid
from fernstern.rules.hexes import Hex, Layout
from fernstern.rules.maps import Galaxy, SystemMap, joined
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.questions import Asker


@frozen
class SetLayout:
    """On a galaxy everything keeps its column and row. A system is round, so it turns as a whole."""

    map: str
    layout: Layout

    @property
    def label(self) -> Message:
        return msg("Change the kind of hexes")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if not campaign.atlas.has(self.map):
            raise Refusal(msg("That system is no longer on the map."))
        map_ = campaign.atlas.map(self.map)
        if map_.grid.layout is self.layout:
            return campaign
        if any(vessel.voyage and vessel.voyage.course.map == self.map for vessel in campaign.vessels):
            raise Refusal(msg("A ship is under way on this map. Let it arrive first."))
        # Other hexes are neighbours now, so no route across them holds.
        shown = None if campaign.shown and campaign.shown.map == self.map else campaign.shown
        campaign = evolve(campaign, shown=shown, vessels=tuple(map(self._without_trail, campaign.vessels)))
        if isinstance(map_, Galaxy):
            grid = evolve(map_.grid, layout=self.layout)
            paths = tuple(evolve(path, hexes=joined(grid, list(path.hexes))) for path in map_.paths)
            return with_changed_map(campaign, self.map, evolve(map_, grid=grid, paths=paths))
        return self._with_turned_system(campaign, map_)

    def _without_trail(self, vessel: Vessel) -> Vessel:
        return (
            evolve(vessel, last_move=None)
            if vessel.last_move and vessel.last_move.map == self.map
            else vessel
        )

    def _with_turned_system(self, campaign: Campaign, system: SystemMap) -> Campaign:
        old, new, middle = system.grid.layout, self.layout, system.grid.middle
        turn = cmath.rect(1, math.radians(30 * (old.flat - new.flat)))

        def turned(hex_: Hex) -> Hex:
            offset = complex(*old.centre(hex_)) - complex(*old.centre(middle))
            point = complex(*new.centre(middle)) + offset * turn
            return new.hex_at(point.real, point.imag)

        for vessel in campaign.vessels:
            if vessel.position.system == self.map and vessel.position.hex:
                position = evolve(vessel.position, hex=turned(vessel.position.hex))
                campaign = campaign.with_vessel(evolve(vessel, position=position))
        changed = evolve(
            system,
            grid=Grid.disc(system.radius, new),
            bodies=tuple(evolve(body, hex=turned(body.hex)) for body in system.bodies),
            entries=tuple(evolve(entry, hex=turned(entry.hex)) for entry in system.entries),
            no_go=Area.of(map(turned, system.no_go)),
        )
        return with_changed_map(campaign.with_plan(self.map, Plan()), self.map, changed)
