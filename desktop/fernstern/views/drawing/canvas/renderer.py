"""Paints a scene with any painter. The order of the layers is here."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from fernstern.campaign.players.scene import Chart, Line, Scene, Token
from fernstern.language import tr
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.canvas.artwork import Artwork
from fernstern.views.drawing.canvas.camera import Camera, bounds_of
from fernstern.views.drawing.canvas.frame import Frame, Style
from fernstern.views.drawing.canvas.layers import marks, tokens
from fernstern.views.drawing.canvas.layers.backdrop import Backdrop
from fernstern.views.drawing.canvas.layers.courses import Course
from fernstern.views.drawing.canvas.layers.fog import fog_tints, no_go_tints
from fernstern.views.drawing.canvas.layers.grid import GridLines, write_numbers
from fernstern.views.drawing.canvas.layers.markers import Markers
from fernstern.views.drawing.canvas.layers.paths import Paths
from fernstern.views.drawing.canvas.layers.regions import Regions
from fernstern.views.drawing.canvas.layers.rim import Rim
from fernstern.views.drawing.canvas.layers.sketch import Sketch, paint_sketch, wash_tints
from fernstern.views.drawing.canvas.layers.tints import Tints
from fernstern.views.drawing.canvas.lettering import Typesetter
from fernstern.views.drawing.canvas.orbits import Orbits
from fernstern.views.drawing.canvas.pictures import gas_box, gas_order, paint_picture, sky_order
from fernstern.views.kit import theme

if TYPE_CHECKING:
    from fernstern.views.drawing.canvas.layers.underlay import UnderlayLayer


@frozen(kw_only=True)
class Overlay:
    """What only the GM's canvas adds to a scene."""

    hover: Hex | None = None
    preview: Line | None = None
    alternatives: tuple[Line, ...] = ()
    direct: Line | None = None
    origin: Hex | None = None
    target_marker: int | None = None
    via: tuple[Hex, ...] = ()
    avoid: tuple[Hex, ...] = ()
    meetings: tuple[tuple[Hex, str], ...] = ()
    reach: Area | None = None
    numbers: bool = False
    heat: bool = False
    sketch: Sketch | None = None


@frozen
class Motion:
    """How far the short animations have got, each from 0 to 1."""

    gliding: Collection[Token] = ()
    glide: float = 1
    pinged: Hex | None = None
    ping: float = 1
    art: float = 1


def _underlay_layer(chart: Chart) -> "UnderlayLayer | None":
    if chart.underlay is None:
        return None
    from fernstern.views.drawing.canvas.layers.underlay import UnderlayLayer

    return UnderlayLayer(chart, chart.underlay)


def _may_linger(old: Chart, new: Chart) -> bool:
    """Whether the old art may stand in for the new. It must not show what has just been hidden."""
    hidden_paths = {track.name for track in old.tracks} - {track.name for track in new.tracks}
    return (old.key, old.title) == (new.key, new.title) and not hidden_paths and not new.fog - old.fog


class MapRenderer:
    """Paints one chart, and keeps what it can between frames.

    It reuses from the renderer `before` it whatever an edit has left alone.
    """

    def __init__(self, chart: Chart, before: "MapRenderer | None" = None) -> None:
        self.chart: Chart = chart
        old = before if before and before.chart.grid == chart.grid else None
        self.bounds: QRectF = old.bounds if old else bounds_of(chart.grid)
        self.markers: Markers = Markers(chart, old.markers if old else None)
        self.written: list[tuple[str, QRectF]] = []
        """Each text of the last frame, and where it stands."""
        self.artwork: Artwork = old.artwork if old and _may_linger(old.chart, chart) else Artwork()
        self.is_rough = False
        """The last frame took a short cut, and is worth painting again once the camera rests."""
        self._sky, self._gas = sky_order(chart), gas_order(chart)
        self._typesetter: Typesetter = old._typesetter if old else Typesetter()
        self._backdrop: Backdrop = old._backdrop if old else Backdrop()
        self._grid: GridLines = old._grid if old else GridLines(chart.grid)
        regions = old._regions if old else None
        same_regions = old is not None and old.chart.shades == chart.shades
        self._regions: Regions = regions if regions and same_regions else Regions(chart, regions)
        self._tracks: Paths = old._tracks if old and old.chart.tracks == chart.tracks else Paths(chart)
        self._rim, self._orbits = Rim(chart), Orbits(chart)
        self._no_go: Tints = no_go_tints(chart, old._no_go if old else None)
        self._fog: Tints = fog_tints(chart, old._fog if old else None)
        self._underlay = _underlay_layer(chart)
        self._reach: tuple[Area | None, Tints] | None = None
        self._wash: Tints | None = None
        self._courses: list[Course] = []
        self._ground_key: object = None
        self._ground: QPixmap | None = None
        self._deliveries = self.artwork.deliveries
        self._fading: QPixmap | None = None
        """The ground as it was before the last art arrived."""

    def paint(
        self, painter: QPainter, camera: Camera, style: Style, scene: Scene, overlay: Overlay, motion: Motion
    ) -> None:
        frame = self._frame(painter, camera, style)
        self._paint_ground_or_its_copy(frame, overlay)
        if motion.art >= 1:
            self._fading = None
        elif self._fading is not None:
            painter.save()
            painter.setOpacity(1 - motion.art)
            painter.drawPixmap(QPointF(), self._fading)
            painter.restore()
        self._paint_figures(frame, scene, overlay, motion)
        self.written = frame.lettering.written

    def _frame(self, painter: QPainter, camera: Camera, style: Style) -> Frame:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        return Frame(painter, camera, self.chart.grid, style, self._typesetter)

    def _paint_ground_or_its_copy(self, frame: Frame, overlay: Overlay) -> None:
        """Paints the ground, from a copy once the camera rests, so that hovering and animations are cheap."""
        camera = frame.camera
        key = (camera, frame.style, frame.pixel_ratio, overlay.reach, overlay.heat)
        if self._deliveries != self.artwork.deliveries:
            self._deliveries, self._fading, self._ground = self.artwork.deliveries, self._ground, None
        if key != self._ground_key:
            self._ground_key, self._ground, self._fading = key, None, None
            self._paint_ground(frame, overlay, moving=True)
            return
        if self._ground is None:
            ratio = frame.pixel_ratio
            self._ground = QPixmap(int(camera.width * ratio) + 1, int(camera.height * ratio) + 1)
            self._ground.setDevicePixelRatio(ratio)
            self._ground.fill(theme.SPACE)
            with QPainter(self._ground) as painter:
                self._paint_ground(self._frame(painter, camera, frame.style), overlay, moving=False)
        frame.painter.drawPixmap(QPointF(), self._ground)

    def _paint_ground(self, frame: Frame, overlay: Overlay, *, moving: bool) -> None:
        self._backdrop.paint(frame, self.artwork.picture("sky", self._sky))
        gas = self.artwork.picture("gas", self._gas)
        self.is_rough = moving and gas is not None
        if gas:
            paint_picture(frame.painter, frame.to_pixels.mapRect(gas_box(self.bounds)), gas, rough=moving)
        if self._underlay:
            self._underlay.paint(frame)
        self._regions.paint(frame)
        self._no_go.paint(frame)
        self._grid.paint(frame, over_picture=self._underlay is not None)
        self._orbits.paint(frame)
        self._rim.paint(frame, overlay.heat)
        if overlay.reach is not None:
            if self._reach is None or self._reach[0] != overlay.reach:
                tints = Tints(self.chart.grid, [(overlay.reach, theme.faded(theme.PSI, 0.15))], border=1)
                self._reach = overlay.reach, tints
            self._reach[1].paint(frame)
        self._tracks.paint(frame, in_gas=self._gas is not None)
        self._fog.paint(frame)

    def _paint_figures(self, frame: Frame, scene: Scene, overlay: Overlay, motion: Motion) -> None:
        ring = max(frame.scale * (1.25 if self.chart.rim else 0.36), 9 * frame.style.weight)
        earlier, self._courses = self._courses, []
        chosen, direct, preview, *others = (
            self._course(line, earlier) if line else None
            for line in (scene.course, overlay.direct, overlay.preview, *overlay.alternatives)
        )
        target = scene.course.stretches[-1].hexes[-1] if scene.course else None

        if overlay.hover:
            marks.paint_hover(frame, overlay.hover)
        marks.paint_avoided(frame, overlay.avoid)
        marks.paint_waypoints(frame, overlay.via)
        for other in filter(None, (direct, *others)):
            other.paint_faintly(frame, theme.QUIET, 1.3)
        if preview:
            preview.paint_faintly(frame, theme.PSI, 2.4)
        if chosen:
            chosen.paint(frame)
        if scene.lit:
            marks.paint_lit(frame, scene.lit)
        if overlay.sketch and overlay.sketch.wash:
            self._wash = wash_tints(self.chart.grid, overlay.sketch, self._wash)
            self._wash.paint(frame)
        if overlay.sketch:
            paint_sketch(frame, overlay.sketch)
        self.markers.paint(frame, self.artwork, self._orbits.centre)

        # The map's own names ask for room first, so that none moves for a ship or a course.
        ships = [token.hex for token in scene.tokens]
        self._rim.write_labels(frame, overlay.heat)
        self._tracks.keep_labels_off(frame)
        self.markers.write_names(frame, dict.fromkeys(filter(None, (target, overlay.origin, *ships))), ring)
        self._tracks.write_names(frame)
        self._regions.write_names(frame)

        if target:
            order = overlay.target_marker
            point = frame.layout.centre(target) if order is None else self.markers.point_of(target, order)
            marks.paint_target(frame, frame.camera.to_screen(point), ring)
        berths = tokens.berths(frame, scene, set(filter(self.markers.any_in, ships)), ring, self.bounds)
        tokens.write_ship_names(frame, berths)
        marks.paint_meetings(frame, overlay.meetings, ring)
        marks.number_waypoints(frame, overlay.via)
        if chosen:
            chosen.write_times(frame, ring)
        if direct:
            words = tr(
                "direct: {time:duration} · {fuel:fuel}", time=direct.line.seconds, fuel=direct.line.fuel
            )
            direct.write_total(
                frame, words if direct.line.fuel else tr("direct: {time:duration}", time=direct.line.seconds)
            )
        if overlay.numbers:
            write_numbers(frame, self.chart.grid)

        for berth in berths:
            tokens.paint_ship(frame, berth, motion.glide if berth.token in motion.gliding else 1)
        if motion.pinged and motion.ping < 1:
            marks.paint_ping(frame, motion.pinged, motion.ping)

    def _course(self, line: Line, earlier: list[Course]) -> Course:
        course = next((c for c in earlier if c.line == line), None) or Course(self.chart.grid.layout, line)
        self._courses.append(course)
        return course
