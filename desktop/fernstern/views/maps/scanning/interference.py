"""The fields for a scan's interference: weather, cover, rock and jamming."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from fernstern.language import render, tr
from fernstern.rules.starslayers.scanning import COVER_NAMES, Interference
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField


class InterferenceForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.weather = QCheckBox(tr("storm or nebula"))
        self.cover = ChoiceField(
            tr("Vegetation"), {cover: render(name) for cover, name in COVER_NAMES.items()}
        )
        self.rock = WholeField(tr("Metres of rock or steel"), 0, 999, " m")
        self.rock.setPrefix(tr("rock or steel") + " ")
        self.jammer = WholeField(tr("The target's jammer"), 0, 99)
        self.jammer.setPrefix(tr("jammer") + " −")
        self.jammer.setSpecialValueText(tr("no jammer"))
        self.setLayout(pairs(self.weather, self.cover, self.rock, self.jammer))
        for signal in (
            self.weather.toggled,
            self.cover.activated,
            self.rock.valueChanged,
            self.jammer.valueChanged,
        ):
            signal.connect(self.changed)
        for field in (self.rock, self.jammer):
            field.setKeyboardTracking(True)

    @property
    def interference(self) -> Interference:
        return Interference(
            self.weather.isChecked(), self.cover.choice, self.rock.value(), self.jammer.value()
        )


def pairs(*fields: QWidget) -> QGridLayout:
    """Two equal columns."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(6)
    for place, field in enumerate(fields):
        field.setMinimumWidth(90)
        grid.addWidget(field, *divmod(place, 2))
        grid.setColumnStretch(place % 2, 1)
    return grid
