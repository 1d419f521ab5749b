"""Colours for the paths and regions that the GM has given none."""

from zlib import crc32

COLOURS = ("#f4c152", "#5ddc9a", "#c792ea", "#ff9e64", "#f78fb3", "#9ece6a", "#7aa2f7", "#f2647c", "#3fcfb0")


def colour_by_name(name: str) -> str:
    return COLOURS[crc32(name.encode(errors="replace")) % len(COLOURS)]
