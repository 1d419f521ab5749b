"""The Table menu: the GM's controls for what the players see."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenu

from fernstern.campaign.players.cues import Motion
from fernstern.language import tr
from fernstern.models.table.model import TableMode
from fernstern.models.table.pace import Pace
from fernstern.rules.messages import msg
from fernstern.views.context import AppContext
from fernstern.views.kit.following import follow
from fernstern.views.kit.table_keys import TABLE_MENU
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.shell.curtain import Curtain
from fernstern.views.shell.handouts.controls import HandoutControls
from fernstern.views.table.window import ANY_MONITOR, IN_A_WINDOW

Choice = TypeVar("Choice", Pace, Motion)


class TableMenu(QMenu):
    def __init__(self, context: AppContext, parent: QMainWindow) -> None:
        super().__init__(tr("&Table"), parent)
        self.setObjectName(TABLE_MENU)
        self._context, table = context, context.table
        self.open = action(self, tr("Table window"), self._toggle_window, "F4", checked=False)
        self.modes = {
            mode: action(self, text, partial(table.set_mode, mode), key, checked=False)
            for mode, text, key in (
                (TableMode.LIVE, tr("Live"), "F5"),
                (TableMode.FREEZE, tr("Freeze"), "F6"),
                (TableMode.BLACKOUT, tr("Blackout"), "F7"),
            )
        }
        self.follow = action(self, tr("Follow my view"), self._toggle_following, "F8", checked=False)
        self.send = action(self, tr("Send my view once"), self._send_view, "F9")
        self.release = action(self, tr("Show where the action is"), table.show_the_action, "Shift+F9")
        self.turn = action(self, tr("Turn by a quarter"), self._turn)
        self.handouts = HandoutControls(context, parent)
        self.curtain = Curtain(context, parent)

        self.addAction(self.open)
        self.monitors = self.addMenu(tr("Monitor"))
        self.monitors.aboutToShow.connect(self._list_monitors)
        self.addAction(self.turn)
        self.addSeparator()
        self.addActions([*self.modes.values(), self.curtain.toggle])
        self.addSeparator()
        self.addActions([self.handouts.toggle, self.handouts.open_list])
        self.addSeparator()
        self.addActions([self.follow, self.send, self.release])
        self.addSeparator()
        self.addAction(action(self, tr("Skip ahead"), table.skip_beats, "F2"))
        self.addAction(action(self, tr("Play that again"), self._repeat, "F3"))
        paces = {Pace.SLOW: tr("Slow"), Pace.NORMAL: tr("Normal"), Pace.FAST: tr("Fast")}
        motions = {Motion.FULL: tr("Full"), Motion.CALM: tr("Calm"), Motion.OFF: tr("Off")}
        self.paces = self._setting(tr("Pace"), "table/pace", paces, table.pace, table.set_pace)
        self.motions = self._setting(tr("Motion"), "table/motion", motions, table.motion, table.set_motion)
        for each in self.actions():
            # They must work whichever of the app's windows has the keyboard.
            each.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.curtain.keys = [each for each in self.actions() if each is not self.handouts.open_list]
        follow(self, self._refresh, table.changed, context.placement.changed, always=True)

    def _setting(
        self, title: str, key: str, names: Mapping[Choice, str], chosen: Choice, use: Callable[[Choice], None]
    ) -> QMenu:
        def choose(choice: Choice) -> None:
            self._context.settings.set(key, choice.value)
            use(choice)

        menu = self.addMenu(title)
        group = QActionGroup(menu)
        for choice, name in names.items():
            menu.addAction(
                group.addAction(action(menu, name, partial(choose, choice), checked=choice is chosen))
            )
        return menu

    def _repeat(self) -> None:
        if not self._context.table.repeat_beats():
            self._context.model.refused.emit(msg("There is nothing to play again."))

    def _refresh(self) -> None:
        self.open.setChecked(self._context.placement.is_open)
        self.follow.setChecked(self._context.table.following)
        for mode, switch in self.modes.items():
            switch.setChecked(mode is self._context.table.mode)

    def _toggle_window(self) -> None:
        placement = self._context.placement
        if placement.is_open:
            placement.close()
        else:
            placement.open()

    def _toggle_following(self) -> None:
        self._context.table.set_following(not self._context.table.following)
        self._context.settings.set("table/follows", self._context.table.following)

    def _send_view(self) -> None:
        if not self._context.table.send_gm_view():
            self._context.model.refused.emit(msg("The players don't know this system. Reveal it first."))

    def _turn(self) -> None:
        turns = (self._context.settings.get("table/turns", 0) + 1) % 4
        self._context.settings.set("table/turns", turns)
        self._context.placement.turn(turns)

    def _list_monitors(self) -> None:
        self.monitors.clear()
        choices = {ANY_MONITOR: tr("Any monitor but mine"), IN_A_WINDOW: tr("In a window")}
        for screen in QGuiApplication.screens():
            size = screen.size() * screen.devicePixelRatio()
            choices[screen.name()] = f"{screen.name()} ({size.width()} × {size.height()})"
        group, gm_screen = QActionGroup(self.monitors), self._context.placement.gm_screen.name()
        for monitor, text in choices.items():
            mine = monitor == gm_screen and monitor != ANY_MONITOR
            choice = action(
                self.monitors,
                tr("{monitor}, which shows this window", monitor=text) if mine else text,
                partial(self._choose, monitor),
                checked=monitor == self._context.placement.monitor,
            )
            choice.setEnabled(not mine)
            self.monitors.addAction(group.addAction(choice))
        swap = action(self.monitors, tr("Swap the monitors"), self.swap_monitors)
        swap.setEnabled(bool(self._context.placement.other_screens))
        self.monitors.addSeparator()
        self.monitors.addAction(swap)

    def swap_monitors(self) -> None:
        self._context.placement.swap()
        self._context.settings.set("table/monitor", self._context.placement.monitor)

    def _choose(self, monitor: str) -> None:
        self._context.settings.set("table/monitor", monitor)
        self._context.placement.choose(monitor)
