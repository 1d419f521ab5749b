"""The forecast that `fernstern battle simulate` runs and prints, for any rule system."""

import argparse
from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from secrets import randbelow

from fernstern.cli.output import print_json, print_table, printable
from fernstern.language import formats, render, tr
from fernstern.language.forecasts import ENDING_NAMES, interval_text, share_text
from fernstern.rules.fights.forecast import MOST_RUNS, Ending, Matchup, SideTally, Tally, mean, trial_seeds
from fernstern.rules.messages import BadInput, msg
from fernstern.workers import MOST_WORKERS, play_trials, usual_workers

_USUAL_RUNS = 1000
_SEEDS = 1_000_000


def add_options(parser: argparse.ArgumentParser) -> None:
    runs = tr("how many fights (default: {default})", default=_USUAL_RUNS)
    parser.add_argument("--runs", metavar="N", type=int, default=_USUAL_RUNS, help=runs)
    parser.add_argument("--seed", metavar="N", type=int, help=tr("the same seed gives the same result"))
    workers = tr("how many processes play (default: one for each core)")
    parser.add_argument("--workers", metavar="N", type=int, default=usual_workers(), help=workers)


def report(matchup: Matchup, arguments: argparse.Namespace) -> None:
    for flag, given, most in (
        ("--runs", arguments.runs, MOST_RUNS),
        ("--workers", arguments.workers, MOST_WORKERS),
    ):
        if not 1 <= given <= most:
            raise BadInput(
                msg("{flag} takes 1 to {most:number}, not {given}.", flag=flag, most=most, given=given)
            )
    seed, tally = randbelow(_SEEDS) if arguments.seed is None else arguments.seed, Tally(matchup.sides)
    with closing(play_trials(matchup.trial, trial_seeds(seed, arguments.runs), arguments.workers)) as batches:
        for batch in batches:
            tally.add(batch)
    if arguments.json:
        print_json(_as_data(matchup.sides, tally, seed))
    else:
        _print(matchup.sides, tally, seed)


def _as_data(names: Mapping[str, str], tally: Tally, seed: int) -> dict[str, object]:
    def details(side: SideTally) -> dict[str, object]:
        wins = side.share(Ending.WON)
        return {
            "interval": [wins.low, wins.high],
            "endings": {ending.value: side.share(ending).value for ending in Ending},
            "structure": (mean(side.structure) or 0) / 100,
            "repair_bill": mean(side.bills),
        }

    # The names become keys, so sides that share one are told apart by their ids.
    uses = Counter(names.values())
    sides = {name if uses[name] == 1 else f"{name} ({id_})": tally.sides[id_] for id_, name in names.items()}
    return {
        "runs": tally.runs,
        "wins": {name: side.share(Ending.WON).value for name, side in sides.items()},
        "undecided": tally.without_winner / tally.runs,
        "mean_rounds": mean(tally.rounds),
        "seed": seed,
        "sides": {name: details(side) for name, side in sides.items()},
    }


def _print(names: Mapping[str, str], tally: Tally, seed: int) -> None:
    def cells(side: SideTally) -> list[str]:
        wins, *others = (share_text(side.share(ending).value) for ending in Ending)
        bill = mean(side.bills)
        return [
            f"{wins} ({interval_text(side.share(Ending.WON))})",
            *others,
            formats.percent((mean(side.structure) or 0) / 100),
            "–" if bill is None else formats.money(round(bill)),
        ]

    heads = ("", *map(render, ENDING_NAMES.values()), tr("Structure left"), tr("Repair bill"))
    top, *rows = zip(heads, *((names[id_], *cells(side)) for id_, side in tally.sides.items()), strict=True)
    print_table([printable(name) for name in top], rows)
    runs, rounds = formats.number(tally.runs), formats.number(mean(tally.rounds) or 0, 1)
    print(
        "",
        tr(
            "Fights: {runs}. Rounds on average: {rounds}. Seed: {seed}.",
            runs=runs,
            rounds=rounds,
            seed=str(seed),
        ),
        sep="\n",
    )
