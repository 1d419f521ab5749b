"""The names under which classes are kept in files. They never change, so the names in the code are free to.

    @stored("Battle", units="units")
    @frozen
    class AnyFightState: ...

The first argument is the class's tag. A keyword gives a field's key, where that is not the field's name.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

ClassT = TypeVar("ClassT", bound=type)


class _Names(NamedTuple):
    tag: str
    keys: Mapping[str, str]


_NAMES: dict[type, _Names] = {}
_CLASSES: dict[str, type] = {}


def stored(tag: str, /, **keys: str) -> Callable[[ClassT], ClassT]:
    def register(class_: ClassT) -> ClassT:
        if _CLASSES.setdefault(tag, class_) is not class_:
            raise TypeError(f"{class_} and {_CLASSES[tag]} share the tag {tag}")
        _NAMES[class_] = _Names(tag, keys)
        return class_

    return register


def _names(class_: type) -> _Names:
    if class_ not in _NAMES:
        raise TypeError(f"{class_} needs @stored to go into a file")
    return _NAMES[class_]


def tag_of(class_: type) -> str:
    return _names(class_).tag


def key_of(class_: type, field: str) -> str:
    return _names(class_).keys.get(field, field)


def class_tagged(tag: str) -> type | None:
    """Among the classes that have been imported."""
    return _CLASSES.get(tag)
