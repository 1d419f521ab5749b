"""The shortcuts. Those of the menus are read from the menus; a test holds the rest to the widgets."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from fernstern.language import tr
from fernstern.views.fights.forecast import FORECAST_KEY
from fernstern.views.fights.play import NOTES_KEY
from fernstern.views.help.topics import Definition, Topic

_ARROWS = "← ↑ → ↓"


def written(*keys: str | QKeySequence) -> str:
    """As this platform and language write them."""
    return " / ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def is_common(key: QKeySequence) -> bool:
    """Qt also binds keys that few keyboards have, such as F14 or a key named Undo."""
    return key[0].key() <= Qt.Key.Key_F12  # type: ignore[index, no-any-return]


def key_topics(bar: QMenuBar) -> list[Topic]:
    menus = [
        Topic(tr("{name} menu", name=title.iconText()), list(_entries(menu)))
        for title in bar.actions()
        if isinstance(menu := title.menu(), QMenu)
    ]
    return [_map(), _dice(), _fight(), *(topic for topic in menus if topic.entries), _handouts(), _logbook()]


def _entries(menu: QMenu) -> Iterator[Definition]:
    for each in menu.actions():
        if keys := [key for key in each.shortcuts() if is_common(key)]:
            yield Definition(written(*keys), each.iconText().removesuffix("…"))


def _click_with(modifier: str) -> str:
    return tr("{modifier}Click", modifier=written(f"{modifier}+X").removesuffix("X"))


def _map() -> Topic:
    entries = [
        Definition(tr("Click"), tr("Plan a route")),
        Definition(_click_with("Shift"), tr("Set waypoints")),
        Definition(_click_with("Ctrl"), tr("Set hexes to avoid")),
        Definition(_click_with("Alt"), tr("Ping the hex under the pointer")),
        Definition(tr("Double click"), tr("Open a system's map")),
        Definition(tr("Right click"), tr("Place the ship, plan from elsewhere, hide or reveal")),
        Definition(_ARROWS + " / " + tr("Drag"), tr("Pan the map")),
        Definition(written("+", "-") + " / " + tr("Wheel"), tr("Zoom in and out")),
        Definition(written("Home"), tr("Fit the map")),
        Definition(written("Esc"), tr("Put the tool down, or drop the plan")),
        Definition(written("Del", "Backspace"), tr("In the editor: delete what is selected")),
    ]
    return Topic(tr("On the maps"), entries)


def _dice() -> Topic:
    entries = [
        Definition(written("Return", "Enter"), tr("Take the typed faces, or else roll the app's dice")),
        Definition("0 – 9", tr("Type the faces, with spaces between them")),
        Definition(written("="), tr("For a final result instead of the faces, type =14. A failure is =0.")),
        Definition(written("="), tr("For the total of dice that are added up, type =17.")),
        Definition("↑ ↓", tr("In a decision: mark the option that Enter takes")),
        Definition(written("Esc"), tr("Clear what is typed, or back out of a roll that has no face yet")),
    ]
    return Topic(tr("When a roll is due"), entries)


def _fight() -> Topic:
    entries = [
        Definition("A – Z", tr("Take the action with this letter. An arrow before the letter means Shift")),
        Definition(
            written("Space"), tr("End the turn, play that of an automatic ship, or start the next round")
        ),
        Definition(written("Shift+Space"), tr("End the turn, even that of an automatic ship")),
        Definition(written("S"), tr("Take the suggestion")),
        Definition(written("A"), tr("Play automatically")),
        Definition(_ARROWS, tr("On the board: go from ship to ship")),
        Definition(written("PgUp", "PgDown"), tr("On a grid with altitudes: pick the level")),
        Definition(written("Ctrl+E"), tr("Ship's sheet")),
        Definition(written(NOTES_KEY), tr("Notes")),
        Definition(written(FORECAST_KEY), tr("Forecast")),
    ]
    return Topic(tr("In a fight"), entries)


def _handouts() -> Topic:
    entries = [
        Definition(written("Return", "Enter"), tr("Show the handout, or take it away")),
        Definition(written("Del"), tr("Delete the handout")),
    ]
    return Topic(tr("Handouts"), entries)


def _logbook() -> Topic:
    entries = [
        Definition(written("Return", "Enter"), tr("Edit the note")),
        Definition(written("Del"), tr("Remove the note")),
        Definition(written("Ctrl+F"), tr("Search the logbook")),
    ]
    return Topic(tr("Logbook"), entries)
