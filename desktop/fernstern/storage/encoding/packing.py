"""The shape of the logbook, whose older lines are compressed, as every action writes them all again."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

from fernstern.rules.messages import msg
from fernstern.storage.encoding.shapes import NOTHING_WRITTEN, CorruptSave, Series, Shape, Written

PACK_SIZE = 96_000
"""Lines are packed once their text has this many characters."""
_MOST_BYTES = 256 * 2**20


class PackedSeries(Series):
    """A tuple of records. In its list, a text stands for a run of them: their own list, deflated, in Base64.

    The `parts` of what it has written are those packs, by the place of their first record.
    """

    def __init__(self, item: Shape) -> None:
        super().__init__(tuple, item)

    def read(self, data: Any) -> Any:
        return super().read(_unpacked(data) if type(data) is list else data)

    def write(self, value: Any) -> str:
        return self.rewrite(value, NOTHING_WRITTEN).text

    def rewrite(self, value: Any, before: Written) -> Written:
        if before.value is value:
            return before
        packs, start = {}, 0
        while (pack := before.parts.get(start)) and value[start : start + len(pack.items)] == pack.items:
            packs[start] = pack
            start += len(pack.items)
        # The packs after a changed one are made anew, but from the texts that their records had.
        stale = (pack for place, pack in before.parts.items() if place >= start)
        known = {
            id(item): text
            for old in (before, *stale)
            for item, text in zip(old.items, old.texts, strict=True)
        }
        texts, size = [], 0
        for item in value[start:]:
            texts.append(known.get(id(item)) or self.item.write(item))
            size += len(texts[-1])
            if size >= PACK_SIZE:
                items = value[start : start + len(texts)]
                packs[start] = Written(items, _packed(texts), {}, items, tuple(texts))
                start, texts, size = start + len(texts), [], 0
        lines = ",\n".join([*(pack.text for pack in packs.values()), *texts])
        return Written(value, f"[{lines}]", packs, value[start:], tuple(texts))


def _packed(texts: list[str]) -> str:
    content = f"[{','.join(texts)}]".encode(errors="backslashreplace")
    return f'"{b64encode(zlib.compress(content)).decode()}"'


def _unpacked(data: list[Any]) -> list[Any]:
    records, room = [], _MOST_BYTES
    for each in data:
        if type(each) is not str:
            records.append(each)
            continue
        inflater = zlib.decompressobj()
        try:
            content = inflater.decompress(b64decode(each, validate=True), max(room, 1))
            run = json.loads(content) if inflater.eof else None
        except (ValueError, zlib.error):
            run = None
        if type(run) is not list:
            raise CorruptSave(msg("The packed lines that begin here are garbled."), len(records))
        records += run
        room -= len(content)
    return records
