"""Selecting things, and moving them."""

from fernstern.campaign.commands.maps.edits.sites import MoveSite
from fernstern.language import tr
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, Site
from fernstern.views.drawing.canvas.canvas import Drag, Spot
from fernstern.views.drawing.canvas.layers.sketch import Sketch
from fernstern.views.maps.editor.editor import Editor, Pick
from fernstern.views.maps.editor.tools.base import EditingDrag, Keys, MouseTool
from fernstern.views.maps.editor.tools.paths import grip_path


class SiteDrag(EditingDrag):
    def __init__(self, editor: Editor, site: Site) -> None:
        super().__init__(editor, site.hex)
        self._site = site

    def moved(self, before: Hex) -> None:
        self.editor.show_drag(Sketch(marked=self.end, tether=self.start))

    def finish(self) -> None:
        self.editor.run(MoveSite(self.editor.key, self._site.id, self.end))


def grip_site(editor: Editor, spot: Spot) -> Drag | None:
    sites = editor.map.sites_at(spot.hex)
    if spot.marker >= len(sites):
        return None
    editor.select(Pick(site=sites[spot.marker].id))
    return SiteDrag(editor, sites[spot.marker])


class SelectTool(MouseTool):
    opens_systems = True

    @property
    def hint(self) -> str:
        if isinstance(self.editor.map, Galaxy):
            return tr("Click a system or a psi path to change it, and drag it to move it.")
        return tr("Click a body to change it, and drag it to move it.")

    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        return grip_site(self.editor, spot) or grip_path(self.editor, spot.hex)
