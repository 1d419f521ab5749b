"""The field for one house rule, with its way back to the default."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QWidget

from fernstern.campaign.commands.house_rules import SetHouseRule
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.rulebook import Setting
from fernstern.rules.starslayers.house_rules.groups import HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Choice, Flag, Kind, Tenths, Whole
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, TenthsField, WholeField
from fernstern.views.kit.widgets.labels import set_role, set_tip

_WIDTH, _CELL_WIDTH = 112, 64


class _Field(NamedTuple):
    widget: QWidget
    show: Callable[[Setting], None]


def _unit(kind: Kind) -> str:
    if isinstance(kind, Whole):
        return render(evolve(kind.unit, arguments={"n": ""}))
    return " TE" if isinstance(kind, Tenths) else ""


def _field(kind: Kind, name: str, unit: str, choose: Callable[[Setting], None]) -> _Field:
    match kind:
        case Whole(least, most, scale=scale):
            whole = WholeField(name, least, most, unit)
            whole.valueChanged.connect(lambda value: choose(value * scale))
            return _Field(whole, lambda value: whole.show_value(min(max(int(value) // scale, least), most)))
        case Tenths(least, most):
            tenths = TenthsField(name, least, most, unit)
            tenths.valueChanged.connect(lambda: choose(tenths.tenths))
            return _Field(tenths, lambda value: tenths.show_tenths(int(value)))
        case Flag():
            box = QCheckBox()
            box.setAccessibleName(name)
            box.clicked.connect(lambda: choose(box.isChecked()))
            return _Field(box, lambda value: box.setChecked(bool(value)))
        case Choice(options):
            choice = ChoiceField(name, {option: render(label) for option, label in options.items()})
            choice.activated.connect(lambda: choose(choice.choice))
            return _Field(choice, lambda value: choice.show_choice(str(value)))


class Editor:
    """A `compact` field has neither unit nor arrows. `reset` is in view only while the rule is changed."""

    def __init__(self, model: CampaignModel, rule: HouseRule, *, compact: bool = False) -> None:
        self._model, self.rule = model, rule
        self._default = model.campaign.rules.book[rule.key]
        self._shown: Setting | None = None
        name, default = render(rule.label), rule.kind.worded(self._default)
        self.field, self._show = _field(rule.kind, name, "" if compact else _unit(rule.kind), self._choose)
        if isinstance(self.field, QAbstractSpinBox):
            self.field.setAlignment(Qt.AlignmentFlag.AlignRight)
            self.field.setGroupSeparatorShown(True)
            self.field.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
            self.field.setFixedWidth(_CELL_WIDTH if compact else _WIDTH)
            if compact:
                self.field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        if rule.reconstructed:
            origin = tr("Our reconstruction: {value}", value=default)
        else:
            origin = tr("In the book: {value}", value=default)
        allowed = tr("Possible: {allowed}", allowed=rule.kind.allowed)
        set_tip(self.field, f"{name}\n{origin}\n{allowed}")
        short = render(default).removesuffix(_unit(rule.kind) if compact else "")
        self.reset = button(f"↺ {short}", self._reset, "link")
        self.reset.setAccessibleName(tr("Reset {rule} to {value}", rule=rule.label, value=default))
        set_tip(self.reset, self.reset.accessibleName())

    @property
    def changed(self) -> bool:
        return self.rule.key in self._model.campaign.rules.house

    def refresh(self) -> None:
        value = self._model.campaign.rules[self.rule.key]
        if value != self._shown:
            self._shown = value
            self._show(value)
            set_role(self.field, "changed" if self.changed else "")
            self.reset.setVisible(self.changed)

    def _choose(self, value: Setting) -> None:
        self._model.run(SetHouseRule(self.rule.key, value), series=f"house rule {self.rule.key}")

    def _reset(self) -> None:
        self.field.setFocus()
        self._model.run(SetHouseRule(self.rule.key, self._default))
