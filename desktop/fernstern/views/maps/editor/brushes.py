"""The sizes of the editor's brushes."""

from fernstern.language import tr


def brushes() -> dict[int, str]:
    """By the rings of hexes that they cover."""
    return {1: tr("Single hexes"), 2: tr("Small brush"), 4: tr("Large brush"), 10: tr("Huge brush")}
