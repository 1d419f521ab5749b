"""Where an escape by jump leads."""

from attrs import frozen

from fernstern.rules.maps.places import Place
from fernstern.rules.stored import stored


@stored("Haven")
@frozen
class Haven:
    """A place on the map with that key. A fight knows no maps, and only shows the `name`."""

    map: str
    place: Place
    name: str
