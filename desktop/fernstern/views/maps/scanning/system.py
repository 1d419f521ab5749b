"""The system scan, and the ships that the passive scan picks up."""

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.fleet.ships import HideShip
from fernstern.campaign.commands.travel.scanning import Scan, ScanSystem
from fernstern.campaign.travel.contacts import Contact, contacts_of
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.messages import Message, msg
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row


class SystemSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.charted = Label(role="quiet", wrap=True)
        self.scan_button = CommandButton(
            model, tr("Scan the system"), lambda: ScanSystem(model.vessel.id), "primary"
        )
        self.scan_button.about = tr("Takes d20 minutes, and shows the players every body that is not hidden.")
        line = row(self.charted, self.scan_button)
        line.setStretch(0, 1)
        self.setLayout(line)
        follow(self, self._refresh, model.changed)

    def _refresh(self) -> None:
        campaign, key = self._model.campaign, self._model.vessel.position.system
        self.scan_button.refresh()
        if key is None or self.scan_button.objection:
            self.charted.setText(render(self.scan_button.objection) if self.scan_button.objection else "")
            return
        bodies = [body.id for body in campaign.atlas.system_map(key).bodies if not body.hidden]
        known = len(set(bodies).intersection(campaign.charted.get(key, ())))
        self.charted.setText(tr("Bodies charted: {known} of {all}", known=known, all=len(bodies)))


class ContactsSection(QWidget):
    """The other ships in the system. It is for the GM alone, as it also lists those that are missed."""

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self._heading = heading(tr("Other ships in this system"))
        lines = column(self._heading, spacing=4)
        self._cards = KeyedList[Contact, _ContactCard](
            lines,
            lambda contact: _ContactCard(model, contact),
            _ContactCard.show_contact,
            key=lambda contact: contact.vessel.id,
        )
        self.setLayout(lines)
        follow(self, self._refresh, model.changed)

    def _refresh(self) -> None:
        contacts = contacts_of(self._model.campaign, self._model.vessel)
        self._heading.setVisible(bool(contacts))
        self._cards.show(contacts)


class _ContactCard(QFrame):
    def __init__(self, model: CampaignModel, contact: Contact) -> None:
        super().__init__()
        self._model, self._contact = model, contact
        self._name, self._facts, self._verdict = ElidedLabel(), Label(role="quiet"), ElidedLabel()
        self._roll = button(tr("Roll"), self._scan, "link")
        self._reveal = button(tr("Reveal"), lambda: model.run(HideShip(contact.vessel.id, False)), "link")
        top, bottom = (
            row(self._name, STRETCH, self._facts),
            row(self._verdict, STRETCH, self._roll, self._reveal),
        )
        self.setLayout(column(top, bottom, spacing=1, margins=(10, 5, 10, 5)))

    def show_contact(self, contact: Contact) -> None:
        self._contact, other = contact, contact.vessel
        set_role(self, "secret" if other.hidden else "card")
        self._name.setText(other.name)
        self._facts.setText(
            tr("class {size}, {distance} RT", size=other.ship.size.value, distance=contact.distance)
        )
        self._verdict.setText(render(_verdict(contact)))
        set_role(self._verdict, "badge" if contact.picked_up else "fine")
        set_tip(self._verdict, self._verdict.text())
        self._roll.setVisible(contact.takes_a_roll)
        self._roll.setAccessibleName(tr("Roll for {name}", name=other.name))
        self._reveal.setVisible(other.hidden)
        self._reveal.setAccessibleName(tr("Reveal {name}", name=other.name))

    def _scan(self) -> None:
        self._model.run(Scan(self._model.vessel.id, self._contact.sighting, False, self._contact.vessel.id))


def _verdict(contact: Contact) -> Message:
    if contact.picked_up:
        return msg("Picked up by the passive scan")
    noise = contact.sighting.interference
    if contact.heard is False:
        return msg("Missed, for as long as the interference lasts")
    if contact.missed:
        return contact.missed
    if not noise.weather:
        return msg("Jamming at −{strength}: one roll", strength=noise.jammer)
    return msg("Jamming in a nebula: one roll") if noise.jammer else msg("In a nebula: one roll")
