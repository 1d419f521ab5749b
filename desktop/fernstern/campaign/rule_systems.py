"""The rule systems. Each is imported only when an encounter uses it."""

from importlib import import_module
from typing import Any

from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.mechanics import Mechanics

PACKAGES = {"spacewar": "spacewar", "d6": "d6", "1w6": "ew6", "entaria": "entaria"}
"""By id. A package of `fernstern.rules` has a module `system`, with its `MECHANICS`."""


def mechanics_of(id_: str) -> Mechanics[Any, Any]:
    if id_ not in PACKAGES:
        raise Refusal(msg("There is no rule system “{id}”.", id=id_))
    mechanics: Mechanics[Any, Any] = import_module(f"fernstern.rules.{PACKAGES[id_]}.system").MECHANICS
    return mechanics


def system_of(kind: type) -> str:
    """The id of the system whose package defines the class."""
    package = kind.__module__.split(".")[2]
    return next(id_ for id_ in PACKAGES if PACKAGES[id_] == package)
