"""The choice between the four ways to lay out hexes."""

from fernstern.language import tr
from fernstern.rules.maps.hexes import Layout
from fernstern.views.kit.widgets.fields import ChoiceField


def layout_field(*, commits: bool = False) -> ChoiceField[Layout]:
    choices = {
        Layout.EVEN_Q: tr("Flat tops, even columns lower"),
        Layout.ODD_Q: tr("Flat tops, odd columns lower"),
        Layout.EVEN_R: tr("Pointy tops, even rows to the right"),
        Layout.ODD_R: tr("Pointy tops, odd rows to the right"),
    }
    return ChoiceField(tr("Grid"), choices, commits=commits)
