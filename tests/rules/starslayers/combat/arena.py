"""Plays the combat rules with scripted dice."""

from attrs import evolve

from fernstern.language import render
from fernstern.rules.questions import Answer, Asker, Choice
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening, open_battle
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.state import Craft, Side
from fernstern.rules.starslayers.crew import Character, Skill, Station
from fernstern.rules.starslayers.ships import Ship
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.ship_catalogue import find_design

SIDES = (Side("party", "Party", friendly=True), Side("foes", "Foes"))


def member(id_, station, initiative, **typed):
    values = {Skill[skill.upper()]: value for skill, value in typed.items()}
    return Character(id=id_, name=id_, station=Station(station), typed=values, typed_initiative=initiative)


def craft(name, side, design, *crew, **outfit):
    ship = Ship.new(find_design(design))
    return Craft(
        id=name, name=name, side=side, ship=evolve(ship, crew=crew, outfit=evolve(ship.outfit, **outfit))
    )


class Arena:
    """Every face that is given must be used, and no other: that pins the order of the rolls too."""

    def __init__(self, *crafts, dice=(), choices=(), opening=Opening.SET, rules=None, **setting):
        self.rules = rules or book_rules()
        encounter = Encounter(sides=SIDES, crafts=crafts, opening=opening, **setting)
        self.battle = self._with(dice, choices, lambda ask: open_battle(self.rules, encounter, ask))

    def do(self, order, *dice, choices=()):
        self.battle = self._with(dice, choices, lambda ask: carry_out(self.rules, self.battle, order, ask))

    def _with(self, dice, choices, rule):
        dice, choices = list(dice), list(choices)

        def source(question):
            if isinstance(question, Choice):
                assert choices, f"Unexpected choice: {render(question.prompt)}"
                return Answer(question.key, option=choices.pop(0))
            assert len(dice) >= question.count, f"Unexpected roll: {render(question.prompt)}"
            return Answer(question.key, tuple(dice.pop(0) for _ in range(question.count)))

        battle = rule(Asker((), source))
        assert (dice, choices) == ([], []), "Not all were asked for."
        return battle

    def __getitem__(self, name):
        return self.battle.craft(name)

    def clicks(self, one, other):
        return self.battle.distance(self[one], self[other])
