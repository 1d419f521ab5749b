"""Who travels with the selected ship: a line above the buttons that fly it, and a list to tick."""

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.travel.convoys import LeaveConvoy, TakeAlong
from fernstern.campaign.travel import convoys
from fernstern.language import ntr, tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, row
from fernstern.views.maps.planner.ships.ticks import ship_ticks
from fernstern.views.maps.planner.ships.towing import TowSection


class ConvoyLine(QFrame):
    """Says which of the party's ships would stay behind or, if none would, which come along."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self.text, self._behind = model, ElidedLabel(), False
        self.link = button("", self._toggle, "link")
        line = row(self.text, self.link)
        line.setStretch(0, 1)
        self.setLayout(line)

    def refresh(self, *, planned: bool) -> None:
        campaign, vessel = self._model.campaign, self._model.helm
        behind = tuple(each.name for each in convoys.left_behind(campaign, vessel)) if planned else ()
        along = tuple(each.name for each in convoys.together(campaign, vessel)[1:])
        if behind:
            text = ntr("{names} stays behind.", "{names} stay behind.", len(behind), names=behind)
        elif along and len(convoys.towed_by(campaign, vessel)) == len(along):
            text = tr("With {names} in tow", names=along)
        else:
            text = tr("Together with {names}", names=along)
        self.text.setText(text)
        set_tip(self.text, text)
        set_role(self.text, "warning" if behind else "quiet")
        self.link.setText(tr("Take along") if behind else tr("Fly alone"))
        self.link.setVisible(vessel.voyage is None and not vessel.position.arriving)
        self.setVisible(bool(behind or along))
        self._behind = bool(behind)

    def _toggle(self) -> None:
        campaign, vessel = self._model.campaign, self._model.helm
        behind = tuple(each.id for each in convoys.left_behind(campaign, vessel))
        self._model.run(TakeAlong(vessel.id, behind) if self._behind else LeaveConvoy(vessel.id))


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
