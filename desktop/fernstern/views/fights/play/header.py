"""Above the board: the round, the rule system's extras, and what concerns the whole fight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import ShowFight
from fernstern.language import render, tr
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.state import AnyFightState
from fernstern.views.fights.forecast import FORECAST_KEY
from fernstern.views.fights.play import NOTES_KEY
from fernstern.views.fights.play.system_views import Words
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.widgets.buttons import action, button, tool_button
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import row

_WIDTH_FOR_ALL_TOOLS = 680


def fight_menu_button(fights: FightModel, name: str, fill: Callable[[QMenu, Any], None]) -> QPushButton:
    """A button with a menu. `fill` gets the fight from before any order that waits for dice."""
    result = button(name, role="small")
    result.setStyleSheet("QPushButton { padding-right: 14px; }")
    result.setAccessibleName(name)
    menu = QMenu(result)

    def refill() -> None:
        menu.clear()
        if fight := fights.model.campaign.fight:
            fill(menu, fight.state)

    menu.aboutToShow.connect(refill)
    result.setMenu(menu)
    return result


class FightHeader(QWidget):
    sheet_wanted = Signal()
    join_wanted = Signal()
    notes_wanted = Signal()
    closing_wanted = Signal()
    end_wanted = Signal()

    def __init__(self, fights: FightModel, words: Words, extras: QWidget) -> None:
        super().__init__()
        self.fights = fights
        self.round = Label(role="big")
        self.on_table = action(
            self, tr("Show the fight on the table"), self._show_on_table, icon="table", checked=True
        )
        self._sheet = action(self, render(words.sheet), self.sheet_wanted.emit, "Ctrl+E", icon="sheet")
        self._join = action(self, render(words.join), self.join_wanted.emit, icon="join")
        self._notes = action(self, tr("Notes"), self.notes_wanted.emit, NOTES_KEY, icon="notes")
        self._forecast = action(self, tr("Forecast"), self._open_forecast, FORECAST_KEY, icon="forecast")
        self.closing = action(self, tr("Closing sheet"), self.closing_wanted.emit)
        self._tools = [self._sheet, self._notes, self._join, self._forecast, self.on_table]
        self.addActions([self._sheet, self._notes, self._forecast])
        self.more = fight_menu_button(fights, tr("This fight"), self._offer_more)
        self._buttons = {each: tool_button(each) for each in self._tools}
        tools = row(*self._buttons.values(), spacing=2)
        line = row(self.round, 4, extras, tools, self.more, spacing=6, margins=(12, 6, 12, 6))
        line.setStretchFactor(extras, 1)
        self.setLayout(line)
        follow_value(self, lambda: fights.state, self._refresh, fights.changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the rarer tools are only in the menu."""
        for each in (self._join, self._forecast, self.on_table):
            self._buttons[each].setVisible(self.width() >= _WIDTH_FOR_ALL_TOOLS)

    def _refresh(self, state: AnyFightState) -> None:
        fight = self.fights.model.campaign.fight
        self.round.setText(tr("Round {round}", round=max(state.round, 1)))
        set_tip(self.round, state.name)
        self.on_table.setChecked(fight is None or fight.on_table)
        # During the opening rolls there is no fight to change yet.
        self.more.setEnabled(fight is not None)
        for each in self._tools:
            each.setEnabled(fight is not None)

    def _show_on_table(self) -> None:
        self.fights.model.run(ShowFight(self.on_table.isChecked()))

    def _offer_more(self, menu: QMenu, state: AnyFightState) -> None:
        model, orders = self.fights.model, self.fights.system.orders
        for side in state.sides:
            switch = partial(self.fights.give, orders.side_dice(side.id, not side.by_hand))
            menu.addAction(
                action(menu, tr("Real dice for: {side}", side=side.name), switch, checked=side.by_hand)
            )
        menu.addSeparator()
        for side in state.sides:
            hand_over = partial(self.fights.give, orders.hand_over(side.id, not side.handed_over))
            text = tr("Automatic pilots for: {side}", side=side.name)
            menu.addAction(action(menu, text, hand_over, checked=side.handed_over))
        menu.addSeparator()
        menu.addActions(self._tools)
        menu.addAction(action(menu, tr("Save the recording…"), self._save_recording))
        menu.addSeparator()
        discard = EndFight(carry_back=False)
        menu.addAction(self.closing)
        menu.addAction(action(menu, render(EndFight().label), self.end_wanted.emit))
        menu.addAction(action(menu, render(discard.label), partial(model.run, discard)))

    def _open_forecast(self) -> None:
        from fernstern.views.fights.forecast.window import show_forecast

        show_forecast(self, self.fights.matchup, self.fights.changed)

    def _save_recording(self) -> None:
        from fernstern.views.fights.tutorial.files import save_recording

        save_recording(self.fights.model, self)
