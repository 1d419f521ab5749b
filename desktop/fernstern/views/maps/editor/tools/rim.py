"""Reshaping a system's rim."""

from fernstern.campaign.commands.maps.edits.rims import ReshapeRim
from fernstern.language import tr
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import SystemMap
from fernstern.views.drawing.canvas.canvas import Drag, Spot
from fernstern.views.drawing.canvas.layers.sketch import Sketch
from fernstern.views.maps.editor.editor import Pick
from fernstern.views.maps.editor.tools.base import EditingDrag, Keys, MouseTool, shifted


class RimDrag(EditingDrag):
    def moved(self, before: Hex) -> None:
        self.editor.show_drag(Sketch(marked=self.end, tether=self.start))

    def finish(self) -> None:
        if self.end != self.start and self.editor.run(ReshapeRim(self.editor.key, self.start, self.end)):
            self.editor.select(Pick(rim=self.end))


class RimTool(MouseTool):
    @property
    def hint(self) -> str:
        return tr("Drag a hex of the rim to move it. Click a free hex to add it. Shift+click removes one.")

    def _on_rim(self, hex_: Hex) -> bool:
        map_ = self.editor.map
        return isinstance(map_, SystemMap) and any(entry.hex == hex_ for entry in map_.entries)

    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        if shifted(keys) or not self._on_rim(spot.hex):
            return None
        self.editor.select(Pick(rim=spot.hex))
        return RimDrag(self.editor, spot.hex)

    def click(self, spot: Spot, keys: Keys) -> None:
        editor = self.editor
        if self._on_rim(spot.hex):
            editor.run(ReshapeRim(editor.key, spot.hex, None))
        elif not shifted(keys) and editor.run(ReshapeRim(editor.key, None, spot.hex)):
            editor.select(Pick(rim=spot.hex))
