"""Files that are dropped on the GM's window."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent

from fernstern.language import tr
from fernstern.storage.saves.format import SUFFIX

if TYPE_CHECKING:
    from fernstern.views.maps.underlay.laying import Laying
    from fernstern.views.shell.main_window import MainWindow

_PICTURES = (".png", ".jpg", ".jpeg", ".jfif")
# These get the picture reader's answer, which names the kinds it takes.
_OTHER_PICTURES = (".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic")


class Dropping(QObject):
    """A picture becomes the underlay of the map in view, a campaign is opened, and the rest is imported."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    @cached_property
    def laying(self) -> "Laying":
        from fernstern.views.maps.underlay.laying import Laying

        laying = Laying(self._window.context.model, self)
        laying.laid.connect(self._tell_of_picture)
        return laying

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            # After a move, the file manager would delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() == QEvent.Type.Drop:
                # The file manager waits until this handler returns.
                QTimer.singleShot(0, self, partial(self._take, files))
        return bool(files)

    def _take(self, files: list[Path]) -> None:
        window = self._window
        # A Traveller sector comes with an XML file, which the import finds by itself.
        file, *others = [each for each in files if each.suffix.lower() != ".xml"] or files
        if others:
            window.toast.tell(tr("Drop one file at a time."))
        elif file.suffix.lower() in _PICTURES + _OTHER_PICTURES:
            if window.tab not in (window.galaxy, window.system):
                window.show_tab(window.galaxy)
            window.toast.tell(tr("Reading “{name}”…", name=file.name))
            self.laying.start(window.map_key(), file)
        elif file.suffix.lower() == SUFFIX:
            window.context.files.open(file)
        else:
            window.map_files.import_map(file)

    def _tell_of_picture(self) -> None:
        self._window.toast.tell(tr("Only you see the picture. Press M to edit the map and align it."))
