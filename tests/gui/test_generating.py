from PySide6.QtWidgets import QApplication

from fernstern.rules.maps.generators.galaxy import GalaxyWish, invent_galaxy
from fernstern.views.maps.generating.dialog import GenerateDialog


def opened(gm):
    gm.menu("Map", "Generate a map…")
    dialog = gm.window.findChild(GenerateDialog)
    gm.qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def enter(gm, dialog, name, number):
    gm.fill(gm.field(name, dialog), f"{number}\n")


def test_the_previewed_galaxy_is_used_and_undone(gm):
    before, dialog = gm.campaign, opened(gm)
    enter(gm, dialog, "Columns", 24)
    enter(gm, dialog, "Seed", 5)
    gm.qtbot.waitUntil(lambda: dialog.map is not None)
    expected = invent_galaxy(GalaxyWish(5, 24, 20, 40))
    assert dialog.preview.scene.chart.title == expected.name
    assert gm.campaign == before
    gm.press("Use this map", dialog)
    assert gm.campaign.atlas.galaxy == expected
    gm.settle()
    gm.undo()
    assert gm.campaign == before


def test_a_system_keeps_its_name(gm):
    dialog = opened(gm)
    gm.field("Map", dialog).setFocus()
    gm.type("T")
    enter(gm, dialog, "Radius in hexes", 7)
    gm.qtbot.waitUntil(lambda: dialog.map is not None)
    gm.press("Use this map", dialog)
    system = gm.campaign.atlas.system_map("Serenissima")
    assert (system.name, system.radius) == ("Serenissima", 7)


def test_too_much_is_refused_and_long_work_can_be_stopped(gm):
    dialog = opened(gm)
    enter(gm, dialog, "Columns", 1000)
    enter(gm, dialog, "Rows", 1001)
    assert "1,000,000" in dialog.problem.text()
    assert not dialog.job.running
    enter(gm, dialog, "Rows", 1000)
    gm.press("Stop", dialog)
    QApplication.processEvents()
    assert not dialog.job.running
    assert not gm.button("Use this map", dialog).isEnabled()
