"""The routes on offer."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSlider, QWidget

from fernstern.campaign.players.cards import ROUTE_LETTERS
from fernstern.campaign.players.journey import routes_on_offer
from fernstern.campaign.players.knowledge import is_open
from fernstern.language import formats, render, tr
from fernstern.language.quotes import arrival, in_time
from fernstern.models.kit.keys import by_position
from fernstern.models.maps.planning import PlanningModel
from fernstern.models.maps.quotes import QuoteModel
from fernstern.rules.maps.model import Galaxy
from fernstern.rules.starslayers.travel.routes import Route, middle_of
from fernstern.rules.starslayers.travel.titles import route_title
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.planner.deadline import chance_role

_LONGEST_BIG_TIME = len("100 Tage 10 h")


class RouteCard(QPushButton):
    def __init__(self, compact: bool) -> None:
        super().__init__()
        set_role(self, "card")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice, self._compact = 0, compact
        self.title, self.badge = ElidedLabel(role="quiet"), Label(role="badge")
        self.letter = Label(role="psi")
        self.time, self.fuel, self.cost = Label(), Label(), Label()
        self.arrival, self.chance = ElidedLabel(role="fine"), Label()
        for label, width in ((self.fuel, 58 if compact else 40), (self.cost, 58 if compact else 78)):
            set_role(label, "" if compact else "figure")
            label.setMinimumWidth(width)
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        figures = (self.time, self.fuel) if compact else (self.badge,)
        lines = [row(self.letter, self.title, STRETCH, *figures), row(self.arrival, STRETCH, self.chance)]
        if compact:
            lines[1].addWidget(self.cost)
        else:
            lines.insert(1, row(self.time, STRETCH, self.fuel, self.cost))
        self.setLayout(column(*lines, spacing=0, margins=(12, 4, 12, 4)))
        for label in self.findChildren(Label):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_route(self, planning: PlanningModel, quotes: QuoteModel, choice: int) -> None:
        self.choice, route = choice, planning.offer.choices[choice]
        tariff, title = planning.model.campaign.tariff, render(route_title(planning.map, route))
        totals = planning.totals(route)
        self.letter.say(_letter(planning, route))
        self.title.setText(title)
        self.badge.setText(" · ".join(_merits(planning, route)))
        set_role(self.badge, "badge" if is_open(planning.model.campaign, route) else "warning")
        self.time.setText(time := formats.duration(totals.seconds))
        set_role(self.time, "title" if self._compact or len(time) > _LONGEST_BIG_TIME else "big")
        self.fuel.setText(formats.fuel_of_all(totals.burns))
        self.cost.setText(formats.money(tariff.price_of(totals.all_fuel)))
        self._show_arrival(planning, quotes, route)
        self.setFixedHeight(46 if self._compact else 70 if quotes.is_dated else 56)
        self.setChecked(route is planning.route)
        labels = (self.title, self.time, self.fuel, self.cost, self.arrival, self.chance)
        self.setAccessibleName(", ".join(filter(None, (label.text() for label in labels))))
        tip = [
            title,
            tr("{fuel:fuel} at {price:credits} each", fuel=totals.all_fuel, price=tariff.fuel_price),
        ]
        if totals.others:
            burns = ((planning.vessel.id, totals.fuel), *totals.others)
            tip += [
                f"{planning.model.campaign.vessel(id_).name}: {formats.fuel(fuel)}" for id_, fuel in burns
            ]
        if (totals.seconds, totals.fuel) != (route.seconds, route.fuel):
            tip.append(
                tr("The route alone: {time:duration}, {fuel:fuel}", time=route.seconds, fuel=route.fuel)
            )
        if quotes.is_dated:
            tip.append(self.arrival.text())
        if quotes.is_dated and quotes.trip and quotes.trip.ends_on_a_rim:
            tip.append(tr("The figures are to the rim. The date includes the way from there into orbit."))
        set_tip(self, "\n".join(tip))

    def _show_arrival(self, planning: PlanningModel, quotes: QuoteModel, route: Route) -> None:
        if not quotes.is_dated:
            self.arrival.say("")
            self.chance.say("")
            return
        clock, outlook = planning.model.campaign.clock, quotes.outlook(route)
        if outlook:
            self.arrival.say(tr("Arrives {date}", date=arrival(clock, outlook)))
        elif route is planning.route and (outlook := quotes.outlook_with_stops):
            self.arrival.say(tr("With refuelling: {date}", date=arrival(clock, outlook)))
        elif route.has_jump and quotes.trip and quotes.trip.why_no_jump:
            self.arrival.say(tr("The ship cannot make it"))
        else:
            self.arrival.say(tr("Too little in the tank"))
        self.chance.say(in_time(outlook.in_time) if outlook and quotes.due is not None else "")
        if outlook:
            set_role(self.chance, chance_role(outlook.in_time))


def _letter(planning: PlanningModel, route: Route) -> str:
    """The one by which the players know it, while they have a choice."""
    campaign = planning.model.campaign
    if (shown := campaign.shown) is None or shown.map != planning.key:
        return ""
    routes = routes_on_offer(campaign, shown)
    return ROUTE_LETTERS[routes.index(route)] if route in routes and len(routes) > 1 else ""


def _merits(planning: PlanningModel, route: Route) -> list[str]:
    routes = planning.offer.routes
    merits = (
        (route is routes[0], tr("fastest")),
        (route is routes[-1], tr("least fuel")),
        (not is_open(planning.model.campaign, route), tr("secret")),
    )
    return [word for earned, word in merits if earned and route.legs]


class RouteCards(QWidget):
    """A card for each route. In a system, the mixes of jump and normal space share a card and a slider."""

    chosen = Signal(int)

    def __init__(self, planning: PlanningModel, quotes: QuoteModel) -> None:
        super().__init__()
        self._planning = planning
        stack = column(spacing=6)
        self._cards = KeyedList(
            stack, self._card, lambda card, choice: card.show_route(planning, quotes, choice), key=by_position
        )
        self.mix = QSlider(Qt.Orientation.Horizontal)
        self.mix.setPageStep(1)
        self.mix.setAccessibleName(tr("Space days in normal space"))
        set_tip(self.mix, tr("Space days in normal space"))
        self.mix.valueChanged.connect(self.chosen)
        self.setLayout(column(stack, self.mix, spacing=6))

    @property
    def cards(self) -> list[RouteCard]:
        return list(self._cards)

    def refresh(self) -> None:
        planning = self._planning
        choices, route = planning.offer.choices, planning.route
        shown = list(range(len(choices)))
        mixing = route is not None and not isinstance(planning.map, Galaxy) and len(choices) > 2
        self.mix.setVisible(mixing)
        if mixing:
            chosen, last = choices.index(route), len(choices) - 1
            shown = [0, chosen if 0 < chosen < last else middle_of(choices), last]
            self.mix.blockSignals(True)
            self.mix.setRange(0, last)
            self.mix.setValue(chosen)
            self.mix.blockSignals(False)
        self._cards.show(shown)

    def _card(self, choice: int) -> RouteCard:
        card = RouteCard(compact=not isinstance(self._planning.map, Galaxy))
        card.clicked.connect(lambda: self._pick(card))
        return card

    def _pick(self, card: RouteCard) -> None:
        card.setChecked(True)
        self.chosen.emit(card.choice)
