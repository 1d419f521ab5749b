"""A fight: the board over the log, and a drawer for a sheet or a newcomer."""

from functools import cached_property, partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.state import Command
from fernstern.language import render, tr
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.state import AnyFightState
from fernstern.views.fights.play.drawer import WIDTH, Drawer
from fernstern.views.fights.play.header import FightHeader
from fernstern.views.fights.play.log import FightLog
from fernstern.views.fights.play.log_line import LINE
from fernstern.views.fights.play.notes import FightNotes
from fernstern.views.fights.play.odds import LogAndOdds
from fernstern.views.fights.play.system_views import AnySystemViews, UnitSheet
from fernstern.views.fights.tutorial.bar import TutorialBar
from fernstern.views.kit import theme
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow_value, listen
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.labels import ElidedLabel, menu_text, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling

_LOG_LINES, _FOR_THE_BOARD = 8, 528


def _on_dark_ground(board: QWidget) -> QWidget:
    margin, palette = framed(row(board, margins=(8, 8, 8, 4))), QPalette()
    palette.setColor(QPalette.ColorRole.Window, QColor(theme.SPACE))
    margin.setPalette(palette)
    margin.setAutoFillBackground(True)
    return margin


class FightView(QWidget):
    def __init__(self, fights: FightModel, system_views: AnySystemViews) -> None:
        super().__init__()
        self.fights = fights
        self._system_views, self.drawer = system_views, Drawer(self)
        self._picked: str | None = None
        self.header = FightHeader(fights, system_views.words, system_views.header_extras(fights, self.drawer))
        self.tutorial = TutorialBar(fights.model)
        self.verdict = ElidedLabel(role="title")
        self.closing, self._was_decided = system_views.closing(fights), False
        if self.closing:
            self.drawer.hold(self.closing)
        self._keep = button(tr("Closing sheet"), self._toggle_closing)
        set_tip(self._keep, tr("Keep ships, take spoils and prisoners, tow a prize."))
        end = CommandButton(fights.model, tr("End the fight"), self._ending, "primary")
        end.about = render(system_views.words.on_ending)
        self._sequel = button("", self._give_the_sequel)
        call = row(self.verdict, STRETCH, self._sequel, self._keep, end, margins=(12, 6, 6, 6))
        self._decided = framed(row(framed(call, "prompt"), margins=(12, 0, 12, 6)))
        self.board, self.log = system_views.board(fights), FightLog(fights, system_views.log_split)
        self.board.setMinimumWidth(_FOR_THE_BOARD - 16)
        self._split = split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=5)
        split.addWidget(_on_dark_ground(self.board))
        self.odds = LogAndOdds(fights, system_views, self.log) if system_views.charts_odds else None
        split.addWidget(self.odds or self.log)
        split.setStretchFactor(0, 1)
        split.setSizes([self.board.minimumHeight() + 1, _LOG_LINES * LINE + 1])

        body = row(split, self.drawer, spacing=0)
        lines = column(self.header, self.tutorial, self._decided, body, spacing=0)
        lines.setStretchFactor(body, 1)
        self.setLayout(lines)

        self.drawer.toggled.connect(self._share_the_width)
        self.header.sheet_wanted.connect(self._toggle_sheet)
        self.header.closing_wanted.connect(self._open_closing)
        self.header.end_wanted.connect(lambda: fights.model.run(self._ending()))
        self.header.notes_wanted.connect(self._toggle_notes)
        self.header.join_wanted.connect(
            lambda: self.drawer.open(render(system_views.words.join), self.joining)
        )
        self.board.picked.connect(self._pick)
        self.board.menu_requested.connect(self._show_menu)
        listen(self, fights.changed, self._close_drawer_after_the_fight)
        follow_value(self, lambda: fights.state, self._refresh, fights.changed)

    @cached_property
    def sheet(self) -> UnitSheet:
        return self._system_views.sheet(self.fights)

    @cached_property
    def joining(self) -> QWidget:
        return scrolling(column(self._system_views.joining(self.fights), STRETCH))

    @cached_property
    def notes(self) -> FightNotes:
        notes = FightNotes(self.fights.model)
        notes.finished.connect(self.setFocus)
        return notes

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_width()

    def _share_the_width(self) -> None:
        """Where there is no room for both, the open drawer takes the place of the board and the log."""
        both = self.width() >= _FOR_THE_BOARD + WIDTH
        self.drawer.setMaximumWidth(WIDTH if both else self.maximumWidth())
        self._split.setVisible(both or self.drawer.isHidden())

    def _refresh(self, state: AnyFightState) -> None:
        decided, fight = state.decided and self.fights.can_act, self.fights.model.campaign.fight
        self._decided.setVisible(decided)
        sequel = self._system_views.sequel(state) if decided else None
        self._sequel.setVisible(sequel is not None)
        if sequel:
            self._sequel.setText(menu_text(render(sequel[0])))
        for each in (self._keep, self.header.closing):
            each.setVisible(self.closing is not None and not (fight and fight.playback))
        if decided and not self._was_decided and self.closing and self.closing.has_spoils():
            self._open_closing()
        self._was_decided = decided
        left = next((state.side(unit.side).name for unit in state.units if unit.active), None)
        if left is None:
            self.verdict.setText(render(self._system_views.words.nobody_left))
        elif len({unit.side for unit in state.units}) == 1:
            self.verdict.setText(tr("No enemy takes part."))
        else:
            self.verdict.setText(tr("The fight is decided. Still in it: {side}", side=left))

    def _give_the_sequel(self) -> None:
        if sequel := self._system_views.sequel(self.fights.state):
            self.fights.give(sequel[1])

    def _close_drawer_after_the_fight(self) -> None:
        if self.fights.state is None:
            self.drawer.put_away()
            self._was_decided = False

    def _ending(self) -> Command:
        return self.closing.command() if self.closing else EndFight()

    def _open_closing(self) -> None:
        if self.closing:
            self.drawer.open(tr("Closing sheet"), self.closing)

    def _toggle_closing(self) -> None:
        if self.drawer.shown is self.closing:
            self.drawer.shut()
        else:
            self._open_closing()

    def open_sheet(self, unit: str | None) -> None:
        self.sheet.show_unit(unit)
        self.drawer.open(render(self._system_views.words.sheet), self.sheet)

    def _toggle_sheet(self) -> None:
        actor = self.fights.actor
        if isinstance(self.drawer.shown, UnitSheet):
            self.drawer.shut()
        else:
            self.open_sheet(self._picked or (actor.unit.id if actor else None))

    def _toggle_notes(self) -> None:
        if isinstance(self.drawer.shown, FightNotes):
            self.drawer.shut()
        else:
            self.drawer.open(tr("Notes"), self.notes)

    def _pick(self, id_: str) -> None:
        """A missile stands for its target."""
        pieces = self.board.stage.board.pieces
        self._picked = next((p.id for p in pieces if any(missile.id == id_ for missile in p.missiles)), id_)
        if isinstance(self.drawer.shown, UnitSheet):
            self.sheet.show_unit(self._picked)

    def _show_menu(self, id_: str, at: QPoint) -> None:
        fight = self.fights.model.campaign.fight
        if fight is None:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if any(unit.id == id_ for unit in fight.state.units):
            menu.addAction(
                action(menu, render(self._system_views.words.sheet), partial(self.open_sheet, id_))
            )
        self._system_views.fill_menu(menu, self.fights, fight.state, id_)
        menu.popup(at)
