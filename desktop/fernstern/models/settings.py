"""What the app remembers about this computer, apart from any campaign."""

import os
from enum import Enum
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

T = TypeVar("T", str, int, bool, QByteArray)
Choice = TypeVar("Choice", bound=Enum)


def home() -> Path:
    """The folder for settings and the app's own files. FERNSTERN_HOME moves it."""
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("FERNSTERN_HOME") or Path(usual) / "fernstern")


class Settings:
    def __init__(self) -> None:
        self.path = home() / "settings.ini"
        self._store = self._opened()

    def _opened(self) -> QSettings:
        return QSettings(str(self.path), QSettings.Format.IniFormat)

    def flush(self) -> bool:
        """Whether all that was set is on the disk now."""
        # All stores of a file share what is to be written, but one that has failed never says otherwise.
        store = self._opened()
        store.sync()
        return store.status() != QSettings.Status.AccessError

    def get(self, key: str, default: T) -> T:
        value = self._store.value(key, default, type(default))
        return value if isinstance(value, type(default)) else default

    def choice(self, key: str, default: Choice) -> Choice:
        """A member of an enumeration, which is stored by its value."""
        stored = self.get(key, "")
        return next((member for member in type(default) if member.value == stored), default)

    def set(self, key: str, value: str | int | bool | QByteArray) -> None:
        self._store.setValue(key, value)
