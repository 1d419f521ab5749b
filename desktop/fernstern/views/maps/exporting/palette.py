"""The colours of an exported map: the window's for a screen, and light ones for paper."""

from attrs import frozen
from PySide6.QtGui import QColor

from fernstern.views.drawing.canvas.layers.rim import RIM_SHADES
from fernstern.views.drawing.canvas.symbols import STARLIGHT
from fernstern.views.kit import theme

_ON_PAPER = {theme.TEXT: "#161c2d", theme.QUIET: "#5f6a82", STARLIGHT: "#161c2d"}


@frozen(kw_only=True)
class Palette:
    light: bool
    ground: str
    grid: str
    numbers: str
    rim: tuple[str, str]
    fog: str
    tint: float
    """The opacity of a region."""

    def ink(self, colour: str | QColor) -> QColor:
        """A colour of the window, made to read on this ground."""
        colour = QColor(colour)
        if not self.light:
            return colour
        if colour.name() in _ON_PAPER:
            return QColor(_ON_PAPER[colour.name()])
        saturation, lightness = min(colour.hslSaturationF(), 0.7), min(colour.lightnessF(), 0.38)
        return QColor.fromHslF(colour.hslHueF(), saturation, lightness)


SCREEN = Palette(
    light=False,
    ground=theme.SPACE,
    grid="#388496c8",
    numbers="#6b7aa3",
    rim=RIM_SHADES,
    fog="#1c2130",
    tint=0.06,
)
PAPER = Palette(
    light=True,
    ground="#ffffff",
    grid="#bcc3d2",
    numbers="#7f899f",
    rim=("#f1f4f9", "#dde4f0"),
    fog="#e4e6eb",
    tint=0.15,
)
