"""Each case runs in a process of its own, since a library that is once loaded stays loaded."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")

X_PORT_OF_DISPLAY_0 = 6000
APP = ("-m", "fernstern")
CHECK = ("-c", "from fernstern.cli.display import require_display; require_display()")
CHECK_THEN_START_QT = ("-c", f"{CHECK[1]}; from PySide6.QtGui import QGuiApplication as A; A([])")


def run(program, **variables):
    about_displays = ("DISPLAY", "WAYLAND_", "XDG_SESSION_TYPE", "QT_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(about_displays)}
    return subprocess.run(
        [sys.executable, *program], env=inherited | variables, capture_output=True, text=True, timeout=60
    )


def refusal(**variables):
    finished = run(APP, **variables)
    assert (finished.returncode, finished.stdout) == (1, ""), finished.stderr
    assert "Traceback" not in finished.stderr
    return finished.stderr


def need_platform(platform):
    """Skips on a machine that truly lacks the platform's libraries."""
    from PySide6.QtCore import QLibraryInfo

    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    finished = run(("-c", f"import ctypes; ctypes.CDLL({f'{plugins}/platforms/libq{platform}.so'!r})"))
    if finished.returncode and not os.environ.get("FERNSTERN_REQUIRE_QT"):
        pytest.skip(finished.stderr.splitlines()[-1])


@pytest.fixture
def dead_display():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{deaf.getsockname()[1] - X_PORT_OF_DISPLAY_0}"


@pytest.fixture
def live_display():
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def break_libraries(tmp_path, monkeypatch):
    """The loader gives up at an empty file, though a sound library lies further along its path."""

    def shadow(*names):
        for name in names:
            (tmp_path / name).touch()
        monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path), prepend=os.pathsep)

    return shadow


@pytest.mark.parametrize("variables", [{}, {"DISPLAY": ""}, {"QT_QPA_PLATFORM": "xcb"}])
def test_without_a_display_it_says_what_to_do(variables):
    assert "Start Fernstern from a desktop" in refusal(**variables)


@pytest.mark.parametrize("platform", ["offscreen", "minimal:enable_fonts", "xcb;offscreen"])
def test_some_platforms_need_no_display(platform):
    need_platform("offscreen")
    finished = run(CHECK, QT_QPA_PLATFORM=platform)

    assert (finished.returncode, finished.stderr) == (0, "")


def test_a_mistyped_platform_is_named():
    need_platform("offscreen")

    assert "ofscreen" in refusal(QT_QPA_PLATFORM="ofscreen")


def test_a_dead_x_display_is_named(dead_display):
    need_platform("xcb")

    assert f"DISPLAY={dead_display} does not answer" in refusal(DISPLAY=dead_display)


def test_a_dead_wayland_display_is_named(tmp_path):
    need_platform("wayland")

    assert "WAYLAND_DISPLAY=gone does not" in refusal(WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(tmp_path))


def test_a_listening_compositor_passes(tmp_path, monkeypatch):
    need_platform("wayland")
    monkeypatch.chdir(tmp_path)  # the whole path may be too long for a socket
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind("wayland-5")
        compositor.listen()

        assert run(CHECK, WAYLAND_DISPLAY="wayland-5", XDG_RUNTIME_DIR=".").returncode == 0


@pytest.mark.parametrize("stale", [{}, {"WAYLAND_DISPLAY": "gone"}])
def test_qt_starts_after_the_check_on_a_live_x_server(live_display, stale, tmp_path):
    need_platform("xcb")
    finished = run(CHECK_THEN_START_QT, DISPLAY=live_display, XDG_RUNTIME_DIR=str(tmp_path), **stale)

    assert finished.returncode == 0, finished.stderr


def test_all_missing_libraries_are_named_at_once(break_libraries, dead_display):
    break_libraries("libEGL.so.1", "libxcb-icccm.so.4")
    libraries, _, packages = refusal(DISPLAY=dead_display).partition("sudo apt install")

    assert "libEGL.so.1" in libraries
    assert "libxcb-icccm.so.4" in libraries
    assert {"libegl1", "libxcb-icccm4"} <= set(packages.split())


def test_a_library_of_the_x11_plugin_matters_to_x11_alone(break_libraries, dead_display):
    need_platform("xcb")
    break_libraries("libxcb-cursor.so.0")

    assert refusal(DISPLAY=dead_display).endswith("sudo apt install libxcb-cursor0\n")
    assert run(CHECK, QT_QPA_PLATFORM="offscreen").returncode == 0


def test_any_other_failure_to_load_gives_the_loaders_reason(break_libraries):
    need_platform("offscreen")
    break_libraries("libgthread-2.0.so.0")

    assert "Qt cannot be loaded: " in (advice := refusal(QT_QPA_PLATFORM="offscreen"))
    assert "libgthread-2.0.so.0" in advice
