import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QScrollArea, QSpinBox, QVBoxLayout, QWidget

from fernstern.views.kit.keyed_list import KeyedList


def named(widget, name):
    widget.setObjectName(name)
    return widget


@pytest.fixture
def page(qtbot):
    qtbot.addWidget(area := QScrollArea(widgetResizable=True))
    stack = QVBoxLayout()
    stack.addWidget(first := named(QLineEdit(), "first"))
    area.rows = KeyedList(stack, lambda name: named(QSpinBox(), name))
    stack.addWidget(named(QLineEdit(), "last"))
    (body := QWidget()).setLayout(stack)
    area.setWidget(body)
    area.resize(200, 200)
    area.show()
    area.activateWindow()
    first.setFocus()
    qtbot.waitUntil(first.hasFocus)
    return area


def test_layout_and_tab_order_follow_the_list(qtbot, page):
    first, stack = page.focusWidget(), page.widget().layout()
    for names in ("abc", "cxa", "", "bab", "ab"):
        page.rows.show(names)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        first.setFocus()
        for name in (*names, "last"):
            qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Tab)
            assert page.focusWidget().objectName() == name
        widgets = [stack.itemAt(place).widget() for place in range(stack.count())]
        assert [each.objectName() for each in widgets if each.isVisible()] == ["first", *names, "last"]


def test_focus_selection_and_scrolling_survive(qtbot, page):
    page.rows.show("abcdefghijklmnop")
    bar, field = page.verticalScrollBar(), page.rows["c"]
    qtbot.waitUntil(lambda: bar.maximum() > 90)
    field.setFocus()
    field.selectAll()
    qtbot.keyClicks(field, "42")
    field.selectAll()
    bar.setValue(90)
    page.rows.show("ponmlkjihgfedcxy")
    QCoreApplication.processEvents()
    assert (page.focusWidget(), field.lineEdit().selectedText(), bar.value()) == (field, "42", 90)


def test_a_dropped_row_hands_on_the_focus_and_commits_nothing(qtbot, page):
    page.rows.show("abc")
    field = page.rows["b"]
    field.setFocus()
    qtbot.keyClicks(field, "7")
    with qtbot.assertNotEmitted(field.editingFinished):
        page.rows.show("ac")
    assert page.focusWidget() is page.rows["c"]


def test_a_grid_has_lines_of_cells_under_its_heading(qtbot):
    qtbot.addWidget(page := QWidget())
    grid = QGridLayout(page)
    grid.addWidget(QLabel("Ware"), 0, 0)

    def update(row, ware):
        row[1].setNum(ware[1])
        row[1].setVisible(ware[1] > 0)

    def line(number, cells):
        return [grid.itemAtPosition(number, column).widget().text() for column in range(cells)]

    rows = KeyedList(grid, lambda ware: (QLabel(ware[0]), QLabel()), update, key=lambda ware: ware[0])
    rows.show([("ore", 1), ("ice", 2)])
    ore = rows["ore"]
    rows.show([("gas", 0), ("ore", 5)])
    assert (rows["ore"], line(2, 2), rows["gas"][1].isHidden()) == (ore, ["ore", "5"], True)
    rows.set_across(2)
    assert [grid.getItemPosition(grid.indexOf(cell))[:2] for cell in ore] == [(1, 2), (1, 3)]
