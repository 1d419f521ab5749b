"""Which handout is ready, and the actions that show it, paste one and open the list."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.handouts import ShowHandout
from fernstern.campaign.parts.handouts import Handout
from fernstern.campaign.state import Campaign
from fernstern.language import tr
from fernstern.models.kit.changes import announce
from fernstern.models.notices import Notice, Remedy
from fernstern.models.table.model import TableMode
from fernstern.rules.messages import msg
from fernstern.views.context import AppContext
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.labels import menu_text
from fernstern.views.shell.handouts.ties import at_hand, ties_at_hand

if TYPE_CHECKING:
    from fernstern.views.shell.handouts.intake import Intake

_LONGEST_LABEL = 38
_SUBJECT = "handout"


def label_of(handout: Handout) -> str:
    """What the GM's side calls it."""
    words = " ".join((handout.name or handout.title or handout.text)[:200].split()) or tr("Empty handout")
    return words if len(words) <= _LONGEST_LABEL else words[: _LONGEST_LABEL - 1] + "…"


def _on_cards(campaign: Campaign) -> set[int]:
    return {each.id for each in campaign.handouts if each.on_card}


class HandoutControls(QObject):
    """Keeps one handout ready: the last one added, picked or shown, or one tied to the party's new place."""

    changed = Signal()
    told = Signal(str)
    list_wanted = Signal()
    about_to_show = Signal()
    """Time to take in what is half typed."""

    def __init__(self, context: AppContext, window: QWidget) -> None:
        super().__init__(window)
        self.model, self._table = context.model, context.table
        self._notices, self._covering = context.notices, False
        self.toggle = action(self, tr("Show the handout, or take it away"), self._toggle, "F12")
        # The help lists it without the handout that its text names.
        self.toggle.setIconText(self.toggle.text())
        self.open_list = action(self, tr("Handouts…"), self.list_wanted.emit, "Shift+F12")
        self.paste = action(self, tr("Paste as a handout"), self._paste, QKeySequence.StandardKey.Paste)
        self._ready: int | None = None
        self._start_over()
        listen(window, self.model.replaced, self._start_over)
        follow(window, self._refresh, self.model.changed, self.changed, always=True)

    @property
    def ready(self) -> Handout | None:
        return self.model.campaign.handout(self._ready)

    def make_ready(self, id_: int | None) -> None:
        if id_ != self._ready:
            self._ready = id_
            announce(self.changed)

    @cached_property
    def intake(self) -> "Intake":
        from fernstern.views.shell.handouts.intake import Intake

        intake = Intake(self.model, self)
        intake.added.connect(self._offer)
        return intake

    def take_drops_on(self, widget: QWidget) -> None:
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        # After a move, the file manager would delete the original.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.intake.take(event.mimeData())
        return True

    def show(self, id_: int | None) -> None:
        if self.model.run(ShowHandout(id_)) and self._table.mode is not TableMode.LIVE:
            self.told.emit(tr("The table is not live. The players see the change after F5."))

    def _toggle(self) -> None:
        self.about_to_show.emit()
        if self.model.campaign.shown_handout is not None:
            self.show(None)
        elif self.ready:
            self.show(self.ready.id)
        else:
            self.list_wanted.emit()

    def _paste(self) -> None:
        self.intake.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _offer(self, id_: int) -> None:
        self.make_ready(id_)
        if self.ready and not self.ready.is_blank:
            self.told.emit(tr("“{name}” is ready. F12 shows it on the table.", name=label_of(self.ready)))

    def _start_over(self) -> None:
        campaign = self.model.campaign
        self._ties, self._shown = ties_at_hand(campaign), campaign.shown_handout
        self._pictured = _on_cards(campaign)
        self.make_ready(self._shown or next((each.id for each in at_hand(campaign)), None))

    def _refresh(self) -> None:
        campaign = self.model.campaign
        before, self._ties = self._ties, ties_at_hand(campaign)
        pictured, self._pictured = self._pictured, _on_cards(campaign)
        was_shown, self._shown = self._shown, campaign.shown_handout
        if self._shown not in (None, was_shown):
            self.make_ready(self._shown)
        elif met := next((each for each in at_hand(campaign) if each.tie not in before), None):
            self._offer(met.id)
        elif new := self._pictured - pictured:
            self.make_ready(max(new))
        if self._shown is not None:
            text = tr("Take the handout away")
        else:
            text = tr("Show “{name}”", name=label_of(self.ready)) if self.ready else tr("Show the handout")
        self.toggle.setText(menu_text(text))
        self._warn(covering=self._shown is not None and campaign.fight is not None)

    def _warn(self, *, covering: bool) -> None:
        """A small window has no preview, in which the GM would see it."""
        if covering and not self._covering:
            remedy = Remedy(msg("Take the handout away"), partial(self.show, None))
            self._notices.post(_SUBJECT, Notice(msg("A handout covers the fight on the table."), (), remedy))
        elif not covering:
            self._notices.withdraw(_SUBJECT)
        self._covering = covering
