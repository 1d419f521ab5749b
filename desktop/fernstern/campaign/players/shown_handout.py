"""The handout as the players get it. This type is the allow-list: it has no room for a name or a tie."""

from attrs import frozen

from fernstern.campaign.parts.handouts import Handout
from fernstern.campaign.parts.underlays import Picture


@frozen
class ShownHandout:
    title: str = ""
    text: str = ""
    picture: Picture | None = None


def as_shown(handout: Handout | None) -> ShownHandout | None:
    return ShownHandout(handout.title.strip(), handout.text.strip(), handout.picture) if handout else None
