"""Aligning the picture to the grid, by two clicks on it and the hexes that they are."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.maps.underlays import AlignPicture
from fernstern.campaign.parts.underlays import Anchor, Placement
from fernstern.language import tr
from fernstern.rules.maps.hexes import Point
from fernstern.rules.maps.places import typed_hex
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.layers.underlay import UnderlayLayer
from fernstern.views.drawing.canvas.view import MapView
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import TextField
from fernstern.views.kit.widgets.labels import Label, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.maps.surface import MapSurface

_LARGER_THAN_ANY_CANVAS = 16_000


class _Crosses(QWidget):
    """Marks the clicked points. It lies over the canvas, so it is painted whenever the map is.

    It shows the picture alone, whose hexes and their numbers cannot be read under a grid that is askew.
    """

    def __init__(self, canvas: MapView) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.points: list[Point] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(_LARGER_THAN_ANY_CANVAS, _LARGER_THAN_ANY_CANVAS)
        self.lower()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        chart, camera = self._canvas.scene.chart, self._canvas.camera
        with QPainter(self) as painter:
            if chart.underlay is not None:
                painter.fillRect(event.rect(), QColor(theme.SPACE))
                layer = UnderlayLayer(chart, chart.underlay)
                layer.paint_on(painter, camera.transform, self.devicePixelRatioF(), opacity=100)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(13, bold=True))
            for number, point in enumerate(self.points, start=1):
                centre = camera.to_screen(point)
                for colour, width in ((theme.SPACE, 4), (theme.AMBER, 1.6)):
                    painter.setPen(pen(colour, width))
                    for arm in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
                        painter.drawLine(centre + arm * 4, centre + arm * 15)
                painter.setBrush(QColor(theme.SPACE))
                painter.drawEllipse(centre + QPointF(18, -18), 9, 9)
                painter.drawText(centre + QPointF(14, -13), str(number))


class _HexRow(QFrame):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.hex = TextField(tr("Hex of point {number}", number=number))
        self.hex.setPlaceholderText(tr("7,13 or 0713"))
        self.setLayout(row(Label(str(number), "warning"), STRETCH, Label(tr("Hex"), "quiet"), self.hex))


class Aligner(QFrame):
    """The card that leads through aligning. It is in sight only while it has the map's clicks."""

    ended = Signal()

    def __init__(self, surface: MapSurface) -> None:
        super().__init__()
        self._surface, self._crosses = surface, _Crosses(surface.canvas)
        self._placement: Placement | None = None
        self._hint, self._rows = Label(wrap=True), (_HexRow(1), _HexRow(2))
        self._done = button(tr("Align"), self._align, "primary")
        buttons = framed(row(STRETCH, button(tr("Cancel"), self.stop), self._done))
        set_role(self, "prompt")
        self.setLayout(column(self._hint, *self._rows, buttons, margins=10))
        self.hide()
        surface.clicks_returned.connect(self.stop)
        follow(self, self._stop_if_moved, surface.planning.model.changed)

    def _placement_now(self) -> Placement | None:
        planning = self._surface.planning
        campaign = planning.model.campaign
        underlay = campaign.underlays.get(planning.key)
        return underlay.placement(campaign.atlas.map(planning.key).grid) if underlay else None

    def start(self) -> None:
        self._surface.borrow_clicks(None)
        self._placement, self._crosses.points = self._placement_now(), []
        self._surface.borrow_clicks(self._clicked)
        self._show_step()
        self._crosses.show()
        self.show()

    def stop(self) -> None:
        if self._placement is not None:
            self._placement = None
            self._surface.borrow_clicks(None)
            self._crosses.hide()
            self.hide()
            self._surface.setFocus()
            self.ended.emit()

    def _stop_if_moved(self) -> None:
        if self._placement != self._placement_now():
            self.stop()

    def _clicked(self, point: QPointF) -> None:
        points = self._crosses.points
        if len(points) == len(self._rows):
            nearer = min(points, key=lambda other: (QPointF(*other) - point).manhattanLength())
            points[points.index(nearer)] = (point.x(), point.y())
            self._crosses.update()
            return
        fields, guess = (
            self._rows[len(points)],
            self._surface.planning.map.grid.layout.hex_at(point.x(), point.y()),
        )
        points.append((point.x(), point.y()))
        fields.hex.setText(str(guess))
        self._show_step()
        fields.hex.setFocus()
        fields.hex.selectAll()

    def _show_step(self) -> None:
        count = len(self._crosses.points)
        hints = (
            tr("Click the centre of a hex in the picture, best near a corner. The wheel zooms."),
            tr("Type which hex that is. Then click the centre of one near the opposite corner."),
            tr("Type which hex that is, and align. Another click moves the nearer cross."),
        )
        self._hint.setText(hints[count])
        for index, fields in enumerate(self._rows):
            fields.setEnabled(index < count)
        self._done.setEnabled(count == len(self._rows))
        self._crosses.update()

    def _align(self) -> None:
        placement, planning = self._placement, self._surface.planning
        if placement is not None and self._done.isEnabled():
            anchors: list[Anchor] = []
            for point, fields in zip(self._crosses.points, self._rows, strict=True):
                if (hex_ := typed_hex(fields.hex.text())) is None:
                    self._hint.setText(tr("Type the hex as 7,13 or 0713."))
                    fields.hex.setFocus()
                    return
                anchors.append(placement.anchor(point, hex_))
            if planning.model.run(AlignPicture(planning.key, *anchors)):
                self.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.stop()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._align()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.stop()
