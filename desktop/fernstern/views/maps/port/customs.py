"""The Port panel's part for the customs' scan."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.port.customs import CustomsScan, latest_scan
from fernstern.language import render, tr
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.fields import WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, row


class CustomsSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.value = WholeField(tr("Check value of the customs' scanner"), 0, 99)
        self.value.setPrefix(tr("Their scanner:") + " ")
        self.value.setKeyboardTracking(True)
        self.roll = CommandButton(model, tr("Roll"), self._scan, "small")
        self.roll.setAccessibleName(tr("Roll the customs scan"))
        self.hold, self.outcome = Label(role="fine", wrap=True), Label(role="psi", wrap=True)
        top = row(self.value, self.roll, spacing=6)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.outcome, self.hold, spacing=5))
        self._usual: int | None = None
        self.value.valueChanged.connect(follow(self, self._refresh, model.changed).request)

    def _scan(self) -> CustomsScan:
        return CustomsScan(self._model.vessel.id, self.value.value())

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        if self._usual != (usual := campaign.rules.whole("scan.value")):
            self._usual = usual
            self.value.show_value(usual)
        self.roll.about = working(self._scan().check_value(campaign))
        self.roll.refresh()
        self.hold.setText(self._about_the_hold())
        lines = latest_scan(campaign, vessel.id)
        self.outcome.say("\n".join(render(line.text) for line in lines))

    def _about_the_hold(self) -> str:
        outfit = self._model.vessel.ship.outfit
        if not outfit.smugglers_holds:
            return tr("Without a smuggler's hold, a success shows all goods and people aboard.")
        value = self._model.campaign.rules.whole("scan.smugglers_hold")
        hides = tr("The smuggler's hold hides with a check against {value:number}.", value=value)
        if lots := tuple(lot.title for lot in outfit.stashed_cargo.lots):
            return hides + " " + tr("In it: {lots}.", lots=lots)
        return hides + " " + tr("Put lots into it under Cargo in the Ship & crew tab.")
