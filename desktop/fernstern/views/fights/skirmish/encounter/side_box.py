"""One side of an encounter, with its units and the templates that add more."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QPushButton, QWidget

from fernstern.language import current_language, render, tr
from fernstern.rules.common.forms import PLAIN, Note
from fernstern.rules.fights.board import Piece
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Look
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.state import Scene, Unit
from fernstern.storage.fights.armoury import Template, armoury
from fernstern.views.drawing.board.ink import COLOURS
from fernstern.views.drawing.board.silhouettes import paint_silhouette
from fernstern.views.fights.skirmish.encounter.unit_form import NameControl
from fernstern.views.kit import theme
from fernstern.views.kit.forms.controls import Control, Tick, stand_in_marks
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_OURS = msg("The rule text has no such figures. This template is our stand-in.")


class _Icon(QWidget):
    def __init__(self, size: int, silhouette: str = "") -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.silhouette, self.colour, self.ghostly = silhouette, theme.QUIET, False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre, radius = QRectF(self.rect()).center(), 0.45 * self.width()
            paint_silhouette(painter, self.silhouette, centre, radius, self.colour, ghostly=self.ghostly)


class _Slab(QPushButton):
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
    tile, label = _Slab(32), Label(template.name, wrap=True)
    label.setFont(theme.font(12))
    tile.setLayout(row(_Icon(20, look.silhouette), label, spacing=4, margins=(5, 0, 2, 0)))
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


class _UnitRow(_Slab):
    def __init__(self, box: "SideBox", id_: str) -> None:
        super().__init__(44)
        set_role(self, "card")
        self.setCheckable(True)
        self.clicked.connect(lambda: box.unit_picked.emit(id_))
        self._icon, self._name, self._kind = _Icon(28), ElidedLabel(), ElidedLabel(role="fine")
        self._hidden = QCheckBox(tr("Hidden"))
        set_tip(self._hidden, tr("The table shows nothing of it until it acts or you reveal it."))
        self._hidden.clicked.connect(lambda hidden: box.unit_hidden.emit(id_, hidden))
        self._copy = icon_button("copy", tr("Duplicate"), lambda: box.unit_copied.emit(id_))
        self._remove = icon_button("close", tr("Remove"), lambda: box.unit_removed.emit(id_))
        self._hidden.setFont(theme.font(12))
        second = row(self._kind, self._hidden, spacing=4)
        second.setStretch(0, 1)
        words = column(self._name, second, spacing=0, margins=(4, 4, 4, 4))
        line = row(self._icon, words, self._copy, self._remove, spacing=1, margins=(8, 0, 3, 0))
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_piece(self, piece: Piece, chosen: bool) -> None:
        icon = self._icon
        icon.silhouette, icon.colour, icon.ghostly = piece.silhouette, COLOURS[piece.tone], piece.dashed
        icon.update()
        self._name.setText(piece.name)
        self._kind.setText(render(piece.kind))
        self._hidden.setChecked(piece.dashed)
        self.setChecked(chosen)
        self.setAccessibleName(piece.name)
        self._copy.setAccessibleName(tr("Duplicate {name}", name=piece.name))
        self._remove.setAccessibleName(tr("Remove {name}", name=piece.name))


class SideBox(QFrame):
    side_edited = Signal(object, str)
    side_removed = Signal()
    template_picked = Signal(object)
    unit_picked = Signal(str)
    unit_hidden = Signal(str, bool)
    unit_copied = Signal(str)
    unit_removed = Signal(str)

    def __init__(self, side: Side, templates: Sequence[tuple[Template, Look]]) -> None:
        super().__init__()
        set_role(self, "floating")
        self._side = side
        name = NameControl(tr("Name of the side"))
        by_hand, friendly = Tick(tr("Rolls real dice"), PLAIN), Tick(tr("Figures on the table"), PLAIN)
        set_tip(by_hand, tr("You type in this side's dice. Otherwise the app rolls for it."))
        set_tip(friendly, tr("The players see this side's figures. Otherwise they see a rough condition."))
        automatic = Tick(tr("Automatic pilots"), PLAIN)
        set_tip(automatic, tr("In the fight, one key plays all the turns of this side."))
        self._controls: Mapping[str, Control] = {
            "name": name,
            "by_hand": by_hand,
            "friendly": friendly,
            "automatic": automatic,
        }
        for key, control in self._controls.items():
            control.proposed.connect(partial(self._propose, key))
        self._remove = icon_button("close", tr("Remove the side"), self.side_removed.emit)
        tiles = template_tiles(templates, self.template_picked.emit)
        self._empty = Label(tr("Nobody yet. Click a template above to add it."), "quiet", wrap=True)
        self._rows: dict[str, _UnitRow] = {}
        self._stack = column(spacing=4)
        switches = row(by_hand, friendly, spacing=4)
        switches.setStretch(0, 4)
        switches.setStretch(1, 5)
        ours = row(automatic, Label(tr("Templates"), "fine"), *stand_in_marks(Note(stand_in=True)), spacing=4)
        ours.setStretch(0, 1)
        # The units come last, so that no template moves away from under a second click.
        parts = (row(name, self._remove), switches, ours, tiles, self._empty, self._stack)
        self.setLayout(column(*parts, STRETCH, spacing=6, margins=10))

    def show_side(self, side: Side, pieces: Sequence[Piece], chosen: str | None, *, spare: bool) -> None:
        self._side = side
        self.setAccessibleName(side.name)
        for key, control in self._controls.items():
            control.show_value(side.handed_over if key == "automatic" else getattr(side, key), False)
        self._remove.setEnabled(spare)
        needed = tr("An encounter needs two different sides or more.")
        set_tip(self._remove, tr("Remove the side") if spare else needed)
        self._empty.setVisible(not pieces)
        if [piece.id for piece in pieces] != list(self._rows):
            old = self._rows
            self._rows = {p.id: old.pop(p.id) if p.id in old else _UnitRow(self, p.id) for p in pieces}
            for unit_row in old.values():
                self._stack.removeWidget(unit_row)
                unit_row.hide()
                unit_row.deleteLater()
            for unit_row in self._rows.values():
                self._stack.removeWidget(unit_row)
                self._stack.addWidget(unit_row)
        for piece in pieces:
            self._rows[piece.id].show_piece(piece, piece.id == chosen)

    def _propose(self, key: str, value: Any, _path: str) -> None:
        self.side_edited.emit(evolve(self._side, **{key: value}), key)
