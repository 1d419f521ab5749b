"""Finds out whether Qt can open a window. Where it cannot, Qt would abort with no useful word."""

import ctypes
import os
import sys
from importlib import import_module
from pathlib import Path

from fernstern.rules.messages import Refusal, msg

# The system libraries that Qt links to, and Debian's package for each.
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


def require_display() -> None:
    """Raises a `Refusal` that says what to do, unless one of the platforms that Qt will try works."""
    refusals = []
    for platform in _platforms():
        try:
            _require_platform(platform)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return
    if refusals:
        raise refusals[0]
    raise Refusal(
        msg(
            "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "Start Fernstern from a desktop, or log in with “ssh -X”. "
            "The commands that “fernstern --help” lists need no display."
        )
    )


def draw_without_display() -> None:
    """Makes Qt paint in memory, whatever desktop there is or is not."""
    if not os.environ.get("QT_QPA_PLATFORM", "").startswith("offscreen"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # GTK's theme would look for a display all the same.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    _require_platform("offscreen")


def _platforms() -> list[str]:
    """The names of Qt's platform plugins that stand a chance here, in the order in which it tries them."""
    if sys.platform in ("win32", "darwin"):
        return ["native"]
    wayland_desktop = os.environ.get("XDG_SESSION_TYPE") == "wayland"
    has_display = {
        "wayland": wayland_desktop or any(map(os.environ.get, ("WAYLAND_DISPLAY", "WAYLAND_SOCKET"))),
        "xcb": bool(os.environ.get("DISPLAY")),
    }
    # Such as "wayland-egl;xcb" or "offscreen:configfile=screens.json".
    chosen = filter(None, os.environ.get("QT_QPA_PLATFORM", "").lower().split(";"))
    names = [entry.partition(":")[0].partition("-")[0] for entry in chosen]
    if names:
        # Asked for by name, Wayland tries its default socket.
        return [name for name in names if name != "xcb" or has_display[name]]
    return [name for name, present in has_display.items() if present]


def _require_platform(platform: str) -> None:
    try:
        import_module("PySide6.QtWidgets")
        if platform != "native":
            _load_plugin(platform)
    except (ImportError, OSError) as error:
        raise _explain_load_error(error, platform) from error
    if platform == "xcb" and not _x_server_answers():
        raise _explain_dead_display("DISPLAY")
    if platform == "wayland" and not _compositor_answers():
        raise _explain_dead_display("WAYLAND_DISPLAY")


def _load_plugin(platform: str) -> None:
    """Loads a platform plugin to see that it works. Qt then finds it loaded, so little time is lost."""
    from PySide6.QtCore import QLibraryInfo

    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
    for name in (f"libq{platform}.so", f"libq{platform}-generic.so"):
        if (folder / name).exists():
            ctypes.CDLL(str(folder / name))
            return
    has_other_plugins = any(map(os.environ.get, ("QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH")))
    if folder.is_dir() and not has_other_plugins:
        raise Refusal(
            msg(
                "Qt has no platform “{name}”. Correct the variable QT_QPA_PLATFORM, or unset it.",
                name=platform,
            )
        )


def _x_server_answers() -> bool:
    """Whether the X server accepts a connection made as Qt will make it."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _compositor_answers() -> bool:
    import socket  # X11 does without this import

    if sys.platform == "win32" or os.environ.get("WAYLAND_SOCKET"):  # handed down, already connected
        return True
    address = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY") or "wayland-0")
    with socket.socket(socket.AF_UNIX) as connection:
        try:
            connection.connect(str(address))
        except OSError:
            return False
    return True


def _explain_dead_display(variable: str) -> Refusal:
    return Refusal(
        msg(
            "The display {variable}={value} does not answer, or denies access. "
            "Start Fernstern from a terminal on your desktop, as the user who is logged in there.",
            variable=variable,
            value=os.environ.get(variable, ""),
        )
    )


def _explain_load_error(error: Exception, platform: str) -> Refusal:
    # The loader stops at the first library it misses. One apt command should bring them all.
    needed = {} if platform == "native" else QT_LIBRARIES | PLATFORM_LIBRARIES.get(platform, {})
    missing = {library: package for library, package in needed.items() if not _loads(library)}
    if not missing:
        return Refusal(
            msg(
                "Qt cannot be loaded: {reason}\nInstall what is missing, or reinstall PySide6-Essentials.",
                reason=str(error),
            )
        )
    return Refusal(
        msg(
            "Qt needs system libraries that are missing here: {libraries}.\n"
            "On Debian and Ubuntu, install them with:\n    sudo apt install {packages}",
            libraries=", ".join(missing),
            packages=" ".join(missing.values()),
        )
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
