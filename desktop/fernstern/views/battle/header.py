"""Above the board: the round, the rule system's extras, and what concerns the whole fight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from fernstern.campaign.commands.aftermath import EndBattle
from fernstern.campaign.commands.battle import ShowBattle
from fernstern.language import render, tr
from fernstern.models.battle import BattleModel
from fernstern.rules.fights import AnyFightState
from fernstern.views.battle.front import Words
from fernstern.views.battle.part import BattlePart
from fernstern.views.forecast import FORECAST_KEY
from fernstern.views.widgets.buttons import action, button, tool_button
from fernstern.views.widgets.labels import Label, set_tip
from fernstern.views.widgets.layouts import row


def fight_menu_button(battles: BattleModel, name: str, fill: Callable[[QMenu, Any], None]) -> QPushButton:
    """`fill` gets the battle from before any order that waits for dice."""
    result = button(name, role="small")
    result.setStyleSheet("QPushButton { padding-right: 14px; }")
    result.setAccessibleName(name)
    menu = QMenu(result)

    def refill() -> None:
        menu.clear()
        if fight := battles.model.campaign.fight:
            fill(menu, fight.battle)

    menu.aboutToShow.connect(refill)
    result.setMenu(menu)
    return result


class BattleHeader(BattlePart):
    sheet_wanted = Signal()
    join_wanted = Signal()

    def __init__(self, battles: BattleModel, words: Words, extras: QWidget) -> None:
        super().__init__(battles)
        self.round = Label(role="big")
        self.on_table = action(
            self, tr("Show the fight on the table"), self._show_on_table, icon="table", checked=True
        )
        self._sheet = action(self, render(words.sheet), self.sheet_wanted.emit, "Ctrl+E", icon="sheet")
        self._join = action(self, render(words.join), self.join_wanted.emit, icon="join")
        self._forecast = action(self, tr("Forecast"), self._open_forecast, FORECAST_KEY, icon="forecast")
        self.addActions([self._sheet, self._forecast])
        self.more = fight_menu_button(battles, tr("This fight"), self._offer_more)
        tools = row(*map(tool_button, (self._sheet, self._join, self._forecast, self.on_table)), spacing=2)
        line = row(self.round, 4, extras, tools, self.more, spacing=6, margins=(12, 6, 12, 6))
        line.setStretchFactor(extras, 1)
        self.setLayout(line)

    def refresh(self, battle: AnyFightState) -> None:
        fight = self.battles.model.campaign.fight
        self.round.setText(tr("Round {round}", round=max(battle.round, 1)))
        set_tip(self.round, battle.name)
        self.on_table.setChecked(fight is None or fight.on_table)
        # During the opening rolls there is no fight to change yet.
        for each in (self.more, self.on_table, self._sheet, self._join, self._forecast):
            each.setEnabled(fight is not None)

    def _show_on_table(self) -> None:
        self.battles.model.run(ShowBattle(self.on_table.isChecked()))

    def _offer_more(self, menu: QMenu, battle: AnyFightState) -> None:
        model, orders = self.battles.model, self.battles.system.orders
        for side in battle.sides:
            switch = partial(self.battles.give, orders.side_dice(side.id, not side.by_hand))
            menu.addAction(
                action(menu, tr("Real dice for: {side}", side=side.name), switch, checked=side.by_hand)
            )
        menu.addSeparator()
        for side in battle.sides:
            hand_over = partial(self.battles.give, orders.hand_over(side.id, not side.handed_over))
            text = tr("Automatic pilots for: {side}", side=side.name)
            menu.addAction(action(menu, text, hand_over, checked=side.handed_over))
        menu.addSeparator()
        menu.addActions([self._sheet, self._join, self._forecast, self.on_table])
        menu.addAction(action(menu, tr("Save the recording…"), self._save_recording))
        menu.addSeparator()
        for end in (EndBattle(), EndBattle(carry_back=False)):
            menu.addAction(action(menu, render(end.label), partial(model.run, end)))

    def _open_forecast(self) -> None:
        from fernstern.views.forecast.window import show_forecast

        show_forecast(self, self.battles.matchup, self.battles.changed)

    def _save_recording(self) -> None:
        from fernstern.views.tutorial.files import save_recording

        save_recording(self.battles.model, self)
