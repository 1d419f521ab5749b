"""The fight that a campaign is in. It is imported only once there is one."""

from attrs import frozen

from fernstern.campaign.recording import Playback
from fernstern.rules.questions import Answer
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.orders import Order
from fernstern.rules.starslayers.combat.state import Battle


@frozen
class Step:
    order: Order
    answers: tuple[Answer, ...] = ()


@frozen(kw_only=True)
class Engagement:
    """The encounter, the answers of its opening and the steps are enough to play the battle again."""

    encounter: Encounter
    opening: tuple[Answer, ...] = ()
    steps: tuple[Step, ...] = ()
    battle: Battle
    on_table: bool = True
    playback: Playback | None = None
    """Set while a recording is being stepped through."""
