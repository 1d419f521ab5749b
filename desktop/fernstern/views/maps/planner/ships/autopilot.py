"""The Route panel's offer of the check that orders for the autopilot take."""

from PySide6.QtWidgets import QFrame

from fernstern.campaign.commands.travel.autopilot import OrderAutopilot
from fernstern.campaign.parts.log import LogKind
from fernstern.campaign.state import Vessel
from fernstern.campaign.travel.convoys import under_power
from fernstern.language import render, tr
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships.autopilot import ordering_value, who_must_roll
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import row


class AutopilotLine(QFrame):
    """It is there while a flight is planned for a ship whose crew cannot fly."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self.text = model, Label(wrap=True)
        self.roll = button(tr("Roll"), lambda: model.run(OrderAutopilot(self._vessel.id)), "small")
        self.roll.setAccessibleName(tr("Give the autopilot orders"))
        line = row(self.text, self.roll, spacing=6)
        line.setStretch(0, 1)
        self.setLayout(line)

    @property
    def _vessel(self) -> Vessel:
        """Of a convoy, first the one that holds the others up."""
        helm = self._model.helm
        ships = under_power(self._model.campaign, helm)
        return next((each for each in ships if each.misprogrammed and who_must_roll(each.ship)), helm)

    def refresh(self, *, planned: bool) -> None:
        vessel, log = self._vessel, self._model.campaign.log
        who = who_must_roll(vessel.ship) if planned else None
        self.setVisible(who is not None)
        if who is None:
            return
        value = ordering_value(who)
        rolled = bool(log) and (log[-1].kind, log[-1].vessel) == (LogKind.AUTOPILOT, vessel.id)
        due = tr(
            "Nobody aboard can fly. {name} orders the autopilot with a check against {value:number}.",
            name=who.name,
            value=value.total,
        )
        self.text.setText(render(log[-1].text) if rolled else due)
        set_role(self.text, "psi" if rolled and not vessel.misprogrammed else "warning")
        set_tip(self.text, working(value))
