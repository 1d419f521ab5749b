"""Starslayers in brief. Whatever a house rule can change comes from the campaign's tables."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from fernstern.language import render, tr
from fernstern.language.damage import effect
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.messages import Message, msg, pmsg
from fernstern.rules.starslayers.combat.actions.manoeuvres import MANOEUVRES
from fernstern.rules.starslayers.house_rules import combat, port, scanning, travel
from fernstern.rules.starslayers.house_rules.groups import Group
from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Stat
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES
from fernstern.views.help.figures import entries_of, figure, marks
from fernstern.views.help.topics import Definition, Topic

Prose: TypeAlias = Iterable[tuple[Message, Message]]

_CHECKS = (
    (msg("Check"), msg("A d20 at or under the check value succeeds, and its face is the result.")),
    (msg("1 and 20"), msg("A natural 1 always succeeds, with the best possible result. A 20 is a fumble.")),
    (
        msg("Values above 20"),
        msg(
            "Split the value into 20s and a rest, and roll a die for each part. Share out the faces as suits "
            "best, and add up those that succeed. Only the first die can fumble."
        ),
    ),
)
_TRAVEL = (
    (msg("Distances"), msg("A hex is a cluster on the galaxy map, and a space day (RT) on a system's map.")),
    (
        msg("Jumps"),
        msg(
            "A jump starts outside any orbit and cannot be broken off. Afterwards the drive must cool down, "
            "while the ship may fly on in normal space."
        ),
    ),
    (
        msg("Entry roll"),
        msg(
            "A jump to another system ends on its rim, where two d20 say. A system jump lands on its target."
        ),
    ),
)
_CALCULATION = (
    (
        msg("Under pressure"),
        msg(
            "Each round the computer rolls against the autopilot value, and a star navigator can help. "
            "The results add up to the sum. Any change of course starts it over."
        ),
    ),
)
_SCANNING = (
    (
        msg("Passive and active"),
        msg(
            "A passive scan needs no roll unless something interferes. An active one is a check. "
            "The smaller the target, the nearer it must be."
        ),
    ),
)
_FIGHT = (
    (
        msg("A round"),
        msg(
            "Ships at 0 clicks roll their dogfight checks, generators recharge shields, and then everyone "
            "acts by initiative. Distances change when the next round begins."
        ),
    ),
    (
        msg("Opening distance"),
        msg("3 clicks when intercepted, 2 head-on, 0 to 3 after a jump, and as near as 0 in an ambush."),
    ),
    (
        msg("Dogfight check"),
        msg(
            "MND + DX + agility + piloting talents. The higher result hunts the lower. "
            "Who fails is prey and flies no manoeuvre; a fumble also costs 2 weapons for the round."
        ),
    ),
    (
        msg("Collision"),
        msg(
            "Pilots with equal results roll a manoeuvre check. Each failure costs every one of these ships "
            "d20 structure, past shields and hull, and one critical damage."
        ),
    ),
    (
        msg("Obstacles"),
        msg(
            "If an obstacle die shows a pilot's dogfight result, the ship collides at the end of the round "
            "unless it dodges."
        ),
    ),
)
_DAMAGE = (
    (
        msg("Attack"),
        msg(
            "MND + DX + weapons, halved at 1 click and quartered at 2, which is as far as guns reach. "
            "The result is the damage. The pilot fires the bow gun without spending an action."
        ),
    ),
    (
        msg("Shields"),
        msg(
            "They take damage first, and regain the result of a generator check each round. "
            "At 0 they are down until someone restarts them at a terminal."
        ),
    ),
    (
        pmsg("Starslayers", "Hull"),
        msg(
            "The result of a hull check comes off what passes the shields, and the rest costs structure. "
            "At 0 structure the ship explodes or is disabled."
        ),
    ),
    (
        msg("Critical damage"),
        msg(
            "Roll for it when a hull check fails, or a natural 1 costs structure. "
            "An aimed shot that costs structure causes the chosen one."
        ),
    ),
    (
        msg("Size classes"),
        msg(
            "For each class between them, the larger ship gains 5 on damage and hull, "
            "and the smaller loses 5."
        ),
    ),
    (
        msg("Overheating"),
        msg(
            "A fumble with a gun that also fired last round silences it for a round, and twice as long "
            "each further time."
        ),
    ),
)
_MISSILES = (
    (
        msg("Missiles"),
        msg(
            "Launching takes an action, at up to 3 clicks. A missile flies 2 clicks a round, "
            "from the next one on. It hits for 2d20 if its dogfight result is at least its target's "
            "and it is not shaken off."
        ),
    ),
)
# What is rolled, and so has no words among a ship's lasting faults.
_ROLLED_EFFECTS = {
    Critical.LUCKY: msg("nothing happens"),
    Critical.CARGO: msg("−d20/2 structure, and d20 % of the cargo is lost"),
    Critical.ARMOUR: msg("−d20/2 hull"),
    Critical.LIFE_SUPPORT: msg("air for 2d20 hours"),
    Critical.SCANNER: msg("one at random"),
    Critical.GUN: msg("one at random, and its gunner takes d20 damage"),
    Critical.BAY: msg("one at random"),
    Critical.OXYGEN: msg("air for 2d20 hours"),
    Critical.FATAL: msg("five more rolls, or the ship explodes"),
}


def rule_topics(rules: Rulebook) -> list[Topic]:
    def table(group: Group, prose: Prose = ()) -> Topic:
        return Topic(render(group.title), [*_told(prose), *entries_of(rules, group)])

    return [
        Topic(tr("Checks"), _told(_CHECKS)),
        table(travel.TRAVEL, _TRAVEL),
        table(travel.CALCULATION, _CALCULATION),
        table(scanning.SCANNING, _SCANNING),
        Topic(tr("Space combat"), _told(_FIGHT)),
        Topic(tr("Manoeuvres"), _told((rule.name, rule.about) for rule in MANOEUVRES.values())),
        table(combat.ARCS),
        Topic(tr("Attack and damage"), _told(_DAMAGE)),
        Topic(tr("Critical damage"), list(_criticals(rules))),
        table(combat.MISSILES, _MISSILES),
        table(port.PORT),
    ]


def _told(prose: Prose) -> list[Definition]:
    return [Definition(render(term), render(text)) for term, text in prose]


def _criticals(rules: Rulebook) -> Iterator[Definition]:
    for face, critical in enumerate(Critical, start=1):
        prefix = f"critical.{critical.value}."
        used = {key.removeprefix(prefix): rule for key, rule in HOUSE_RULES.items() if key.startswith(prefix)}
        lost = {stat: rules.whole(used[stat.value].key) for stat in Stat if stat.value in used}
        texts = [effect(Fault(critical, lost))]
        if critical in _ROLLED_EFFECTS:
            texts.append(render(_ROLLED_EFFECTS[critical]))
        if "aim" in used:
            texts.append(tr("aimed at −{penalty}", penalty=figure(rules, used["aim"])))
        shown = [rule for column, rule in used.items() if column not in ("repair", "parts")]
        term = f"{face} · {render(CRITICAL_NAMES[critical])}"
        yield Definition(term, " · ".join(filter(None, texts)), marks(rules, shown))
