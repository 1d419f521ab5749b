"""The About box: version, credits and licences."""

from platform import python_version

from PySide6.QtCore import QSize, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QTabBar, QWidget

from fernstern.language import tr
from fernstern.storage.licences import DATA, FONT, OWN, licence_text, version_of
from fernstern.views.help.reader import Reader
from fernstern.views.help.topics import Definition, Topic
from fernstern.views.kit import theme
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_SIZE = QSize(760, 620)
_FILES = (DATA, OWN, FONT)
# By the names of their packages, with those that they bring along.
LIBRARIES = {
    "PySide6-Essentials": "LGPL-3.0 · The Qt Company · pyside.org",
    "shiboken6": "LGPL-3.0 · The Qt Company · pyside.org",
    "attrs": "MIT · attrs.org",
    "charset-normalizer": "MIT · charset-normalizer.readthedocs.io",
    "filelock": "MIT · py-filelock.readthedocs.io",
    "pathvalidate": "MIT · pathvalidate.readthedocs.io",
    "polib": "MIT · polib.readthedocs.io",
    "wakepy": "MIT · wakepy.readthedocs.io",
    "jeepney": "MIT · jeepney.readthedocs.io",
    "pyqtgraph": "MIT · pyqtgraph.org",
    "numpy": "BSD-3-Clause · numpy.org",
    "colorama": "BSD-3-Clause · github.com/tartley/colorama",
    "openpyxl": "MIT · openpyxl.readthedocs.io",
    "et-xmlfile": "MIT · foss.heptapod.net/openpyxl/et_xmlfile",
}


class AboutBox(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Fernstern"))
        self.resize(_SIZE.boundedTo(parent.size() * 0.9))
        lend_table_keys(self)
        logo = Label()
        logo.setPixmap(theme.icon("fernstern").pixmap(QSize(64, 64), self.devicePixelRatio()))
        name = Label(f"Fernstern {version_of('fernstern')}".strip(), "big")
        purpose = tr(
            "A game master's desk for Starslayers. It is an unofficial fan project: "
            "free to use and to pass on, but not for commercial ends."
        )
        head = row(logo, spacing=16, margins=(18, 16, 18, 4))
        head.addLayout(column(name, Label(purpose, "quiet", wrap=True), spacing=2), stretch=1)
        self.tabs, self.reader = QTabBar(), Reader(tr("Credits and licences"))
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        for title in (tr("Credits and licences"), "Fernstern", "Inter", tr("Libraries")):
            self.tabs.addTab(title)
        foot = row(STRETCH, button(tr("Close"), self.close), margins=(14, 10, 14, 10))
        tabs = row(self.tabs, STRETCH, margins=(8, 0, 8, 0))
        self.setLayout(column(head, tabs, self.reader, foot, spacing=0))
        self.tabs.currentChanged.connect(self._show)
        self.reader.anchorClicked.connect(self._follow)
        self._show(0)

    def _show(self, tab: int) -> None:
        self.reader.clear()
        if tab == len(_FILES):
            self.reader.show_topics([_libraries()])
        elif (text := licence_text(_FILES[tab])) is None:
            self.reader.setPlainText(tr("{file} is missing from this installation.", file=_FILES[tab]))
        elif _FILES[tab].endswith(".md"):
            self.reader.show_markdown(text)
        else:
            self.reader.setPlainText(text)

    def _follow(self, link: QUrl) -> None:
        if link.toString() in _FILES:
            self.tabs.setCurrentIndex(_FILES.index(link.toString()))
        elif not link.isRelative():
            QDesktopServices.openUrl(link)


def _libraries() -> Topic:
    lgpl = tr(
        "Qt and PySide6 are used unchanged, as shared libraries that you may replace. "
        "Their source is at code.qt.io, and the licence at gnu.org/licenses/lgpl-3.0."
    )
    entries = [
        Definition(f"Python {python_version()}", "PSF-2.0 · python.org"),
        Definition(f"Qt {qVersion()}", "LGPL-3.0 · The Qt Company · qt.io"),
        *(Definition(f"{name} {version_of(name)}".strip(), terms) for name, terms in LIBRARIES.items()),
        Definition("LGPL", lgpl),
    ]
    return Topic(tr("Fernstern is built with"), entries)
