import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.entaria.fighting.ammunition import Reload, Restock
from fernstern.rules.entaria.fighting.duels import Duel
from fernstern.rules.entaria.fighting.modifiers import Modifier as M
from fernstern.rules.entaria.moves import Cower, Defend, LieDown
from fernstern.rules.entaria.people import Posture, Stance
from fernstern.rules.entaria.site.squares import Cover, Door
from fernstern.rules.entaria.system import MECHANICS
from fernstern.rules.entaria.things import Thing
from fernstern.rules.entaria.weapons import Trait
from fernstern.rules.fights.state import Fate
from fernstern.rules.skirmish.boards import players_board
from fernstern.rules.skirmish.orders import NewRound, Pass
from tests.rules.entaria.boarding import (
    HIT,
    KNIFE,
    PISTOL,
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


def why_no_shot(*units, **scene):
    state = fight(*units, **scene)
    return why_not(state, attack(state))


def bonus(state, action):
    return int(action.preview(state).figure.replace("−", "-")) - 6


@pytest.mark.parametrize(("faces", "loss"), [((5,), 0), ((6, 10), 0), ((6, 9, 4), 4 + 3 - 2)])
def test_an_attack_has_to_hit_and_not_be_dodged(faces, loss):
    state = fight()
    assert attack(state).preview(state).chance == pytest.approx(7 / 12 * 9 / 12)
    state = after(state, attack(state), *faces)
    assert (lost(state), state.done) == (loss, {"A"})


@pytest.mark.parametrize(
    ("exploding", "faces", "loss"), [(True, (6, 6, 3), 15), (True, (5,), 5), (False, (6,), 6)]
)
def test_sixes_explode(exploding, faces, loss):
    state = fight(friend(weapons=gun(damage=0)), foe(armour=0), exploding_damage=exploding)
    assert lost(after(state, attack(state), *HIT, *faces)) == loss


@pytest.mark.parametrize(
    ("modifier", "weapon", "amount"),
    [
        (M.POINT_BLANK, 0, -5),
        (M.NORMAL_RANGE, 0, 0),
        (M.EXTREME_RANGE, 0, -5),
        (M.MAGNIFIED, 0, 0),
        (M.PARTLY_HIDDEN, 0, -4),
        (M.LIGHT_COVER, 0, -3),
        (M.HEAVY_COVER, 0, -6),
        (M.INTO_MELEE, 0, -4),
        (M.SUSTAINED_FIRE, 0, -3),
        (M.COVERING_FIRE, 0, -6),
        (M.BLIND, 1, -6),
        (M.TARGETING, 0, 1),
        (M.FROM_BEHIND, 1, 1),
        (M.CHARGE, 1, -3),
        (M.SEVERAL_WEAPONS, 1, -8),
        (M.NO_GYRO, 0, -6),
        (M.HAZE, 0, -1),
        (M.TOUCH, 1, 5),
    ],
)
def test_the_table_of_modifiers(modifier, weapon, amount):
    state = fight(friend(), foe(x=2 if weapon else 4))
    action = attack(state, modifier, weapon=weapon)
    assert (why_not(state, action), bonus(state, action)) == (None, amount)


@pytest.mark.parametrize(("modifier", "fails_in_12"), [(M.BLOCKING, 3), (M.EVADING, 5), (M.HELPLESS, 12)])
def test_the_lines_that_change_the_dodge(modifier, fails_in_12):
    state = fight()
    assert attack(state, modifier).preview(state).chance == pytest.approx(7 / 12 * fails_in_12 / 12)


def test_what_rules_an_attack_out():
    state = fight()
    assert len(M) == 23
    assert "cannot be hit" in why_not(state, attack(state, M.OUT_OF_RANGE))
    assert "cannot be hit" in why_not(state, attack(state, M.FULLY_HIDDEN))
    assert "does not apply" in why_not(state, attack(state, M.FROM_BEHIND))
    assert "adjacent" in why_not(state, attack(state, weapon=1))
    assert why_no_shot(friend(), foe(x=11)) == "Out of range."
    assert "in the way" in why_no_shot(squares=bulkhead(3, 1, Door.CLOSED))
    assert why_no_shot(squares=bulkhead(3, 1, Door.OPEN)) is None


@pytest.mark.parametrize(
    ("units", "ticked"),
    [
        ((friend(), foe(x=2)), {M.POINT_BLANK}),
        ((friend(), foe(x=7)), set()),
        ((friend(), foe(x=8)), {M.EXTREME_RANGE}),
        ((friend(weapons=gun(Trait.MAGNIFIER)), foe(x=8)), {M.MAGNIFIED}),
        ((friend(weapons=gun(Trait.TARGETING, Trait.LACKS_GYRO)), foe()), {M.TARGETING, M.NO_GYRO}),
        ((friend(), foe(), friend("B", 5, 2)), {M.INTO_MELEE}),
        ((friend(), foe(), foe("H", 3, 1)), {M.PARTLY_HIDDEN}),
    ],
)
def test_the_board_ticks_what_it_shows(units, ticked):
    assert attack(fight(*units)).modifiers == ticked
    assert not attack(fight(*units, modifiers=False)).modifiers


def test_smoke_and_touch():
    state = fight(haze=3)
    assert bonus(state, attack(state)) == -3
    assert lost(after(state, attack(state, M.TOUCH), *HIT)) == 0


def test_light_cover_is_harder_to_hit_but_doubles_the_damage():
    for state in (after(fight(), LieDown(unit="G")), fight(squares=(square(4, 1, cover=Cover.LIGHT),))):
        assert bonus(state, attack(state, M.PARTLY_HIDDEN)) == -3
        assert lost(after(state, attack(state), 9, 1, 4)) == (4 + 3) * 2 - 2
    assert not attack(fight(friend(), foe(posture=Posture.PRONE), cover=False)).modifiers


def test_heavy_cover_forces_blind_fire_and_is_helpless():
    state = fight(friend(), foe(), friend("B", 5, 1), squares=(square(4, 1, cover=Cover.HEAVY),))
    state = after(state, Cower(unit="G"))
    shot = evolve(attack(state), modifiers=frozenset({M.HEAVY_COVER, M.BLIND}))
    assert M.HEAVY_COVER in attack(state).modifiers
    assert bonus(state, shot) == -6
    assert lost(after(state, shot, 12, 4)) == 4 + 3 - 2 - 2
    assert lost(after(state, attack(state, by="B", weapon=1), 6, 4)) == 4 + 2 - 2
    assert "cowering" in why_not(after(state, NewRound()), attack(state, by="G", at="A"))


def test_a_stance_lasts_until_the_next_turn():
    state = after(after(fight(), Defend(unit="G", stance=Stance.BLOCKING)), NewRound())
    assert attack(state).modifiers == {M.BLOCKING}
    assert not attack(after(state, Pass("G"))).modifiers


@pytest.mark.parametrize(
    ("weapons", "barred"),
    [
        (gun(Trait.TWO_HANDED, frame=Thing.SWORD), True),
        (gun(frame=Thing.BOW), True),
        (gun(Trait.HARNESS), True),
        (gun(Trait.TWO_HANDED, frame=Thing.RIFLE), False),
        (gun(frame=Thing.CROSSBOW), False),
        ((KNIFE,), False),
    ],
)
def test_fighting_prone(weapons, barred):
    units = friend(weapons=weapons, posture=Posture.PRONE), foe(x=2)
    assert bool(why_no_shot(*units)) is barred
    assert why_no_shot(*units, prone=False) is None


@pytest.mark.parametrize(
    ("traits", "extra"),
    [((), 0), ((Trait.PROJECTILE,), 1), ((Trait.ENERGY,), 3), ((Trait.PROJECTILE, Trait.ENERGY), 3)],
)
def test_armour_by_weapon_type(traits, extra):
    units = friend(weapons=gun(*traits)), foe(projectile_armour=1, energy_armour=3)
    for state, loss in ((fight(*units), 5 - extra), (fight(*units, weapon_types=False), 5)):
        assert lost(after(state, attack(state), *HIT, 4)) == loss


def test_counted_ammunition_runs_out():
    state = fight(ignore_ammunition=False)
    state = after(after(state, attack(state), 1), NewRound())
    state = after(after(state, attack(state, M.SUSTAINED_FIRE), 7, 1), NewRound())
    assert why_not(state, attack(state)) == "The magazine is empty."
    pistol = after(state, *offered(state, Reload)).unit("A").sheet.weapons[0]
    assert (pistol.shots, pistol.spares) == (8, 1)


def test_ignored_ammunition_costs_five_magazines_a_weapon_unless_it_is_special():
    weapons = (PISTOL, PISTOL, KNIFE, *gun(Trait.SPECIAL_AMMUNITION))
    state = fight(friend(weapons=weapons), foe())
    for index, fired in ((0, 0), (3, 1)):
        assert after(state, attack(state, weapon=index), 1).unit("A").sheet.weapons[index].fired == fired
    alone = fight(friend(weapons=weapons))
    assert render(after(alone, *offered(alone, Restock)).log[-1].figures) == "10 magazines"


@pytest.mark.parametrize(
    ("sheet", "faces", "losses"),
    [
        ({}, (8, 7, *HIT, 1, 7, 6, 1, 2), (3, 2)),
        ({}, (8, 7, 1, 6, 9), (0, 0)),
        ({}, (8, 7, 1, 6, 10, 1, 2), (3, 0)),
        ({"quick_draw": True}, (8, 7, 1, 6, 1, 2), (3, 0)),
        ({"duel_luck": True}, (8, 5, *HIT, 2, 7, 1), (3, 0)),
        ({"life": 2}, (8, 7, *HIT, 1), (0, 2)),
        ({"life": 2}, (7, 7, *HIT, 1, *HIT, 2), (3, 2)),
    ],
    ids=["steady", "snatched misses", "snatched hits", "quick draw", "luck", "too slow", "tie"],
)
def test_duels(sheet, faces, losses):
    state = after(fight(friend(), foe(**sheet)), Duel(unit="A", target="G"), *faces)
    assert ((lost(state, "A"), lost(state)), state.done) == (losses, set())


def test_a_duel_gives_no_free_shots_in_a_running_fight():
    duel = Duel(unit="G", target="A")
    for state in (after(fight(), attack(fight()), 1), after(fight(), duel, 5, 5, 1, 1)):
        for _ in range(2):
            assert "nobody attacks" in why_not(state, duel)
            state = after(state, NewRound())
        assert why_not(state, duel) is None


def test_a_duel_needs_two_handguns():
    duel = Duel(unit="A", target="G")
    assert why_not(fight(friend(), foe(weapons=gun(frame=Thing.RIFLE))), duel) == "G has no handgun."
    assert "switched off" in why_not(fight(duels=False), duel)
    assert duel.preview(fight()).chance == 66 / 144


def test_the_table_learns_no_figure_of_a_foe():
    def told(**sheet):
        state = fight(friend(), foe(**sheet))
        state = after(state, attack(state), *HIT, 4)
        assert state.unit("G").fate is Fate.ACTIVE
        return players_board(MECHANICS, state)

    assert told() == told(life=31, dodge=3, shooting=9)
