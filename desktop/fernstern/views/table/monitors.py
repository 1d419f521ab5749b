"""What can be told about the monitors: whether they are mirrored, and which is the TV."""

import ctypes
import re
import sys
from itertools import combinations

from PySide6.QtGui import QGuiApplication, QScreen

_BUILT_IN = re.compile(r"eDP|LVDS|DSI")
_ONLY_ACTIVE_PATHS = 2
_PATH_BYTES, _MODE_BYTES, _SOURCE_BYTES = 72, 64, 12


def on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def are_mirrored() -> bool:
    pairs = combinations(QGuiApplication.screens(), 2)
    return any(one.geometry().intersects(other.geometry()) for one, other in pairs) or _system_mirrors()


def is_the_tv(screen: QScreen, chosen: str) -> bool:
    """The `chosen` one is. Without it we guess, but only on Wayland, which places windows itself."""
    screens = QGuiApplication.screens()
    if len(screens) < 2:
        return False
    if any(each.name() == chosen for each in screens):
        return screen.name() == chosen
    return on_wayland() and screen is not likely_own(screens)


def likely_own(screens: list[QScreen]) -> QScreen:
    """The one that the GM sits at: a laptop's own, or else the first."""
    return next((each for each in screens if _BUILT_IN.match(each.name())), screens[0])


def _system_mirrors() -> bool:
    """Windows and macOS show Qt a single screen for two that are mirrored."""
    if sys.platform == "win32":
        user32, paths, modes = ctypes.windll.user32, ctypes.c_uint32(), ctypes.c_uint32()
        user32.GetDisplayConfigBufferSizes(_ONLY_ACTIVE_PATHS, ctypes.byref(paths), ctypes.byref(modes))
        found = ctypes.create_string_buffer(paths.value * _PATH_BYTES)
        unused = ctypes.create_string_buffer(modes.value * _MODE_BYTES)
        failed = user32.QueryDisplayConfig(
            _ONLY_ACTIVE_PATHS, ctypes.byref(paths), found, ctypes.byref(modes), unused, None
        )
        return not failed and share_a_source(found.raw[: paths.value * _PATH_BYTES])
    if sys.platform == "darwin":
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        return bool(graphics.CGDisplayIsInMirrorSet(graphics.CGMainDisplayID()))
    return False


def share_a_source(paths: bytes) -> bool:
    """Of Windows' DISPLAYCONFIG_PATH_INFOs, each of which begins with the adapter and id of its desktop."""
    sources = [paths[start : start + _SOURCE_BYTES] for start in range(0, len(paths), _PATH_BYTES)]
    return len(set(sources)) < len(sources)
