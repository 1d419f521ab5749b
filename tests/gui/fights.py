"""Sets up fights, and works the Battle tab."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.rules.dice.questions import Roll
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.views.fights.play.initiative import _dice_tag
from tests.gui.driver import LEFT, NONE, SHIFT, once_a_menu_opens
from tests.rules.starslayers.combat.arena import member, unit


def begin(model, *units, by_hand=(True, False), **setting):
    sides = Side("party", "Party", True, by_hand[0]), Side("foes", "Pirates", False, by_hand[1])
    assert model.run(StartFight(Encounter(sides=sides, units=units, **{"opening": Opening.SET, **setting})))


def crewed(name, side, design, initiative, **outfit):
    """A pilot, and one place behind them a gunner if there is a turret."""
    crew = [member("Pilot", "pilot", initiative, pilot=14, attack=12, restart_shields=11)]
    crew += [member("Gunner", "top", initiative - 1, attack=13)] * (design != "skuzy")
    return unit(name, side, design, *crew, **outfit)


def choose(gm, name, text):
    field = gm.field(name)
    assert field.findText(text) >= 0, [field.itemText(n) for n in range(field.count())]
    field.setFocus()
    way = field.findText(text) - field.currentIndex()
    for _ in range(abs(way)):
        gm.key(Qt.Key.Key_Down if way > 0 else Qt.Key.Key_Up)
    if field.is_undecided:
        gm.key(Qt.Key.Key_Return)


def from_menu(gm, button, entry):
    """The click returns only once the menu has closed."""
    opened = []

    def pick():
        opened.append(QApplication.activePopupWidget())
        try:
            gm.pick(opened[0], entry)
        finally:
            opened[0].close()

    QApplication.processEvents()
    once_a_menu_opens(pick)
    QTest.mouseClick(gm.button(button), LEFT)
    gm.qtbot.waitUntil(lambda: bool(opened))
    gm.settle()


def state_of(gm):
    return gm.campaign.fight.state


def acting(gm):
    actor = gm.window.fight.fights.actor
    return actor and actor.id


def offered(gm):
    return {button.accessibleName(): button.figure for button in gm.window.fight.panel.choices.buttons}


def press_key(gm, key):
    """As an offer names it, such as “Shift+F”."""
    gm.key(Qt.Key[f"Key_{key[-1]}"], SHIFT if key.startswith("Shift+") else NONE)


def end_turn(gm):
    """Without letting an automatic pilot play it."""
    gm.key(Qt.Key.Key_Space, SHIFT)


def announce(gm, action):
    QApplication.processEvents()
    gm.press("Announce more", gm.button(action).parent())


def click_in_the_order(gm, actor, *, on_the_tag=False):
    QApplication.processEvents()
    rows = gm.window.fight.panel.initiative
    place = [each.id for each in rows.order.actors].index(actor)
    rows.scrollTo(rows.order.index(place, 0))
    box = rows.visualRect(rows.order.index(place, 0))
    pixel = (_dice_tag(box) if on_the_tag else box).center()
    QTest.mouseClick(rows.viewport(), LEFT, pos=pixel)


def click_on_the_board(gm, piece):
    QApplication.processEvents()
    board = gm.page.fight.board
    QTest.mouseClick(board, LEFT, pos=board.pixel_of(piece))


def play_one_step(gm, typed=0):
    """Returns how many dice were typed. The players roll well, once their ship has had a scratch."""
    question = gm.model.question
    if isinstance(question, Roll):
        face = min(question.value.total, 13 - typed % 4) if question.value else 9
        if question.prompt.id.startswith("Hull") and not gm.window.fight.fights.seen_from.ship.structure_lost:
            face = 19
        gm.type(" ".join([str(max(1, min(face, question.sides)))] * question.count) + "\n")
        return question.count
    wanted = [name for name in offered(gm) if name in ("Fire", "Approach", "Shake off")]
    if question:
        gm.type("\n")
    elif wanted:
        press_key(
            gm, next(b.key for b in gm.window.fight.panel.choices.buttons if b.accessibleName() == wanted[0])
        )
    else:
        end_turn(gm)
    return 0
