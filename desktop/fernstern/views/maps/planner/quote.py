"""The door-to-door quote: what the whole trip costs, whether the tank suffices, and what to do if not."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from fernstern.language import formats, render, tr
from fernstern.language.damage import leak_note
from fernstern.language.quotes import arrival, fuel_left, in_time, quote_title, spread
from fernstern.models.kit.keys import by_position
from fernstern.models.maps.planning import PlanningModel
from fernstern.models.maps.quotes import QuoteModel
from fernstern.rules.common.units import DAY, MINUTE, TE
from fernstern.rules.maps.places import place_of
from fernstern.rules.starslayers.travel.quotes import Item, Quote, Spread
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.figures import Figure, Figures
from fernstern.views.kit.widgets.labels import Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.maps.planner.deadline import chance_role

if TYPE_CHECKING:
    from fernstern.views.kit.charts import Chart


def _mean_time(seconds: Spread) -> str:
    return formats.duration(round(seconds.mean / MINUTE) * MINUTE)


def _figure(item: Item) -> Figure:
    time = spread(item.seconds, formats.duration) if item.seconds.worst else ""
    cost = (
        spread(item.fuel, formats.fuel) if item.fuel.worst else formats.money(item.fees) if item.fees else ""
    )
    working = ""
    if item.seconds.best != item.seconds.worst:
        working = tr(
            "It depends on the entry roll. On average: {time}, {fuel:fuel}.",
            time=_mean_time(item.seconds),
            fuel=round(item.fuel.mean),
        )
    return Figure(render(item.label), (time, cost), working or render(item.label))


class _WayCard(QFrame):
    """One way out of a tank that is too short."""

    def __init__(self, planning: PlanningModel, quotes: QuoteModel, way: Quote) -> None:
        super().__init__()
        set_role(self, "card")
        self._planning, self._quotes, self.way = planning, quotes, way
        self._title, self._figures = Label(wrap=True), Label(role="quiet")
        self._arrival, self._chance = Label(role="fine", wrap=True), Label()
        self.port_button = button(tr("To the port"), role="link")
        self.plan_button = button(tr("Plan this"), role="link")
        texts = column(self._title, self._figures, self._arrival, self._chance, spacing=1)
        line = row(texts, self.port_button, self.plan_button, margins=(10, 6, 10, 7))
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_way(self, way: Quote) -> None:
        self.way, planning = way, self._planning
        money = spread(way.credits(planning.model.campaign.tariff), formats.money)
        self._title.setText(quote_title(planning.map, way))
        self._figures.setText(
            f"{spread(way.seconds, formats.duration)}\n{spread(way.fuel, formats.fuel)} · {money}"
        )
        quotes, clock = self._quotes, planning.model.campaign.clock
        outlook = quotes.outlook_by(way) if quotes.is_dated else None
        self._arrival.say(tr("Arrives {date}", date=arrival(clock, outlook)) if outlook else "")
        self._chance.say(in_time(outlook.in_time) if outlook and quotes.due is not None else "")
        if outlook:
            set_role(self._chance, chance_role(outlook.in_time))
        self.port_button.setVisible(way.refuels_first)
        self.plan_button.setVisible(not way.refuels_first and way.route != planning.route)
        lines = map(_figure, way.items)
        set_tip(self, "\n".join(f"{f.name}: {', '.join(filter(None, f.values))}" for f in lines))


class QuotePanel(QWidget):
    port_wanted = Signal()
    chosen = Signal(int)
    stop_wanted = Signal(str, str)
    """The ids of a system and of a world in it to fly to."""

    def __init__(self, planning: PlanningModel, quotes: QuoteModel) -> None:
        super().__init__()
        self._planning = planning
        self.quotes = quotes
        self.items, self.totals = Figures(2), Figures(3)
        self.tanks, self.leak = Figures(1), Label(role="bad", wrap=True)
        ways = column(spacing=6)
        self._ways = KeyedList(ways, self._way_card, _WayCard.show_way, key=by_position)
        self.chart_switch = button(tr("Tank chart"), role="link")
        self.chart_switch.setCheckable(True)
        self._chart_room = column()
        self.setLayout(
            column(
                row(heading(tr("Door to door")), STRETCH, self.chart_switch),
                self._chart_room,
                self.tanks,
                self.leak,
                ways,
                2,
                self.items,
                framed(row(self.totals, margins=(10, 6, 10, 7)), "card"),
                spacing=6,
                margins=(0, 6, 0, 0),
            )
        )
        quotes.found.connect(self._plan)
        follow_value(
            self, lambda: self.quotes.quote, self._show_quote, self.quotes.changed, self.chart_switch.toggled
        )

    @cached_property
    def chart(self) -> "Chart":
        from fernstern.views.kit.charts import Chart

        chart = Chart(tr("Tank chart"), tr("{n} d"), "{n} TE")
        chart.setFixedHeight(140)
        self.chart_switch.toggled.connect(chart.setVisible)
        self._chart_room.addWidget(chart)
        return chart

    def _show_quote(self, quote: Quote) -> None:
        self.items.show_figures([_figure(item) for item in quote.items])
        self.totals.show_figures(self._totals(quote))
        self.leak.say(leak_note(quote))
        self.tanks.show_figures(self._convoy_tanks())
        self.tanks.setVisible(bool(self.tanks.figures))
        self._ways.show(self.quotes.ways_out or ())
        if self.chart_switch.isChecked():
            self._plot(quote)

    def _totals(self, quote: Quote) -> list[Figure]:
        seconds, fuel, money = quote.seconds, quote.fuel, quote.credits(self._planning.model.campaign.tariff)
        working = tr("The credits are the fuel's price and the fees.")

        def line(name: str, time: str, tenths: int, cost: int) -> Figure:
            return Figure(name, (time, formats.fuel(tenths), formats.money(cost)), working, role="")

        if (seconds.best, fuel.best) == (seconds.worst, fuel.worst):
            return [line(tr("In all"), formats.duration(seconds.best), fuel.best, money.best)]
        return [
            line(tr("At best"), formats.duration(seconds.best), fuel.best, money.best),
            line(tr("On average"), _mean_time(seconds), round(fuel.mean), round(money.mean)),
            line(tr("At worst"), formats.duration(seconds.worst), fuel.worst, money.worst),
        ]

    def _convoy_tanks(self) -> list[Figure]:
        trip = self.quotes.trip
        if trip is None or not trip.others:
            return []
        return [
            Figure(
                tr("Left in {ship}", ship=vessel.name), (fuel_left(quote),), role=chance_role(quote.chance)
            )
            for vessel, quote in zip(trip.ships, self.quotes.quotes, strict=True)
        ]

    def _way_card(self, way: Quote) -> _WayCard:
        card = _WayCard(self._planning, self.quotes, way)
        card.port_button.clicked.connect(self.port_wanted)
        card.plan_button.clicked.connect(lambda: self._plan(card.way))
        return card

    def _plan(self, way: Quote) -> None:
        planning = self._planning
        if way.first_stop and not way.refuels_first:
            system, world = way.first_stop
            if system in (planning.key, planning.origin.site):
                self.stop_wanted.emit(system, world)
                return
            planning.set_target(place_of(planning.map.by_id[system]))
        if way.route in planning.offer.choices:
            self.chosen.emit(planning.offer.choices.index(way.route))

    def _plot(self, quote: Quote) -> None:
        points = list(quote.gauge())
        days = [float(point.seconds / DAY) for point in points]
        self.chart.clear()
        self.chart.level(0, theme.RED)
        self.chart.band(days, [p.least / TE for p in points], [p.most / TE for p in points], theme.PSI)
        self.chart.line(days, [float(point.mean / TE) for point in points], theme.PSI)
