"""Drawing and rerouting psi paths."""

from fernstern.campaign.commands.maps.edits.paths import DrawPath, ReroutePath
from fernstern.language import tr
from fernstern.rules.maps.editing.checks import numbered
from fernstern.rules.maps.editing.paths import Hexes, rerouted, traced
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, PsiPath
from fernstern.views.drawing.canvas.canvas import Drag, Spot
from fernstern.views.drawing.canvas.layers.sketch import Sketch
from fernstern.views.kit import theme
from fernstern.views.maps.editor.editor import Editor, Pick
from fernstern.views.maps.editor.tools.base import EditingDrag, Keys, MouseTool, shifted


class PathDrag(EditingDrag):
    """A drag that reroutes a `path` or, without one, draws a new one."""

    def __init__(self, editor: Editor, start: Hex, path: PsiPath | None) -> None:
        super().__init__(editor, start)
        self._path, self._grid = path, editor.map.grid
        self._trail: Hexes = (start,)

    @property
    def _hexes(self) -> Hexes:
        return rerouted(self._grid, self._path.hexes, self._trail) if self._path else self._trail

    def moved(self, before: Hex) -> None:
        self._trail = traced(self._grid, self._trail, self.end)
        self.editor.show_drag(Sketch(line=self._hexes, colour=theme.PSI))

    def finish(self) -> None:
        editor = self.editor
        if len(self._trail) == 1:
            return
        if self._path:
            editor.run(ReroutePath(self._path.id, self._hexes))
            return
        name = numbered(tr("Psi path"), {path.name for path in editor.model.campaign.atlas.galaxy.paths})
        if editor.run(DrawPath(name, self._hexes, editor.start_hidden)):
            editor.select_new(Pick(path=editor.model.campaign.atlas.galaxy.paths[-1].id))


def grip_path(editor: Editor, hex_: Hex) -> Drag | None:
    """Where paths cross, the selected one is meant."""
    paths = editor.map.paths_at(hex_) if isinstance(editor.map, Galaxy) else ()
    if not paths:
        return None
    path = next((path for path in paths if path.id == editor.pick.path), paths[-1])
    editor.select(Pick(path=path.id))
    return PathDrag(editor, hex_, path)


class PathTool(MouseTool):
    @property
    def hint(self) -> str:
        return tr(
            "Drag to draw a path. Drag a path's hex to bend it, or round to a later hex to redraw that "
            "stretch. Shift starts a new path on an old one."
        )

    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        if not shifted(keys) and (drag := grip_path(self.editor, spot.hex)):
            return drag
        self.editor.deselect()
        return PathDrag(self.editor, spot.hex, None)
