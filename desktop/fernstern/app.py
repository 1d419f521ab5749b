"""Builds the windows and wires them up."""

import gc
import signal
import sys

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from fernstern.campaign.atlas import Atlas
from fernstern.campaign.state import Campaign
from fernstern.language import LANGUAGES, set_language, system_language
from fernstern.models.campaign import CampaignModel
from fernstern.models.settings import Settings
from fernstern.models.table import TableModel
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.views.desk import Desk, feed
from fernstern.views.main_window import MainWindow
from fernstern.views.table.window import ANY_MONITOR, TablePlacement, TableWindow
from fernstern.views.theme import apply_theme


class Fernstern(QObject):
    """The two windows and what they share."""

    def __init__(self, application: QApplication, campaign: Campaign, language: str | None = None) -> None:
        super().__init__()
        apply_theme(application)
        settings = Settings()
        self._qt_texts = QTranslator(self)
        remembered = settings.get("language", "")
        preferred = remembered if remembered in LANGUAGES else system_language(QLocale.system().uiLanguages())
        self._speak(language or preferred)

        model = CampaignModel(campaign, self)
        table = TableModel(model, self)
        self.table_window = TableWindow()
        self.table_window.turn(settings.get("table/turns", 0))
        feed(self.table_window, table)
        table.set_following(settings.get("table/follows", False))
        placement = TablePlacement(self.table_window, settings.get("table/monitor", ANY_MONITOR), self)
        self.desk = Desk(model, table, placement, settings)
        self.window = self._new_window()

    def _speak(self, language: str) -> None:
        set_language(language)
        QLocale.setDefault(QLocale(language))
        QApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and self._qt_texts.load(f"qtbase_{language}", folder):
            QApplication.installTranslator(self._qt_texts)

    def _new_window(self) -> MainWindow:
        window = self.desk.placement.gm_window = MainWindow(self.desk)
        window.closed.connect(self.desk.placement.close)
        # Queued, because the menu that asks is deleted with its window.
        window.language_chosen.connect(self._change_language, Qt.ConnectionType.QueuedConnection)
        window.show()
        return window

    def _change_language(self, language: str) -> None:
        old = self.window
        self.desk.settings.set("language", language)
        self.desk.settings.set("window/geometry", old.saveGeometry())
        self._speak(language)
        self.desk.table.refresh()
        self.table_window.update()
        self.window = self._new_window()
        self.window.strip.tabs.setCurrentIndex(old.strip.tabs.currentIndex())
        old.hide()
        old.deleteLater()


def launch(atlas: Atlas, language: str | None, table: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Fernstern")
    fernstern = Fernstern(application, fresh_campaign(atlas), language)
    if table:
        fernstern.desk.placement.open()
    # What exists now stays, and sweeping through a large map again and again would drop frames.
    gc.freeze()
    gc.enable()
    application.exec()
