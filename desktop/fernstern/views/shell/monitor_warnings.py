"""Warns when the TV shows the GM's window."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject

from fernstern.models.notices import Notice, Remedy
from fernstern.rules.messages import Message, msg
from fernstern.views.context import AppContext
from fernstern.views.shell.curtain import CURTAIN_KEY

_SUBJECT = "monitors"


def how_to_extend() -> Message:
    return {
        "win32": msg(
            "To give the TV a picture of its own, press the Windows key and P, and choose “Extend”."
        ),
        "darwin": msg(
            "To give the TV a picture of its own, open System Settings › Displays, select the TV, "
            "and set “Use as” to “Extended display”."
        ),
    }.get(
        sys.platform,
        msg(
            "To give the TV a picture of its own, open the desktop's display settings, "
            "and choose “Join” or “Extend” instead of “Mirror”."
        ),
    )


class MonitorWarnings(QObject):
    """A warning that was dismissed comes again when the table is opened."""

    def __init__(
        self,
        context: AppContext,
        hide_secrets: Callable[[], object],
        swap: Callable[[], object],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._placement, self._notices = context.placement, context.notices
        self._mirrored = Notice(
            msg("The displays are mirrored: the TV shows this window, with all its secrets."),
            (how_to_extend(),),
            Remedy(msg("Hide my secrets ({key})", key=CURTAIN_KEY), hide_secrets),
        )
        self._on_the_tv = Notice(
            msg("This window seems to be on the TV, where the players can see it."),
            (
                msg("{key} hides your secrets at once.", key=CURTAIN_KEY),
                msg("If this is your own monitor, choose the TV under Table › Monitor."),
            ),
            Remedy(msg("Swap the monitors"), swap),
        )
        self._told: Notice | None = None
        self._was_open = False
        self._placement.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        placement = self._placement
        due = self._mirrored if placement.mirrored else self._on_the_tv if placement.gm_is_on_tv else None
        if due is None:
            self._notices.withdraw(_SUBJECT)
        elif due is not self._told or (placement.is_open and not self._was_open):
            self._notices.post(_SUBJECT, due)
        self._told, self._was_open = due, placement.is_open
