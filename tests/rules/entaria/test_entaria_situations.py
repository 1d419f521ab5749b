import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.entaria.blazes import Blaze
from fernstern.rules.entaria.fighting.objects import AttackObject
from fernstern.rules.entaria.fire import Smother, SmotherSquare
from fernstern.rules.entaria.moves import GetUp, Walk, Withdraw
from fernstern.rules.entaria.people import Alertness, Passage
from fernstern.rules.entaria.site.squares import Door, Site
from fernstern.rules.entaria.system import MECHANICS
from fernstern.rules.entaria.things import BUILDS, Thing
from fernstern.rules.entaria.weapons import Trait
from fernstern.rules.fights.board import Cell, Texture
from fernstern.rules.fights.state import Fate
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish import play
from fernstern.rules.skirmish.orders import NewRound, PutSheet, PutUnit
from tests.rules.entaria.boarding import (
    HIT,
    attack,
    bulkhead,
    fight,
    foe,
    friend,
    gun,
    lost,
    offered,
    square,
    why_not,
)
from tests.rules.skirmish.staging import after


def blaze(state, name):
    return state.unit(name).sheet.blaze


def test_ron_catches_fire_and_likron_puts_him_out():
    """With armour 4 against the fire's value of 4, he loses what the die shows."""
    smuggler = foe(weapons=gun(Trait.INCENDIARY, damage=0))
    state = fight(friend("Ron", life=11, armour=4), friend("Likron", 1, 2), smuggler, fire_radius=0)
    state = after(after(state, attack(state, by="G", at="Ron"), *HIT), NewRound(), 4)
    assert (lost(state, "Ron"), blaze(state, "Ron").alight) == (4, False)
    state = after(state, NewRound(), 2)
    assert (lost(state, "Ron"), blaze(state, "Ron").alight) == (6, True)
    state = after(after(state, *offered(state, Smother, "Likron")), NewRound(), 3)
    assert (lost(state, "Ron"), blaze(state, "Ron").alight) == (9, True)
    state = after(after(state, *offered(state, Smother, "Likron")), NewRound(), 2)
    assert (lost(state, "Ron"), blaze(state, "Ron").burning) == (11, False)
    assert state.unit("Ron").fate is Fate.DISABLED


def test_only_consecutive_losses_ignite():
    state = fight(friend(armour=5), foe(), squares=(square(1, 1, blaze=Blaze(alight=True)),))
    for face in (5, 1, 5):
        state = after(state, NewRound(), face)
    assert (lost(state, "A"), blaze(state, "A").alight) == (8, False)
    assert blaze(after(state, NewRound(), 3), "A").alight


def test_fire_can_be_switched_off():
    state = fight(friend(blaze=Blaze(alight=True)), foe(), fire=False)
    assert lost(after(state, NewRound()), "A") == 0


def test_smothering_a_square_takes_two_rounds_in_a_row():
    state = fight(squares=(square(2, 2, blaze=Blaze(alight=True)),))
    state = after(after(after(state, *offered(state, SmotherSquare)), NewRound()), NewRound())
    for _ in range(2):
        assert state.scene.at(Cell(2, 2)).blaze.burning
        state = after(after(state, *offered(state, SmotherSquare)), NewRound())
    assert state.scene.squares == ()


def test_wood_catches_fire_and_burns_down():
    state = fight(
        friend(weapons=gun(Trait.INCENDIARY, damage=0)),
        squares=(square(3, 1, thing=Thing.THICK_WOOD, marked=True),),
    )
    state = after(state, *offered(state, AttackObject), 6)
    for face in (3, 3, 5):
        state = after(state, NewRound(), face)
    assert state.scene.at(Cell(3, 1)).points_left == 1
    assert after(state, NewRound(), 1).scene.squares == ()


def doorway(a=None, **scene):
    return fight(
        a or friend("A", 3, 1), friend("B", 2, 1), foe("G", 5, 1), squares=bulkhead(3, 1, Door.OPEN), **scene
    )


def test_a_holds_the_door_against_g_and_lets_b_in():
    state = doorway()
    assert "blocked" in why_not(state, Walk(unit="G", cell=Cell(2, 2)))
    entered = after(state, Walk(unit="B", cell=Cell(4, 1)))
    assert (entered.unit("B").cell, entered.unit("A"), entered.done) == (Cell(4, 1), state.unit("A"), set())


def test_whom_to_let_pass_is_a_choice_and_an_option():
    enter, leave = Walk(unit="B", cell=Cell(4, 1)), Walk(unit="G", cell=Cell(2, 2))
    assert why_not(doorway(letting_pass=False), enter)
    assert why_not(doorway(friend("A", 3, 1, passage=Passage.NOBODY)), enter)
    alone = fight(
        friend("A", 3, 1, passage=Passage.ANYONE), foe("G", 5, 1), squares=bulkhead(3, 1, Door.OPEN)
    )
    assert why_not(alone, leave) is None


def test_walking_opens_a_door_and_uses_up_the_move():
    state = after(
        fight(friend(), foe(x=9), squares=bulkhead(3, 1, Door.CLOSED)), Walk(unit="A", cell=Cell(4, 1))
    )
    assert (state.scene.at(Cell(3, 1)).door, state.unit("A").sheet.steps) == (Door.OPEN, 1)
    assert why_not(state, Walk(unit="A", cell=Cell(6, 1)))


def test_a_locked_door_gives_way_at_a_third_of_its_points():
    state = fight(friend(weapons=gun(damage=14)), foe(x=9), squares=bulkhead(3, 1, Door.LOCKED))
    assert why_not(state, Walk(unit="A", cell=Cell(4, 1)))
    state = after(after(state, offered(state, AttackObject)[0], 6, 6), NewRound())
    door = state.scene.at(Cell(3, 1))
    assert (door.points_left, door.door) == (20 - (6 + 14 - 7), Door.LOCKED)
    weak = after(state, PutSheet("A", evolve(state.unit("A").sheet, weapons=gun(damage=3))))
    door = after(weak, offered(weak, AttackObject)[0], 6, 5).scene.at(Cell(3, 1))
    assert (door.points_left, door.door) == (6, Door.OPEN)
    assert not offered(fight(squares=bulkhead(3, 1, Door.LOCKED), objects=False), AttackObject)


def test_a_weapon_can_be_shot_to_pieces():
    state = fight()
    state = after(state, attack(state, at_weapon=True), *HIT, 5)
    assert (lost(state), why_not(state, attack(state, by="G", at="A"))) == (0, "This weapon is destroyed.")


def test_the_table_of_objects():
    assert " ".join(f"{build.armour}/{build.points}" for build in BUILDS.values()) == (
        "5/3 5/5 5/6 6/7 3/3 2/1 3/2 2/1 2/1 3/3 4/5 4/6 4/5 4/5 2/1 4/4 "
        "3/8 4/12 5/20 6/30 5/10 7/20 7/20 9/30 11/35 2/2 5/20"
    )


def test_the_gm_can_lay_out_every_object_in_two_steps():
    cell = Cell(2, 2)
    first = {render(label): site for label, site in MECHANICS.terrain(Site(), cell)}
    sites = [*first.values(), *(site for each in first.values() for _, site in MECHANICS.terrain(each, cell))]
    assert {site.at(cell).thing for site in sites} == {None, *Thing}
    assert [patch.texture for patch in MECHANICS.ground(first["Wall"]).patches] == [Texture.SOLID]


def fell(state, name, *faces):
    return after(state, PutSheet(name, evolve(state.unit(name).sheet, lost=30)), *faces)


def fates(state):
    return "".join(unit.fate.value[0] for unit in state.units)


def test_when_the_leader_falls_those_who_pass_flee():
    units = foe(leader=True), foe("H", 5), foe("I", 6), foe("J", 7, player_character=True)
    assert fates(fell(fight(*units), "G", 7, 6)) == "deaa"
    assert fates(fell(fight(*units, morale=False), "G")) == "daaa"
    assert fates(fell(fight(friend(leader=True), friend("B", 2)), "A")) == "da"


def test_morale_is_rolled_once_when_half_are_down():
    state = fell(fight(*(foe(name, x) for x, name in enumerate("GHIJ"))), "G")
    state = fell(state, "H", 1, 1)
    assert fates(fell(state, "I")) == "ddda"


@pytest.mark.parametrize("fate", [Fate.DISABLED, Fate.DESTROYED])
def test_morale_is_rolled_when_the_gm_takes_the_leader_out(fate):
    state = fight(foe(leader=True), foe("H", 5), foe("I", 6))
    assert fates(state := after(state, PutUnit("G", fate=fate), 7, 6)) == "dea"
    assert fates(after(state, PutUnit("G", fate=Fate.ESCAPED))) == "eea"


def test_sleepers_roll_morale_once_they_are_awake():
    state = fell(fight(friend(), foe(leader=True), foe("H", 5, alertness=Alertness.ROUSED)), "G")
    assert fates(state := after(state, NewRound())) == "ada"
    assert fates(after(state, NewRound(), 7)) == "ade"


def test_sleepers_sleep_on_until_they_are_surprised():
    state = fight(friend(x=3), foe(alertness=Alertness.ASLEEP), foe("H", 8, alertness=Alertness.ASLEEP))
    for _ in range(3):
        state = after(state, NewRound())
    assert [unit.id for unit in state.waiting] == ["A"]
    for weapon, woken in ((1, [0, 2, 0]), (0, [0, 2, 2])):
        missed = after(state, attack(state, weapon=weapon), 1)
        assert [unit.sheet.idle for unit in missed.units] == woken


def test_an_incendiary_sets_an_area_alight_but_not_behind_a_wall():
    wall = tuple(square(5, y, thing=Thing.THIN_STEEL) for y in range(8))
    state = fight(friend(weapons=gun(Trait.INCENDIARY, damage=0)), foe(), squares=wall)
    dodged = after(state, attack(state), 12, 12)
    assert dodged.scene.flames == {Cell(x, y) for x in (3, 4) for y in (0, 1, 2)}
    assert not blaze(dodged, "G").burning
    assert not after(state, attack(state), 1).scene.flames


def test_an_incendiary_can_be_aimed_at_the_floor_and_burns_for_two_rounds():
    torch, mark = friend(weapons=gun(Trait.INCENDIARY, damage=0)), (square(3, 5, marked=True),)
    assert not offered(fight(squares=mark), AttackObject)
    state = fight(torch, foe(), squares=mark)
    state = after(after(state, *offered(state, AttackObject), 12), NewRound())
    assert len(state.scene.flames) == 9
    assert not after(state, NewRound()).scene.flames


def test_crossing_flames_does_the_rounds_fire_damage():
    state = fight(friend(), foe(x=9), squares=tuple(square(2, y, blaze=Blaze(alight=True)) for y in range(8)))
    state = after(state, Walk(unit="A", cell=Cell(3, 1)), 4)
    assert lost(state, "A") == 4 + 4 - 2
    state = after(after(state, Walk(unit="A", cell=Cell(2, 1))), NewRound())
    assert (lost(state, "A"), blaze(state, "A").alight) == (6, True)


def test_a_walk_goes_round_flames_if_it_can():
    state = fight(friend(), foe(x=9), squares=(square(2, 1, blaze=Blaze(alight=True)),))
    assert lost(after(state, Walk(unit="A", cell=Cell(3, 1))), "A") == 0


def test_the_surprised_lose_a_round_and_cannot_dodge():
    units = friend(), foe(alertness=Alertness.UNAWARE), foe("H", 4, 5, alertness=Alertness.UNAWARE)
    state = fight(*units, given=(6, 7))
    assert [unit.id for unit in state.waiting] == ["A", "H"]
    assert lost(after(state, attack(state), 6, 4)) == 5
    assert len(after(state, NewRound()).waiting) == len(fight(*units, surprise=False).waiting) == 3


def test_waking_takes_two_rounds():
    state = fight(friend(), foe(alertness=Alertness.ROUSED))
    for _ in range(2):
        assert why_not(state, GetUp(unit="G"))
        state = after(state, NewRound())
    assert after(state, GetUp(unit="G")).unit("G").sheet.steps == 3


@pytest.mark.parametrize(
    ("units", "scene", "kind"),
    [
        ((friend(), foe(x=9)), {"squares": bulkhead(3, 1, Door.LOCKED)}, AttackObject),
        ((evolve(friend(), temperament=Temperament.FLEEING), foe()), {}, Withdraw),
        ((evolve(friend(lost=20), temperament=Temperament.CAUTIOUS), foe()), {}, Withdraw),
        ((friend(blaze=Blaze(alight=True)), foe()), {}, Smother),
    ],
)
def test_the_automatic_player_suits_its_action_to_the_situation(units, scene, kind):
    state = fight(*units, **scene)
    while isinstance(action := play.suggestion(MECHANICS, state), Walk):
        state = after(state, action)
    assert isinstance(action, kind)
