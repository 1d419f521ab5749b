"""Every rule and price that the GM can change, as cards in as many columns as fit."""

from itertools import pairwise

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from fernstern.campaign.commands.house_rules import ResetHouseRules
from fernstern.language import ntr, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.names import fold
from fernstern.rules.starslayers.house_rules.registry import GROUPS
from fernstern.views.house_rules.card import Card, RuleRow
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.labels import ElidedLabel, Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, scrolling
from fernstern.views.kit.widgets.search import SearchField

_CARD_WIDTH, _GAP, _MARGIN = 440, 12, 16


class HouseRulesPage(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.search = SearchField(tr("Search the rules"), self)
        self.only_changed = QCheckBox(tr("Only changed"))
        self.only_ours = QCheckBox(tr("Only reconstructed"))
        self.summary = ElidedLabel(role="quiet")
        reset = CommandButton(model, tr("Reset all"), ResetHouseRules)
        bar = row(
            self.search, self.only_changed, self.only_ours, spacing=12, margins=(_MARGIN, 12, _MARGIN, 12)
        )
        bar.addStretch()
        bar.addWidget(self.summary)
        bar.addWidget(reset)
        self._nothing = Label(tr("No rule matches."), "quiet")
        self._columns = row(spacing=_GAP)
        self._area = scrolling(
            column(self._nothing, self._columns, STRETCH, margins=(_MARGIN, 0, _MARGIN, _MARGIN))
        )
        self.setLayout(column(bar, self._area, spacing=0))
        self.setFocusProxy(self.search)

        self._cards = [Card(model, group) for group in GROUPS]
        for card in self._cards:
            card.setParent(self._area.widget())
        self._matching: list[Card] = []
        self.editors = {e.rule.key: e for card in self._cards for each in card.entries for e in each.editors}
        for signal in (self.search.textChanged, self.only_changed.toggled, self.only_ours.toggled):
            signal.connect(self._filter)
        follow(self, self._refresh, model.changed)

    def _refresh(self) -> None:
        for editor in self.editors.values():
            editor.refresh()
        count = len(self._model.campaign.rules.house)
        changed = ntr("{count} value changed", "{count} values changed", count)
        self.summary.setText(changed if count else tr("Changes are saved with this campaign."))

    def _filter(self) -> None:
        """Not after each edit: a row must not vanish from under the GM's hand."""
        words = fold(self.search.text()).split()

        def wanted(entry: RuleRow) -> bool:
            return (
                all(word in entry.words for word in words)
                and (entry.changed or not self.only_changed.isChecked())
                and (entry.reconstructed or not self.only_ours.isChecked())
            )

        self._matching = [card for card in self._cards if card.show_only(wanted)]
        self._nothing.setVisible(not self._matching)
        self._arrange()

    @property
    def _fitting(self) -> int:
        return max((self.width() - 2 * _MARGIN) // _CARD_WIDTH, 1)

    def _arrange(self) -> None:
        """Each card goes to the column that is shortest so far."""
        while (old := self._columns.takeAt(0)) and (layout := old.layout()):
            while layout.takeAt(0):
                pass
            layout.deleteLater()
        stacks: list[list[Card]] = [[] for _ in range(self._fitting)]
        for card in self._matching:
            min(stacks, key=lambda stack: sum(c.heightForWidth(_CARD_WIDTH) for c in stack)).append(card)
        for stack in stacks:
            self._columns.addLayout(column(*stack, STRETCH, spacing=_GAP), 1)
        for card in self._cards:
            card.setVisible(card in self._matching)
        editors = [e for stack in stacks for card in stack for each in card.entries for e in each.editors]
        for first, second in pairwise(widget for e in editors for widget in (e.field, e.reset)):
            QWidget.setTabOrder(first, second)

    def showEvent(self, event: QShowEvent) -> None:
        self._filter()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitting != self._columns.count():
            self._arrange()
