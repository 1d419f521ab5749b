"""The field for one house rule, with its way back to the default."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QWidget

from fernstern.campaign.commands.house_rules import SetHouseRule
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.rulebook import Setting
from fernstern.rules.starslayers.house_rules.groups import HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Choice, Days, Flag, Kind, Tenths, Whole
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import WHOLE, Part
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import DaysField, FlagField, TenthsField, WholeField
from fernstern.views.kit.widgets.labels import set_role, set_tip

_WIDTH, _CELL_WIDTH = 112, 64


def _unit(kind: Kind) -> str:
    if isinstance(kind, Whole):
        return render(evolve(kind.unit, arguments={"n": ""}))
    return " TE" if isinstance(kind, Tenths) else ""


def _bound(form: Form[Setting], kind: Kind, name: str, unit: str) -> QWidget:
    match kind:
        case Whole(least, most, scale=scale):
            in_units = Part(
                lambda value: min(max(value // scale, least), most), lambda _, shown: shown * scale
            )
            days = unit and isinstance(kind, Days)
            field = DaysField(name, least, most) if days else WholeField(name, least, most, unit)
            return form.bind(field, in_units, name)
        case Tenths(least, most):
            return form.bind(TenthsField(name, least, most, unit), WHOLE, name)
        case Flag():
            return form.bind(FlagField(name, labelled=False), WHOLE, name)
        case Choice(options):
            return form.choice(name, WHOLE, {option: render(label) for option, label in options.items()})


class RuleField:
    """A `compact` field has neither unit nor arrows. `reset` is in view only while the rule is changed."""

    def __init__(self, model: CampaignModel, rule: HouseRule, *, compact: bool = False) -> None:
        self._model, self.rule = model, rule
        self._default = model.campaign.rules.book[rule.key]
        self._shown: Setting | None = None
        name, default = render(rule.label), rule.kind.worded(self._default)
        self._form = Form.of_campaign(
            model, lambda: rule.key, lambda: model.campaign.rules[rule.key], partial(SetHouseRule, rule.key)
        )
        self.field = _bound(self._form, rule.kind, name, "" if compact else _unit(rule.kind))
        if isinstance(self.field, QAbstractSpinBox):
            self.field.setAlignment(Qt.AlignmentFlag.AlignRight)
            self.field.setGroupSeparatorShown(True)
            self.field.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
            self.field.setFixedWidth(_CELL_WIDTH if compact else _WIDTH)
            if compact:
                self.field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        elif isinstance(self.field, QComboBox):
            self.field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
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
            self._form.refresh()
            set_role(self.field, "changed" if self.changed else "")
            self.reset.setVisible(self.changed)

    def _reset(self) -> None:
        self.field.setFocus()
        self._model.run(SetHouseRule(self.rule.key, self._default))
