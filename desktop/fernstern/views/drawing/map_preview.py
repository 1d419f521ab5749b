"""A look at a map that is in no campaign yet."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.charts import whole_chart
from fernstern.campaign.players.scene import Chart, Scene
from fernstern.language import current_language, tr
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.model import Map
from fernstern.views.drawing.canvas.canvas import MapCanvas
from fernstern.views.drawing.canvas.renderer import Overlay

_NOTHING = Scene(Chart("", "", Grid.rectangle(1, 1)))


class MapPreview(MapCanvas):
    """Fitted at first. The wheel zooms, dragging pans, and Home fits it again."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(_NOTHING, parent)
        self.setAccessibleName(tr("Preview of the map"))
        self.setMinimumSize(320, 240)

    def show_map(self, map_: Map, overlay: Overlay | None = None) -> None:
        self.show_scene(Scene(whole_chart(map_, current_language())), overlay)
        self.frame(None, smoothly=False)

    def clear(self) -> None:
        self.show_scene(_NOTHING)
