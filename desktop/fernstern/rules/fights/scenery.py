"""The public facts from which a fight's pictures are painted."""

from attrs import frozen

from fernstern.rules.maps.looks import Look
from fernstern.rules.messages import Message


@frozen
class Hull:
    """What a unit looks like. It stays the same through a refit, apart from its `turrets`.

    `shape` names one of our drawings, or is a class and a name to invent one from: `size-c Kestrel`.
    `size` is its length beside a ship of size C. The GM's own `picture` is a PNG file's bytes.
    """

    shape: str
    size: float = 1
    turrets: tuple[str, ...] = ()
    picture: bytes = b""


@frozen
class Setting:
    """Where a fight is. `sky` names its nebula and stars, and `body` what is near, which has that `look`.

    `rocks` is how thickly asteroids or debris lie, from 0 to 4.
    """

    title: Message | None = None
    sky: str = ""
    body: str = ""
    look: Look | None = None
    rocks: int = 0
