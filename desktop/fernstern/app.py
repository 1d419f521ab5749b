"""Builds the windows and wires them up."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QObject, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from fernstern.campaign.players.cues import Motion
from fernstern.campaign.state import Campaign
from fernstern.language import LANGUAGES, current_language, set_language, system_language
from fernstern.models.campaign import CampaignModel
from fernstern.models.errors import ErrorReporter
from fernstern.models.files.campaigns import Files, last_opening
from fernstern.models.instance import Instance, Wish
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.models.overrides import guard_overrides
from fernstern.models.settings import Settings
from fernstern.models.table.awake import Awake
from fernstern.models.table.model import TableMode, TableModel
from fernstern.models.table.pace import Pace
from fernstern.rules.messages import msg
from fernstern.storage.saves.opening import Opening
from fernstern.views.context import AppContext, feed
from fernstern.views.help.menu import guide_on, welcome
from fernstern.views.kit.following import discard, follow
from fernstern.views.kit.theme import apply_theme
from fernstern.views.shell.fight_deadlines import FightDeadlines
from fernstern.views.shell.main_window import MainWindow
from fernstern.views.shell.monitor_warnings import MonitorWarnings
from fernstern.views.shell.new_map_freeze import NewMapFreeze
from fernstern.views.table.window import ANY_MONITOR, TablePlacement, TableWindow


class Fernstern(QObject):
    """The two windows and what they share. Nothing is saved until `context.files` has a file."""

    def __init__(self, application: QApplication, campaign: Campaign, language: str | None = None) -> None:
        super().__init__()
        apply_theme(application)
        settings = Settings()
        self._qt_texts = QTranslator(self)
        remembered = settings.get("language", "")
        preferred = remembered if remembered in LANGUAGES else system_language(QLocale.system().uiLanguages())
        self._speak(language or preferred)

        model, notices = CampaignModel(campaign, self), Notices(self)
        # First to hear of a change, so that it is on the disk before any view can stumble over it.
        files = Files(model, notices, settings, self)
        table = TableModel(model, self)
        table.set_pace(settings.choice("table/pace", Pace.NORMAL))
        table.set_motion(settings.choice("table/motion", Motion.FULL))
        self.table_window = TableWindow()
        self.table_window.turn(settings.get("table/turns", 0))
        feed(self.table_window, table)
        table.set_following(settings.get("table/follows", False))
        placement = TablePlacement(self.table_window, settings.get("table/monitor", ANY_MONITOR), self)
        self.context = AppContext(model, table, placement, settings, files, notices)
        self.window = self._new_window()
        NewMapFreeze(self.context, self)
        FightDeadlines(self.context, self)
        MonitorWarnings(
            self.context,
            lambda: self.window.table_menu.curtain.toggle.trigger(),
            lambda: self.window.table_menu.swap_monitors(),
            self,
        )
        for changed in (files.changed, table.changed, placement.changed):
            changed.connect(self._note_the_table)

    def begin(self, opening: Opening) -> None:
        """Starts saving the campaign. After a crash the table opens again, black unless it was live."""
        settings = self.context.settings
        showed, was_live = settings.get("table/showing", ""), settings.get("table/live", False)
        self.context.files.begin(opening)
        guide_on(self.context)
        if showed == str(self.context.files.path):
            self.context.table.set_mode(TableMode.LIVE if was_live else TableMode.BLACKOUT)
            self.context.placement.open()

    def keep_displays_awake(self) -> None:
        """From now on, whenever the table is open."""
        awake, placement = Awake(self), self.context.placement
        awake.refused.connect(self._warn_of_sleep, Qt.ConnectionType.SingleShotConnection)
        placement.changed.connect(lambda: awake.keep(placement.is_open))

    def _warn_of_sleep(self) -> None:
        title = msg("This desktop does not let Fernstern keep the TV awake.")
        advice = msg("Switch off screen blanking in its power settings.")
        self.context.notices.post("sleep", Notice(title, (advice,)))

    def grant(self, wish: Wish) -> None:
        """Does what a second start was asked to do, and comes to the front."""
        busy = QApplication.activeModalWidget() is not None or self.window.table_menu.curtain.is_drawn
        if (wish.campaign or wish.galaxy) and busy:
            # An open dialog is about the present campaign, and the players may be watching.
            title = msg("“{name}” is waiting to be opened.", name=Path(wish.campaign or wish.galaxy).name)
            self.context.notices.post(
                "wish", Notice(title, (), Remedy(msg("Open"), lambda: self._open(wish)))
            )
        elif wish.campaign or wish.galaxy:
            self._open(wish)
        if wish.language in LANGUAGES and wish.language != current_language() and not busy:
            self._rebuild(wish.language)
        if wish.table and not self.context.placement.is_open:
            self.context.placement.open()
        if wish.token:
            os.environ["XDG_ACTIVATION_TOKEN"] = wish.token
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or self.window
        front.raise_()
        front.activateWindow()

    def _open(self, wish: Wish) -> None:
        self.context.notices.withdraw("wish")
        if wish.campaign:
            self.context.files.open(Path(wish.campaign))
        else:
            self.context.files.new(wish.galaxy)

    def _note_the_table(self) -> None:
        context = self.context
        context.settings.set("table/showing", str(context.files.path) if context.placement.is_open else "")
        context.settings.set("table/live", context.table.mode is TableMode.LIVE)

    def _speak(self, language: str) -> None:
        set_language(language)
        QLocale.setDefault(QLocale(language))
        QApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and self._qt_texts.load(f"qtbase_{language}", folder):
            QApplication.installTranslator(self._qt_texts)

    def _new_window(self) -> MainWindow:
        window = MainWindow(self.context)
        changes = self.context.files.changed, self.context.model.changed, window.table_menu.curtain.changed
        follow(window, lambda: window.setWindowTitle(self._title(window)), *changes, always=True)
        window.installEventFilter(self)
        window.closed.connect(self.context.placement.close)
        window.closed.connect(self.context.files.autosave.close)
        # Queued, because the menu that asks is deleted with its window.
        window.language_chosen.connect(self._change_language, Qt.ConnectionType.QueuedConnection)
        window.show()
        self.context.placement.serve(window)
        return window

    def _title(self, window: MainWindow) -> str:
        if window.table_menu.curtain.is_drawn:
            return "Fernstern"
        galaxy, path = self.context.model.campaign.atlas.galaxy, self.context.files.path
        name = galaxy.translated(galaxy.name, current_language())
        return f"{path.stem} – {name} – Fernstern" if path else f"{name} – Fernstern"

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close:
            return False
        # A field hands over what was typed when it loses the keyboard.
        if field := self.window.focusWidget():
            field.clearFocus()
        event.setAccepted(self.context.files.autosave.may_leave())
        return not event.isAccepted()

    def _change_language(self, language: str) -> None:
        self.context.settings.set("language", language)
        self._rebuild(language)

    def _rebuild(self, language: str) -> None:
        old = self.window
        self.context.settings.set("window/geometry", old.saveGeometry())
        self._speak(language)
        self.context.table.refresh()
        self.table_window.update()
        self.window = self._new_window()
        if "planning" in vars(old.system):
            self.window.system.planning.show_map(old.system.planning.key)
        self.window.strip.tabs.setCurrentIndex(old.strip.tabs.currentIndex())
        discard(old)


def launch(opening: Opening | None, language: str | None, table: bool, instance: Instance) -> None:
    """Runs the app until its window is closed. Given no opening, it goes on with the last campaign."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Fernstern")
    guard_overrides()
    # Wayland finds the icon through the desktop entry of this name.
    application.setDesktopFileName("fernstern")
    opening = opening or last_opening(Settings())
    fernstern = Fernstern(application, opening.campaign, language)
    sys.excepthook = ErrorReporter(fernstern.context.notices).report
    welcome(fernstern.context)
    fernstern.keep_displays_awake()
    fernstern.begin(opening)
    if table:
        fernstern.context.placement.open()
    instance.wished.connect(fernstern.grant)
    instance.listen()
    # What exists now stays, and sweeping through a large map again and again would drop frames.
    gc.freeze()
    gc.enable()
    application.exec()
