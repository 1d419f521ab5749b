"""fernstern check"""

import argparse
import random

from fernstern.cli.output import add_json_flag, print_json, print_table
from fernstern.language import render, tr
from fernstern.rules.dice.throws import DiceSeed, check_faces, parse_faces
from fernstern.rules.messages import BadInput, msg
from fernstern.rules.starslayers.check import SIDES, dice_for, evaluate
from fernstern.rules.starslayers.combat.context import verdict

_LARGEST_VALUE = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("value", type=int, metavar="VALUE", help=tr("the check value"))
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--dice", metavar="F,…", help=tr("the faces that you rolled, one for every 20"))
    source.add_argument("--seed", type=int, metavar="N", help=tr("the same seed gives the same rolls"))
    add_json_flag(parser)


def _faces(arguments: argparse.Namespace, count: int) -> tuple[int, ...]:
    if arguments.dice is None:
        dice_seed = DiceSeed(random.getrandbits(64) if arguments.seed is None else arguments.seed)
        return dice_seed.throw(count, SIDES)[0]
    faces = parse_faces(arguments.dice)
    check_faces(faces, count, SIDES)
    return faces


def run(arguments: argparse.Namespace) -> None:
    value = arguments.value
    if value > _LARGEST_VALUE:
        raise BadInput(msg("A check value goes up to {most:number}.", most=_LARGEST_VALUE))
    check = evaluate(value, _faces(arguments, dice_for(value)))
    if arguments.json:
        keys = ("value", "faces", "success", "result", "fumble", "natural_one")
        print_json({key: getattr(check, key) for key in keys})
        return
    row = (value, " ".join(map(str, check.faces)), render(verdict(check)))
    print_table((tr("Check value"), tr("Dice"), tr("Result")), [row])
