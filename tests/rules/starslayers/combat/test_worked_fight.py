"""The book's fight of a Shark against a Strider, die by die."""

from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.duties import RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.encounters import Opening
from fernstern.rules.starslayers.combat.rounds import Delay, NextRound
from fernstern.rules.starslayers.combat.state import Manoeuvre
from fernstern.rules.starslayers.ships.ship import Ordnance, Stat
from tests.rules.starslayers.combat.arena import SkirmishContext, member, unit


def test_the_books_fight_ends_as_the_book_says():
    heroes = member("pilot", "pilot", 14, pilot=20, attack=16), member("gunner", "top", 8, attack=28)
    pirates = (
        member("pilot", "pilot", 12, pilot=15, attack=12, restart_shields=11),
        member("gunner", "top", 10, attack=12),
    )
    strider = unit("Strider", "party", "strider", *heroes, bays=1, ordnance={Ordnance.STANDARD: 1})
    fight = SkirmishContext(
        strider, unit("Shark", "foes", "shark", *pirates), opening=Opening.JUMP, dice=[12]
    )
    assert fight.clicks("Strider", "Shark") == 2

    fight.do(Steer("Strider/pilot", Manoeuvre.FLEE), 6)
    fight.do(Steer("Shark/pilot", Manoeuvre.PURSUE, "Strider"), 7)
    fight.do(NextRound())
    assert fight.clicks("Strider", "Shark") == 2

    fight.do(Steer("Strider/pilot", Manoeuvre.APPROACH, "Shark"))
    fight.do(Steer("Shark/pilot", Manoeuvre.APPROACH, "Strider"))
    fight.do(Fire("Shark/pilot", "Strider"), 11)
    assert fight.state.log[-1].value.total == 3
    fight.do(Fire("Shark/gunner", "Strider"), 14)
    fight.do(NextRound(), 4, 17)

    fight.do(Fire("Strider/pilot", "Shark"), 16)
    fight.do(Steer("Strider/pilot", Manoeuvre.STAY_ON, "Shark"), 9)
    fight.do(Delay("Shark/pilot"))
    fight.do(Fire("Shark/gunner", "Strider"), 5)
    assert (shields(fight["Shark"]), shields(fight["Strider"])) == (4, 10)
    fight.do(Fire("Strider/gunner", "Shark"), 1, 8, 3, 16)
    assert (stat(fight["Shark"], Stat.STRUCTURE), stat(fight["Shark"], Stat.AGILITY)) == (19, 2)
    fight.do(RestartShields("Shark/pilot"), 18)
    fight.do(NextRound(), 10, 8, 12)

    fight.do(Launch("Strider/pilot", "Shark"))
    fight.do(Steer("Shark/pilot", Manoeuvre.SHAKE_OFF), 16)
    assert fight.state.log[-1].value.total == 11
    fight.do(FireAtMissile("Shark/gunner", "missile 1"), 2, 15)
    fight.do(Fire("Strider/gunner", "Shark"), 12, 9, 13, 20, choices=[0])

    assert (fight["Shark"].fate, stat(fight["Shark"], Stat.STRUCTURE)) == (Fate.DESTROYED, 7)
    assert (shields(fight["Strider"]), fight.state.round, fight.state.decided) == (15, 4, True)
