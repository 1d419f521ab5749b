"""Hexes that are closed to ships, and hexes that are closed to the players' eyes."""

from PySide6.QtGui import QColor

from fernstern.campaign.players.scene import Chart
from fernstern.views.drawing.canvas.layers.tints import Tints
from fernstern.views.kit import theme


def no_go_colour() -> QColor:
    return theme.faded(theme.RED, 0.22)


def fog_colour(chart: Chart) -> QColor:
    """The fog's colour: light against space, and dark against a picture."""
    over_picture = chart.underlay is not None and chart.sees_through
    return theme.faded(theme.SPACE, 0.55) if over_picture else theme.faded(theme.QUIET, 0.2)


def no_go_tints(chart: Chart, before: Tints | None = None) -> Tints:
    return Tints(chart.grid, [(chart.no_go, no_go_colour())] if chart.no_go else [], 0.9, before)


def fog_tints(chart: Chart, before: Tints | None = None) -> Tints:
    """The tints that mark fog. They hide nothing: the players' chart holds no secrets to hide."""
    return Tints(chart.grid, [(chart.fog, fog_colour(chart))] if chart.fog else [], 0.8, before)
