"""Who travels with the selected ship: a line above the buttons that fly it, and a list to tick."""

from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.travel.convoys import LeaveConvoy, TakeAlong, Tow
from fernstern.campaign.state import Campaign, Command, Vessel
from fernstern.campaign.travel import convoys
from fernstern.language import ntr, tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, row
from fernstern.views.maps.planner.ships.ticks import ship_ticks
from fernstern.views.maps.planner.ships.towing import TowSection


class _Advice(NamedTuple):
    """The `offer` is the text of the link that runs the `command`."""

    text: str
    offer: str
    command: Command
    role: str = "warning"


def _advice(campaign: Campaign, vessel: Vessel, *, planned: bool) -> _Advice | None:
    if found := convoys.rescue(campaign, vessel):
        tug, stuck = found
        text = tr("{tug} could tow {ship}.", tug=tug.name, ship=stuck.name)
        return _Advice(text, tr("Take it in tow"), Tow(tug.id, stuck.id))
    if planned and (behind := convoys.left_behind(campaign, vessel)):
        names = tuple(each.name for each in behind)
        text = ntr("{names} stays behind.", "{names} stay behind.", len(names), names=names)
        return _Advice(text, tr("Take along"), TakeAlong(vessel.id, tuple(each.id for each in behind)))
    for fit in convoys.towed_needlessly(campaign, vessel):
        text = tr("{ship} needs no tow.", ship=fit.name)
        return _Advice(text, tr("Cast off"), TakeAlong(fit.tug or vessel.id, (fit.id,)))
    along = tuple(each.name for each in convoys.together(campaign, vessel)[1:])
    if not along:
        return None
    if convoys.is_towed(campaign, vessel):
        text = tr("In tow of {ship}", ship=campaign.vessel(vessel.tug or vessel.id).name)
        return _Advice(text, tr("Cast off"), LeaveConvoy(vessel.id), "quiet")
    towing = len(convoys.towed_by(campaign, vessel)) == len(along)
    text = tr("With {names} in tow", names=along) if towing else tr("Together with {names}", names=along)
    return _Advice(text, tr("Fly alone"), LeaveConvoy(vessel.id), "quiet")


class ConvoyLine(QFrame):
    """Says what is amiss with the convoy or, if nothing is, which ships come along."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self.text = model, ElidedLabel()
        self._advice: _Advice | None = None
        self.link = button("", self._take_advice, "link")
        line = row(self.text, self.link)
        line.setStretch(0, 1)
        self.setLayout(line)

    def refresh(self, *, planned: bool) -> None:
        vessel = self._model.helm
        self._advice = advice = _advice(self._model.campaign, vessel, planned=planned)
        self.setVisible(advice is not None)
        if advice is None:
            return
        self.text.setText(advice.text)
        set_tip(self.text, advice.text)
        set_role(self.text, advice.role)
        self.link.setText(advice.offer)
        self.link.setVisible(vessel.voyage is None and not vessel.position.arriving)

    def _take_advice(self) -> None:
        if self._advice:
            self._model.run(self._advice.command)


class ConvoySection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self._note = model, Label(role="quiet", wrap=True)
        lines = column(heading(tr("Travels together with")), spacing=4)
        self.ticks = ship_ticks(lines, lambda ship: ship.name, self._take)
        lines.addWidget(self._note)
        lines.addWidget(TowSection(model))
        self.setLayout(lines)
        follow(self, self._refresh, model.changed)

    def _take(self, id_: str, along: bool) -> None:
        if not self._model.run(TakeAlong(self._model.helm.id, (id_,)) if along else LeaveConvoy(id_)):
            self._refresh()

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.helm
        along = {each.id for each in convoys.together(campaign, vessel)[1:]}
        offered = along | {each.id for each in convoys.could_join(campaign, vessel)}
        self.ticks.show([(each, each.id in along) for each in campaign.vessels if each.id in offered])
        if offered:
            self._note.setText(tr("One order, one entry roll, the slowest cooldown, and each its own fuel."))
        elif vessel.hidden:
            self._note.setText(tr("No other hidden ship lies at rest beside it."))
        else:
            self._note.setText(tr("No ship that the players see lies at rest beside it."))
