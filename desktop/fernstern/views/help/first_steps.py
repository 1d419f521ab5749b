"""The help's first page: how to play an evening, in a few lines."""

from fernstern.language import render, tr
from fernstern.views.help.guide import Step
from fernstern.views.help.keys import written
from fernstern.views.help.topics import Definition, Topic


def first_steps(*, with_a_roster: bool) -> list[Topic]:
    ship = tr("Choose the party's ship under Ship & crew, and put the characters at their stations.")
    table = tr(
        "{open} opens the players' window on the second monitor, and {black} blacks it out. "
        "What is dashed on your screen never shows there.",
        open=written("F4"),
        black=written("F7"),
    )
    travel = tr("Click a system, compare the routes on the right, and jump. A double click opens its map.")
    dice = tr("When a roll is due, type the faces of real dice, or press Enter for the app's.")
    port = tr("At a starport, the side panel has fuel, repairs and equipment. The logbook keeps the books.")
    fight = tr("Prepare an encounter on the Battle tab, check its forecast, and start the fight.")
    actions = tr("In a fight, each action has a letter of its own. Digits are only ever dice.")
    mistakes = tr("{undo} takes anything back. Every action is saved at once.", undo=written("Ctrl+Z"))
    sample = tr(
        "Open it with the button below, and a bar leads you through these steps. Each time you get a "
        "fresh copy, and your own campaign waits under File › Recent campaigns."
    )
    party, upkeep = Definition(tr("Ship & crew"), ship), Definition(tr("Starport"), port)
    if with_a_roster:
        roster = tr("Put the party's ships or people on the roster, and any foes who are to return.")
        repairs = tr("Damage lasts. The roster lists each repair with its price and time.")
        party, upkeep = Definition(tr("Roster"), roster), Definition(tr("Between fights"), repairs)
        travel = tr("Click a system, say what the journey takes, and travel. A double click opens its map.")
    entries = [
        party,
        Definition(tr("Table window"), table),
        Definition(tr("Travel"), travel),
        Definition(tr("Dice"), dice),
        upkeep,
        Definition(tr("Battle"), f"{fight} {actions}"),
        Definition(tr("Mistakes"), mistakes),
    ]
    steps = [Definition(f"{step.number}. {render(step.title)}", render(step.text)) for step in Step]
    return [
        Topic(tr("First steps"), entries),
        Topic(tr("Five minutes with the sample"), [Definition(tr("Sample campaign"), sample), *steps]),
    ]
