import pytest
from hypothesis import given
from hypothesis import strategies as st

from fernstern.storage.text_files import decode

NAMES = st.sampled_from(["Älpha", "Jörg", "Straße", "Fender", "„Zoll“", "Jan'Kana", "½", "Ü", "€", "Ñu"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@given(names=st.lists(NAMES, min_size=1, max_size=3))
def test_even_the_shortest_list_reads_as_it_was_typed(encoding, names):
    text = "Name;Hex\n" + "".join(f"{name};0101\n" for name in names)
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text
