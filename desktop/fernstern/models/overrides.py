"""Keeps the exceptions of our overrides, such as `paintEvent` or `rowCount`, from reaching Qt.

PySide leaves such an exception pending while Qt's C++ goes on, and crashes at one of the next overrides.
"""

import re
import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType

from PySide6.QtCore import QObject

# PySide does not tell which methods are virtual, and the others must go on raising to their callers.
_VIRTUAL = re.compile(
    r"event|eventFilter|\w+Event|\w*[sS]izeHint|\w+ForWidth|\w+Count|data|\w+Data|flags|paint|boundingRect"
)


def guard_overrides() -> None:
    """For our classes so far and to come. Call it before they have objects, which remember their methods."""
    QObject.__init_subclass__ = classmethod(_on_subclass)  # type: ignore[assignment, method-assign]
    _guard_family(QObject)


def _on_subclass(cls: type[QObject]) -> None:
    # A widget that is also `Generic` needs that base's hook too.
    super(QObject, cls).__init_subclass__()
    _guard_class(cls)


def _guard_family(cls: type[QObject]) -> None:
    _guard_class(cls)
    for child in cls.__subclasses__():
        _guard_family(child)


def _guard_class(cls: type) -> None:
    ours = [base for base in cls.__mro__ if base.__module__.startswith("fernstern.")]
    qt_class = next(base for base in cls.__mro__ if base.__module__.startswith("PySide6."))
    for name in {name for base in ours for name in vars(base) if _VIRTUAL.fullmatch(name)}:
        method = getattr(cls, name)
        if isinstance(method, FunctionType) and hasattr(qt_class, name) and "guarded" not in vars(method):
            setattr(cls, name, _guarded(method, getattr(qt_class, name), name))


def _guarded(override: Callable[..., object], original: Callable[..., object], name: str) -> object:
    @wraps(override)
    def guarded(*arguments: object, **options: object) -> object:
        try:
            return override(*arguments, **options)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        # Qt needs an answer of the right type, and its own method has one, unless that is abstract.
        try:
            return original(*arguments, **options)
        except NotImplementedError:
            return 0 if name.endswith("Count") else None

    vars(guarded)["guarded"] = True
    return guarded
