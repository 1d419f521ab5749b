from random import Random

from PySide6.QtCore import QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

from fernstern.models.kit.rows import RowsModel


def text(value, column):
    return str(value)


def test_an_index_stays_with_its_value_through_any_change(qtmodeltester):
    model, random = RowsModel(None, text, key=str), Random(1)
    qtmodeltester.check(model)
    for _ in range(100):
        held = {value: QPersistentModelIndex(model.index(row, 0)) for row, value in enumerate(model.rows)}
        values = random.sample("abcdef", random.randint(0, 6))
        model.show(values)
        assert [model.index(row, 0).data() for row in range(model.rowCount())] == values
        for value, index in held.items():
            assert index.row() == (values.index(value) if value in values else -1)


def test_the_selection_survives(qtbot):
    qtbot.addWidget(view := QTableView())
    view.setModel(model := RowsModel(view, text, key=str))
    model.show("abcd")
    view.selectRow(1)
    model.show("xdcyb")
    assert [(index.row(), index.data()) for index in view.selectedIndexes()] == [(4, "b")]


def test_a_long_log_grows_and_shrinks_at_its_end_unread(qapp):
    read, spans = [], []
    model = RowsModel(None, lambda value, column: read.append(value))
    model.rowsInserted.connect(lambda _, first, last: spans.append(("in", first, last)))
    model.rowsRemoved.connect(lambda _, first, last: spans.append(("out", first, last)))
    for length in (10_000, 10_001, 9_000):
        model.show(range(length))
    assert (spans, read) == ([("in", 0, 9_999), ("in", 10_000, 10_000), ("out", 9_000, 10_000)], [])


def test_headings_and_a_tip_that_stays_text(qapp):
    model = RowsModel(None, text, tip=text, headings=("Where", "Why"))
    model.show(["<b>"])
    assert model.headerData(1, Qt.Orientation.Horizontal) == "Why"
    assert "&lt;b&gt;" in model.index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
