"""fernstern odds"""

import argparse
from itertools import accumulate

from fernstern.cli.output import add_json_flag, print_json, print_table
from fernstern.language import formats, tr
from fernstern.language.odds import chance_text
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.odds import Distribution, mean
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.rules.starslayers.combat.actions.gunnery import LONGEST_SHOT
from fernstern.rules.starslayers.combat.condition import SIZE_STEP
from fernstern.rules.starslayers.odds.attacks import Defence, gun_damage
from fernstern.rules.starslayers.odds.checks import results, success_chance
from fernstern.rules.starslayers.ships.ship import Size, Stat
from fernstern.storage.ship_catalogue import find_design


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action")
    check = actions.add_parser("check", help=tr("the chance of each result of a check"))
    attack = actions.add_parser("attack", help=tr("the structure that a shot costs a ship"))
    for each, act in ((check, _check), (attack, _attack)):
        each.set_defaults(act=act)
        each.add_argument("value", type=int, metavar="VALUE", help=tr("the check value"))
        add_json_flag(each)
    ship = tr("a ship of the catalogue, such as strider")
    attack.add_argument("--target", required=True, metavar="SHIP", help=ship)
    attack.add_argument(
        "--size",
        type=str.upper,
        choices=[size.value for size in Size],
        help=tr("the attacker's size class (default: the target's)"),
    )
    attack.add_argument("--clicks", type=int, default=0, metavar="N", help=tr("the distance (default: 0)"))
    attack.add_argument("--shields", type=int, metavar="N", help=tr("the target's shields (default: full)"))


def run(arguments: argparse.Namespace) -> None:
    arguments.act(arguments)


def _check(arguments: argparse.Namespace) -> None:
    rolled, success = results(arguments.value), success_chance(arguments.value)
    if arguments.json:
        print_json({"success": success, "results": dict(rolled)})
        return
    print_table(
        (tr("Succeeds"), tr("Mean result")), [(chance_text(success, 2), formats.number(mean(rolled), 2))]
    )
    _print_distribution(tr("Result"), rolled)


def _attack(arguments: argparse.Namespace) -> None:
    target, clicks = find_design(arguments.target), arguments.clicks
    shields = target.stats.get(Stat.SHIELDS, 0) if arguments.shields is None else arguments.shields
    if clicks < 0:
        raise BadInput(msg("{option} cannot be negative.", option="--clicks"))
    if shields < 0:
        raise BadInput(msg("{option} cannot be negative.", option="--shields"))
    if clicks > LONGEST_SHOT:
        raise Refusal(msg("Guns reach 2 clicks."))
    edge = SIZE_STEP * (Size(arguments.size).number - target.size.number) if arguments.size else 0
    value = divide_up(arguments.value, 2**clicks)
    losses, criticals = gun_damage(value, Defence(shields, target.stats[Stat.HULL] - edge, edge))
    hit, critical = success_chance(value), sum(criticals.values(), 0.0)
    if arguments.json:
        print_json({"hit": hit, "critical": critical, "structure_loss": losses})
        return
    figures = chance_text(hit, 2), chance_text(critical, 2), formats.number(mean(losses), 2)
    print_table((tr("Hits"), tr("Critical"), tr("Mean loss")), [figures])
    _print_distribution(tr("Structure lost"), losses)


def _print_distribution(name: str, distribution: Distribution) -> None:
    or_more = reversed(list(accumulate(reversed(list(distribution.values())))))
    rows = zip(distribution.items(), or_more, strict=True)
    print()
    print_table(
        (name, tr("Chance"), tr("This or more")),
        ((number, chance_text(chance, 2), chance_text(tail, 2)) for (number, chance), tail in rows),
    )
