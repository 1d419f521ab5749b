"""Reads a picture file in a thread, and makes it the underlay of a map."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.maps.underlays import LayPicture
from fernstern.campaign.parts.underlays import Picture
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.job import Job
from fernstern.views.maps.underlay.pictures import read_picture


class Laying(QObject):
    laid = Signal()

    def __init__(self, model: CampaignModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._key = model, ""
        self.job = Job(self)
        self.job.done.connect(self._lay)
        self.job.failed.connect(model.refused)
        model.replaced.connect(self.job.cancel)

    def start(self, key: str, path: Path) -> None:
        self._key = key
        self.job.start(partial(read_picture, path))

    def _lay(self, picture: Picture) -> None:
        if self._model.run(LayPicture(self._key, picture)):
            self.laid.emit()
