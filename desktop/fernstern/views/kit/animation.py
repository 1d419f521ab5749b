"""Short animations that only ever repaint."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QVariantAnimation


def within(start: float, end: float, share: float) -> float:
    """How far a `share` is through that stretch of it, from 0 to 1."""
    return min(max((share - start) / (end - start), 0), 1)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


class Progress(QVariantAnimation):
    """An animation's progress. It runs from 0 to 1, and rests at 1."""

    def __init__(
        self,
        parent: QObject,
        milliseconds: int,
        on_step: Callable[[], object],
        curve: QEasingCurve.Type = QEasingCurve.Type.Linear,
    ) -> None:
        super().__init__(parent)
        self.skipped = False
        """If so, it is always at its end."""
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(curve)
        self.valueChanged.connect(lambda _: on_step())

    @property
    def running(self) -> bool:
        return self.state() == QAbstractAnimation.State.Running

    @property
    def share(self) -> float:
        return float(self.currentValue()) if self.running and not self.skipped else 1.0

    def restart(self) -> None:
        self.stop()
        self.start()
