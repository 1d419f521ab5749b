"""The Scan panel's part for listening in on a transmission."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.travel.listening import ListenIn
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.values import check_value
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, row


class ListeningSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.who: ChoiceField[str] = ChoiceField(tr("Who hacks"))
        self.firewall = WholeField(tr("Firewall"), 0, 99)
        self.firewall.setPrefix(tr("Firewall") + ": ")
        self.firewall.setKeyboardTracking(True)
        self.roll = CommandButton(model, tr("Roll"), self._listen, "small")
        self.roll.setAccessibleName(tr("Roll to listen in"))
        self.note = Label(role="quiet", wrap=True)
        line = row(self.firewall, self.roll, spacing=6)
        line.setStretch(0, 1)
        self.setLayout(column(self.who, line, self.note, spacing=5))
        self._usual: int | None = None
        follow(self, self._refresh, model.changed)

    def _listen(self) -> ListenIn:
        who = self.who.choice if self.who.count() else ""
        return ListenIn(self._model.vessel.id, who, self.firewall.value())

    def _refresh(self) -> None:
        rules, ship = self._model.campaign.rules, self._model.vessel.ship
        if self._usual != (usual := rules.whole("scan.firewall")):
            self._usual = usual
            self.firewall.show_value(usual)
        values = {who.id: check_value(rules, ship, who, Skill.HACK).total for who in ship.crew}
        crew = sorted(ship.crew, key=lambda who: -values[who.id])
        self.who.offer({who.id: f"{who.name} · {formats.number(values[who.id])}" for who in crew})
        self.who.setVisible(bool(crew))
        self.roll.refresh()
        how = tr("Once the com scanner has picked a transmission up: Hacking against its firewall.")
        self.note.setText(render(self.roll.objection) if self.roll.objection else how)
