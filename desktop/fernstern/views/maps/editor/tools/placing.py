"""Adding systems and bodies."""

from fernstern.campaign.commands.maps.edits.sites import AddSite
from fernstern.language import tr
from fernstern.language.places import look_name
from fernstern.rules.maps.editing.checks import numbered
from fernstern.rules.maps.model import Galaxy
from fernstern.views.drawing.canvas.canvas import Drag, Spot
from fernstern.views.maps.editor.editor import Pick
from fernstern.views.maps.editor.tools.base import Keys, MouseTool, shifted
from fernstern.views.maps.editor.tools.selecting import grip_site


class PlaceTool(MouseTool):
    @property
    def hint(self) -> str:
        return tr("Click a hex and type a name. Shift+click adds to a hex that is taken.")

    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        return None if shifted(keys) else grip_site(self.editor, spot)

    def click(self, spot: Spot, keys: Keys) -> None:
        editor = self.editor
        stem = tr("System") if isinstance(editor.map, Galaxy) else look_name(editor.look)
        name = numbered(stem, {site.name for site in editor.map.sites})
        if editor.run(AddSite(editor.key, name, spot.hex, editor.look, editor.start_hidden)):
            editor.select_new(Pick(site=editor.map.sites[-1].id))
