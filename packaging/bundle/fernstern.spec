# The recipe for PyInstaller. `python3 packaging/launch.py bundle` runs it; see docs/developers/bundle.md.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

sys.path.insert(0, SPECPATH)

import contents
import icons
import notices

ROOT, WORK = contents.ROOT, Path(workpath)

found = Analysis(
    [ROOT / "desktop" / "fernstern" / "__main__.py"],
    pathex=[str(ROOT / "desktop")],
    hiddenimports=contents.own_modules(),
    excludes=contents.UNUSED_MODULES,
    # As in the wheel, so that `storage.bundled` finds them.
    datas=[(ROOT / name, f"fernstern/{name}") for name in ("resources", "hexmaps")]
    # The About box shows these, and the version.
    + [(file, "fernstern") for file in ROOT.glob("LICENSE*")]
    + copy_metadata("fernstern"),
)
binaries, datas = contents.trim(found.binaries, found.datas)
modules = PYZ(found.pure)
icon = icons.write_icon(sys.platform, WORK)
licences = notices.write_licences(found.pure + binaries, WORK / "licences")


def program(name, *, console):
    shown = None if sys.platform == "linux" else str(icon)
    return EXE(modules, found.scripts, name=name, console=console, icon=shown, exclude_binaries=True, upx=False)


programs = [program("fernstern", console=sys.platform == "linux")]
if sys.platform == "win32":
    # There, a program either opens a console or cannot print to one.
    programs.append(program("fernstern-cli", console=True))
folder = COLLECT(*programs[::-1], binaries, datas, name="fernstern", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(f"licences/{file.relative_to(licences)}", str(file), "DATA") for file in licences.rglob("*.txt")],
        name="Fernstern.app",
        icon=str(icon),
        version=version("fernstern"),
        info_plist={"CFBundleLocalizations": ["en", "de"]},
    )
contents.add_extras(Path(folder.name), licences, icon)
