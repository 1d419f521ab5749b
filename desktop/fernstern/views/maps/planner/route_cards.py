"""The routes on offer."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSlider, QWidget

from fernstern.campaign.players.knowledge import is_open
from fernstern.campaign.travel.words import route_title
from fernstern.language import formats, render, tr
from fernstern.models.kit.keys import by_position
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.maps.model import Galaxy
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row


class RouteCard(QPushButton):
    def __init__(self, compact: bool) -> None:
        super().__init__()
        set_role(self, "card")
        self.setCheckable(True)
        self.setFixedHeight(32 if compact else 58)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice = 0
        self.title, self.badge = ElidedLabel(role="quiet"), Label(role="badge")
        self.time, self.fuel, self.cost = Label(role="title" if compact else "big"), Label(), Label()
        for label, width in ((self.fuel, 40), (self.cost, 58 if compact else 78)):
            set_role(label, "" if compact else "figure")
            label.setMinimumWidth(width)
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if compact:
            self.setLayout(row(self.title, STRETCH, self.time, self.fuel, self.cost, margins=(12, 0, 12, 0)))
        else:
            top, figures = row(self.title, STRETCH, self.badge), row(self.time, STRETCH, self.fuel, self.cost)
            self.setLayout(column(top, figures, spacing=0, margins=(12, 7, 12, 6)))
        for label in self.findChildren(Label):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_route(self, planning: PlanningModel, choice: int) -> None:
        self.choice, route = choice, planning.offer.choices[choice]
        tariff, title = planning.model.campaign.tariff, render(route_title(planning.map, route))
        self.title.setText(title)
        self.badge.setText(" · ".join(_merits(planning, route)))
        self.time.setText(formats.duration(route.seconds))
        self.fuel.setText(formats.fuel(route.fuel))
        self.cost.setText(formats.money(tariff.price_of(route.fuel)))
        self.setChecked(route is planning.route)
        self.setAccessibleName(", ".join((title, self.time.text(), self.fuel.text(), self.cost.text())))
        price = tr("{fuel:fuel} at {price:credits} each", fuel=route.fuel, price=tariff.fuel_price)
        set_tip(self, f"{title}\n{price}")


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

    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning = planning
        stack = column(spacing=6)
        self._cards = KeyedList(
            stack, self._card, lambda card, choice: card.show_route(planning, choice), key=by_position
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
            shown = [0, chosen if 0 < chosen < last else last // 2, last]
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
