"""Hands the mouse to the editor's current tool."""

from fernstern.views.maps.editor.editor import Editor, Mode
from fernstern.views.maps.editor.tools.base import MouseTool
from fernstern.views.maps.editor.tools.painting import FogTool, NoGoTool, RegionTool
from fernstern.views.maps.editor.tools.paths import PathTool
from fernstern.views.maps.editor.tools.placing import PlaceTool
from fernstern.views.maps.editor.tools.rim import RimTool
from fernstern.views.maps.editor.tools.selecting import SelectTool

_TOOLS: dict[Mode, type[MouseTool]] = {
    Mode.SELECT: SelectTool,
    Mode.PLACE: PlaceTool,
    Mode.PATH: PathTool,
    Mode.REGION: RegionTool,
    Mode.RIM: RimTool,
    Mode.NO_GO: NoGoTool,
    Mode.FOG: FogTool,
}


def tool_of(editor: Editor) -> MouseTool:
    return _TOOLS[editor.mode](editor)
