"""How a widget follows a model.

    follow(self, self.refresh, model.changed, planning.changed)
    follow(self, self._draw_charts, model.changed, lag=150)
    follow_value(self, lambda: fights.state, self.show_fight, fights.changed)
    listen(self, model.replaced, lambda: self._choose(None))

A follower is refreshed when it comes into sight, and once for each change while it is in sight: after all
models have settled (see `models.kit.changes`), after the followers around it, and before the change returns.
One that those have hidden or discarded is left out. Nothing is called once its widget is gone.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, SignalInstance
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from fernstern.models.kit.changes import one_change, when_settled

Value = TypeVar("Value")

_SHOW, _HIDE = QEvent.Type.Show, QEvent.Type.Hide
_NAME = "follower"


def follow(
    widget: QWidget,
    refresh: Callable[[], object],
    *signals: SignalInstance,
    lag: int | None = None,
    always: bool = False,
) -> "Follower":
    """Call it last in `__init__`.

    With a `lag`, one refresh comes that many milliseconds after the first of a burst of changes.
    `always` refreshes from the start and out of sight too: for a widget that shows itself, or has shortcuts.
    """
    follower = Follower(widget, refresh, lag, always)
    for signal in signals:
        listen(widget, signal, lambda *_: follower.request())
    follower.request()
    return follower


def follow_value(
    widget: QWidget,
    select: Callable[[], Value | None],
    show: Callable[[Value], object],
    *signals: SignalInstance,
    lag: int | None = None,
) -> "Follower":
    """Hands `show` what `select` finds, and does nothing while that is None."""

    def refresh() -> None:
        if (value := select()) is not None:
            show(value)

    return follow(widget, refresh, *signals, lag=lag)


def listen(widget: QWidget, signal: SignalInstance, callback: Callable[..., object]) -> None:
    """Passes on each emission at once, in sight or not, for as long as the widget lives."""
    signal.connect(_Listener(widget, callback).hear)


def discard(widget: QWidget) -> None:
    """Deletes a widget. Qt does that later, but nothing in it follows or listens from now on."""
    for each in widget.findChildren(_Attachment, _NAME):
        each.ended = True
    widget.hide()
    widget.deleteLater()


class _Attachment(QObject):
    """A child of the widget, so that Qt ends its connections with the widget."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setObjectName(_NAME)
        self.ended = False


class _Listener(_Attachment):
    def __init__(self, widget: QWidget, callback: Callable[..., object]) -> None:
        super().__init__(widget)
        self._callback = callback

    def hear(self, *arguments: object) -> None:
        if not self.ended:
            self._callback(*arguments)


class Follower(_Attachment):
    def __init__(self, widget: QWidget, refresh: Callable[[], object], lag: int | None, always: bool) -> None:
        super().__init__(widget)
        self._widget, self._refresh, self._always = widget, refresh, always
        self._queued, self._shown = False, widget.isVisible()
        self._shown_before_me: list[Follower] = []
        self._timer: QTimer | None = None
        if lag is not None:
            self._timer = QTimer(self, singleShot=True, interval=lag)
            self._timer.timeout.connect(self._queue)
        widget.installEventFilter(self)

    def request(self) -> None:
        """Asks for a refresh as a signal does, for a change of the widget's own."""
        if not self._is_wanted():
            return
        if self._timer is None:
            self._queue()
        elif not self._timer.isActive():
            self._timer.start()

    @property
    def is_lagging(self) -> bool:
        """Whether a refresh has been asked for, and waits for its lag to pass."""
        return self._timer is not None and self._timer.isActive()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind is _SHOW and not event.spontaneous():
            self._come_into_sight()
        elif kind is _HIDE and not event.spontaneous():
            self._shown = False
        return False

    def _come_into_sight(self) -> None:
        self._shown = True
        arrived, self._shown_before_me = self._shown_before_me, []
        if not self._always:
            arrived.insert(0, self)
        # Qt shows children before their parent, which may yet hide them. So they wait for it.
        for parent in _parents(self._widget):
            outer = parent.findChild(Follower, _NAME, Qt.FindChildOption.FindDirectChildrenOnly)
            if outer is not None and parent.isVisible() and not outer._shown:
                outer._shown_before_me += arrived
                return
        with one_change():
            for follower in arrived:
                follower.request()

    def _is_wanted(self) -> bool:
        return isValid(self) and not self.ended and (self._always or self._widget.isVisible())

    def _queue(self) -> None:
        if not self._queued:
            self._queued = True
            when_settled(sum(1 for _ in _parents(self._widget)), self._run)

    def _run(self) -> None:
        self._queued = False
        if self._is_wanted():
            self._refresh()


def _parents(widget: QWidget) -> Iterator[QWidget]:
    parent = widget.parentWidget()
    while parent is not None:
        yield parent
        parent = parent.parentWidget()
