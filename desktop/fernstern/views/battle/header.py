"""Above the board: the round and its phase, the point of view, and what concerns the whole fight."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from fernstern.campaign.commands.aftermath import EndBattle
from fernstern.campaign.commands.battle import ShowBattle
from fernstern.language import render, tr
from fernstern.models.battle import BattleModel
from fernstern.rules.starslayers.combat.overrides import SetDice, SetSurroundings
from fernstern.rules.starslayers.combat.state import Battle, Phase
from fernstern.views import theme
from fernstern.views.battle.part import CENTRE, BattlePart, plate, write
from fernstern.views.widgets.buttons import action, button, tool_button
from fernstern.views.widgets.fields import ChoiceField
from fernstern.views.widgets.labels import Label, menu_text, set_tip
from fernstern.views.widgets.layouts import row

_PILL, _PADDING, _GAP = 24, 8, 4
_MOST_OBSTACLES = 10


class Phases(QWidget):
    """Where there is no room for all five, it shows the current one."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._phase, self._font = Phase.ACTIONS, theme.font(12)
        self._names = {
            Phase.DISTANCES: tr("Moves"),
            Phase.DOGFIGHT: tr("Dogfight"),
            Phase.SHIELDS: tr("Shields"),
            Phase.ACTIONS: tr("Actions"),
            Phase.IMPACTS: tr("Impacts"),
        }
        metrics = QFontMetrics(self._font)
        self._widths = {p: metrics.horizontalAdvance(name) + 2 * _PADDING for p, name in self._names.items()}
        set_tip(self, " → ".join(self._names.values()))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._widths.values()), _PILL)

    def show_phase(self, phase: Phase) -> None:
        self.setAccessibleName(self._names[phase])
        if phase is not self._phase:
            self._phase = phase
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        fits, left = sum(self._widths.values()) + _GAP * (len(Phase) - 1) <= self.width(), 0
        with QPainter(self) as painter:
            for phase in Phase if fits else [self._phase]:
                box, now = QRect(left, 0, self._widths[phase], _PILL), phase is self._phase
                plate(painter, box, theme.PSI if now else theme.CARD, radius=_PILL / 2)
                write(
                    painter, box, self._names[phase], theme.SPACE if now else theme.QUIET, self._font, CENTRE
                )
                left += box.width() + _GAP


class BattleHeader(BattlePart):
    sheet_wanted = Signal()
    join_wanted = Signal()

    def __init__(self, battles: BattleModel) -> None:
        super().__init__(battles)
        self.round, self.phases = Label(role="big"), Phases()
        self.seen_from: ChoiceField[str] = ChoiceField(tr("Distances from"))
        self.seen_from.setFixedWidth(160)
        set_tip(self.seen_from, tr("Distances from"))
        self.seen_from.activated.connect(lambda: battles.look_from(self.seen_from.choice))
        self.surroundings = self._menu_button(tr("Obstacles and cover"), self._offer_surroundings)
        self.on_table = action(
            self, tr("Show the fight on the table"), self._show_on_table, icon="table", checked=True
        )
        self._sheet = action(self, tr("Ship's sheet"), self.sheet_wanted.emit, "Ctrl+E", icon="sheet")
        self._join = action(self, tr("Add a ship to the fight"), self.join_wanted.emit, icon="join")
        self.addAction(self._sheet)
        self.more = self._menu_button(tr("This fight"), self._offer_more)
        tools = row(*map(tool_button, (self._sheet, self._join, self.on_table)), spacing=2)
        self.setLayout(
            row(
                self.round,
                4,
                self.phases,
                self.seen_from,
                self.surroundings,
                tools,
                self.more,
                spacing=6,
                margins=(12, 6, 12, 6),
            )
        )

    def _menu_button(self, name: str, fill: Callable[[QMenu, Battle], None]) -> QPushButton:
        result = button(name, role="small")
        result.setStyleSheet("QPushButton { padding-right: 14px; }")
        result.setAccessibleName(name)
        menu = QMenu(result)

        def refill() -> None:
            menu.clear()
            if fight := self.battles.model.campaign.fight:
                fill(menu, fight.battle)

        menu.aboutToShow.connect(refill)
        result.setMenu(menu)
        return result

    def refresh(self, battle: Battle) -> None:
        fight, seen_from = self.battles.model.campaign.fight, self.battles.seen_from
        self.round.setText(tr("Round {round}", round=max(battle.round, 1)))
        set_tip(self.round, battle.name)
        self.phases.show_phase(battle.phase)
        self.seen_from.offer({c.id: tr("Seen from {ship}", ship=c.name) for c in battle.crafts if c.active})
        if seen_from is not None:
            self.seen_from.show_choice(seen_from.id)
        obstacles = tr("Obstacles: {count}", count=battle.obstacles) if battle.obstacles else ""
        self.surroundings.setText(menu_text(obstacles or (tr("Cover") if battle.cover else tr("Open space"))))
        set_tip(self.surroundings, tr("Obstacles and cover"))
        self.on_table.setChecked(fight is None or fight.on_table)
        # During the opening rolls there is no fight to change yet.
        for each in (self.surroundings, self.more, self.on_table, self._sheet, self._join):
            each.setEnabled(fight is not None)

    def _show_on_table(self) -> None:
        self.battles.model.run(ShowBattle(self.on_table.isChecked()))

    def _offer_surroundings(self, menu: QMenu, battle: Battle) -> None:
        give = self.battles.give
        cover = partial(give, SetSurroundings(battle.obstacles, not battle.cover))
        menu.addAction(action(menu, tr("Something to hide in"), cover, checked=battle.cover))
        menu.addSeparator()
        for count in range(max(_MOST_OBSTACLES, battle.obstacles + 1) + 1):
            choose = partial(give, SetSurroundings(count, battle.cover))
            text = tr("Obstacles: {count}", count=count)
            menu.addAction(action(menu, text, choose, checked=count == battle.obstacles))

    def _offer_more(self, menu: QMenu, battle: Battle) -> None:
        model = self.battles.model
        for side in battle.sides:
            switch = partial(self.battles.give, SetDice(side.id, not side.by_hand))
            menu.addAction(
                action(menu, tr("Real dice for: {side}", side=side.name), switch, checked=side.by_hand)
            )
        menu.addSeparator()
        menu.addActions([self._sheet, self._join, self.on_table])
        menu.addAction(action(menu, tr("Save the recording…"), self._save_recording))
        menu.addSeparator()
        for end in (EndBattle(), EndBattle(carry_back=False)):
            menu.addAction(action(menu, render(end.label), partial(model.run, end)))

    def _save_recording(self) -> None:
        from fernstern.views.tutorial.files import save_recording

        save_recording(self.battles.model, self)
