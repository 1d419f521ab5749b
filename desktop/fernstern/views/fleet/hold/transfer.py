"""The form for passing fuel, missiles, cargo and people between two ships."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fleet.transfer import Transfer, alongside
from fernstern.campaign.parts.spoils import Goods
from fernstern.campaign.state import Vessel
from fernstern.language import render, tr
from fernstern.language.places import marked_name
from fernstern.models.campaign import CampaignModel
from fernstern.views.fleet.goods import GoodsFields
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row


class TransferForm(QWidget):
    """Between one ship, by default the selected one, and any other in its place, in either direction."""

    def __init__(self, model: CampaignModel, vessel: Callable[[], Vessel] | None = None) -> None:
        super().__init__()
        self._model, self._vessel = model, vessel or (lambda: model.vessel)
        self._goods = Goods()
        self._offered: object = None
        self.way = ChoiceField[tuple[str, str]](tr("From which ship to which"))
        self._aboard = GoodsFields(Form(lambda: self._goods, self._choose))
        self.fuel = self._aboard.fuel
        self._why_not, self._alone = Label(role="fine", wrap=True), Label(role="quiet", wrap=True)
        self._hand_over = button(tr("Hand over"), self._transfer, "small")
        last = row(self._why_not, self._hand_over)
        last.setStretch(0, 1)
        self._fields = framed(column(self.way, self._aboard, last, spacing=4))
        self.setLayout(column(self._alone, self._fields, STRETCH, spacing=0))
        self._follower = follow(self, self._refresh, model.changed)
        self.way.activated.connect(self._follower.request)

    def _choose(self, goods: Goods, path: str) -> None:
        self._goods = goods
        self._follower.request()

    def _transfer(self) -> None:
        if self._model.run(Transfer(*self.way.choice, self._goods)):
            self._choose(Goods(), "")

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._vessel()
        pairs = [pair for other in alongside(campaign, vessel) for pair in ((vessel, other), (other, vessel))]
        self._alone.say("" if pairs else tr("No other ship is in this hex."))
        self._fields.setVisible(bool(pairs))
        if not pairs:
            return
        self.way.offer(
            {(one.id, other.id): f"{marked_name(one)} → {marked_name(other)}" for one, other in pairs}
        )
        giver, taker = map(campaign.vessel, self.way.choice)
        self._forget_stale_ticks(giver)
        self._aboard.offer(giver, taker)
        objection = self._model.objection(Transfer(giver.id, taker.id, self._goods))
        self._why_not.setText(render(objection) if objection else "")
        self._hand_over.setEnabled(objection is None)

    def _forget_stale_ticks(self, giver: Vessel) -> None:
        outfit, crew = giver.ship.outfit, giver.ship.crew
        # A tick must never come to mean another lot.
        if self._offered != (offered := (giver.id, outfit.cargo, outfit.ordnance, [who.id for who in crew])):
            self._offered, self._goods = offered, Goods()
