"""What a member can buy or do between fights, each with its price."""

from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.roster.upkeep import CHORE, Buy, BuyAll, DoChore, why_not_here
from fernstern.campaign.state import Command
from fernstern.language import formats, ptr, render, tr
from fernstern.models.kit.keys import by_position
from fernstern.rules.common.forms import entries
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish import upkeep
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.mechanics import Service
from fernstern.rules.skirmish.roster import Role
from fernstern.views.fights.skirmish.roster.cards import Chosen
from fernstern.views.fleet.cards import Card, figure
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row


class _Line(QWidget):
    """A name, what it takes, and the button that does it."""

    def __init__(self, chosen: Chosen, verb: str) -> None:
        super().__init__()
        self._chosen = chosen
        self._command: Command | Message = msg("That cannot be done now.")
        self._name, self._terms = Label(wrap=True), Label(role="fine", wrap=True)
        self.button = CommandButton(chosen.model, verb, lambda: self._command, "small")
        line = row(column(self._name, self._terms, spacing=0), self.button)
        line.setStretch(0, 1)
        self.setLayout(lines := column(line, spacing=2))
        self._lines = lines

    def _show(self, command: Command, *terms: str) -> None:
        self._command = command
        self._name.setText(render(command.label))
        self._terms.say(" · ".join(filter(None, terms)))
        self.button.setAccessibleName(self._name.text())
        self.button.refresh()


class _ServiceLine(_Line):
    def show_service(self, numbered: tuple[int, Service]) -> None:
        (place, service), chosen = numbered, self._chosen
        outlay, reason = service.outlay, why_not_here(chosen.model.campaign, chosen.member, service)
        time = formats.duration(outlay.seconds) if outlay.seconds else ""
        terms = formats.money(outlay.credits), time, render(reason) if reason else ""
        self._show(Buy(chosen.member.id, place, service.name), *terms)


class _ChoreLine(_Line):
    """With the action's own form, if it has one."""

    def __init__(self, chosen: Chosen, verb: str) -> None:
        super().__init__(chosen, verb)
        self._offered: Action[Any, Any] | None = None
        self._form = FormEditor(in_play=True)
        self._form.proposed.connect(lambda chore: self._announce(chore))
        self._lines.addLayout(column(self._form, margins=(12, 0, 0, 0)))

    def show_chore(self, chore: Action[Any, Any]) -> None:
        announced = self._form.value if chore == self._offered else chore
        self._offered = chore
        self._form.setVisible(bool(entries(chore)))
        self._announce(announced)

    def _announce(self, chore: Action[Any, Any]) -> None:
        chosen = self._chosen
        self._form.show_value(chore)
        preview = upkeep.offer(chosen.mechanics, chosen.roster, chosen.member, chore)
        if isinstance(preview, Message):
            self._show(DoChore(chore), render(preview))
            return
        chance = "" if preview.chance is None else formats.percent(preview.chance)
        against = render(preview.against) if preview.against else ""
        self._show(DoChore(chore), against, formats.dice(preview.figure), chance)
        set_tip(self._name, render(preview.about) if preview.about else "")


class UpkeepCard(Card):
    def __init__(self, chosen: Chosen) -> None:
        super().__init__(tr("Between fights"))
        self._chosen = chosen
        self._asked: tuple[str, int] | None = None
        """For whom something was last done here, and how long the logbook was then."""
        self._owed, self._about, self._news = figure(), Label(role="fine", wrap=True), Label(wrap=True)
        self._all = CommandButton(chosen.model, tr("Pay for all of it"), lambda: BuyAll(chosen.id), "primary")
        services, chores = column(spacing=6), column(spacing=8)
        self._services = KeyedList(services, self._service_line, _ServiceLine.show_service, key=by_position)
        self._chores = KeyedList(chores, self._chore_line, _ChoreLine.show_chore, key=type)
        self.add_line(render(chosen.mechanics.bill_words.title), self._owed)
        self.add_across(framed(column(self._about, services, self._all, chores, self._news)))

    def _service_line(self, service: object) -> _ServiceLine:
        return _ServiceLine(self._chosen, ptr("verb", "Pay"))

    def _chore_line(self, chore: object) -> _ChoreLine:
        line = _ChoreLine(self._chosen, tr("Do it"))
        line.button.pressed.connect(self._await_news)
        return line

    def _await_news(self) -> None:
        self._asked = self._chosen.id, len(self._chosen.model.campaign.log)

    def hideEvent(self, event: QHideEvent) -> None:
        self._asked = None

    def refresh(self) -> None:
        chosen = self._chosen
        about = chosen.mechanics, chosen.roster, chosen.member
        services, chores = upkeep.services(*about), upkeep.chores(*about)
        self._services.show(list(enumerate(services)))
        self._chores.show(chores)
        self._owed.setText(formats.money(upkeep.owed(*about)))
        self._all.setVisible(sum(not service.extra for service in services) > 1)
        self._all.refresh()
        self._about.say(self._remark(bool(services or chores)))
        self._news.say(self._outcome())

    def _remark(self, any_offer: bool) -> str:
        if self._chosen.member.fate is Fate.DESTROYED:
            return tr("Past saving, unless you take the damage off the sheet.")
        if not any_offer:
            return render(self._chosen.mechanics.bill_words.nothing)
        own = self._chosen.member.role is Role.PARTY
        return "" if own else tr("This takes neither the party's credits nor its time.")

    def _outcome(self) -> str:
        """The logbook's story of the check that was last made here."""
        if self._asked is None or self._asked[0] != self._chosen.id:
            return ""
        lines = self._chosen.model.campaign.log[self._asked[1] :]
        return next((render(line.text) for line in lines if line.detail == CHORE), "")
