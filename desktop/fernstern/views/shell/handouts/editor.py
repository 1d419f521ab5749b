"""One handout's fields, under a preview of what the table would show."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from fernstern.campaign.commands.handouts import EditHandout
from fernstern.campaign.parts.handouts import Handout, Tie
from fernstern.campaign.players.shown_handout import ShownHandout, as_shown
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.drawing.art.cache import studio
from fernstern.views.kit.following import listen
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.widgets.fields import ChoiceField, NotesField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, row
from fernstern.views.shell.handouts.ties import body_ties, wide_ties
from fernstern.views.table.handout import is_unreadable, paint_handout
from fernstern.views.table.journey.panel import panel_room

_TABLE = QSizeF(panel_room(QSizeF(1920, 1080)).left(), 1080)
_NO_HANDOUT = Handout(id=0)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(120)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.handout: ShownHandout | None = None
        listen(self, studio().finished, self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.handout:
            size = _TABLE.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
            with QPainter(self) as painter:
                painter.translate((self.width() - size.width()) / 2, (self.height() - size.height()) / 2)
                painter.scale(size.width() / _TABLE.width(), size.width() / _TABLE.width())
                paint_handout(painter, QRectF(QPointF(), _TABLE), self.handout)


class HandoutEditor(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self._id = model, 0
        form = self._form = Form.of_campaign(model, lambda: f"handout {self._id}", self._handout, EditHandout)
        self.preview, self._lost = Preview(), Label(role="warning", wrap=True)
        self.title = form.text(tr("Title"), attribute("title"))
        self.text = form.bind(NotesField(tr("Text"), 84), attribute("text"), "text")
        self.text.setPlaceholderText(tr("What the players read"))
        name = form.text(tr("Your name for it"), attribute("name"))
        name.setPlaceholderText(tr("Never shown on the table"))
        self._tie = ChoiceField[Tie | None](tr("Belongs to"), commits=True)
        self._body = ChoiceField[Tie | None](tr("Place in the system"), commits=True)
        fields = captioned_rows(
            *((field.accessibleName(), field) for field in (self.title, self.text, name)),
            (tr("Belongs to"), row(self._tie, self._body)),
        )
        self._tie.proposed.connect(self._retie_widely)
        self._body.proposed.connect(self._retie)
        listen(self, studio().finished, self._check_picture)
        self.setLayout(column(self.preview, self._lost, fields))

    def _handout(self) -> Handout:
        return self._model.campaign.handout(self._id) or _NO_HANDOUT

    def _retie(self, tie: Tie | None) -> None:
        self._model.run(EditHandout(evolve(self._handout(), tie=tie)))

    def _retie_widely(self, tie: Tie | None) -> None:
        """Picking the same system again keeps the place in it."""
        if (old := self._handout().tie) is None or evolve(old, body=None) != tie:
            self._retie(tie)

    def _check_picture(self) -> None:
        picture = self._handout().picture
        lost = self.isVisible() and picture is not None and is_unreadable(picture)
        self._lost.say(tr("Its picture is damaged or missing. Add it again.") if lost else "")

    def show_handout(self, handout: Handout) -> None:
        if handout.id != self._id and self.isAncestorOf(self.window().focusWidget() or self.window()):
            # What is half typed belongs to the handout before.
            self.setFocus()
        self._id, campaign, tie = handout.id, self._model.campaign, handout.tie
        self._form.refresh()
        self.preview.handout = as_shown(handout)
        self.preview.update()
        self._check_picture()
        ties = wide_ties(campaign, tie)
        wide = evolve(tie, body=None) if tie else None
        self._tie.offer(ties)
        self._tie.show_value(wide if wide in ties else None)
        system = wide.system if wide and wide in ties else None
        self._body.setVisible(system is not None)
        if system is not None:
            self._body.offer(bodies := body_ties(campaign, system))
            self._body.show_value(tie if tie in bodies else wide)
