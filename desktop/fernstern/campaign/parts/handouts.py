"""Pictures and texts that the GM keeps ready for the table."""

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
    """The `name` is the GM's own, and begins as that of the picture's file. The players get the `title`."""

    id: int
    name: str = ""
    title: str = ""
    text: str = ""
    picture: Picture | None = None
    tie: Tie | None = None

    @property
    def is_blank(self) -> bool:
        return not (self.picture or self.title.strip() or self.text.strip())
