"""Plays with widgets whose overrides all raise. Unguarded, that kills the process, so it needs its own."""

from PySide6.QtCore import QAbstractTableModel, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QTableView, QVBoxLayout, QWidget

from fernstern.cli import main

run_event_loop = QApplication.exec


def faulty(base, *names):
    def fail(*_):
        raise ValueError("a fault")

    return type("Faulty", (base,), {"__module__": "fernstern.faulty", **dict.fromkeys(names, fail)})


Early = faulty(QWidget, "sizeHint", "minimumSizeHint", "resizeEvent", "showEvent", "paintEvent", "close")


def play():
    gm = next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    table = QTableView()
    table.setModel(faulty(QAbstractTableModel, "rowCount", "columnCount", "data")(table))
    widgets = [Early(), Early(), faulty(QLabel, "event", "sizeHint")("late"), table]
    page = QWidget(gm)
    layout = QVBoxLayout(page)
    for widget in widgets:
        layout.addWidget(widget)
    page.show()
    page.grab()
    try:
        widgets[0].close()
    except ValueError:
        print("other methods raise")
    QTimer.singleShot(0, lambda: finish(gm))


def finish(gm):
    print("the GM is told" if "mishap" in gm.context.notices.posted else "silence")
    QApplication.exit()


def run(*_):
    QTimer.singleShot(0, play)
    return run_event_loop()


if __name__ == "__main__":
    QApplication.exec = run
    raise SystemExit(main([]))
