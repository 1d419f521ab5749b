"""Writing a file that the user has asked for."""

from pathlib import Path

from fernstern.rules.messages import msg
from fernstern.storage.bundled import HEXMAPS
from fernstern.storage.disk import write_atomically
from fernstern.storage.file_faults import name_fault, why_unwritable
from fernstern.storage.text_files import in_file


def write_output(path: Path, content: bytes) -> None:
    """All or nothing. Raises `BadInput` with the cause."""
    if fault := name_fault(path):
        raise in_file(path, fault)
    try:
        if path.resolve().parent == HEXMAPS:
            raise in_file(path, msg("The bundled maps are never changed. Choose another folder."))
        write_atomically(path, content, path.with_name(f".{path.name}.part"))
    except OSError as error:
        raise in_file(path, why_unwritable(error)) from None
    except ValueError as error:
        raise in_file(path, msg("It cannot be written ({cause}).", cause=str(error))) from None
