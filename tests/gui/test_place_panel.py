"""Reading and changing a place's texts on the map, and finding a place by them."""

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.handouts import EditHandout
from fernstern.campaign.commands.maps.edits.sites import AnnotateSite
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.handouts import Tie
from fernstern.views.drawing.art.cache import studio
from tests.gui.driver import CTRL
from tests.gui.test_handouts import drop, red

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def place(gm):
    return gm.window.tab.panel.place


def test_the_clicked_system_shows_both_texts_and_a_change_can_be_undone(gm):
    gm.click("Rusk")
    gm.press("Place")
    assert place(gm).notes.toPlainText() == "The last fuel before Sector X."
    assert place(gm).description.toPlainText().startswith("Tanks, pumps")
    gm.fill(place(gm).description, "Closed.")
    gm.click("Pell")
    systems = gm.campaign.atlas.galaxy.by_id
    assert (systems["Rusk"].description, place(gm).title.text()) == ("Closed.", "Pell")
    assert systems["Pell"].description.startswith("One island")
    gm.undo()
    gm.undo()
    assert place(gm).description.toPlainText().startswith("Tanks, pumps")


def test_a_world_gets_another_kind_and_is_made_habitable(gm):
    gm.window.open_system("Fender")
    gm.right_click("Raif", "Description and notes")
    assert gm.page.planning.plan.target is None
    assert not place(gm).show_button.isEnabled()
    place(gm).look.setFocus()
    gm.key(Qt.Key.Key_Down)
    gm.key(Qt.Key.Key_Return)
    gm.press("Habitable")
    raif = gm.campaign.atlas.system_map("Fender").by_id["Raif"]
    assert (raif.look.value, raif.habitable) == ("gas", True)


def test_find_searches_notes_and_descriptions(gm):
    for words, name in (("LAST FUEL", "Rusk"), ("lagoons", "Serenissima")):
        gm.key(Qt.Key.Key_F, CTRL)
        gm.type(f"{words}\n")
        assert place(gm).isVisible()
        assert place(gm).title.text() == name


def test_the_texts_are_in_the_readers_language(start):
    gm = start(language="de")
    gm.press("Ort")
    assert place(gm).description.toPlainText().startswith("Kontore")


def test_the_editor_changes_a_description(gm):
    gm.press("Edit the map")
    gm.click("Pell")
    gm.fill(gm.field("Description"), "Sunk.")
    gm.key(Qt.Key.Key_Tab)
    assert gm.campaign.atlas.galaxy.by_id["Pell"].description == "Sunk."


def test_one_click_shows_the_card_with_what_has_just_been_typed(gm):
    gm.right_click("Rusk", "Description and notes")
    gm.fill(place(gm).description, "Closed.")
    gm.press("Show on the table")
    card = gm.app.context.table.view.place
    assert (card.name, card.description) == ("Rusk", "Closed.")
    assert "last fuel" not in repr(gm.app.context.table.view)


def test_the_hover_card_points_to_the_rest_of_a_long_note(gm):
    gm.hover("Rusk")
    assert not any("whole text" in text for text in gm.texts(gm.page.card))
    gm.model.run(AnnotateSite(GALAXY, "Pell", "Smugglers " * 50))
    gm.hover("Pell")
    assert gm.texts(gm.page.card)[-2:] == [
        "Smugglers " * 32 + "…",
        "For the whole text, right-click and choose “Description and notes”.",
    ]


def card_is_red(gm):
    with studio().waiting():
        image = gm.table.grab().toImage()
    return any(image.pixelColor(image.width() * 6 // 7, y) == QColor("red") for y in range(image.height()))


def test_a_places_picture_is_dropped_shown_on_its_card_and_removed(gm, tmp_path):
    gm.open_table()
    red().save(str(path := tmp_path / "the traitor.png"))
    gm.right_click("Rusk", "Description and notes")
    drop(place(gm).description.viewport(), path)
    gm.qtbot.waitUntil(lambda: bool(gm.campaign.handouts))
    assert not card_is_red(gm)
    gm.press("Show on the table")
    assert card_is_red(gm)
    assert "traitor" not in repr(gm.table.view)
    gm.settle()
    gm.key(Qt.Key.Key_F12)
    assert gm.table.view.handout.picture == gm.table.view.place.picture
    assert not card_is_red(gm)
    gm.key(Qt.Key.Key_F12)
    gm.press("Remove")
    assert (card_is_red(gm), gm.campaign.handouts) == (False, ())
    gm.undo()
    assert card_is_red(gm)
    gm.model.run(EditHandout(evolve(gm.campaign.handouts[0], tie=Tie("Pell"))))
    gm.right_click("Pell", "Description and notes")
    gm.press("Show on the table")
    assert (gm.table.view.place.name, card_is_red(gm)) == ("Pell", False)


def test_the_pasted_picture_of_an_unknown_world_stays_off_the_table(gm):
    gm.window.open_system("Fender")
    gm.right_click("Raif", "Description and notes")
    before = gm.table.view
    QApplication.clipboard().clear()
    gm.press("Paste")
    assert gm.toast == "There is no picture to paste."
    QApplication.clipboard().setImage(red())
    gm.press("Paste")
    QApplication.clipboard().clear()
    gm.qtbot.waitUntil(lambda: bool(gm.campaign.handouts))
    assert gm.campaign.handouts[0].tie == Tie("Fender", "Raif")
    assert not gm.app.context.table.show_place("Fender", "Raif")
    assert gm.table.view == before
