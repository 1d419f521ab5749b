"""Painting regions, no-go areas and the fog."""

from collections.abc import Callable, Iterable
from functools import partial

from fernstern.campaign.commands.maps.edits.areas import AddRegion, PaintNoGo, PaintRegion
from fernstern.campaign.commands.maps.fog import ShowClusters
from fernstern.language import tr
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.editing.checks import numbered
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Region
from fernstern.views.drawing.canvas.canvas import Drag, Spot
from fernstern.views.drawing.canvas.layers.sketch import Sketch
from fernstern.views.kit import theme
from fernstern.views.maps.editor.editor import Editor, Pick
from fernstern.views.maps.editor.tools.base import EditingDrag, Keys, MouseTool, shifted


class Stroke(EditingDrag):
    """`brush` is the rings of hexes that it covers."""

    def __init__(
        self, editor: Editor, start: Hex, brush: int, colour: str, use: Callable[[Area], object]
    ) -> None:
        super().__init__(editor, start)
        self._brush, self._colour, self._use = brush, colour, use
        self._area = Area()
        self._add(editor.map.grid.layout.ring(start, radius) for radius in range(brush))

    def moved(self, before: Hex) -> None:
        # A step to the next hex adds nothing but some of the brush's outermost ring.
        layout = self.editor.map.grid.layout
        self._add(layout.ring(centre, self._brush - 1) for centre in layout.line(before, self.end))

    def _add(self, rings: Iterable[Iterable[Hex]]) -> None:
        grid = self.editor.map.grid
        self._area |= Area.of(hex_ for ring in rings for hex_ in ring if hex_ in grid)
        self.editor.show_drag(Sketch(wash=self._area, colour=self._colour))

    def finish(self) -> None:
        self._use(self._area)


class RegionTool(MouseTool):
    @property
    def hint(self) -> str:
        return tr("Choose a region and paint its hexes. Shift erases.")

    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        editor = self.editor
        if editor.erasing != shifted(keys):
            return Stroke(editor, spot.hex, editor.brush, theme.QUIET, partial(self._paint, None))
        if isinstance(region := editor.selected, Region):
            return Stroke(
                editor,
                spot.hex,
                editor.brush,
                region.colour or theme.PSI,
                partial(self._paint, editor.pick.region),
            )
        return Stroke(editor, spot.hex, editor.brush, theme.PSI, self._add)

    def _paint(self, region: int | None, area: Area) -> None:
        self.editor.run(PaintRegion(region, tuple(area)))

    def _add(self, area: Area) -> None:
        regions = self.editor.model.campaign.atlas.galaxy.regions
        if self.editor.run(
            AddRegion(numbered(tr("Region"), {region.name for region in regions}), tuple(area))
        ):
            self.editor.select_new(Pick(region=len(regions)))


class NoGoTool(MouseTool):
    @property
    def hint(self) -> str:
        return tr("Paint the hexes that no route may enter. The players see them. Shift erases.")

    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        editor = self.editor
        erase = editor.erasing != shifted(keys)
        colour = theme.QUIET if erase else theme.RED
        return Stroke(
            editor,
            spot.hex,
            editor.brush,
            colour,
            lambda area: editor.run(PaintNoGo(editor.key, tuple(area), erase)),
        )


class FogTool(MouseTool):
    """The table learns of a stroke only when it ends, so Esc takes back a slip unseen."""

    @property
    def hint(self) -> str:
        if not self.editor.model.campaign.fog:
            return tr("With fog, the players see only clusters they have visited or been shown.")
        return tr("Paint the clusters to show or to cover. Shift does the opposite.")

    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        if not self.editor.model.campaign.fog:
            return None
        shown = self.editor.covering == shifted(keys)
        colour = theme.PSI if shown else theme.QUIET
        return Stroke(self.editor, spot.hex, self.editor.fog_brush or 1, colour, partial(self._paint, shown))

    def _paint(self, shown: bool, area: Area) -> None:
        if self.editor.fog_brush is None:
            stroke, covered = area, Area()
            for region in reversed(self.editor.model.campaign.atlas.galaxy.regions):
                # What lies under a later region is not seen as part of this one.
                if (visible := region.area - covered) & stroke:
                    area |= visible
                covered |= visible
        self.editor.run(ShowClusters(area, shown))
