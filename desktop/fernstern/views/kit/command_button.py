"""A button for a command. If the command would be refused, it stays in view and says why."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from fernstern.campaign.state import Command
from fernstern.language import render
from fernstern.models.campaign import CampaignModel
from fernstern.rules.messages import Message
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.fields import NotesField
from fernstern.views.kit.widgets.labels import menu_text, set_role, set_tip


class CommandButton(QPushButton):
    """Runs a command, and is disabled while that would be refused.

    `command` makes the command from the fields as they are now, or gives the reason why there is none.
    """

    def __init__(
        self, model: CampaignModel, text: str, command: Callable[[], Command | Message], role: str = ""
    ) -> None:
        super().__init__(menu_text(text))
        set_role(self, role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._model, self._command = model, command
        self.objection: Message | None = None
        self.about = ""
        """The tooltip while nothing stands in the way."""
        self.clicked.connect(self._run)
        follow(self, self.refresh, model.changed)

    def refresh(self) -> None:
        command = self._command()
        self.objection = command if isinstance(command, Message) else self._model.objection(command)
        self.setEnabled(self.objection is None)
        set_tip(self, render(self.objection) if self.objection else self.about)

    def _run(self) -> None:
        # The click has left the keyboard there, and the command may need the last words typed.
        if isinstance(typing := self.window().focusWidget(), NotesField):
            typing.propose_now()
        command = self._command()
        if not isinstance(command, Message):
            self._model.run(command)
