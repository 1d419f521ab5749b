"""The Scan panel: the scans, with the outcome of the last one always in view."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.parts.log import LogEntry, Topic
from fernstern.campaign.state import Campaign
from fernstern.language import formats, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, scrolling
from fernstern.views.maps.scanning.detection import DetectionSection
from fernstern.views.maps.scanning.system import ContactsSection, SystemSection

_LONGEST_TEXT = 320


def _latest_scan(campaign: Campaign, vessel: str) -> list[LogEntry]:
    """The lines of a scan, which begin with its roll, until the clock moves on."""
    lines: list[LogEntry] = []
    for entry in reversed(campaign.log):
        if entry.topic is Topic.SCAN and entry.vessel == vessel:
            lines.insert(0, entry)
            if entry.dice:
                return lines if entry.clock + entry.seconds == campaign.clock else []
        elif entry.seconds:
            break
    return []


class OutcomeSection(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.title, self.text = Label(role="psi", wrap=True), Label(wrap=True)
        self._card = framed(column(self.title, self.text, spacing=2, margins=(10, 6, 10, 6)), "card")
        self.setLayout(column(self._card, margins=(16, 2, 16, 4)))
        follow(self, self._refresh, model.changed)

    def _refresh(self) -> None:
        lines = _latest_scan(self._model.campaign, self._model.vessel.id)
        self._card.setVisible(bool(lines) and self._model.question is None)
        if lines:
            first = lines[0]
            roll = tr("rolled {dice}", dice=first.dice)
            self.title.setText(f"{render(first.text)} · {roll} · {formats.duration(first.seconds)}")
            text = "\n".join(render(line.text) for line in lines[1:])
            self.text.say(text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…")
            set_tip(self.text, text)


class ScanPanel(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self.system, self.contacts = SystemSection(model), ContactsSection(model)
        self.detection, self.outcome = DetectionSection(model), OutcomeSection(model)
        body = column(self.system, self.contacts, self.detection, STRETCH, spacing=6, margins=(16, 8, 16, 6))
        self.setLayout(column(scrolling(body), self.outcome, spacing=0))
