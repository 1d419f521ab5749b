"""Preparing handouts, and putting one on the table."""

from attrs import evolve, frozen

from fernstern.campaign.parts.handouts import Handout, Tie, card_handout
from fernstern.campaign.parts.underlays import Picture
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored

MOST_MEGABYTES = 32
"""For all handouts' pictures together, which have to fit into one file with the rest."""


def _existing(campaign: Campaign, id_: int) -> Handout:
    if (handout := campaign.handout(id_)) is None:
        raise Refusal(msg("That handout no longer exists."))
    return handout


def _with(campaign: Campaign, handouts: tuple[Handout, ...]) -> Campaign:
    if not all(each.picture.is_sound for each in handouts if each.picture):
        raise Refusal(msg("The picture is damaged, or breaks off."))
    if sum(len(each.picture.data) for each in handouts if each.picture) > MOST_MEGABYTES * 2**20:
        raise Refusal(
            msg("The handouts hold up to {limit} MB of pictures. Delete one first.", limit=MOST_MEGABYTES)
        )
    return evolve(campaign, handouts=handouts)


@stored("handouts.AddHandout")
@frozen
class AddHandout:
    """It goes to the end of the list, and gets a free id."""

    handout: Handout

    @property
    def label(self) -> Message:
        return msg("Add a handout")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        id_ = max((each.id for each in campaign.handouts), default=0) + 1
        return _with(campaign, (*campaign.handouts, evolve(self.handout, id=id_)))


@stored("handouts.EditHandout")
@frozen
class EditHandout:
    """One that is tied elsewhere leaves its place's card, and does not get on another."""

    handout: Handout

    @property
    def label(self) -> Message:
        return msg("Edit the handout")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old = _existing(campaign, self.handout.id)
        new = self.handout if self.handout.tie == old.tie else evolve(self.handout, on_card=False)
        return _with(campaign, tuple(new if each is old else each for each in campaign.handouts))


@stored("handouts.DeleteHandout")
@frozen
class DeleteHandout:
    id: int

    @property
    def label(self) -> Message:
        return msg("Delete the handout")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old, shown = _existing(campaign, self.id), campaign.shown_handout
        return evolve(
            campaign,
            handouts=tuple(each for each in campaign.handouts if each is not old),
            shown_handout=None if shown == self.id else shown,
        )


@stored("handouts.ShowHandout")
@frozen
class ShowHandout:
    """Puts a handout on the table. With no `id`, it takes the one there away."""

    id: int | None

    @property
    def label(self) -> Message:
        return msg("Take the handout away") if self.id is None else msg("Show the handout")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.id is not None and _existing(campaign, self.id).is_blank:
            raise Refusal(msg("This handout has neither a picture nor a text yet."))
        return evolve(campaign, shown_handout=self.id)


@stored("handouts.SetPlacePicture")
@frozen
class SetPlacePicture:
    """The picture on a place's card is that of a handout, which outlives it only if it has words."""

    place: Tie
    picture: Picture | None
    name: str = ""

    @property
    def label(self) -> Message:
        return msg("Give the place a picture") if self.picture else msg("Remove the place's picture")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old = card_handout(campaign.handouts, self.place)
        if old is None:
            new = Handout(id=0, name=self.name, picture=self.picture, tie=self.place, on_card=True)
            return AddHandout(new).apply(campaign, ask) if self.picture else campaign
        new = evolve(old, name=self.name or old.name, picture=self.picture, on_card=self.picture is not None)
        return (DeleteHandout(old.id) if new.is_blank else EditHandout(new)).apply(campaign, ask)
