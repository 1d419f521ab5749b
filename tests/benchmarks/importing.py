"""Times `map import` of 100,000 systems against 10,000: python -m tests.benchmarks.importing"""

import random
import tempfile
import time
from pathlib import Path

from fernstern.storage.importers.files import import_file
from fernstern.storage.maps.writer import map_as_toml
from tests.storage.importing.samples import workbook

RUNS = 3
GOAL = 12


def rows(count, side):
    dice = random.Random(1)
    for number in range(count):
        yield f"Star {number}", dice.randint(1, side), dice.randint(1, side), f"Realm {number % 20}", "A note"


def table(count):
    return [("Name", "Column", "Row", "Region", "Notes"), *rows(count, 1000)]


def as_csv(count):
    return "\n".join(";".join(map(str, cells)) for cells in table(count)).encode()


def as_xlsx(count):
    return workbook(Stars=table(count))


def as_sector(count):
    lines = (
        f"{name:14}{col:02}{row:02} B564500-B  N Ag Ni   100 Im" for name, col, row, *_ in rows(count, 99)
    )
    return "\n".join(lines).encode()


def seconds(path):
    """Processor time, which other programs disturb least."""
    start = time.process_time()
    map_as_toml(import_file(path).map)
    return time.process_time() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        for ending, make in (("csv", as_csv), ("xlsx", as_xlsx), ("sec", as_sector)):
            small, large = (Path(folder, f"{count}.{ending}") for count in (10_000, 100_000))
            for path in (small, large):
                path.write_bytes(make(int(path.stem)))
            few, many = map(min, zip(*((seconds(small), seconds(large)) for _ in range(RUNS)), strict=True))
            print(f"{ending:5} 10,000: {few:5.2f} s   100,000: {many:5.2f} s   ratio {many / few:4.1f}")
    print(f"The goal is a ratio of {GOAL} at most.")


if __name__ == "__main__":
    main()
