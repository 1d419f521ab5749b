import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtWidgets import QFrame, QMenu, QScrollArea, QStackedWidget, QWidget

from fernstern.models.kit.changes import announce
from fernstern.views.kit.following import discard, follow, follow_value, listen


class Model(QObject):
    changed = Signal()
    said = Signal(str, object)
    value = 0

    def set(self, value):
        self.value = value
        announce(self.changed)


@pytest.fixture
def model():
    return Model()


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(window := QWidget())
    window.show()
    return window


def watching(widget, model, **options):
    seen = []
    follow(widget, lambda: seen.append(model.value), model.changed, **options)
    return seen


@pytest.mark.parametrize("kind", [QWidget, QFrame, QScrollArea, QMenu])
def test_it_rests_out_of_sight_and_catches_up(window, model, kind):
    seen = watching(widget := kind(window), model)
    model.set(1)
    widget.show()
    model.set(2)
    widget.hide()
    model.set(3)
    model.set(4)
    widget.show()
    assert seen == [1, 2, 4]
    widget.hide()


def test_always_is_for_what_shows_itself(window, model):
    seen = watching(QWidget(window), model, always=True)
    model.set(1)
    assert seen == [0, 1]


def test_a_model_made_later_settles_first_and_two_signals_are_one_refresh(window, model):
    derived, seen = Model(), []
    follow(window, lambda: seen.append((model.value, derived.value)), model.changed, derived.changed)
    model.changed.connect(lambda: derived.set(2 * model.value))
    model.set(4)
    assert seen == [(0, 0), (4, 8)]


@pytest.mark.parametrize("in_sight", [True, False])
def test_an_editor_that_its_page_puts_away_is_not_refreshed(window, model, in_sight):
    stack, seen = QStackedWidget(window), []
    for number in range(2):
        stack.addWidget(editor := QWidget())
        for part in (QWidget(editor), editor):
            follow(part, lambda number=number: seen.append((number, model.value)), model.changed)
    follow(stack, lambda: stack.setCurrentIndex(model.value), model.changed)
    stack.show()
    stack.setVisible(in_sight)
    model.set(1)
    stack.show()
    assert seen == [(0, 0), (0, 0), (1, 1), (1, 1)]


def test_nothing_is_shown_of_no_value(window, model):
    seen = []
    follow_value(window, lambda: model.value, seen.append, model.changed)
    model.set(None)
    model.set(2)
    assert seen == [0, 2]


@pytest.mark.parametrize("end", [discard, QWidget.deleteLater])
def test_no_callback_outlives_its_widget(window, model, end):
    inner = QWidget(outer := QWidget(window))
    seen = watching(inner, model, always=True)
    listen(inner, model.said, lambda *said: seen.append(said))
    model.said.emit("a", 1)
    end(outer)
    if end is not discard:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    model.said.emit("b", 2)
    model.set(1)
    assert seen == [0, ("a", 1)]


def test_a_lag_makes_one_refresh_of_a_burst(qtbot, window, model):
    seen = watching(window, model, lag=1)
    model.set(1)
    model.set(2)
    assert seen == []
    qtbot.waitUntil(lambda: seen == [2])


def test_a_change_made_by_a_refresh_is_followed_afterwards(window, model):
    seen = []

    def refresh():
        if (value := model.value) == 1:
            model.set(2)
        seen.append(value)

    follow(window, refresh, model.changed)
    model.set(1)
    assert seen == [0, 1, 2]


def test_a_failing_view_is_reported_and_stops_no_other(qtbot, window, model):
    follow(window, lambda: 1 / (1 - model.value), model.changed)
    seen = watching(window, model)
    with qtbot.captureExceptions() as caught:
        model.set(1)
    assert (seen, [kind for kind, *_ in caught]) == ([0, 1], [ZeroDivisionError])
