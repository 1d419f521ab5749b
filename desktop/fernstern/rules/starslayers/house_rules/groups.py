"""House rules, and how they are arranged on the page."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from fernstern.rules.messages import Message
from fernstern.rules.starslayers.house_rules.kinds import Kind
from fernstern.rules.starslayers.ships.ship import Size

SIZES = {size.value: Message("{size}", {"size": size.value}) for size in Size}


@frozen
class HouseRule:
    """`key` is that of the rulebook. The default is the book's, unless it is `reconstructed`."""

    key: str
    label: Message
    kind: Kind
    reconstructed: bool = False
    note: Message | None = None


@frozen
class Grid:
    """Each row stands for a rule in every column, with the key `<row's key>.<column's key>`.

    `kinds` overrides the row's kind by column. `missing` lists the cells that have no rule,
    and `guessed` those that are reconstructed although their row is not.
    """

    columns: Mapping[str, Message]
    rows: tuple[HouseRule, ...]
    kinds: Mapping[str, Kind] = field(factory=dict)
    missing: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()

    def cells(self, row: HouseRule) -> dict[str, HouseRule]:
        """By column."""
        keys = {column: f"{row.key}.{column}" for column in self.columns}
        return {
            column: evolve(
                row,
                key=key,
                label=Message("{row} ({column})", {"row": row.label, "column": self.columns[column]}),
                kind=self.kinds.get(column, row.kind),
                reconstructed=row.reconstructed or key in self.guessed,
            )
            for column, key in keys.items()
            if key not in self.missing
        }

    @property
    def rules(self) -> tuple[HouseRule, ...]:
        return tuple(rule for row in self.rows for rule in self.cells(row).values())


@frozen
class Group:
    title: Message
    parts: tuple[HouseRule | Grid, ...]

    @property
    def rules(self) -> tuple[HouseRule, ...]:
        return tuple(
            rule for part in self.parts for rule in (part.rules if isinstance(part, Grid) else [part])
        )
