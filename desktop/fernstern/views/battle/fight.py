"""A fight: the board over the log, and a drawer for a ship's sheet or a newcomer."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QHideEvent, QPalette
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QWidget

from fernstern.campaign.commands.aftermath import EndBattle
from fernstern.language import render, tr
from fernstern.models.battle import BattleModel
from fernstern.rules.fights import Fate
from fernstern.rules.starslayers.combat.overrides import SWITCH_NAMES, RemoveMissile, SetFate, SetSwitch
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.views import theme
from fernstern.views.battle.header import BattleHeader
from fernstern.views.battle.log import LINE, BattleLog
from fernstern.views.battle.odds import LogAndOdds
from fernstern.views.battle.part import BattlePart
from fernstern.views.board.widget import BattleBoard
from fernstern.views.command_button import CommandButton
from fernstern.views.tutorial.bar import TutorialBar
from fernstern.views.widgets.buttons import action, icon_button
from fernstern.views.widgets.labels import ElidedLabel
from fernstern.views.widgets.layouts import STRETCH, bring_to_front, column, framed, row, scrolling

if TYPE_CHECKING:
    from fernstern.views.battle.sheet import ShipSheet

_DRAWER = 360
_LOG_LINES = 8


def _in_space(board: QWidget) -> QWidget:
    margin, palette = framed(row(board, margins=(8, 8, 8, 4))), QPalette()
    palette.setColor(QPalette.ColorRole.Window, QColor(theme.SPACE))
    margin.setPalette(palette)
    margin.setAutoFillBackground(True)
    return margin


class FightView(BattlePart):
    def __init__(self, battles: BattleModel) -> None:
        super().__init__(battles)
        self._picked: str | None = None
        self.header, self.tutorial = BattleHeader(battles), TutorialBar(battles.model)
        self.verdict = ElidedLabel(role="title")
        end = CommandButton(battles.model, tr("End the fight"), EndBattle, "primary")
        end.about = tr("The damage and the time go back into the campaign.")
        call = framed(row(self.verdict, STRETCH, end, margins=(12, 6, 6, 6)), "prompt")
        self._decided = framed(row(call, margins=(12, 0, 12, 6)))
        self.board, self.log = BattleBoard(battles), BattleLog(battles)
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=5)
        split.addWidget(_in_space(self.board))
        self.odds = LogAndOdds(battles, self.log)
        split.addWidget(self.odds)
        split.setStretchFactor(0, 1)
        split.setSizes([self.board.minimumHeight() + 1, _LOG_LINES * LINE + 1])

        self._drawer_title, self._drawn = ElidedLabel(role="title"), QStackedWidget()
        close = icon_button("close", tr("Close"), self._close_drawer)
        top = row(self._drawer_title, close, margins=(12, 4, 6, 0))
        self.drawer = framed(column(top, self._drawn, spacing=0), "side")
        self.drawer.setFixedWidth(_DRAWER)
        self.drawer.hide()
        body = row(split, self.drawer, spacing=0)
        lines = column(self.header, self.tutorial, self._decided, body, spacing=0)
        lines.setStretchFactor(body, 1)
        self.setLayout(lines)

        self.header.sheet_wanted.connect(self._toggle_sheet)
        self.header.join_wanted.connect(lambda: self._open(tr("Add a ship to the fight"), self.joining))
        self.board.picked.connect(self._pick)
        self.board.menu_requested.connect(self._show_menu)

    @cached_property
    def sheet(self) -> "ShipSheet":
        from fernstern.views.battle.sheet import ShipSheet

        return ShipSheet(self.battles)

    @cached_property
    def joining(self) -> QWidget:
        from fernstern.views.encounters.joining import JoinPanel

        return scrolling(column(JoinPanel(self.battles), STRETCH))

    def refresh(self, battle: Battle) -> None:
        self._decided.setVisible(battle.decided and self.battles.can_act)
        left = next((battle.side(craft.side).name for craft in battle.crafts if craft.active), None)
        self.verdict.setText(
            tr("The fight is decided. Still in it: {side}", side=left)
            if left
            else tr("No ship is left in the fight.")
        )

    def hideEvent(self, event: QHideEvent) -> None:
        if self.battles.battle is None:
            self.drawer.hide()

    def open_sheet(self, craft: str | None) -> None:
        self.sheet.show_craft(craft)
        self._open(tr("Ship's sheet"), self.sheet)

    @property
    def _sheet_is_open(self) -> bool:
        return self.drawer.isVisible() and self._drawn.currentWidget() is vars(self).get("sheet")

    def _toggle_sheet(self) -> None:
        actor = self.battles.actor
        if self._sheet_is_open:
            self._close_drawer()
        else:
            self.open_sheet(self._picked or (actor.craft.id if actor else None))

    def _open(self, title: str, content: QWidget) -> None:
        self._drawer_title.setText(title)
        bring_to_front(self._drawn, content)
        self.drawer.show()

    def _close_drawer(self) -> None:
        self.setFocus()
        self.drawer.hide()

    def _pick(self, id_: str) -> None:
        missile = self.battles.battle.missile(id_) if self.battles.battle else None
        self._picked = missile.target if missile else id_
        if self._sheet_is_open:
            self.sheet.show_craft(self._picked)

    def _show_menu(self, id_: str, at: QPoint) -> None:
        fight = self.battles.model.campaign.fight
        if fight is None:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if id_ in fight.battle.places:
            self._offer_for_ship(menu, fight.battle.craft(id_))
        else:
            remove = RemoveMissile(id_)
            menu.addAction(action(menu, render(remove.label), partial(self.battles.give, remove)))
        menu.popup(at)

    def _offer_for_ship(self, menu: QMenu, craft: Craft) -> None:
        give = self.battles.give
        menu.addAction(action(menu, tr("Ship's sheet"), partial(self.open_sheet, craft.id)))
        if craft.active:
            menu.addAction(
                action(menu, tr("See the distances from here"), partial(self.battles.look_from, craft.id))
            )
        menu.addSeparator()
        for switch, name in SWITCH_NAMES.items():
            on = getattr(craft, switch.value)
            menu.addAction(
                action(menu, render(name), partial(give, SetSwitch(craft.id, switch, not on)), checked=on)
            )
        menu.addSeparator()
        text = tr("Leave the fight") if craft.active else tr("Return to the fight")
        fate = Fate.ESCAPED if craft.active else Fate.ACTIVE
        menu.addAction(action(menu, text, partial(give, SetFate(craft.id, fate))))
