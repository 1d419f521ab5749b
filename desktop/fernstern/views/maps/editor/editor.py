"""The editor's own state: the tool, the selection and the drag. None of it is a step to undo."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.maps.edits.areas import DeleteRegion
from fernstern.campaign.commands.maps.edits.paths import DeletePath
from fernstern.campaign.commands.maps.edits.rims import ReshapeRim
from fernstern.campaign.commands.maps.edits.sites import DeleteSite
from fernstern.campaign.state import Command
from fernstern.language import current_language
from fernstern.models.kit.changes import announce
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import Body, Galaxy, Map, PsiPath, Region, StarSystem
from fernstern.views.drawing.canvas.layers.sketch import Sketch

Thing = StarSystem | Body | PsiPath | Region | RimEntry


class Mode(Enum):
    SELECT = auto()
    PLACE = auto()
    PATH = auto()
    REGION = auto()
    RIM = auto()
    NO_GO = auto()
    FOG = auto()


class Pick(NamedTuple):
    """Names a thing across changes: a site or a path by id, a region by number, or a hex of the rim."""

    site: str | None = None
    path: str | None = None
    region: int | None = None
    rim: Hex | None = None


class Editor(QObject):
    changed = Signal()
    """The tool or the selection."""
    tool_chosen = Signal()
    sketched = Signal()
    added = Signal()
    """Something new is selected, and wants a name."""

    def __init__(self, planning: PlanningModel, parent: QObject) -> None:
        super().__init__(parent)
        self.planning, self.model = planning, planning.model
        self.mode, self.pick = Mode.SELECT, Pick()
        self.look, self.start_hidden = Look.ROCK, False
        self.brush, self.erasing = 1, False
        self.covering = False
        self.fog_brush: int | None = 1
        """None takes whole regions."""
        self.dragged: Sketch | None = None
        self.key = planning.key
        planning.changed.connect(self._follow_the_map)
        self.model.replaced.connect(self.deselect)

    @property
    def map(self) -> Map:
        return self.planning.map

    @property
    def modes(self) -> tuple[Mode, ...]:
        if isinstance(self.map, Galaxy):
            return Mode.SELECT, Mode.PLACE, Mode.PATH, Mode.REGION, Mode.NO_GO, Mode.FOG
        return Mode.SELECT, Mode.PLACE, Mode.RIM, Mode.NO_GO

    @property
    def selected(self) -> Thing | None:
        map_, pick = self.map, self.pick
        if pick.site is not None:
            return map_.by_id.get(pick.site)
        if not isinstance(map_, Galaxy):
            return next((entry for entry in map_.entries if entry.hex == pick.rim), None)
        if pick.region is not None:
            return map_.regions[pick.region] if pick.region < len(map_.regions) else None
        return next((path for path in map_.paths if path.id == pick.path), None)

    @property
    def sketch(self) -> Sketch | None:
        thing = self.selected
        if self.dragged or thing is None or isinstance(thing, Region):
            return self.dragged
        return Sketch(line=thing.hexes) if isinstance(thing, PsiPath) else Sketch(marked=thing.hex)

    def translated(self, text: str) -> str:
        return self.map.translated(text, current_language())

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.tool_chosen.emit()
        self.select(self.pick if mode is Mode.SELECT and self.pick.rim is None else Pick())

    def select(self, pick: Pick) -> None:
        self.pick = pick
        announce(self.changed)
        self.sketched.emit()

    def deselect(self) -> None:
        self.select(Pick())

    def show_drag(self, sketch: Sketch | None) -> None:
        self.dragged = sketch
        self.sketched.emit()

    def select_new(self, pick: Pick) -> None:
        self.select(pick)
        self.added.emit()

    def run(self, command: Command, series: str | None = None) -> bool:
        """After a refusal, the forms go back to what is true."""
        done = self.model.run(command, series)
        if not done:
            announce(self.changed)
        return done

    def delete_selected(self) -> None:
        command: Command
        match self.selected, self.pick.region:
            case StarSystem() | Body() as site, _:
                command = DeleteSite(self.key, site.id)
            case PsiPath() as path, _:
                command = DeletePath(path.id)
            case RimEntry() as entry, _:
                command = ReshapeRim(self.key, entry.hex, None)
            case Region(), int(number):
                command = DeleteRegion(number)
            case _:
                return
        if self.run(command):
            self.deselect()

    def _follow_the_map(self) -> None:
        if self.key != self.planning.key:
            self.key, self.pick = self.planning.key, Pick()
            self.set_mode(self.mode if self.mode in self.modes else Mode.SELECT)
