"""The fight's log as an item model."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from fernstern.language import render, tr
from fernstern.language.phrases import joined
from fernstern.language.values import working
from fernstern.models.kit.rows import RowsModel
from fernstern.rules.fights.events import Event

_USUAL_DIE = 20


def sum_text(event: Event) -> str:
    if event.value is None:
        return ""
    terms = working(event.value, " ")
    return f"{event.value.total} = {terms}" if len(event.value.terms) > 1 else terms


def result_text(event: Event) -> str:
    return joined(render(part) for part in (event.outcome, event.figures) if part)


def _faces(event: Event) -> str:
    if event.sides == _USUAL_DIE:
        return tr("Rolled: {faces}", faces=event.faces)
    return tr("Rolled on d{sides}: {faces}", sides=event.sides, faces=event.faces)


def _in_full(event: Event, separator: str) -> str:
    faces = _faces(event) if event.faces else ""
    secret = tr("Only you see this line.") if event.secret else ""
    return joined((render(event.text), sum_text(event), faces, result_text(event), secret), separator)


class FightLogModel(RowsModel[Event]):
    """A row for each event. `fresh` is the first row of the last order."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(
            parent, lambda event, _: _in_full(event, " · "), tip=lambda event, _: _in_full(event, "\n")
        )
        self.fresh = self._settled = 0

    def show_log(self, events: Sequence[Event], settled: int) -> None:
        """The events after the first `settled` come from an order that still waits for dice."""
        if len(events) > settled or len(events) < len(self.rows):
            self.fresh = settled
        elif settled > self._settled:
            self.fresh = self._settled
        self._settled = settled
        self.show(events)
