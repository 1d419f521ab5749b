"""The card of a ship under way, with buttons to let time pass or to stop it."""

from PySide6.QtWidgets import QFrame

from fernstern.campaign.commands.travel.flights import FlyOn, Halt, Wait
from fernstern.campaign.state import Voyage
from fernstern.campaign.travel.words import voyage_status
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.units import DAY
from fernstern.rules.maps.places import name_of
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.widgets.labels import Label, set_role
from fernstern.views.kit.widgets.layouts import column, row


class VoyageCard(QFrame):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        set_role(self, "card")
        self._model = model
        self.status = Label(wrap=True)
        self.fly_on = CommandButton(model, tr("Fly on"), lambda: FlyOn(model.helm.id), "primary")
        buttons = row(
            self.fly_on,
            CommandButton(model, tr("One day"), lambda: Wait(DAY)),
            CommandButton(model, tr("Stop here"), lambda: Halt(model.helm.id)),
        )
        self.setLayout(column(self.status, buttons, margins=10))
        follow_value(self, lambda: model.helm.voyage, self._show_voyage, model.changed)

    def _show_voyage(self, voyage: Voyage) -> None:
        place = name_of(self._model.campaign.atlas.map(voyage.course.map), voyage.course.target)
        self.status.setText(render(voyage_status(voyage, place)))
