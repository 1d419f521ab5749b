"""The dialog that asks under which rules a new campaign is played."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from fernstern.campaign.beginning import STARTING_CREDITS
from fernstern.campaign.commands.logbook import MOST_CREDITS
from fernstern.campaign.parts.rule_systems import HOME, SYSTEMS
from fernstern.language import current_language, render, tr
from fernstern.language.ships import type_name
from fernstern.models.files.campaigns import Files
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.new_campaigns import Setup
from fernstern.storage.ship_catalogue import DEFAULT_SHIP, ship_catalogue
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_WIDTH = 460


class NewCampaignDialog(QDialog):
    def __init__(self, window: QWidget, files: Files, galaxy: str = "") -> None:
        super().__init__(window)
        self.setWindowTitle(tr("New campaign"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFixedWidth(_WIDTH)
        lend_table_keys(self)
        self._files, self._galaxy = files, galaxy
        self.system = ChoiceField(
            tr("Rule system"), {id_: render(each.name) for id_, each in SYSTEMS.items()}
        )
        self.first: ChoiceField[str] = ChoiceField(tr("The party begins with"))
        self.money = WholeField(tr("Credits"), 0, MOST_CREDITS, " Cr")
        self.money.show_value(STARTING_CREDITS)
        self._about = Label(role="quiet", wrap=True)
        self._about.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        begin = button(tr("Begin the campaign"), self.accept, "primary")
        begin.setDefault(True)
        fields = captioned_rows(
            *((field.accessibleName(), field) for field in (self.system, self.first, self.money))
        )
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), begin)
        self.setLayout(column(fields, self._about, STRETCH, buttons, spacing=14, margins=20))
        self.system.currentIndexChanged.connect(self._offer)
        self.accepted.connect(self._begin)
        self._offer()

    def _offer(self) -> None:
        if self.system.choice == HOME:
            self.first.offer({id_: type_name(design) for id_, design in ship_catalogue().items()})
            self.first.show_value(DEFAULT_SHIP)
            self._about.setText(tr("Jumps, fuel, starports and fights, all by the book."))
        else:
            templates = armoury(self.system.choice, current_language()).templates
            self.first.offer({id_: template.name for id_, template in templates.items()})
            self._about.setText(tr("A roster of your own, whose damage lasts from fight to fight."))

    def _begin(self) -> None:
        self.money.interpretText()
        system, first, money = self.system.choice, self.first.choice, self.money.value()
        self._files.new(self._galaxy, Setup(system, first, money, current_language(), tr("The party")))
