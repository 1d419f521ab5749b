"""The views follow the models through new campaigns and new languages."""

import re
from pathlib import Path

from PySide6.QtCore import Qt

import fernstern
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.models.notices import Notice
from fernstern.rules.messages import msg
from tests.gui.driver import TARNARA


def test_a_new_campaign_after_a_change_of_language_leaves_the_old_window_alone(launch, qtbot):
    gm = launch()
    gm.press("Port")
    gm.press("Messages")
    gm.fill(gm.field("Send to"), "Tarnara\n")
    gm.model.run(Wait(60))
    english = gm.window
    with qtbot.waitSignal(english.destroyed):
        gm.menu("View", "Language", "Deutsch")
    gm.settle()
    gm.new_campaign()
    assert gm.campaign.clock == 0


def test_a_new_campaign_forgets_where_a_message_was_to_go(launch):
    gm = launch()
    gm.press("Port")
    gm.press("Messages")
    gm.fill(gm.field("Send to"), "Tarnara\n")
    gm.press("Route")
    gm.new_campaign()
    gm.press("Port")
    assert gm.field("Send to").text() == ""


def test_the_planner_catches_up_on_what_changed_out_of_its_sight(gm):
    gm.press("Port")
    gm.click(TARNARA)
    gm.press("Route")
    assert (gm.panel.target.text(), gm.cards()[0][0]) == ("Tarnara", "4 d 18 h")


def test_a_banner_keeps_the_keyboard_while_another_comes(gm):
    notices = gm.app.context.notices
    notices.post("first", Notice(msg("Roll"), ()))
    dismiss = gm.button("Dismiss")
    dismiss.setFocus()
    notices.post("second", Notice(msg("Roll anew"), ()))
    assert dismiss.hasFocus()
    gm.key(Qt.Key.Key_Space)
    assert list(notices.posted) == ["second"]


def test_no_model_emits_a_change_without_announcing_it():
    """Outside models/, `self.changed` may be a widget's own signal."""
    package = Path(fernstern.__file__).parent
    in_models = re.compile(r"\b(changed|replaced)\.emit\b")
    in_views = re.compile(r"(?<!self)\.(changed|replaced)\.emit\b")
    bare = [
        str(file.relative_to(package))
        for folder, pattern in (("models", in_models), ("views", in_views))
        for file in (package / folder).rglob("*.py")
        if file.name != "changes.py" and pattern.search(file.read_text(encoding="utf-8"))
    ]
    assert bare == []
