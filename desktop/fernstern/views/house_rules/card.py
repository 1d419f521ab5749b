"""One group of house rules."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QWidget

from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.names import fold
from fernstern.rules.starslayers.house_rules.groups import Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Flag
from fernstern.views.house_rules.rule_field import RuleField
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row

_CENTRE = Qt.AlignmentFlag.AlignCenter
_MOST_ROOMY_COLUMNS = 2


class RuleRow(NamedTuple):
    """A rule, or a row of a grid: what the search shows or hides as one. `words` are folded."""

    widgets: list[QWidget]
    editors: list[RuleField]
    words: str

    @property
    def changed(self) -> bool:
        return any(editor.changed for editor in self.editors)

    @property
    def reconstructed(self) -> bool:
        return any(editor.rule.reconstructed for editor in self.editors)


class Card(QFrame):
    def __init__(self, model: CampaignModel, group: Group) -> None:
        super().__init__()
        set_role(self, "card")
        self._model, self._title = model, render(group.title)
        self.entries: list[RuleRow] = []
        self._grids: list[tuple[QWidget, list[RuleRow]]] = []
        parts = [self._grid(part) if isinstance(part, Grid) else self._rule(part) for part in group.parts]
        self.setLayout(column(Label(self._title, "title"), 2, *parts, spacing=6, margins=14))

    def show_only(self, wanted: Callable[[RuleRow], bool]) -> bool:
        """Returns whether anything is left."""
        for entry in self.entries:
            for widget in entry.widgets:
                widget.setVisible(wanted(entry))
        for frame, entries in self._grids:
            frame.setVisible(any(map(wanted, entries)))
        return any(map(wanted, self.entries))

    def _add(self, widgets: list[QWidget], editors: list[RuleField]) -> RuleRow:
        texts = [render(text) for e in editors for text in (e.rule.label, e.rule.note) if text]
        self.entries.append(RuleRow(widgets, editors, fold(" ".join([self._title, *texts]))))
        return self.entries[-1]

    def _rule(self, rule: HouseRule) -> QWidget:
        editor = RuleField(self._model, rule)
        caption = column(Label(render(rule.label), wrap=True), spacing=2)
        if small_print := _small_print(rule, rule.reconstructed):
            caption.addLayout(small_print)
        layout = row(caption, editor.reset, editor.field)
        layout.setStretch(0, 1)
        frame = framed(layout)
        self._add([frame], [editor])
        return frame

    def _grid(self, grid: Grid) -> QWidget:
        layout, entries = QGridLayout(), []
        frame = framed(layout)
        layout.setContentsMargins(0, 4, 0, 4)
        layout.setHorizontalSpacing(4)
        layout.setVerticalSpacing(6)
        layout.setColumnStretch(0, 1)
        for place, title in enumerate(grid.columns.values(), start=1):
            layout.addWidget(Label(render(title), "fine"), 0, place, _CENTRE)
        for number, rule in enumerate(grid.rows):
            compact = len(grid.columns) > _MOST_ROOMY_COLUMNS
            editors = {
                key: RuleField(self._model, cell, compact=compact) for key, cell in grid.cells(rule).items()
            }
            widgets = [
                Label(render(rule.label), wrap=True),
                *(_cell(editors.get(key)) for key in grid.columns),
            ]
            for place, widget in enumerate(widgets):
                layout.addWidget(widget, 1 + 2 * number, place)
            if small_print := _small_print(rule, any(e.rule.reconstructed for e in editors.values())):
                widgets.append(framed(small_print))
                layout.addWidget(widgets[-1], 2 + 2 * number, 0, 1, -1)
            entries.append(self._add(widgets, list(editors.values())))
        self._grids.append((frame, entries))
        return frame


def _cell(editor: RuleField | None) -> QWidget:
    if editor is None:
        dash = Label("–", "quiet")
        dash.setAlignment(_CENTRE)
        set_tip(dash, tr("The book has no such thing."))
        return dash
    layout = column(editor.field, editor.reset, STRETCH, spacing=2)
    if isinstance(editor.rule.kind, Flag):
        layout.setAlignment(editor.field, _CENTRE)
    return framed(layout)


def _small_print(rule: HouseRule, reconstructed: bool) -> QLayout | None:
    if not rule.note and not reconstructed:
        return None
    layout = row(spacing=6)
    if reconstructed:
        mark = Label(tr("reconstructed"), "ours")
        set_tip(mark, tr("The book leaves this open. The default is our reading, not the authors'."))
        layout.addWidget(mark, 0, Qt.AlignmentFlag.AlignTop)
    layout.addWidget(Label(render(rule.note) if rule.note else "", "fine", wrap=True), 1)
    return layout
