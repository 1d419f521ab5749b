"""The bar that says why the clock has stopped, and lets it go on."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.travel.flights import DismissStop, GoOn
from fernstern.campaign.maps.destinations import in_words
from fernstern.campaign.parts.stops import Reason, Stop, StopKind
from fernstern.campaign.travel.clock import can_go_on, journey_to_go_on
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.keys import by_position
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, menu_text, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row

_MOST_ROWS = 3


class _Offer(NamedTuple):
    text: str
    take: Callable[[Reason], object]


class _ReasonRow(QFrame):
    def __init__(self, offers: dict[StopKind, _Offer], reason: Reason) -> None:
        super().__init__()
        self._offers, self._reason = offers, reason
        self.date, self.text = Label(role="quiet"), ElidedLabel(role="title")
        self.button = button("", lambda: offers[self._reason.kind].take(self._reason))
        line = row(self.date, self.text, self.button, spacing=12)
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_reason(self, reason: Reason) -> None:
        self._reason, offer = reason, self._offers.get(reason.kind)
        self.date.setText(formats.date(reason.clock))
        self.text.setText(render(reason.text))
        self.button.setText(menu_text(offer.text) if offer else "")
        self.button.setVisible(offer is not None)


class StopBar(QWidget):
    def __init__(self, model: CampaignModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._offers: dict[StopKind, _Offer] = {}
        reasons, self.more = column(spacing=2), ElidedLabel(role="quiet")
        self.rows = KeyedList[Reason, _ReasonRow](
            reasons, lambda reason: _ReasonRow(self._offers, reason), _ReasonRow.show_reason, key=by_position
        )
        self.rest = Label(role="quiet")
        self.go_on = button(tr("Go on"), lambda: model.run(GoOn()), "primary")
        self.dismiss = icon_button("close", tr("Dismiss"), lambda: model.run(DismissStop()))
        texts = column(reasons, self.more, spacing=2)
        line = row(texts, self.rest, self.go_on, self.dismiss, spacing=12, margins=(14, 4, 10, 4))
        line.setStretch(0, 1)
        self.setLayout(column(framed(line, "prompt"), margins=(8, 4, 8, 4)))
        follow(self, self._refresh, model.changed, always=True)

    def offer(self, kind: StopKind, text: str, take: Callable[[Reason], object]) -> None:
        """Gives each reason of a kind a button of its own."""
        self._offers[kind] = _Offer(text, take)
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._model.campaign
        stop = campaign.stop or (Stop(()) if campaign.journey else None)
        # In a fight the clock cannot go on, and the board needs the room.
        self.setVisible(stop is not None and campaign.fight is None)
        if stop is None:
            return
        # Those with a button come first, as the rest share a line.
        reasons = sorted(stop.reasons, key=lambda reason: reason.kind not in self._offers)
        self.rows.show(reasons[:_MOST_ROWS])
        self.more.say(" ".join(render(reason.text) for reason in reasons[_MOST_ROWS:]))
        self.rest.say(self._rest(stop) if can_go_on(campaign) else "")
        set_tip(self.dismiss, tr("Dismiss") if campaign.stop else tr("End the journey here"))
        self.go_on.setVisible(can_go_on(campaign))
        self.go_on.setEnabled(self._model.question is None)

    def _rest(self, stop: Stop) -> str:
        campaign = self._model.campaign
        if stop.flying is not None:
            return tr("{ship} is under way.", ship=campaign.vessel(stop.flying).name)
        if journey := journey_to_go_on(campaign):
            place = in_words(campaign.atlas, journey.map, journey.target)
            return tr("{time:duration} more to {place}.", time=journey.seconds, place=place)
        return tr("{time:duration} left to wait.", time=(stop.until or 0) - campaign.clock)
