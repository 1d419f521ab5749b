"""The Port panel's part for entering orbit, landing and taking off."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.services import SetPort
from fernstern.campaign.maps.positions import body_at, orbit_fuel
from fernstern.campaign.state import Mooring
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.ports import daily_fee, prices_at
from fernstern.language import render, tr
from fernstern.language.places import whereabouts
from fernstern.models.campaign import CampaignModel
from fernstern.rules.maps.model import Body
from fernstern.views.fleet.counter import usually
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, menu_text, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_FEES = ("port.landing", "port.berth", "port.hangar")


class MooringSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.place, self.fees = ElidedLabel(role="title"), Label(role="fine", wrap=True)
        self.port = QCheckBox(tr("Starport"))
        set_tip(self.port, tr("Give this world a starport, or take it away."))
        self.port.clicked.connect(self._set_port)
        names = {
            Mooring.ORBIT: tr("Enter orbit"),
            Mooring.SPACE: tr("Leave orbit"),
            Mooring.BERTH: tr("Berth"),
            Mooring.HANGAR: tr("Hangar"),
            Mooring.WILDS: tr("Wilds"),
        }
        self.buttons = {
            to: CommandButton(model, name, partial(self._moor, to), "small") for to, name in names.items()
        }
        orbit, space, *landings = self.buttons.values()
        self._caption = Label(role="quiet")
        ground = row(self._caption, *landings, spacing=6)
        for place in range(1, 4):
            ground.setStretch(place, 1)
        self.stranded = Label(role="warning", wrap=True)
        top = row(self.place, STRETCH, self.port)
        aloft = column(spacing=4)
        self._aloft = KeyedList[tuple[str, str], CommandButton](aloft, self._landing_too)
        steps = row(orbit, space, spacing=6), ground, aloft
        self.setLayout(column(top, self.stranded, *steps, self.fees, spacing=5))
        follow(self, self._refresh, model.changed)

    def _moor(self, mooring: Mooring) -> Moor:
        return Moor(self._model.vessel.id, mooring)

    def _landing_too(self, ship: tuple[str, str]) -> CommandButton:
        (id_, name), model = ship, self._model
        text = tr("Land {ship} too", ship=name)
        return CommandButton(model, text, lambda: Moor(id_, model.vessel.position.mooring), "small")

    def _set_port(self, port: bool) -> None:
        position = self._model.vessel.position
        if position.system and position.body:
            self._model.run(SetPort(position.system, position.body, port))

    def _refresh(self) -> None:
        atlas, position = self._model.campaign.atlas, self._model.vessel.position
        body, mooring = body_at(atlas, position), position.mooring
        self.place.setText(whereabouts(atlas, self._model.vessel))
        self.port.setEnabled(body is not None)
        self.port.setChecked(body is not None and body.port)
        self._caption.setText(tr("Move:") if mooring.landed else tr("Land:"))
        self.buttons[Mooring.ORBIT].setText(
            menu_text(tr("Take off") if mooring.landed else tr("Enter orbit"))
        )
        for to, button in self.buttons.items():
            button.about = self._costs(body, to) if body else ""
            button.refresh()
        convoy = together(self._model.campaign, self._model.vessel) if mooring.landed else ()
        self._aloft.show([(each.id, each.name) for each in convoy if not each.position.mooring.landed])
        self._show_fees(body)
        needed = orbit_fuel(self._model.campaign, body) if mooring is Mooring.SPACE else 0
        advice = tr(
            "Entering orbit takes {fuel:fuel}, which the tank lacks. "
            "Another ship can bring some: see “Between ships” below.",
            fuel=needed,
        )
        self.stranded.say(advice if self._model.vessel.fuel < needed else "")

    def _costs(self, body: Body, to: Mooring) -> str:
        campaign, vessel = self._model.campaign, self._model.vessel
        now, lines = vessel.position.mooring, []
        if Mooring.SPACE in (now, to):
            lines.append(tr("Psilium: {fuel:fuel}", fuel=orbit_fuel(campaign, body)))
        if to.in_port and not now.in_port:
            lines.append(tr("Landing fee: {working}", working=self._moor(to).bill(campaign).working))
        if to.in_port:
            daily = daily_fee(prices_at(campaign, vessel.position), to, vessel.ship.size)
            lines.append(tr("{price:credits} for each day begun", price=daily))
        return "\n".join(lines) or tr("Free of charge")

    def _show_fees(self, body: Body | None) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        changed = any(usually(self._model, key) for key in _FEES)
        set_role(self.fees, "warning" if changed else "fine")
        if body is None or not body.port:
            reason = self.buttons[Mooring.BERTH].objection
            self.fees.setText(render(reason) if reason else "")
            set_tip(self.fees, "")
            return
        prices, landing = prices_at(campaign, vessel.position), self._moor(Mooring.BERTH).bill(campaign)
        fees = tr(
            "Landing {landing:credits} · a day: berth {berth:credits}, hangar {hangar:credits}",
            landing=landing.amount,
            berth=daily_fee(prices, Mooring.BERTH, vessel.ship.size),
            hangar=daily_fee(prices, Mooring.HANGAR, vessel.ship.size),
        )
        self.fees.setText(("* " if changed else "") + fees)
        set_tip(self.fees, tr("Landing fee: {working}", working=landing.working))
