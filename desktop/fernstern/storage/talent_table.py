"""The book's talents."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from fernstern.rules.starslayers.ships.crew import Calling, Score
from fernstern.rules.starslayers.ships.talents import TalentRow, TalentTable, Training, Way
from fernstern.storage.bundled import RESOURCES, read_table

_COLUMNS: Mapping[str, Score | Calling | None] = {
    "all": None,
    **{score.value: score for score in Score},
    **{calling.value: calling for calling in Calling},
}


@cache
def talent_table() -> TalentTable:
    file = read_table(RESOURCES / "talents.toml")
    return TalentTable(
        {id_: _row(id_, row) for id_, row in file["talents"].items()},
        {
            Calling(calling): Training(Score(row["trait"]), tuple(row["training"]))
            for calling, row in file["classes"].items()
        },
    )


def _row(id_: str, row: Mapping[str, Any]) -> TalentRow:
    ways = tuple(Way(_COLUMNS[column], least, rank) for column, (least, rank) in row["ways"].items())
    return TalentRow(id_, ways, row.get("name", {}))
