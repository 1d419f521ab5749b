"""Pictures and texts that the GM keeps ready for the table."""

from collections.abc import Iterable

from attrs import frozen

from fernstern.campaign.parts.underlays import Picture
from fernstern.rules.stored import stored


@stored("Tie")
@frozen
class Tie:
    """What a handout belongs to: the ids of a system and perhaps a body in it, or an encounter's name."""

    system: str | None = None
    body: str | None = None
    encounter: str | None = None


@stored("Handout")
@frozen(kw_only=True)
class Handout:
    """The `name` is the GM's own, and begins as that of the picture's file. The players get the `title`.

    The picture of one that is `on_card` also shows on the card of the place that it is tied to.
    """

    id: int
    name: str = ""
    title: str = ""
    text: str = ""
    picture: Picture | None = None
    tie: Tie | None = None
    on_card: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.picture or self.title.strip() or self.text.strip())


def card_handout(handouts: Iterable[Handout], place: Tie) -> Handout | None:
    return next((each for each in handouts if each.on_card and each.tie == place), None)
