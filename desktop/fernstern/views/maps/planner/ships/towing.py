"""The ships that the selected one has in tow, or could take in tow."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.travel.convoys import LeaveConvoy, Tow
from fernstern.campaign.travel import convoys
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.labels import Label, heading
from fernstern.views.kit.widgets.layouts import column, framed
from fernstern.views.maps.planner.ships.ticks import ship_ticks


class TowSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        ticks = column(spacing=4)
        self.ticks = ship_ticks(ticks, lambda ship: tr("Tow {ship}", ship=ship.name), self._take)
        note = Label(tr("Our house rule: a ship in tow needs no drive and no fuel."), "quiet", wrap=True)
        self._body = framed(column(heading(tr("In tow")), ticks, note, spacing=4, margins=(0, 8, 0, 0)))
        self.setLayout(column(self._body))
        follow(self, self._refresh, model.changed)

    def _take(self, id_: str, towed: bool) -> None:
        if not self._model.run(Tow(self._model.helm.id, id_) if towed else LeaveConvoy(id_)):
            self._refresh()

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.helm
        near = (*convoys.together(campaign, vessel)[1:], *convoys.could_join(campaign, vessel))
        towed = {each.id for each in convoys.towed_by(campaign, vessel)}
        near_ids = {each.id for each in near}
        offered = [
            (each, each.id in towed)
            for each in campaign.vessels
            if each.id in towed or (each.id in near_ids and convoys.needs_a_tow(each))
        ]
        self.ticks.show(offered)
        self._body.setVisible(bool(offered))
