"""What the ship detects of one thing, and the grid scan, which shares its scanner and interference."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from fernstern.campaign.commands.fleet.ships import EditOutfit
from fernstern.campaign.commands.travel.scanning import GridScan, Scan
from fernstern.campaign.travel.contacts import earlier_scan
from fernstern.language import formats, render, tr
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import msg
from fernstern.rules.starslayers import scanning
from fernstern.rules.starslayers.scanning import Range, Sighting
from fernstern.rules.starslayers.ships.ship import Scanner, Size
from fernstern.rules.starslayers.ships.words import SCANNER_NAMES
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.labels import Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.maps.scanning.interference import InterferenceForm, pairs
from fernstern.views.maps.scanning.listening import ListeningSection

_SIZES = {
    Size.A: msg("A: person, boulder"),
    Size.B: msg("B: fighter, house"),
    Size.C: msg("C: freighter, peak"),
    Size.D: msg("D: starship, city"),
}


class DetectionSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.setting = ChoiceField(
            tr("Setting of the scan"), {False: tr("in open space"), True: tr("on a body")}
        )
        set_tip(self.setting, tr("It is on a body if the scanner or the target is."))
        self.range: ChoiceField[Range] = ChoiceField(tr("Range"))
        self.size_class = ChoiceField(
            tr("Size of the target"), {size: render(name) for size, name in _SIZES.items()}
        )
        self.size_class.show_value(Size.C)
        self.scanner = ChoiceField(
            tr("Scanner"), {kind: render(name) for kind, name in SCANNER_NAMES.items()}
        )
        self.scanner.show_value(Scanner.TEC)
        self.jamming = QCheckBox(tr("Own jammer on"))
        self.jamming.clicked.connect(self._jam)
        self.noise = InterferenceForm()
        self._noise_fold = Fold(tr("Interference"), lambda: self.noise)
        self.area = ChoiceField(
            tr("Area to scan"), {area: render(name) for area, name in scanning.AREA_NAMES.items()}
        )
        self.grid_time = Label(role="quiet", wrap=True)
        self.grid_button = CommandButton(model, tr("Scan the area"), self._grid_scan, "small")
        areas = row(self.area, self.grid_button, spacing=6)
        areas.setStretch(0, 1)
        grid = framed(column(areas, self.grid_time, spacing=5))

        self.verdicts = {active: Label(wrap=True) for active in (False, True)}
        self.buttons = {
            a: CommandButton(model, tr("Roll"), partial(self._scan, a), "small") for a in self.verdicts
        }
        self.setLayout(
            column(
                row(heading(tr("What it detects")), STRETCH, self.jamming),
                pairs(self.setting, self.range, self.size_class, self.scanner),
                framed(self._modes(), "card"),
                self._noise_fold,
                Fold(tr("Grid scan"), lambda: grid),
                Fold(tr("Listen in"), lambda: ListeningSection(model)),
                spacing=6,
            )
        )
        for field in (self.setting, self.range, self.size_class, self.scanner, self.area):
            field.activated.connect(self._refresh)
        self.noise.changed.connect(self._refresh)
        self._offer_ranges()
        self.range.show_value(Range.SPACE_DAY)
        follow(self, self._refresh, model.changed)

    def _modes(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(10, 6, 6, 6)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        for active, name in ((False, tr("Passive")), (True, tr("Active"))):
            self.buttons[active].setAccessibleName(tr("Active scan") if active else tr("Passive scan"))
            grid.addWidget(Label(name, "quiet"), active, 0)
            grid.addWidget(self.verdicts[active], active, 1)
            grid.addWidget(self.buttons[active], active, 2, Qt.AlignmentFlag.AlignVCenter)
        return grid

    def _offer_ranges(self) -> None:
        bands = scanning.ON_A_BODY if self.setting.choice else scanning.IN_SPACE
        self.range.offer({range_: render(band.name) for range_, band in bands.items()})

    @property
    def _sighting(self) -> Sighting:
        return Sighting(
            self.range.choice, self.size_class.choice, self.scanner.choice, self.noise.interference
        )

    def _scan(self, active: bool) -> Scan:
        return Scan(self._model.vessel.id, self._sighting, active)

    def _grid_scan(self) -> GridScan:
        return GridScan(self._model.vessel.id, self.area.choice, self.scanner.choice, self.noise.interference)

    def _jam(self, jamming: bool) -> None:
        vessel = self._model.vessel
        self._model.run(EditOutfit(vessel.id, evolve(vessel.ship.outfit, jamming=jamming)))

    def _refresh(self) -> None:
        self._offer_ranges()
        rules, ship, sighting = self._model.campaign.rules, self._model.vessel.ship, self._sighting
        value = scanning.scan_value(rules, ship, sighting.scanner, sighting.interference)
        self.jamming.setVisible(ship.outfit.jammer > 0)
        self.jamming.setChecked(scanning.is_jamming(ship))
        penalty = Value(sighting.interference.penalties(rules)).total
        self._noise_fold.set_title(
            f"{tr('Interference')} {formats.number(penalty) if penalty else ''}".strip()
        )
        for active in self.verdicts:
            self._show_verdict(active, value)

        self.grid_button.refresh()
        seconds, objection = self.area.choice.seconds(rules), self.grid_button.objection
        takes = tr(
            "Takes {time:duration}, with a check against {value:number}.", time=seconds, value=value.total
        )
        self.grid_time.setText(f"{takes} {render(objection)}" if objection else takes)
        set_tip(self.grid_time, working(value))

    def _show_verdict(self, active: bool, value: Value) -> None:
        rules, sighting, label = self._model.campaign.rules, self._sighting, self.verdicts[active]
        tip = ""
        if reason := scanning.why_undetected(self._model.vessel.ship, sighting, active=active):
            text, role = render(reason), "quiet"
        elif not scanning.needs_roll(rules, sighting, active=active):
            text, role = tr("Detected, without a roll"), "good"
        elif not active and earlier_scan(self._model.vessel, sighting, None):
            text, role = tr("Missed: no second try"), "quiet"
        elif active:
            text, role, tip = tr("Check against {value:number}", value=value.total), "psi", working(value)
        else:
            text, role, tip = (
                tr("One try against {value:number}", value=value.total),
                "warning",
                working(value),
            )
        label.setText(text)
        set_role(label, role)
        set_tip(label, tip)
        self.buttons[active].refresh()
