"""Colours, type and icons."""

from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from fernstern.storage.bundled import RESOURCES

SPACE = "#0a0e1a"
PANEL = "#111726"
CARD = "#1a2236"
LINES = "#27324d"
TEXT = "#e6ebf5"
QUIET = "#8d9ab5"
PSI = "#4cc9f0"
AMBER = "#f4c152"
GREEN = "#5ddc9a"
RED = "#f2647c"

_FAMILY = "Inter"
_ICONS = RESOURCES / "icons"


def tank_colour(level: float) -> str:
    """Amber once a fifth or less is left."""
    return PSI if level > 0.2 else AMBER


def faded(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(max(opacity, 0), 1))
    return result


def font(pixels: float, *, bold: bool = False, spacing: float = 0) -> QFont:
    result = QFont(_FAMILY)
    result.setPixelSize(max(round(pixels), 1))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if spacing:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return result


def icon(name: str) -> QIcon:
    return QIcon(str(_ICONS / f"{name}.svg"))


def apply_theme(application: QApplication) -> None:
    if application.styleSheet():
        return
    for file in sorted((RESOURCES / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(file))
    application.setStyle("Fusion")
    application.setFont(font(13))
    application.setPalette(_palette())
    application.setWindowIcon(icon("fernstern"))
    sheet = Template((RESOURCES / "theme.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(
        sheet.substitute(
            space=SPACE,
            panel=PANEL,
            card=CARD,
            lines=LINES,
            text=TEXT,
            quiet=QUIET,
            psi=PSI,
            amber=AMBER,
            green=GREEN,
            red=RED,
            icons=_ICONS.as_posix(),
        )
    )


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(CARD), QColor(PANEL))
    for colour, roles in (
        (TEXT, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (SPACE, (role.Base, role.HighlightedText)),
        (CARD, (role.AlternateBase, role.ToolTipBase)),
        (PSI, (role.Highlight, role.Link, role.Accent)),
        (QUIET, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(QUIET))
    return palette


def condition_colour(share: float) -> str:
    """For what is left of a hull or of life points."""
    return GREEN if share > 2 / 3 else AMBER if share > 1 / 3 else RED
