"""The picture of a place, in the Place panel."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QSize, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from fernstern.campaign.commands.handouts import SetPlacePicture
from fernstern.campaign.parts.handouts import Tie, card_handout
from fernstern.campaign.parts.underlays import Picture
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.job import Job
from fernstern.rules.common.progress import Report
from fernstern.rules.messages import msg
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.decoding import is_picture_file, thumbnail
from fernstern.views.kit.file_dialogs import ask_to_open
from fernstern.views.kit.following import listen
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, row
from fernstern.views.maps.underlay.pictures import read_image, read_picture

_THUMBNAIL = QSize(72, 48)


class PlacePicture(QWidget):
    """It also takes the pictures that are dropped on `target`."""

    def __init__(self, model: CampaignModel, target: QWidget) -> None:
        super().__init__()
        self._model, self._tie, self._folder = model, Tie(), Path.home()
        self._job = Job(self)
        self._job.done.connect(model.run)
        self._job.failed.connect(model.refused)
        model.replaced.connect(self._job.cancel)
        self.preview = QLabel()
        self.preview.setFixedSize(_THUMBNAIL)
        self._choose = button(tr("Choose a picture…"), self._ask_for_file, "small")
        self._paste = button(tr("Paste"), self._paste_picture, "small")
        self._remove = button(tr("Remove"), self._remove_picture, "small")
        set_tip(self._choose, tr("The players see it on the place's card. You can also drop it here."))
        self.setLayout(row(self.preview, self._choose, self._paste, self._remove, STRETCH, spacing=6))
        target.setAcceptDrops(True)
        target.installEventFilter(self)
        listen(self, studio().finished, self._refresh)

    def show_place(self, tie: Tie) -> None:
        self._tie = tie
        self._refresh()

    def _refresh(self) -> None:
        handout = card_handout(self._model.campaign.handouts, self._tie)
        picture = handout.picture if handout else None
        self._choose.setText(tr("Another…") if picture else tr("Choose a picture…"))
        self._paste.setVisible(picture is None)
        self._remove.setVisible(picture is not None)
        self.preview.setVisible(picture is not None)
        size, ratio = _THUMBNAIL, self.devicePixelRatioF()
        image = picture and studio().soon(thumbnail, picture, size.width(), size.height(), ratio)
        self.preview.setPixmap(QPixmap.fromImage(image or QImage()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and _holds_picture(event.mimeData())):
            return False
        # After a move, the file manager would delete the original.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._take(event.mimeData())
        return True

    def _ask_for_file(self) -> None:
        kinds = [tr("Pictures (*.png *.jpg *.jpeg)")]
        ask_to_open(self, tr("Choose a picture"), self._folder, kinds, partial(self._take_file, self._tie))

    def _paste_picture(self) -> None:
        # From a button that goes, the focus would pass to the notes, which keep Ctrl+Z for themselves.
        self._choose.setFocus()
        self._take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _remove_picture(self) -> None:
        self._choose.setFocus()
        self._model.run(SetPlacePicture(self._tie, None))

    def _take(self, data: QMimeData) -> None:
        if len(files := _files_in(data)) > 1:
            self._model.refused.emit(msg("A place has one picture. Add the others as handouts."))
        elif files:
            self._take_file(self._tie, files[0])
        elif data.hasImage():
            name = tr("Pasted picture")
            self._read(self._tie, name, partial(read_image, QImage(data.imageData()), name))
        else:
            self._model.refused.emit(msg("There is no picture to paste."))

    def _take_file(self, tie: Tie, path: Path) -> None:
        self._folder = path.parent
        self._read(tie, path.stem, partial(read_picture, path))

    def _read(self, tie: Tie, name: str, read: Callable[[Report], Picture]) -> None:
        self._job.start(lambda report: SetPlacePicture(tie, read(report), name))


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _holds_picture(data: QMimeData) -> bool:
    return data.hasImage() or any(map(is_picture_file, _files_in(data)))
