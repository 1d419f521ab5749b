"""The system scan, and the ships that the passive scan picks up."""

from PySide6.QtWidgets import QFrame

from fernstern.campaign.commands.fleet.ships import HideShip
from fernstern.campaign.commands.travel.scanning import Scan, ScanSystem
from fernstern.campaign.travel.contacts import Contact, contacts_of
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.messages import Message, msg
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.section import Section
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, clear, column, framed, row


class SystemSection(Section):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(model)
        self.charted = Label(role="quiet", wrap=True)
        self.scan_button = CommandButton(
            model, tr("Scan the system"), lambda: ScanSystem(model.vessel.id), "primary"
        )
        self.scan_button.about = tr("Takes d20 minutes, and shows the players every body that is not hidden.")
        line = row(self.charted, self.scan_button)
        line.setStretch(0, 1)
        self.setLayout(line)

    def refresh(self) -> None:
        campaign, key = self.model.campaign, self.model.vessel.position.system
        self.scan_button.refresh()
        if key is None or self.scan_button.objection:
            self.charted.setText(render(self.scan_button.objection) if self.scan_button.objection else "")
            return
        bodies = [body.id for body in campaign.atlas.system_map(key).bodies if not body.hidden]
        known = len(set(bodies).intersection(campaign.charted.get(key, ())))
        self.charted.setText(tr("Bodies charted: {known} of {all}", known=known, all=len(bodies)))


class ContactsSection(Section):
    """For the GM alone: it also lists the ships that are missed, and why."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__(model)
        self._shown: list[Contact] | None = None
        self._rows = column(spacing=4)
        self._heading = heading(tr("Other ships in this system"))
        self.setLayout(column(self._heading, self._rows, spacing=4))

    def refresh(self) -> None:
        contacts = contacts_of(self.model.campaign, self.model.vessel)
        if contacts != self._shown:
            self._shown = contacts
            self._heading.setVisible(bool(contacts))
            clear(self._rows)
            for contact in contacts:
                self._rows.addWidget(self._row(contact))

    def _roll_for(self, contact: Contact) -> None:
        self.model.run(Scan(self.model.vessel.id, contact.sighting, False, contact.vessel.id))

    def _row(self, contact: Contact) -> QFrame:
        model, other = self.model, contact.vessel
        facts = tr("class {size}, {distance} RT", size=other.ship.size.value, distance=contact.distance)
        verdict = ElidedLabel(render(_verdict(contact)), "badge" if contact.picked_up else "fine")
        set_tip(verdict, verdict.text())
        links = []
        if contact.takes_a_roll:
            links.append(button(tr("Roll"), lambda: self._roll_for(contact), "link"))
            links[-1].setAccessibleName(tr("Roll for {name}", name=other.name))
        if other.hidden:
            links.append(button(tr("Reveal"), lambda: model.run(HideShip(other.id, False)), "link"))
            links[-1].setAccessibleName(tr("Reveal {name}", name=other.name))
        lines = column(
            row(ElidedLabel(other.name), STRETCH, Label(facts, "quiet")),
            row(verdict, STRETCH, *links),
            spacing=1,
            margins=(10, 5, 10, 5),
        )
        return framed(lines, "secret" if other.hidden else "card")


def _verdict(contact: Contact) -> Message:
    if contact.picked_up:
        return msg("Picked up by the passive scan")
    if contact.heard is False:
        return msg("Missed, for as long as it jams")
    return contact.missed or msg(
        "Jamming at −{strength}: one roll", strength=contact.sighting.interference.jammer
    )
