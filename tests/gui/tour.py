"""Walks through the GM's window in any language. Each walk yields the name of what is now in sight."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, SYSTEMS
from fernstern.language import current_language, render, tr
from fernstern.models.sample import sample_campaign
from fernstern.storage.fights.armoury import armoury
from fernstern.views.help.menu import welcome
from tests.gui.driver import CTRL, FENDER
from tests.gui.fights import from_menu

HEXMAPS = Path(__file__).parents[2] / "hexmaps"


def maps(gm):
    welcome(gm.app.context)
    yield "welcome"
    gm.model.replace(sample_campaign())
    gm.click(FENDER)
    yield "route"
    gm.key("M")
    yield "galaxy editor"
    gm.key("M")
    gm.press(tr("Jump now"))
    yield "entry roll"
    gm.type("\n")
    yield "system"
    for part in (tr("Scan"), tr("Port")):
        gm.press(part)
        yield part
    gm.page.setFocus()
    gm.key("M")
    yield "system editor"


def pages(gm):
    gm.model.replace(sample_campaign())
    for key in "456":
        gm.key(key, CTRL)
        yield f"tab {key}"
    gm.key("4", CTRL)
    gm.press(gm.model.vessel.ship.crew[0].name)
    yield "character"
    gm.key("1", CTRL)
    gm.click(FENDER)
    gm.press(tr("Jump now"))
    for key in "3456":
        gm.key(key, CTRL)
        yield f"tab {key} with a roll"


def _fight(gm, system):
    yield f"{system} encounter"
    gm.press(tr("Start the fight"))
    yield f"{system} opening"
    while gm.model.question:
        gm.type("\n")
    for _ in range(4):
        if gm.window.fight.fights.why_pilots_wait is None:
            gm.key("A")
    yield f"{system} fight"
    words = gm.page.system_views().words
    for place, drawer in enumerate((render(words.sheet), render(words.join), tr("Notes"))):
        from_menu(gm, tr("This fight"), drawer)
        yield f"{system} drawer {place}"
    if system in KIT_SYSTEMS:
        gm.press(tr("Scene and rules"))
        yield f"{system} scene"
    gm.model.run(EndFight(carry_back=False))


def fights(gm):
    gm.model.replace(sample_campaign())
    gm.menu(tr("Table"), tr("Take the handout away"))
    gm.key("3", CTRL)
    yield from _fight(gm, "starslayers")
    gm.press(tr("Step through it"))
    yield "tutorial"
    gm.model.run(EndFight(carry_back=False))
    for system in KIT_SYSTEMS:
        gm.press(tr("New encounter under other rules"))
        gm.pick(QApplication.activePopupWidget(), render(SYSTEMS[system].name))
        gm.settle()
        template = next(iter(armoury(system, current_language()).templates.values()))
        for side in (tr("The party"), tr("Enemies")):
            gm.press(tr("Add {name}", name=template.name), gm.field(side))
        yield from _fight(gm, system)


def dialogs(gm):
    """Yields the dialogs themselves."""
    gm.model.replace(sample_campaign())
    files = {each.text(): each.trigger for each in gm.window.map_files.actions}
    ways = (
        files[tr("Generate a map…")],
        files[tr("Export or print the map…")],
        files[tr("New empty galaxy…")],
        files[tr("Save the map as a file…")],
        lambda: gm.window.map_files.import_map(next(HEXMAPS.rglob("*.toml"))),
        lambda: gm.key(Qt.Key.Key_F1),
        lambda: gm.menu(tr("&Help").replace("&", ""), tr("About Fernstern")),
        lambda: (gm.key("3", CTRL), gm.press(tr("Forecast"))),
    )

    def shown():
        return [each for each in gm.window.findChildren(QDialog) if each.isVisible()]

    for way in ways:
        way()
        gm.qtbot.waitUntil(lambda: bool(shown()))
        (dialog,) = shown()
        yield dialog
        dialog.close()
        gm.settle()
