"""A folder shows its features at a glance."""

from pathlib import Path

import pytest

import fernstern

MOST_ENTRIES = 18


@pytest.mark.parametrize("layer", ["views", "campaign", "rules"])
def test_no_folder_is_crowded(layer):
    folders = (file.parent for file in (Path(fernstern.__file__).parent / layer).rglob("__init__.py"))
    sizes = {folder: sum(not each.name.startswith("__") for each in folder.iterdir()) for folder in folders}
    assert {folder.name: size for folder, size in sizes.items() if size > MOST_ENTRIES} == {}
