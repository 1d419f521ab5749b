"""Wine 8 has no desktop colours to ask for, and aborts a Qt that asks."""

import sys

if sys.executable.endswith("pythonw.exe"):
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)
