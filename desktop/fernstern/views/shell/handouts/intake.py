"""Makes handouts of what is dropped, pasted or picked. Pictures are read in a thread, one after another."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QImage

from fernstern.campaign.commands.handouts import AddHandout
from fernstern.campaign.parts.handouts import Handout
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.job import Job
from fernstern.rules.common.progress import Report
from fernstern.rules.messages import Message, msg
from fernstern.views.maps.underlay.pictures import read_image, read_picture


def _from_file(path: Path, report: Report) -> Handout:
    return Handout(id=0, name=path.stem, picture=read_picture(path, report))


def _from_image(image: QImage, name: str, report: Report) -> Handout:
    return Handout(id=0, name=name, picture=read_image(image, name, report))


class Intake(QObject):
    added = Signal(int)
    """The new handout's id."""

    def __init__(self, model: CampaignModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._queue: deque[Callable[[Report], Handout]] = deque()
        self._job = Job(self)
        self._job.done.connect(self._finish)
        self._job.failed.connect(self._fail)
        model.replaced.connect(self._give_up)

    def take(self, data: QMimeData) -> None:
        if files := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.take_files(files)
        elif data.hasImage():
            self._queue.append(partial(_from_image, QImage(data.imageData()), tr("Pasted picture")))
            self._go_on()
        elif text := data.text().strip():
            self.add(Handout(id=0, text=text))
        else:
            self._model.refused.emit(msg("There is neither a picture nor a text to paste."))

    def take_files(self, files: Iterable[Path]) -> None:
        self._queue.extend(partial(_from_file, file) for file in files)
        self._go_on()

    def add(self, handout: Handout) -> None:
        if self._model.run(AddHandout(handout)):
            self.added.emit(self._model.campaign.handouts[-1].id)

    def _go_on(self) -> None:
        if self._queue and not self._job.running:
            self._job.start(self._queue.popleft())

    def _finish(self, handout: Handout) -> None:
        self.add(handout)
        self._go_on()

    def _fail(self, problem: Message) -> None:
        self._model.refused.emit(problem)
        self._go_on()

    def _give_up(self) -> None:
        self._queue.clear()
        self._job.cancel()
