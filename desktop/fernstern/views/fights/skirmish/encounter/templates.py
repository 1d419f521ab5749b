"""The buttons that add a unit from a template."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from fernstern.language import current_language, render, tr
from fernstern.rules.common.forms import Note
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Look
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.state import Scene, Unit
from fernstern.storage.fights.armoury import Template, armoury
from fernstern.views.drawing.hull_icon import HullIcon
from fernstern.views.kit import theme
from fernstern.views.kit.forms.captions import stand_in_marks
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row

_OURS = msg("The rule text has no such figures. This template is our stand-in.")


class WideButton(QPushButton):
    """A button that holds other widgets, and takes whatever width it is given."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self.setFixedHeight(height)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.minimumHeight())


def templates_of(mechanics: AnyMechanics, scene: Scene) -> list[tuple[Template, Look]]:
    return [
        (each, mechanics.look(Unit(id="", name=each.name, side="", sheet=each.sheet), scene))
        for each in armoury(mechanics.id, current_language()).templates.values()
    ]


def _tile(template: Template, look: Look) -> QPushButton:
    tile, label = WideButton(32), Label(template.name, wrap=True)
    label.setFont(theme.font(12))
    tile.setLayout(row(HullIcon(24, look.hull), label, spacing=2, margins=(3, 0, 2, 0)))
    tile.setAccessibleName(tr("Add {name}", name=template.name))
    gauges = (f"{render(gauge.name)} {gauge.most}" for gauge in look.gauges)
    set_tip(tile, "\n".join((tile.accessibleName(), render(look.kind), *gauges, render(_OURS))))
    return tile


def template_tiles(
    templates: Sequence[tuple[Template, Look]], pick: Callable[[Template], None]
) -> QGridLayout:
    tiles = QGridLayout()
    tiles.setSpacing(4)
    for place, (template, look) in enumerate(templates):
        tile = _tile(template, look)
        tile.clicked.connect(lambda _=False, template=template: pick(template))
        tiles.addWidget(tile, *divmod(place, 2))
        tiles.setColumnStretch(place % 2, 1)
    return tiles


def template_box(templates: Sequence[tuple[Template, Look]], pick: Callable[[Template], None]) -> QWidget:
    """The tiles under a caption that marks them as ours."""
    caption = row(Label(tr("Templates"), "fine"), *stand_in_marks(Note(stand_in=True)), STRETCH, spacing=4)
    return framed(column(caption, template_tiles(templates, pick), spacing=4))
