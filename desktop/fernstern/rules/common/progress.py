"""How a long task reports its progress, and how it is stopped."""

from collections.abc import Callable

Report = Callable[[float], None]
"""Takes the share that is done, from 0 to 1. It raises `Cancelled` to stop the work, so call it often."""


class Cancelled(Exception):
    pass


def unwatched(share: float) -> None:
    pass
