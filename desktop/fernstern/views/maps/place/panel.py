"""The Place panel: the selected system or body, with its texts and picture to read and change."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from fernstern.campaign.commands.maps.edits.sites import AnnotateSite, ChangeBody, DescribeSite, SetHabitable
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.handouts import Tie
from fernstern.campaign.players.places import place_card
from fernstern.campaign.state import Command
from fernstern.language import current_language, render, tr
from fernstern.models.maps.planning import PlanningModel
from fernstern.models.table.model import TableModel
from fernstern.rules.maps.model import Body, Site
from fernstern.rules.messages import Message
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import NotesField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling
from fernstern.views.maps.place.fields import HABITABLE, description_field, look_field
from fernstern.views.maps.place.picture import PlacePicture

_LEAST_TEXT_HEIGHT = 72


class PlacePanel(QWidget):
    _site: Site
    """What the fields show, which a late edit still means after the selection has moved on."""

    def __init__(self, planning: PlanningModel, table: TableModel) -> None:
        super().__init__()
        self._planning, self._table, self._key = planning, table, planning.key
        self.title, self.facts = ElidedLabel(role="title"), Label(role="quiet", wrap=True)

        described = self._form(lambda site: DescribeSite(self._key, site.id, site.description))
        noted = self._form(lambda site: AnnotateSite(self._key, site.id, site.notes))
        self.description = described.bind(description_field(None), self._text("description"), "description")
        self.notes = noted.bind(NotesField(tr("Notes"), None), self._text("notes"), "notes")
        shaped = self._form(lambda body: ChangeBody(self._key, body.id, body.look, body.main, body.port))
        peopled = self._form(lambda body: SetHabitable(self._key, body.id, body.is_habitable))
        self.look = shaped.bind(look_field(commits=True), attribute("look"))
        self.habitable = peopled.flag(tr("Habitable"), HABITABLE)
        self._text_forms, self._body_forms = (described, noted), (shaped, peopled)

        self._details = QWidget()
        self.picture = PlacePicture(planning.model, self._details)
        kind = row(self.look, self.habitable, spacing=16)
        kind.setStretch(0, 1)
        self._world = framed(kind)
        lines = column(
            self.title,
            self.facts,
            self._world,
            heading(tr("For the players")),
            self.description,
            self.picture,
            heading(tr("For you alone")),
            self.notes,
            spacing=6,
            margins=(16, 8, 16, 6),
        )
        for field in (self.description, self.notes):
            # Or a dropped file would write its name on the table.
            field.setAcceptDrops(False)
            field.setMinimumHeight(_LEAST_TEXT_HEIGHT)
            field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            lines.setStretchFactor(field, 1)
        self.show_button = button(tr("Show on the table"), self._show_on_the_table, "primary")
        self._details.setLayout(column(scrolling(lines), row(self.show_button, margins=(16, 4, 16, 8))))
        hint = Label(tr("Click a place on the map, or find one with Ctrl+F."), "quiet", wrap=True)
        self._hint = framed(column(hint, STRETCH, margins=16))
        self.setLayout(column(self._details, self._hint))
        follow(self, self._refresh, planning.changed)

    def _form(self, command: Callable[[Any], Command]) -> Form[Any]:
        return Form.of_campaign(
            self._planning.model, lambda: f"{self._key} {self._site.id}", lambda: self._site, command
        )

    def _text(self, name: str) -> Part:
        """In the reader's language, if the map has it."""
        text = attribute(name)
        return Part(lambda site: self._planning.map.translated(text.get(site), current_language()), text.put)

    def _refresh(self) -> None:
        site = self._planning.selected
        self._details.setVisible(site is not None)
        self._hint.setVisible(site is None)
        if site is None:
            return
        self._site, self._key = site, self._planning.key
        card = place_card(self._planning.model.campaign, self._key, site.id, current_language())
        self.title.setText(site.name)
        unknown = tr("The players do not know this place yet.")
        self.facts.setText(" · ".join(map(render, card.facts)) if card else unknown)
        set_role(self.facts, "quiet" if card else "warning")
        self.show_button.setEnabled(card is not None)
        self.description.setPlaceholderText(
            render(card.description)
            if card and isinstance(card.description, Message)
            else tr("Description, for the players")
        )
        self.picture.show_place(Tie(site.id) if self._key == GALAXY else Tie(self._key, site.id))
        self._world.setVisible(isinstance(site, Body))
        for form in (*self._text_forms, *(self._body_forms if isinstance(site, Body) else ())):
            form.refresh()

    def _show_on_the_table(self) -> None:
        # Leaving the field saves what has just been typed, and on some desktops a button takes no focus.
        self.show_button.setFocus()
        self._table.show_place(self._key, self._site.id)
