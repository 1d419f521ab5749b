"""However a map is damaged, it opens or is refused in words."""

import datetime
import tomllib
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.language import render
from fernstern.rules.messages import BadInput
from fernstern.storage.maps.files import read_map
from fernstern.storage.maps.format import map_from_data

SAMPLES = sorted((Path(__file__).parents[1] / "old_saves").glob("format-*.toml"))
MISFITS = (
    *(0, -1, 10**18, -(10**18), 16**5000, 1.5, float("nan"), True, datetime.date(2000, 1, 1)),
    *("", "x", "\0", "{name}", [], [[]], [{}], [1], [-1, -1], [10**18, 1], [1, 1, 10**18], {}, {"name": 1}),
)
SPLINTERS = st.binary(max_size=4) | st.sampled_from(
    [text.encode() for text in ("[", "]]", '"', '"""', "\n", "=", "-", "999", "“", "\u00a0", "\ufeff", "\\u")]
)


def opens_or_is_refused(read, source):
    try:
        read(source)
    except BadInput as error:
        render(error.message)


def slots(container):
    for key in list(container) if isinstance(container, dict) else range(len(container)):
        yield container, key
        if isinstance(container[key], dict | list):
            yield from slots(container[key])


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_value_replaced_by_every_misfit_or_left_out(sample):
    data = tomllib.loads(sample.read_text(encoding="utf-8"))
    for number, (container, key) in enumerate(slots(data)):
        sound = container[key]
        for container[key] in MISFITS:
            opens_or_is_refused(map_from_data, data)
        container[key] = sound

        shortened = deepcopy(data)
        container, key = list(slots(shortened))[number]
        del container[key]
        opens_or_is_refused(map_from_data, shortened)


@settings(max_examples=300)
@given(sample=st.sampled_from(SAMPLES), data=st.data())
def test_damaged_bytes(tmp_path_factory, sample, data):
    content = bytearray(sample.read_bytes())
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(content)))
        content[start : start + data.draw(st.integers(0, 12))] = data.draw(SPLINTERS)
    path = tmp_path_factory.getbasetemp() / "damaged.toml"
    path.write_bytes(content)
    opens_or_is_refused(read_map, path)
