"""Gathers the licence of everything that is in the bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from contents import HERE, ROOT, Entry

Part = tuple[str, list[Path]]
"""A name, and its licence files."""

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def write_licences(entries: list[Entry], folder: Path) -> Path:
    """Writes one text for each part that `entries` have a file of."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    sources = {Path(source) for _, source, kind in entries if source and kind != "SYMLINK"}
    python = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    for name, files in (
        ("Fernstern", sorted(ROOT.glob("LICENSE*"))),
        ("Inter", [ROOT / "resources" / "fonts" / "LICENSE.txt"]),
        (f"Python-{sys.version.split()[0]}", list(python)),
        *_python_packages(sources),
        *_debian_packages(sources),
    ):
        texts = [f"{file.name}\n\n".encode() + file.read_bytes() for file in files if file.is_file()]
        if texts:
            (folder / f"{name}.txt").write_bytes(b"\n\n".join(texts))
    return folder


def _python_packages(sources: set[Path]) -> Iterator[Part]:
    for package in distributions():
        files = {Path(str(file.locate())): str(file) for file in package.files or ()}
        if package.name != "fernstern" and not sources.isdisjoint(files):
            about = {file: name.partition(".dist-info/")[2] for file, name in files.items()}
            licences = [file for file, name in about.items() if _LICENCE.search(name)]
            # Qt's wheels only name their licence, whose text is among ours.
            metadata = [file for file, name in about.items() if name == "METADATA"]
            yield f"{package.name}-{package.version}", licences or metadata


def _debian_packages(sources: set[Path]) -> Iterator[Part]:
    """On Linux, libraries of the system come along."""
    patterns = [f"*/{file.name}" for file in sources if file.parts[1:2] in (("lib",), ("usr",))]
    libraries = [pattern for pattern in patterns if ".so" in pattern]
    if libraries and shutil.which("dpkg-query"):
        owners = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True).stdout
        for name in sorted(set(re.findall(r"^([\w.+-]+):", owners, re.MULTILINE))):
            yield name, [Path("/usr/share/doc", name, "copyright")]
