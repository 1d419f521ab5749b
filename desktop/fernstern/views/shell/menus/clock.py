"""The Clock menu, which lets time pass."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from fernstern.campaign.commands.travel.flights import Wait
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.units import DAY, HOUR, MINUTE
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.layouts import framed, row


class TimeMenu(QMenu):
    timeline_wanted = Signal()

    def __init__(self, model: CampaignModel, parent: QWidget) -> None:
        super().__init__(tr("&Clock"), parent)
        self._model = model
        self.addAction(action(self, tr("Deadlines and what comes next"), self.timeline_wanted.emit))
        self.addSeparator()
        self.cool_down = action(self, tr("Wait until the drive is ready"), self._wait_for_the_drive, "Ctrl+D")
        self.addAction(self.cool_down)
        for seconds, key in (
            (10 * MINUTE, ""),
            (HOUR, "Ctrl+T"),
            (8 * HOUR, ""),
            (DAY, "Ctrl+Shift+T"),
            (7 * DAY, ""),
        ):
            self.addAction(action(self, render(Wait(seconds).label), partial(model.run, Wait(seconds)), key))
        self.aboutToShow.connect(self._add_free_choice)
        follow(self, self._refresh, model.changed, always=True)

    def _refresh(self) -> None:
        self.cool_down.setVisible(self._model.campaign.roster is None)
        self.cool_down.setEnabled(self._model.helm.ready_at > self._model.campaign.clock)

    def _wait_for_the_drive(self) -> None:
        self._model.run(Wait(self._model.helm.ready_at - self._model.campaign.clock))

    def _add_free_choice(self) -> None:
        from fernstern.views.kit.widgets.fields import DaysField, WholeField

        self.aboutToShow.disconnect(self._add_free_choice)
        self.amounts = {
            DAY: DaysField(tr("Days"), 0, 3650),
            HOUR: WholeField(tr("Hours"), 0, 999, tr("{n} h", n="")),
            MINUTE: WholeField(tr("Minutes"), 0, 999, tr("{n} min", n="")),
        }
        choice = QWidgetAction(self)
        choice.setDefaultWidget(
            framed(row(*self.amounts.values(), button(tr("Wait"), self._wait), margins=6))
        )
        self.addSeparator()
        self.addAction(choice)

    def _wait(self) -> None:
        self.close()
        for field in self.amounts.values():
            field.interpretText()
        self._model.run(Wait(sum(unit * field.value() for unit, field in self.amounts.items())))
