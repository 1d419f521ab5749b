"""Keeps pictures within a budget, and makes the slow ones in threads of their own."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from math import ceil, hypot

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter

_MEGABYTE = 2**20


class Shelf:
    """Forgets the picture that has gone unused for longest."""

    def __init__(self, megabytes: int) -> None:
        self.budget, self.used = megabytes * _MEGABYTE, 0
        self._pictures: OrderedDict[Hashable, QImage] = OrderedDict()

    def get(self, key: Hashable) -> QImage | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: QImage) -> QImage:
        if key not in self._pictures:
            self._pictures[key] = picture
            self.used += picture.sizeInBytes()
        while self.used > self.budget and len(self._pictures) > 1:
            self.used -= self._pictures.popitem(last=False)[1].sizeInBytes()
        return picture


class Studio(QObject):
    """Makes pictures such as a sky or a hull. `make` must be a pure function of its hashable arguments."""

    finished = Signal()
    """A picture that `later` had to withhold is ready."""
    _made = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.shelf, self._patient = Shelf(160), False
        self._art, self._photos = ThreadPoolExecutor(1, "art"), ThreadPoolExecutor(1, "photos")
        self._ordered: set[Hashable] = set()
        self._made.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._ordered)

    def now(self, make: Callable[..., QImage], *arguments: Hashable) -> QImage:
        key = (make, *arguments)
        found = self.shelf.get(key)
        return self.shelf.put(key, make(*arguments)) if found is None else found

    def later(self, make: Callable[..., QImage], *arguments: Hashable) -> QImage | None:
        """None until it is ready."""
        return self._order(self._art, make, arguments)

    def soon(self, make: Callable[..., QImage], *arguments: Hashable) -> QImage | None:
        """As `later`, but not behind the art: for the GM's own pictures, which somebody is waiting to see."""
        return self._order(self._photos, make, arguments)

    def _order(
        self, thread: ThreadPoolExecutor, make: Callable[..., QImage], arguments: tuple[Hashable, ...]
    ) -> QImage | None:
        if self._patient:
            return self.now(make, *arguments)
        key = (make, *arguments)
        if (found := self.shelf.get(key)) is None and key not in self._ordered:
            self._ordered.add(key)
            thread.submit(make, *arguments).add_done_callback(lambda job: self._made.emit(key, job))
        return found

    def _deliver(self, key: Hashable, job: "Future[QImage]") -> None:
        self.shelf.put(key, job.result())
        self._ordered.discard(key)
        self.finished.emit()

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """For a picture that goes into a file, and so cannot be painted again."""
        before, self._patient = self._patient, True
        try:
            yield
        finally:
            self._patient = before


@cache
def studio() -> Studio:
    return Studio()


STAMPS = Shelf(128)


def density_of(painter: QPainter) -> float:
    """Device pixels for each unit of the painter's."""
    transform = painter.deviceTransform()
    return hypot(transform.m11(), transform.m12())


def stamp(
    painter: QPainter, key: Hashable, box: QRectF, paint: Callable[[QPainter], None], *, opaque: bool = False
) -> None:
    """Paints once into a picture at the device's resolution, and from then on copies that.

    `paint` works from the corner of the `box`, and `key` must hold all that it depends on.
    """
    transform = painter.deviceTransform()
    turn = int(transform.m11() * 1e4), int(transform.m12() * 1e4)
    whole, target = (key, box.width(), box.height(), turn), transform.mapRect(box)
    if (picture := STAMPS.get(whole)) is None:
        picture = QImage(
            ceil(target.width()),
            ceil(target.height()),
            QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied,
        )
        if picture.isNull() or not any(turn):
            return
        picture.fill(0)
        with QPainter(picture) as inner:
            inner.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            inner.translate(-target.topLeft())
            inner.setTransform(transform, combine=True)
            inner.translate(box.topLeft())
            paint(inner)
        STAMPS.put(whole, picture)
    # Pixel for pixel. With smoothing on, Qt would go the long way even so, and wait for its other threads.
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.setWorldTransform(transform.inverted()[0], combine=True)
    painter.drawImage(target.topLeft().toPoint(), picture)
    painter.restore()
