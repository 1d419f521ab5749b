"""Warnings that stay until their cause is gone, or the GM has seen them."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from fernstern.models.kit.changes import announce
from fernstern.rules.messages import Message


class Remedy(NamedTuple):
    label: Message
    apply: Callable[[], object]


class Notice(NamedTuple):
    """A warning with its remedy. A `lasting` one cannot be dismissed."""

    title: Message
    details: tuple[Message, ...]
    remedy: Remedy | None = None
    lasting: bool = False
    alternative: Remedy | None = None


class Notices(QObject):
    """The notices that are up. At most one for each subject."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.posted: dict[str, Notice] = {}

    def post(self, subject: str, notice: Notice) -> None:
        if self.posted.get(subject) != notice:
            self.posted[subject] = notice
            announce(self.changed)

    def withdraw(self, subject: str) -> None:
        if self.posted.pop(subject, None):
            announce(self.changed)
