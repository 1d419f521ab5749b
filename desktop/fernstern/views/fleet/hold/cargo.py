"""The lots in a ship's hold."""

from PySide6.QtWidgets import QFrame

from fernstern.campaign.commands.fleet.cargo import AddLot, DeliverLot, EditLot, RemoveLot
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.views.fleet.cards import Card
from fernstern.views.fleet.hold.destination_field import DestinationField
from fernstern.views.fleet.hold.transfer import TransferForm
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.forms.form import NONE, Form
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.labels import ElidedLabel, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row

_MOST_CREDITS = 99_999_999


class LotRow(QFrame):
    def __init__(self, model: CampaignModel, number: int) -> None:
        super().__init__()
        set_role(self, "fault")
        self._model, self._number = model, number
        form = self._form = Form.of_campaign(
            model,
            lambda: f"{model.vessel.id} lot {number} of {len(model.vessel.ship.outfit.cargo.lots)}",
            self._lot,
            lambda lot: EditLot(model.vessel.id, number, lot),
        )
        self.name = form.text(tr("Name of the lot"), attribute("name"))
        self.name.setPlaceholderText(tr("Cargo"))
        self._deliver = CommandButton(
            model, tr("Deliver"), lambda: DeliverLot(model.vessel.id, number), "small"
        )
        remove = icon_button(
            "close", tr("Remove the lot"), lambda: model.run(RemoveLot(model.vessel.id, number))
        )
        worth = form.whole(tr("Worth"), attribute("worth"), _MOST_CREDITS, " Cr")
        set_tip(worth, tr("Customs are charged on this."))
        destination = DestinationField(tr("Destination"), lambda: model.campaign.atlas)
        pay = form.whole(tr("Pay"), attribute("pay"), _MOST_CREDITS, " Cr")
        set_tip(pay, tr("The party gets this on delivery."))
        self._deadline = form.choice(tr("Deadline"), attribute("deadline"), dict[int | None, str]())
        set_tip(self._deadline, tr("Delivering the lot in time meets this deadline."))
        lines = captioned_rows(
            (tr("Worth"), worth),
            (tr("Destination"), form.bind(destination, attribute("destination"))),
            (tr("Pay"), pay),
            (tr("Deadline"), self._deadline),
        )
        self._stashed = form.flag(tr("In the smuggler's hold"), attribute("stashed"))
        lines.addRow(self._stashed)
        self.setLayout(column(row(self.name, self._deliver, remove, spacing=4), lines, spacing=4, margins=6))

    def _lot(self) -> Lot:
        lots = self._model.vessel.ship.outfit.cargo.lots
        return lots[self._number] if self._number < len(lots) else Lot()

    def refresh(self) -> None:
        kept, deadlines = self._lot().deadline, self._model.campaign.deadlines
        self._deadline.offer({None: NONE, **{d.id: d.text for d in deadlines if d.is_open or d.id == kept}})
        self._stashed.setVisible(self._model.vessel.ship.outfit.smugglers_holds > 0)
        self._form.refresh()


class CargoCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Cargo"))
        self._model = model
        stack = column(spacing=6)
        self.rows = KeyedList[int, LotRow](
            stack, lambda number: LotRow(model, number), lambda lot, _: lot.refresh()
        )
        self.add_across(framed(stack))
        self._sum = ElidedLabel(role="quiet")
        self.add_line(self._sum, button(tr("Add a lot"), self._add, "small"))
        self.add_across(Fold(tr("Between ships"), lambda: TransferForm(model)))

    def _add(self) -> None:
        if self._model.run(AddLot(self._model.vessel.id, Lot())):
            self.rows[len(self.rows) - 1].name.setFocus()

    def refresh(self) -> None:
        cargo = self._model.vessel.ship.outfit.cargo
        self.rows.show(range(len(cargo.lots)))
        worth = tr("Worth {worth:credits} in all", worth=cargo.worth)
        self._sum.setText(worth if cargo.lots else tr("The hold is empty."))
