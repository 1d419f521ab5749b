"""Files that are dropped on the GM's window."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from fernstern.rules.messages import msg
from fernstern.storage.saves.format import SUFFIX
from fernstern.views.drawing.decoding import is_picture_file


class Dropping(QObject):
    """Takes the files that are dropped on a window, and tells by a signal which kind each is."""

    pictures_dropped = Signal(object)
    """A list of one or more."""
    campaign_dropped = Signal(object)
    map_dropped = Signal(object)
    refused = Signal(object)
    """A `Message` that says why."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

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
        # A Traveller sector comes with an XML file, which the import finds by itself.
        file, *others = [each for each in files if each.suffix.lower() != ".xml"] or files
        if all(map(is_picture_file, files)):
            self.pictures_dropped.emit(files)
        elif others:
            self.refused.emit(msg("Drop one file at a time."))
        elif file.suffix.lower() == SUFFIX:
            self.campaign_dropped.emit(file)
        else:
            self.map_dropped.emit(file)
