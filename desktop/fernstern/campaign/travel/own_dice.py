"""Dice that nobody is asked for. They leave the party's dice alone, and fall alike in every look ahead."""

from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel.convoys import together
from fernstern.rules.dice.questions import Answer, Asker, Question, Roll
from fernstern.rules.dice.throws import Chance


def own_dice(campaign: Campaign, vessel: Vessel) -> Asker:
    """The faces depend only on the campaign's seed, the ship, the clock and what is rolled for."""

    def throw(question: Question) -> Answer:
        assert isinstance(question, Roll)
        chance = Chance(f"{campaign.dice_seed.seed}/ship {vessel.id}/{campaign.clock}/{question.key}")
        return Answer(question.key, tuple(chance.between(1, question.sides) for _ in range(question.count)))

    return Asker((), throw)


def rolls_for_itself(campaign: Campaign, vessel: Vessel) -> bool:
    """A ship that is hidden or on an errand does, unless the party travels with it."""
    ships = together(campaign, vessel)
    if any(each.id == campaign.party for each in ships):
        return False
    return vessel.hidden or any(each.errand for each in ships)


def asker_for(campaign: Campaign, vessel: Vessel, ask: Asker) -> Asker:
    """Whose dice make the ship's rolls as time passes: its own, or those of `ask`."""
    return own_dice(campaign, vessel) if rolls_for_itself(campaign, vessel) else ask
