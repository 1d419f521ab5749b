"""Where the GM writes a note or a correction."""

from enum import IntEnum

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFrame, QStackedWidget

from fernstern.campaign.commands.logbook import AddNote, CorrectClock, CorrectCredits, CorrectFuel, ReadyDrive
from fernstern.campaign.state import Command
from fernstern.language import formats, render, tr
from fernstern.language.logbook import change
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, TextField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.logbook.amounts import ClockAmount, CreditsAmount, FuelAmount


class _Kind(IntEnum):
    NOTE = 0
    FUEL = 1
    CREDITS = 2
    CLOCK = 3
    DRIVE = 4


class Composer(QFrame):
    entered = Signal()

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        set_role(self, "floating")
        self._model, self._kinds = model, QButtonGroup(self)
        titles = (tr("Note"), tr("Fuel"), tr("Credits"), tr("Clock"), tr("Drive"))
        for kind, title in zip(_Kind, titles, strict=True):
            choice = button(title, role="switch")
            choice.setCheckable(True)
            choice.setChecked(kind is _Kind.NOTE)
            self._kinds.addButton(choice, kind)
            if model.campaign.roster and kind in (_Kind.FUEL, _Kind.DRIVE):
                choice.hide()
        self.ship: ChoiceField[str] = ChoiceField(tr("Ship to correct"))
        self.fuel, self.credits, self.clock = FuelAmount(), CreditsAmount(), ClockAmount()
        self._cooling, self._amounts = ElidedLabel(role="quiet"), QStackedWidget()
        about_notes = ElidedLabel(tr("Write a note, or pick above what to correct."), "quiet")
        for page in (about_notes, self.fuel, self.credits, self.clock, self._cooling):
            self._amounts.addWidget(page)
        self.text, self._status = TextField(tr("Note")), Label(role="fine", wrap=True)
        self.shared = QCheckBox(tr("For the players too"))
        set_tip(self.shared, tr("Otherwise their version shows only the time, fuel and credits."))
        self.enter = CommandButton(model, tr("Enter in the log"), self._command, "primary")
        amount = row(self.ship, self._amounts)
        amount.setStretch(1, 1)
        self.setLayout(
            column(
                row(*self._kinds.buttons(), spacing=4),
                amount,
                self.text,
                self._status,
                STRETCH,
                row(self.shared, STRETCH, self.enter),
                margins=12,
                spacing=6,
            )
        )

        self._kinds.idClicked.connect(self._begin)
        self.ship.activated.connect(self._refresh)
        self.text.textChanged.connect(self._explain)
        self.text.returnPressed.connect(self._submit)
        self.enter.clicked.connect(self._start_afresh)
        for each in (self.fuel, self.credits, self.clock):
            each.edited.connect(self._explain)
        self._just_shown, self._compact = True, False
        follow(self, self._refresh, model.changed)

    @property
    def _kind(self) -> _Kind:
        return _Kind(self._kinds.checkedId())

    def set_compact(self, compact: bool) -> None:
        """It then keeps no room for what is not in use."""
        if compact != self._compact:
            self._compact = compact
            self._explain()

    def _command(self) -> Command:
        text, private = self.text.text(), not self.shared.isChecked()
        ship = self.ship.choice if self.ship.count() else self._model.vessel.id
        commands: dict[_Kind, Command] = {
            _Kind.NOTE: AddNote(text, private),
            _Kind.FUEL: CorrectFuel(ship, self.fuel.change, text, private),
            _Kind.CREDITS: CorrectCredits(self.credits.change, text, private),
            _Kind.CLOCK: CorrectClock(self.clock.change, text, private),
            _Kind.DRIVE: ReadyDrive(ship, text, private),
        }
        return commands[self._kind]

    def _begin(self) -> None:
        self._refresh()
        firsts = {_Kind.FUEL: self.fuel.by, _Kind.CREDITS: self.credits.by, _Kind.CLOCK: self.clock.day}
        # As if by Tab, which selects what a field holds.
        firsts.get(self._kind, self.text).setFocus(Qt.FocusReason.TabFocusReason)

    def _submit(self) -> None:
        if self._model.run(self._command()):
            self._start_afresh()

    def _start_afresh(self) -> None:
        for each in (self.fuel, self.credits, self.clock):
            each.clear()
        self.text.setText("")
        self.text.setFocus()
        self.entered.emit()

    def _refresh(self) -> None:
        campaign, kind = self._model.campaign, self._kind
        self.ship.offer({vessel.id: vessel.name for vessel in campaign.vessels})
        if self._just_shown:
            self._just_shown = False
            self.ship.show_value(self._model.vessel.id)
        self.ship.setVisible(len(campaign.vessels) > 1 and kind in (_Kind.FUEL, _Kind.DRIVE))
        vessel = campaign.vessel(self.ship.choice)
        self.fuel.show_present(vessel.fuel)
        self.credits.show_present(campaign.credits)
        self.clock.show_present(campaign.clock)
        left = max(vessel.ready_at - campaign.clock, 0)
        self._cooling.setText(tr("Make the drive ready now. Cooldown left: {time:duration}", time=left))
        self._amounts.setCurrentIndex(kind)
        self.text.setAccessibleName(tr("Note") if kind is _Kind.NOTE else tr("Reason"))
        self.text.setPlaceholderText(self.text.accessibleName())
        self._explain()

    def _explain(self) -> None:
        self.enter.refresh()
        objection = self.enter.objection if self._kind is not _Kind.NOTE else None
        notes = [render(objection)] if objection else []
        if self._kind is _Kind.CLOCK and self.clock.change:
            moved = change(self.clock.change, formats.duration)
            notes.insert(0, tr("{change}: only the date changes.", change=moved))
        self._status.say(" ".join(notes))
        self._amounts.setHidden(self._compact and self._kind is _Kind.NOTE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter leads from an amount to its reason."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.text.setFocus()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._just_shown = True
