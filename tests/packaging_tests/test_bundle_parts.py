"""The parts of the bundle's recipe that can be tried without building it."""

import runpy
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

RECIPE = Path(__file__).parents[2] / "packaging" / "bundle"
CONTENTS = runpy.run_path(str(RECIPE / "contents.py"))


def test_modules_that_are_imported_by_name_are_collected():
    modules = set(CONTENTS["own_modules"]())
    assert {"fernstern.cli.route", "fernstern.cli.map", "fernstern.campaign.commands.maps.fog"} <= modules
    assert "fernstern.__main__" not in modules


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        (r"PySide6\plugins\tls\qschannelbackend.dll", False),
        (r"PySide6\translations\qtbase_de.qm", True),
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("fernstern/resources/translations/de.po", True),
    ],
)
def test_only_unused_parts_of_qt_are_left_out(name, wanted):
    assert CONTENTS["is_wanted"](name) is wanted


@pytest.mark.parametrize(("platform", "largest"), [("win32", 256), ("darwin", 1024)])
def test_qt_reads_six_sizes_from_the_icon(qapp, tmp_path, platform, largest):
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(runpy.run_path(str(RECIPE / "icons.py"))["write_icon"](platform, tmp_path)))
    images = [reader.read() for number in range(reader.imageCount()) if reader.jumpToImage(number)]
    image = max(images, key=lambda each: each.width())

    assert (len(images), image.width()) == (6, largest)
    assert image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(largest * 40 // 64, largest * 26 // 64).name() == "#fff1cf"  # the star


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_is_installed_from_an_odd_folder_and_removed(tmp_path):
    bundle, data = Path(shutil.copytree(RECIPE / "linux", tmp_path / "100% $ & ä")), tmp_path / "data"

    def install(*arguments):
        command = ["sh", bundle / "install.sh", *arguments]
        return subprocess.run(command, env={"XDG_DATA_HOME": str(data)}, capture_output=True).returncode

    assert (install(), data.exists()) == (1, False)
    (bundle / "fernstern").touch(0o755)
    (bundle / "fernstern.svg").touch()
    assert install() == 0
    entry = ConfigParser(interpolation=None)
    entry.read(data / "applications" / "fernstern.desktop", encoding="utf-8")
    assert entry["Desktop Entry"]["Exec"] == rf'"{tmp_path}/100%% \\$ & ä/fernstern" %f'
    assert (data / "icons/hicolor/scalable/apps/fernstern.svg").exists()
    assert install("--remove") == 0
    assert not list(data.rglob("fernstern.*"))
