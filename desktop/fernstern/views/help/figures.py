"""A campaign's rule tables as entries of the help, in the words of the Rules tab."""

from collections.abc import Iterable, Iterator

from fernstern.language import render, tr
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.house_rules.groups import Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Flag
from fernstern.views.help.topics import Definition


def figure(rules: Rulebook, rule: HouseRule) -> str:
    return render(rule.kind.worded(rules[rule.key]))


def marks(rules: Rulebook, used: Iterable[HouseRule]) -> str:
    found = {
        tr("house rule") if rule.key in rules.house else tr("reconstructed")
        for rule in used
        if rule.key in rules.house or rule.reconstructed
    }
    return ", ".join(sorted(found))


def entries_of(rules: Rulebook, group: Group) -> Iterator[Definition]:
    for part in group.parts:
        if isinstance(part, Grid):
            yield from (_grid_row(rules, part, row) for row in part.rows)
        else:
            text = figure(rules, part) + (f" · {render(part.note)}" if part.note else "")
            yield Definition(render(part.label), text, marks(rules, [part]))


def _grid_row(rules: Rulebook, grid: Grid, row: HouseRule) -> Definition:
    cells, texts = grid.cells(row), []
    for column, rule in cells.items():
        name = render(grid.columns[column])
        if not isinstance(rule.kind, Flag):
            texts.append(f"{name}: {figure(rules, rule)}")
        elif rules.flag(rule.key):
            texts.append(name)
    return Definition(render(row.label), " · ".join(texts) or "–", marks(rules, cells.values()))
