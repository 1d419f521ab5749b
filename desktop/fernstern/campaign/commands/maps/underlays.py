"""Laying a picture under a map, and adjusting it."""

from attrs import evolve, frozen

from fernstern.campaign.parts.underlays import Anchor, Picture, Underlay, can_align
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored

_MOST_MEGABYTES = 16
"""For all pictures together, since every save writes them."""


def _underlay(campaign: Campaign, key: str) -> Underlay:
    if key not in campaign.underlays:
        raise Refusal(msg("This map has no picture under it."))
    return campaign.underlays[key]


def _with(campaign: Campaign, key: str, underlay: Underlay) -> Campaign:
    if not underlay.is_sound:
        raise Refusal(msg("The picture cannot be laid like this."))
    return evolve(campaign, underlays={**campaign.underlays, key: underlay})


@stored("underlays.LayPicture")
@frozen
class LayPicture:
    """A new picture is never on the table, even if the one before it was."""

    map: str
    picture: Picture

    @property
    def label(self) -> Message:
        return msg("Lay a picture under the map")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if not campaign.atlas.has(self.map):
            raise Refusal(msg("That system is no longer on the map."))
        changed = _with(campaign, self.map, Underlay(self.picture))
        if sum(len(each.picture.data) for each in changed.underlays.values()) > _MOST_MEGABYTES * 2**20:
            raise Refusal(
                msg(
                    "A campaign holds up to {limit} MB of pictures. Remove one from another map first.",
                    limit=_MOST_MEGABYTES,
                )
            )
        return changed


@stored("underlays.RemovePicture")
@frozen
class RemovePicture:
    map: str

    @property
    def label(self) -> Message:
        return msg("Remove the picture")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return evolve(
            campaign, underlays={k: each for k, each in campaign.underlays.items() if k != self.map}
        )


@stored("underlays.AlignPicture")
@frozen
class AlignPicture:
    map: str
    first: Anchor
    second: Anchor

    @property
    def label(self) -> Message:
        return msg("Align the picture")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        underlay = _underlay(campaign, self.map)
        if not can_align(self.first, self.second):
            raise Refusal(msg("Aligning takes two different hexes, best far apart."))
        return _with(campaign, self.map, evolve(underlay, anchors=(self.first, self.second)))


@stored("underlays.FadePicture")
@frozen
class FadePicture:
    map: str
    opacity: int

    @property
    def label(self) -> Message:
        return msg("Change the picture's opacity")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return _with(campaign, self.map, evolve(_underlay(campaign, self.map), opacity=self.opacity))


@stored("underlays.ShowPicture")
@frozen
class ShowPicture:
    map: str
    on_table: bool

    @property
    def label(self) -> Message:
        return (
            msg("Show the picture on the table") if self.on_table else msg("Take the picture off the table")
        )

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return _with(campaign, self.map, evolve(_underlay(campaign, self.map), on_table=self.on_table))
