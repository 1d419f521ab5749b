"""When something was saved, as the GM reads it."""

from datetime import UTC, datetime

from PySide6.QtCore import QDateTime, QLocale

from fernstern.language import tr
from fernstern.storage.saves.rescue import RescueCopy


def time_of(saved: datetime) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(saved.timestamp()))
    return QLocale().toString(moment, tr("d MMM yyyy, HH:mm:ss"))


def time_of_copy(copy: RescueCopy) -> str:
    return time_of(datetime.fromtimestamp(copy.head.saved / 1000, UTC))
