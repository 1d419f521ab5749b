"""A renderer that takes over from the one before an edit paints what a new one would."""

from random import Random

from attrs import evolve

from fernstern.campaign.players.scene import Chart, Marker, PathShape, RegionShape, Scene
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.canvas.view import MapView


def test_after_any_edit_the_picture_is_that_of_a_fresh_view(qtbot):
    chance = Random(3)

    def somewhere():
        return Hex(chance.randint(14, 19), chance.randint(14, 19))

    def view_of(chart):
        view = MapView(Scene(chart))
        qtbot.addWidget(view)
        view.resize(500, 500)
        return view

    chart = Chart("", "", Grid.rectangle(24, 20))
    edited = view_of(chart)
    for step in range(30):
        markers, index = list(chart.markers), chance.randint(0, len(chart.markers))
        added = [Marker(f"S{step}", somewhere(), Look.STAR) for _ in range(chance.randint(0, 3))]
        markers[index : index + chance.randint(0, 2)] = added
        chart = evolve(chart, markers=tuple(markers))
        if step % 7 == 0:
            track, area = PathShape("Path", (somewhere(), somewhere()), ""), Area.of([somewhere()])
            chart = evolve(chart, tracks=(track,), shades=(RegionShape("Region", area, ""),))
        edited.show_scene(Scene(chart))
        assert edited.grab().toImage() == view_of(chart).grab().toImage()
