"""Starts the app as its command does, prints the titles of the windows that come up, and quits."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from fernstern.cli import main

run_event_loop = QApplication.exec


def report_and_quit():
    for window in QApplication.topLevelWidgets():
        if window.isVisible():
            print(window.windowTitle())
    QApplication.exit()


def run_briefly(*_):
    QTimer.singleShot(200, report_and_quit)
    return run_event_loop()


if __name__ == "__main__":
    QApplication.exec = run_briefly
    raise SystemExit(main([]))
