"""The real launcher, venv and pip, on a toy project that needs nothing from the network."""

import ast
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
LAUNCHER = HERE.parent.parent / "packaging" / "launch.py"

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "toy_backend"\nbackend-path = ["."]\n'
REPORT = """
import json, os, sys
print(json.dumps({"module": __spec__.name, "arguments": sys.argv[1:], "cwd": os.getcwd()}))
sys.exit(7)
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    root = tmp_path_factory.mktemp("launcher").resolve() / "Jürgens games"
    for folder in ("packaging", "toys/PySide6"):
        (root / folder).mkdir(parents=True)
    shutil.copy(LAUNCHER, root / "packaging")
    shutil.copy(HERE / "toy_backend.py", root)
    (root / "pyproject.toml").write_text(PYPROJECT)
    for module in ("fernstern", "pytest", "PyInstaller"):
        (root / "toys" / f"{module}.py").write_text(REPORT)
    for module in ("attrs", "PySide6/QtWidgets"):
        (root / "toys" / f"{module}.py").touch()
    return root


@pytest.fixture
def launch(checkout, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    def run(*arguments):
        command = [sys.executable, checkout / "packaging" / "launch.py", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)

    return run


@pytest.fixture
def launcher(checkout):
    """The launcher's names, for what a process of its own cannot be made to meet."""
    return runpy.run_path(str(checkout / "packaging" / "launch.py"))["main"].__globals__


needs_ensurepip = pytest.mark.skipif(
    subprocess.run([sys.executable, "-m", "ensurepip", "--version"], capture_output=True).returncode != 0,
    reason="without ensurepip, the launcher downloads pip",
)


@needs_ensurepip
def test_a_half_made_venv_is_replaced_and_the_app_gets_arguments_folder_and_stdout(
    launch, checkout, tmp_path
):
    shutil.rmtree(checkout / ".venv", ignore_errors=True)
    (checkout / ".venv" / "lib").mkdir(parents=True)
    (tmp_path / "json.py").write_text("raise SystemExit('imported from the folder of the caller')")

    finished = launch("route", "Mol Radam", "--json")

    assert "Setting up" in finished.stderr
    assert finished.returncode == 7, finished.stderr
    assert json.loads(finished.stdout) == {
        "module": "fernstern",
        "arguments": ["route", "Mol Radam", "--json"],
        "cwd": str(tmp_path.resolve()),
    }


@needs_ensurepip
def test_the_test_command_runs_pytest_at_the_root_and_sets_up_only_once(launch, checkout):
    report = json.loads(launch("test", "-k", "two words").stdout)

    assert report == {"module": "pytest", "arguments": ["-k", "two words"], "cwd": str(checkout)}
    assert launch("test").stderr == launch().stderr == ""


@needs_ensurepip
def test_the_way_to_the_source_reads_the_same_in_every_code_page(launch, checkout):
    launch()
    (pointer,) = checkout.glob(".venv/**/toy.pth")
    assert (pointer.parent / pointer.read_text(encoding="ascii")).resolve() == checkout / "toys"


def test_after_a_double_click_a_failure_is_told_in_a_window(launcher, checkout, tmp_path):
    told, alert = tmp_path / "told", checkout / "desktop" / "fernstern" / "cli" / "alert.py"
    alert.parent.mkdir(parents=True)
    alert.write_text(f"from pathlib import Path; alert = Path({str(told)!a}).write_text")
    launcher.update(FROM_DESKTOP=True, succeeds=lambda *_: False, attempt=lambda *_: False)

    with pytest.raises(SystemExit, match="1"):
        launcher["main"](["--desktop"])
    assert "Could not create" in told.read_text()


@needs_ensurepip
def test_the_bundle_command_hands_the_recipe_to_pyinstaller(launch, checkout):
    report = json.loads(launch("bundle", "--clean").stdout)

    recipe = str(checkout / "packaging" / "bundle" / "fernstern.spec")
    assert (report["module"], report["cwd"]) == ("PyInstaller", str(checkout))
    assert report["arguments"] == ["--noconfirm", "--clean", recipe]


@needs_ensurepip
def test_where_qt_cannot_load_pytest_runs_without_it(launch, checkout):
    widgets = checkout / "toys" / "PySide6" / "QtWidgets.py"
    widgets.write_text("raise ImportError('libEGL.so.1')")
    finished = launch("test")
    widgets.write_text("")

    assert "tests.packaging_tests.without_qt" in json.loads(finished.stdout)["arguments"]


@needs_ensurepip
def test_a_changed_pyproject_is_installed_and_a_failure_explained_and_retried(launch, checkout):
    launch()
    (checkout / "pyproject.toml").write_text("not TOML")
    failed = launch()
    (checkout / "pyproject.toml").write_text(PYPROJECT)
    retried = launch()

    assert (failed.returncode, failed.stdout) == (1, "")
    assert "pip could not install" in failed.stderr
    assert retried.returncode == 7
    assert "Setting up" in retried.stderr


def test_with_no_way_to_get_pip_it_names_the_package(launcher, monkeypatch):
    launcher["succeeds"] = lambda *command: False
    monkeypatch.setenv("PATH", os.devnull)

    with pytest.raises(launcher["SetupError"], match="apt install python3-venv"):
        launcher["add_pip"]()


def test_an_old_python_is_told_which_one_is_needed(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        with pytest.raises(SystemExit, match="1"):
            runpy.run_path(str(LAUNCHER))
    assert "Python 3.11 or newer" in capsys.readouterr().err


def test_python_3_6_can_parse_the_launcher():
    source = LAUNCHER.read_text(encoding="utf-8")

    assert ast.parse(source, feature_version=(3, 6)).body
    assert "__future__" not in source
