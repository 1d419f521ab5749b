"""Asks for the roll that play is waiting for, without a dialog."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from fernstern.language import render, tr
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.rules.dice import check_faces, parse_faces
from fernstern.rules.messages import BadInput
from fernstern.rules.questions import Roll
from fernstern.views.widgets.buttons import button, icon_button
from fernstern.views.widgets.fields import TextField
from fernstern.views.widgets.labels import Label, set_role
from fernstern.views.widgets.layouts import column, row


class DicePrompt(QFrame):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        set_role(self, "prompt")
        self._model = model
        self._question: Roll | None = None
        self.title = Label(role="title", wrap=True)
        self.working = Label(role="quiet", wrap=True)
        self.faces = TextField(tr("Faces of the dice"))
        self.roll_button = button("", self._submit, "primary")
        self.cancel_button = icon_button("close", tr("Cancel the roll"), model.cancel_roll)
        self.problem = Label(role="bad", wrap=True)
        top = row(self.title, self.cancel_button)
        self.setLayout(
            column(top, self.working, row(self.faces, self.roll_button), self.problem, spacing=6, margins=10)
        )

        self.faces.returnPressed.connect(self._submit)
        self.faces.textChanged.connect(self._typed)
        model.changed.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        before, self._question = self._question, self._model.question
        question = self._question
        self.setVisible(question is not None)
        self.cancel_button.setVisible(self._model.campaign.pending is not None)
        if question is None or question == before:
            return
        self.title.setText(render(question.prompt))
        value = question.value
        self.working.say(
            tr("Against {total}: {terms}", total=value.total, terms=working(value, "  ")) if value else ""
        )
        self.faces.setPlaceholderText(
            tr("Type {count} d{sides}, or press Enter", count=question.count, sides=question.sides)
        )
        self.faces.setText("")
        self._typed()
        self.faces.setFocus()

    def take_key(self, event: QKeyEvent) -> bool:
        """Enter and digits belong to the roll, wherever the GM has clicked since it was asked for."""
        wanted = event.text().isdigit() or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if wanted and self.isVisible() and not self.faces.hasFocus():
            self.faces.setFocus()
            self.faces.keyPressEvent(event)
        return wanted

    def _typed(self) -> None:
        self.problem.say("")
        self.roll_button.setText(tr("Take these") if self.faces.text().strip() else tr("Roll"))

    def _submit(self) -> None:
        if self._question is None:
            return
        try:
            faces = parse_faces(self.faces.text())
            if faces:
                check_faces(faces, self._question.count, self._question.sides)
        except BadInput as error:
            self.problem.say(render(error.message))
            return
        self._question = None
        self._model.answer(faces or None)
        self.refresh()
