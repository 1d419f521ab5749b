"""What the canvas keeps from one edit to the next must look like a fresh painting."""

from random import Random

import pytest
from attrs import evolve

from fernstern.campaign.players.scene import Chart, RegionShape, Scene
from fernstern.rules.maps.areas import Area, Grid, Span
from fernstern.views.drawing.canvas.view import MapView

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(("width", "height"), [(300, 300), (1000, 1000)], ids=["from afar", "from near"])
def test_areas_look_the_same_after_edits_as_drawn_anew(width, height):
    chance = Random(3)

    def patch():
        col, row = chance.randint(15, 30), chance.randint(15, 30)
        return Area.of_spans(Span(row + down, col, col + chance.randrange(9)) for down in range(5))

    def view_of(chart):
        view = MapView(Scene(chart))
        view.resize(width, height)
        return view

    chart = Chart("galaxy", "", Grid.rectangle(50, 50), ())
    edited = view_of(chart)
    for step in range(9):
        shades = [*chart.shades, RegionShape("", patch(), f"#{chance.randrange(2**24):06x}")]
        shades[0] = evolve(shades[0], area=shades[0].area ^ patch())
        if step % 3 == 2:
            del shades[1]
        chart = evolve(chart, shades=tuple(shades), no_go=chart.no_go ^ patch(), fog=chart.fog ^ patch())
        edited.show_scene(Scene(chart))
        if step != 4:
            assert edited.grab().toImage() == view_of(chart).grab().toImage()
