"""Plays the combat rules with scripted dice."""

from itertools import count

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.dice.questions import Answer, Asker, Choice
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening, open_fight
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.position.roles import role
from fernstern.rules.starslayers.combat.state import Manoeuvre, Unit
from fernstern.rules.starslayers.ships.crew import Character, Score, Skill, Station
from fernstern.rules.starslayers.ships.ship import Mount, Ship, Size, Stat
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.ship_catalogue import find_design

SIDES = (Side("party", "Party", friendly=True), Side("foes", "Foes"))
_THIRD = Side("third", "Third")
ALL_GUNS = (Mount.BOW, Mount.LEFT, Mount.RIGHT, Mount.REAR, Mount.TOP)
HIDDEN, PARKED = {"hidden": True}, {"stationary": True}

_initiatives = count(1_000_000, -20)


def member(id_, station, initiative, **typed):
    values = {Skill[skill.upper()]: value for skill, value in typed.items()}
    return Character(id=id_, name=id_, station=Station(station), typed=values, typed_initiative=initiative)


def unit(name, side, design, *crew, **outfit):
    ship = Ship.new(find_design(design))
    return Unit(
        id=name, name=name, side=side, ship=evolve(ship, crew=crew, outfit=evolve(ship.outfit, **outfit))
    )


def manned(name, design=None, *, size=None, talents=None, pilot=15, attack=12, state=None, **outfit):
    """A name in A to D is the party's, one from X on the third side's, and any other a foe's.

    The party flies Striders and the others Sharks. Every gun has a gunner, whose id is the station's.
    Whoever is made first acts first, so nobody rolls off a tie.
    """
    side = "party" if name < "E" else "foes" if name < "X" else "third"
    made = unit(name, side, design or ("strider" if side == "party" else "shark"), **outfit)
    stations = ["pilot", *(gun.value for gun in made.ship.outfit.guns if gun is not Mount.BOW)]
    crew = [member(station, station, next(_initiatives), pilot=pilot, attack=attack) for station in stations]
    crew = [evolve(who, overall=10, scores={Score.MIND: 6}, talents=talents or {}) for who in crew]
    built = evolve(made.ship.design, size=Size(size) if size else made.ship.size)
    return evolve(made, ship=evolve(made.ship, design=built, crew=tuple(crew)), **(state or {}))


def fly(name, manoeuvre, target=None, **details):
    return Steer(f"{name}/pilot", Manoeuvre(manoeuvre), target, **details)


def dogfight(ours=None, theirs=None, faces=(10, 5), **setting):
    """A against E at 0 clicks. With the usual faces, A hunts."""
    return SkirmishContext(ours or manned("A"), theirs or manned("E"), dice=faces, **setting)


def apart(clicks, *units, **setting):
    return SkirmishContext(*(units or (manned("A"), manned("E"))), clicks=clicks, **setting)


class SkirmishContext:
    """Every face that is given must be used, and no other: that pins the order of the rolls too."""

    def __init__(self, *units, dice=(), choices=(), opening=Opening.SET, rules=None, **setting):
        self.rules = rules or book_rules()
        sides = (*SIDES, _THIRD) if any(each.side == _THIRD.id for each in units) else SIDES
        encounter = Encounter(sides=sides, units=units, opening=opening, **setting)
        self.state = self._with(dice, choices, lambda ask: open_fight(self.rules, encounter, ask))

    def do(self, order, *dice, choices=()):
        self.state = self._with(dice, choices, lambda ask: carry_out(self.rules, self.state, order, ask))

    def _with(self, dice, choices, rule):
        dice, choices = list(dice), list(choices)

        def source(question):
            if isinstance(question, Choice):
                assert choices, f"Unexpected choice: {render(question.prompt)}"
                return Answer(question.key, option=choices.pop(0))
            assert len(dice) >= question.count, f"Unexpected roll: {render(question.prompt)}"
            return Answer(question.key, tuple(dice.pop(0) for _ in range(question.count)))

        state = rule(Asker((), source))
        assert (dice, choices) == ([], []), "Not all were asked for."
        return state

    def __getitem__(self, name):
        return self.state.unit(name)

    def clicks(self, one, other):
        return self.state.distance(self[one], self[other])

    def role(self, one, other):
        return role(self.state, self[one], self[other])

    def stat(self, name, which="structure"):
        return shields(self[name]) if which == "shields" else stat(self[name], Stat(which))

    def rolled_against(self, order, *dice, choices=()):
        """Gives the order, and returns the value of its first check."""
        before = len(self.state.log)
        self.do(order, *dice, choices=choices)
        return next(event.value.total for event in self.state.log[before:] if event.value)

    def refusal(self, order):
        with pytest.raises(Refusal) as refused:
            self.do(order)
        return render(refused.value.message)

    @property
    def outcomes(self):
        return [render(event.outcome) for event in self.state.log if event.outcome]
