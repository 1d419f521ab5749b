"""The app's version and licence texts, from a checkout, a wheel or a bundle."""

from importlib import metadata

from fernstern.storage.bundled import RESOURCES

OWN, DATA, FONT = "LICENSE", "LICENSE-DATA.md", "resources/fonts/LICENSE.txt"


def version_of(package: str) -> str:
    """Empty if it was not installed."""
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return ""


def licence_text(name: str) -> str | None:
    """`name` is the path in a checkout. A wheel keeps the files of the root with its metadata."""
    try:
        return (RESOURCES.parent / name).read_text(encoding="utf-8")
    except OSError:
        installed = next(iter(metadata.distributions(name="fernstern")), None)
        return installed.read_text(f"licenses/{name}") if installed else None
