"""The trip's total, what it leaves in the tank, and the warnings. They stay in sight above the buttons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.quotes.quoting import Trip
from fernstern.language import formats, render, tr
from fernstern.language.quotes import fuel_left, spread
from fernstern.models.maps.quotes import QuoteModel
from fernstern.rules.starslayers.travel.quotes import Quote
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.gauge import Gauge
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.planner.deadline import chance_role


class TripSummary(QFrame):
    def __init__(self, quotes: QuoteModel) -> None:
        super().__init__()
        set_role(self, "card")
        self._quotes = quotes
        self.total, self.left, self.verdict = Label(wrap=True), Label(), Label(wrap=True)
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._tank, self._gauge = ElidedLabel(role="quiet"), Gauge(tr("Left in the tank"), 4)
        total = row(ElidedLabel(tr("In all"), "quiet"), self.total)
        total.setStretch(1, 1)
        left = row(self._tank, STRETCH, self.left)
        self.setLayout(column(total, left, self._gauge, self.verdict, spacing=2, margins=(10, 4, 10, 6)))

    def refresh(self) -> None:
        quotes = self._quotes
        trip, own = quotes.trip, quotes.quote
        self.setVisible(own is not None)
        if trip is None or own is None:
            return
        self.total.setText(f"{spread(own.seconds, formats.duration)} · {spread(own.fuel, formats.fuel)}")
        vessel, lowest = min(
            zip(trip.ships, quotes.quotes, strict=True),
            key=lambda pair: pair[1].traveller.fuel - pair[1].fuel.worst,
        )
        alone = len(together(trip.campaign, vessel)) == 1
        self._tank.setText(tr("Left in the tank") if alone else tr("Left in {ship}", ship=vessel.name))
        self.left.setText(fuel_left(lowest))
        set_role(self.left, chance_role(lowest.chance))
        *_, end = lowest.gauge()
        tank, colour = max(lowest.traveller.tank, 1), theme.PSI if lowest.chance == 1 else theme.AMBER
        self._gauge.show_level(end.least / tank, end.most / tank, colour)
        self.verdict.say(self._verdict(trip, lowest))
        hopeful = not quotes.grounded and (lowest.chance or self._can_coast(trip, lowest))
        set_role(self.verdict, "warning" if hopeful else "bad")

    def _can_coast(self, trip: Trip, quote: Quote) -> bool:
        """Whether the ships get in from every hex of the rim, if need be without a second jump."""
        outlook = self._quotes.outlook(quote.route) if trip.ends_on_a_rim else None
        return outlook is not None and outlook.arriving == 1

    def _verdict(self, trip: Trip, quote: Quote) -> str:
        if self._quotes.grounded:
            return render(self._quotes.grounded)
        if quote.chance == 1:
            return ""
        if quote.chance:
            percent = formats.percent(float(quote.chance), 1)
            return tr("The fuel suffices with a chance of {chance}.", chance=percent)
        if self._can_coast(trip, quote):
            return tr("The fuel suffices only by coasting from the rim.")
        harbour, lacking = quote.hops[0].harbour, quote.fuel.best - quote.traveller.fuel
        if harbour and not trip.ends_on_a_rim and lacking <= harbour.orbit_fuel:
            return tr("Stranded beside {world}, without the fuel to enter orbit.", world=harbour.name)
        if self._quotes.ways_out == []:
            return tr("The fuel does not suffice, and no refuelling stop is within reach.")
        return tr("The fuel does not suffice.")
