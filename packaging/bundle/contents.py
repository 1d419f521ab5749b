"""What goes into the bundle, and what stays out."""

import re
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source, and its kind."""

UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "Sql", "Test", "UiTools", "Xml")),
    *(f"pyqtgraph.{name}" for name in ("examples", "jupyter", "opengl")),
    *("readline", "ssl", "_ssl", "_hashlib", "tkinter"),
    # Libraries would make use of these, if the Python that builds happened to have them.
    *("IPython", "PIL", "lxml", "matplotlib", "pandas", "pytest", "scipy", "setuptools", "yaml"),
]

# Without a pattern here, a kind of plugin is left out.
_QT_PLUGINS = {
    "iconengines": "",
    "imageformats": "^(?!.*pdf)",
    "platforminputcontexts": "compose|ibus",
    "platforms": "cocoa|offscreen|wayland|windows|xcb",
    "platformthemes": "xdgdesktopportal",
    "styles": "",
    "wayland-decoration-client": "",
    "wayland-shell-integration": "xdg-shell",
}
_UNUSED_FILES = re.compile(r"opengl32sw\.dll$|/translations/(?!qtbase_).*\.qm$")
_LIBRARY = re.compile(r"(^|/)lib[^/]*\.so[.\d]*$")


def own_modules() -> list[str]:
    """All of them, as commands and saved types are imported by name."""
    source = ROOT / "desktop"
    files = (file.relative_to(source).with_suffix("") for file in (source / "fernstern").rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__")


def is_wanted(name: str) -> bool:
    name = name.replace("\\", "/")
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/([^/]+)/(.+)", name):
        kind, file = plugin.groups()
        return kind in _QT_PLUGINS and re.search(_QT_PLUGINS[kind], file) is not None
    if translation := re.search(r"/qtbase_(\w+)\.qm$", name):
        return (ROOT / "resources" / "translations" / f"{translation[1]}.po").exists()
    return not _UNUSED_FILES.search(name)


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = ([entry for entry in each if is_wanted(entry[0])] for each in (binaries, datas))
    if sys.platform == "linux":
        orphans = _orphans(binaries)
        binaries, datas = ([e for e in each if Path(e[0]).name not in orphans] for each in (binaries, datas))
    return binaries, datas


def _orphans(binaries: list[Entry]) -> set[str]:
    """The shared libraries that came only for plugins which are left out, such as all of GTK."""
    from PyInstaller.depend.bindepend import get_imports

    files = {name: source for name, source, kind in binaries if kind != "SYMLINK"}
    libraries = {
        Path(name).name: source
        for name, source in files.items()
        if _LIBRARY.search(name) and "/plugins/" not in name and not name.startswith("libpython")
    }
    to_visit = [source for name, source in files.items() if Path(name).name not in libraries]
    while to_visit:
        needed = {Path(name).name for name, _ in get_imports(to_visit.pop())}
        to_visit += [libraries.pop(name) for name in needed & libraries.keys()]
    return set(libraries)


def add_extras(bundle: Path, licences: Path, icon: Path) -> None:
    """What a user should find beside the program, rather than among its parts."""
    shutil.copytree(licences, bundle / "licences")
    if sys.platform == "linux":
        for file in (icon, *(HERE / "linux").iterdir()):
            shutil.copy(file, bundle)
