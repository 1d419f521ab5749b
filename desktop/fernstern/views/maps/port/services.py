"""The starport's services: fuel, charts, customs, maintenance and paint."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.port.customs import duty_paid
from fernstern.campaign.commands.port.services import (
    BuyCharts,
    Maintain,
    PayCustoms,
    Refuel,
    Repaint,
    room_in_tank,
)
from fernstern.campaign.travel.ports import prices_at
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.units import TE
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.prices import CUSTOMS, HIGHEST_PRICE
from fernstern.views.fleet.counter import Counter
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.fields import TenthsField, WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip

_STRICTNESS = {
    "Empire": msg(
        "The Empire makes every arrival report and land, and scans it for contraband and fugitives."
    ),
    "League": msg("The League seldom insists. An official may call days later, and take the crew's word."),
}
_ELSEWHERE = msg("Out here, each world has its own customs checks, or none.")


class ServicesSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.fuel = TenthsField(tr("Fuel to buy"), 0, 100_000 * TE, " TE")
        self.fuel.show_value(TE)
        self.worth = WholeField(tr("Worth of the goods"), 0, HIGHEST_PRICE, " Cr")
        self.days = WholeField(tr("Days of maintenance"), 1, 365)
        self.days.setPrefix(tr("Days:") + " ")
        self.worth.setPrefix(tr("Goods:") + " ")
        self.filling, self.charts = ElidedLabel(), ElidedLabel()
        self.paid = Label(role="badge", wrap=True)
        self.strictness, self.serviced = Label(role="fine", wrap=True), Label(role="badge", wrap=True)
        self._cargo: tuple[str, int] | None = None

        counter = self._counter = Counter(model)
        counter.sell(self.filling, tr("Fill up"), lambda: Refuel(model.vessel.id))
        counter.sell(self.fuel, tr("Refuel"), lambda: Refuel(model.vessel.id, self.fuel.tenths))
        counter.sell(self.charts, tr("Buy charts"), lambda: BuyCharts(model.vessel.id))
        counter.sell(self.worth, tr("Pay customs"), lambda: PayCustoms(model.vessel.id, self.worth.value()))
        counter.note(self.paid)
        counter.note(self.strictness)
        upkeep = counter.sell(self.days, tr("Maintain"), lambda: Maintain(model.vessel.id, self.days.value()))
        upkeep.button.about = tr(
            "The days pass, and the ship gets +1 on all combat values in its next fight."
        )
        counter.note(self.serviced)
        counter.sell(ElidedLabel(tr("New paint")), tr("Repaint"), lambda: Repaint(model.vessel.id))
        self.setLayout(counter)
        for field in (self.fuel, self.worth, self.days):
            # The price follows every digit.
            field.setKeyboardTracking(True)
            field.setMinimumWidth(90)
            field.valueChanged.connect(counter.refresh)
        follow(self, self._refresh, model.changed)

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        if self._cargo != (cargo := (vessel.id, vessel.ship.outfit.open_cargo.worth)):
            self._cargo = cargo
            self.worth.show_value(cargo[1])
        room, fuel = room_in_tank(vessel), Refuel(vessel.id).fuel(campaign)
        if fuel < room:
            self.filling.setText(tr("Credits for {fuel:fuel}", fuel=fuel))
        else:
            self.filling.setText(tr("Room for {fuel:fuel}", fuel=room) if room else tr("The tank is full."))
        current = vessel.charts_until > campaign.clock
        self.charts.setText(tr("Charts are current") if current else tr("No current charts"))
        set_tip(self.charts, tr("Until {time:date}", time=vessel.charts_until) if current else "")
        region = campaign.atlas.galaxy.region_at(vessel.position.cluster)
        rate = prices_at(campaign, vessel.position).whole(CUSTOMS)
        strictness = render(_STRICTNESS.get(region.name if region else "", _ELSEWHERE))
        self.strictness.setText(tr("Customs {rate} %. {strictness}", rate=rate, strictness=strictness))
        paid = duty_paid(campaign, vessel.id)
        self.paid.say(tr("Customs paid here: {sum:credits}", sum=paid) if paid else "")
        self.serviced.say(
            tr("Serviced: +1 on all combat values in the next fight.") if vessel.ship.serviced else ""
        )
        self._counter.refresh()
