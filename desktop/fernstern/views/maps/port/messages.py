"""The Port panel's part for sending a message, with each carrier's time and price."""

from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.port.messages import CARRIER_NAMES, BuyCapsule, Carrier, SendMessage
from fernstern.campaign.parts.log import LogKind
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.maps.places import Place, name_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.capsules import LONGEST_RANGE, capsule_name
from fernstern.views.fleet.counter import Counter
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.widgets.fields import WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.planner.place_field import PlaceField


class MessagesSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self._to: Place | None = None
        self.target = PlaceField(tr("To"), lambda: model.campaign.atlas.galaxy)
        self.target.setAccessibleName(tr("Send to"))
        self.target.setPlaceholderText(tr("Type the name of a system"))
        self.target.chosen.connect(self._choose)
        self.target.failed.connect(model.refused)
        self._counter = Counter(model)
        self.times = {carrier: Label(role="quiet") for carrier in Carrier}
        for carrier, name in CARRIER_NAMES.items():
            what = row(ElidedLabel(render(name)), STRETCH, self.times[carrier])
            line = self._counter.sell(what, tr("Send"), partial(self._message, carrier))
            line.button.setAccessibleName(tr("Send: {carrier}", carrier=name))
        self.range = WholeField(tr("Range of the capsule"), 1, LONGEST_RANGE)
        self.range.setPrefix(tr("Capsule, clusters:") + " ")
        self.range.setKeyboardTracking(True)
        self.range.setMinimumWidth(90)
        self.range.valueChanged.connect(self._counter.refresh)
        line = self._counter.sell(
            self.range, tr("Buy"), lambda: BuyCapsule(model.vessel.id, self.range.value())
        )
        line.button.setAccessibleName(tr("Buy a capsule"))
        self.capsules = Label(role="good", wrap=True)
        self._counter.note(self.capsules)
        self.sent = Label(role="badge", wrap=True)
        note = tr(
            "Spacecom links only some worlds of the Empire and the League, and not everyone may use it."
        )
        self.setLayout(
            column(self.target, self._counter, self.sent, Label(note, "fine", wrap=True), spacing=5)
        )
        listen(self, model.replaced, lambda: self._choose(None))
        self._follower = follow(self, self._refresh, model.changed)

    def _choose(self, place: Place | None) -> None:
        self._to = place
        self._follower.request()

    def _message(self, carrier: Carrier) -> SendMessage | Message:
        return (
            SendMessage(self._model.vessel.id, carrier, self._to)
            if self._to
            else msg("Choose a destination first.")
        )

    def _refresh(self) -> None:
        campaign = self._model.campaign
        self.target.show_place(name_of(campaign.atlas.galaxy, self._to) if self._to else "")
        for carrier, label in self.times.items():
            message = self._message(carrier)
            if isinstance(message, Message) or not message.reaches(self._model.vessel):
                label.setText("")
                set_tip(label, "")
            else:
                seconds = message.seconds(campaign)
                label.setText(formats.duration(seconds) if seconds else tr("at once"))
                set_tip(label, tr("Arrives: {time:date}", time=campaign.clock + seconds))
        aboard = groupby(self._model.vessel.ship.outfit.capsules)
        self.capsules.say(
            "\n".join(f"{len(list(alike))} × {render(capsule_name(range_))}" for range_, alike in aboard)
        )
        last = campaign.log[-1] if campaign.log else None
        self.sent.say(render(last.text) if last and last.kind is LogKind.MESSAGE else "")
        self._counter.refresh()
