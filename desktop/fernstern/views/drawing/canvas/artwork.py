"""The slow pictures that one view of a map has, and those that it waits for."""

from collections.abc import Hashable

from PySide6.QtGui import QImage

from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.canvas.pictures import Order


class Artwork:
    """Painting only notes what is missing, and the view calls `order` a moment later.

    So a first frame, a zoom or a stroke of the editor's brush never competes with the studio's thread.
    """

    def __init__(self) -> None:
        self.deliveries = 0
        self._held: dict[Hashable, tuple[Order, QImage]] = {}
        self._missing: dict[Hashable, Order] = {}
        self._ordered: dict[Hashable, Order] = {}

    @property
    def should_order(self) -> bool:
        return bool(self._missing) and not self._ordered

    @property
    def has_any(self) -> bool:
        """Whether delivered, or found on the shelf."""
        return bool(self._held)

    def picture(self, subject: Hashable, order: Order | None) -> QImage | None:
        """The picture or, until it is made, the last one of that subject."""
        self._missing.pop(subject, None)
        if order is None:
            self._held.pop(subject, None)
            return None
        made_for, picture = self._held.get(subject, (None, None))
        if made_for == order or self._ordered.get(subject) == order:
            return picture
        if (found := studio().shelf.get((order.make, *order.arguments))) is None:
            self._missing[subject] = order
            return picture
        self._held[subject] = order, found
        return found

    def order(self) -> None:
        if self.should_order:
            self._ordered, self._missing = self._missing, {}

    def collect(self) -> bool:
        """Has the studio make what is ordered, takes it once it is all there, and returns whether it did."""
        made = {
            subject: (order, picture)
            for subject, order in self._ordered.items()
            if (picture := studio().later(order.make, *order.arguments)) is not None
        }
        if not made or len(made) < len(self._ordered):
            return False
        self._held |= made
        self._ordered = {}
        self.deliveries += 1
        return True
