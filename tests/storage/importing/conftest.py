import pytest

from fernstern.language import render
from fernstern.rules.messages import BadInput
from fernstern.storage.importers.files import import_file


@pytest.fixture
def read(tmp_path):
    def read(content, name="reach.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return import_file(path)

    return read


@pytest.fixture
def refusal(read):
    def refusal(*file):
        with pytest.raises(BadInput) as raised:
            read(*file)
        return render(raised.value.message)

    return refusal
