"""The Battle tab while there is no fight: the encounters, and the editor for the rules of the chosen one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, SYSTEMS
from fernstern.campaign.state import Vessel
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.fights.encounters import EncounterModel, encounter_title
from fernstern.views.fights.encounter.editor import EncounterEditor
from fernstern.views.fights.encounter.system_editor import AnySystemEditor
from fernstern.views.fights.tutorial.examples import ExampleList
from fernstern.views.fleet.roster import Listed, Roster
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import action, button, icon_button
from fernstern.views.kit.widgets.labels import heading
from fernstern.views.kit.widgets.layouts import STRETCH, bring_to_front, column, framed, row, scrolling

_LIST_WIDTH = 226


class EncounterPage(QWidget):
    def __init__(self, model: CampaignModel, editor_of: Callable[[str], AnySystemEditor]) -> None:
        """`editor_of` finds what a rule system adds to the editor."""
        super().__init__()
        self._editor_of = editor_of
        self.preparation = EncounterModel(
            model, lambda campaign: editor_of(campaign.system).fresh_encounter(campaign), self
        )
        # A click on any button takes the focus, and so commits a figure that is half typed.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._examples = ExampleList(model)
        self._editors: dict[str, EncounterEditor] = {}
        self._stack = QStackedWidget()
        self.setLayout(row(self._build_list(), self._stack, spacing=0))
        follow(self, self._refresh, self.preparation.changed)

    @property
    def editor(self) -> EncounterEditor:
        rules = self.preparation.encounter.rules
        if rules not in self._editors:
            self._editors[rules] = EncounterEditor(self.preparation, self._editor_of(rules))
        return self._editors[rules]

    def prepare(self, vessels: Sequence[Vessel]) -> None:
        """Begins an encounter with these ships. Asking twice gives one, as does having prepared it."""
        model = self.preparation.model
        if (place := self.preparation.prepared_for(vessels)) is not None:
            self.preparation.choose(place)
            return
        self.preparation.find_or_add(
            self._editor_of(model.campaign.system).fresh_encounter(model.campaign, vessels)
        )

    def _refresh(self) -> None:
        preparation = self.preparation
        listed = [
            Listed(
                str(place), encounter_title(place, each), "", "", (self._editor_of(each.rules).summary(each),)
            )
            for place, each in enumerate(preparation.encounters)
        ]
        self._roster.show_all(listed, str(preparation.place))
        self._examples.show_those_under(preparation.encounter.rules)
        bring_to_front(self._stack, self.editor)

    def _build_list(self) -> QWidget:
        new = button(tr("New"), lambda: self._add(self.preparation.model.campaign.system), "small")
        new.setAccessibleName(tr("New encounter"))
        self._other = icon_button("down", tr("New encounter under other rules"), self._offer_systems)
        self._other.setIconSize(self._other.iconSize() / 1.6)
        self._other.setFixedSize(20, 24)
        self._roster = Roster()
        self._roster.chosen.connect(lambda place: self.preparation.choose(int(place)))
        head = row(heading(tr("Encounters")), STRETCH, new, self._other, spacing=1)
        lists = column(head, self._roster, 10, self._examples, STRETCH, margins=(10, 12, 6, 12))
        frame = framed(column(scrolling(lists)), "tools")
        frame.setFixedWidth(_LIST_WIDTH)
        return frame

    def _offer_systems(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # A Starslayers fight is fought with the ships of a Starslayers campaign.
        systems = KIT_SYSTEMS if self.preparation.model.campaign.roster else SYSTEMS
        menu.addActions([action(menu, render(SYSTEMS[id_].name), partial(self._add, id_)) for id_ in systems])
        menu.popup(self._other.mapToGlobal(self._other.rect().bottomLeft()))

    def _add(self, rules: str) -> None:
        self.preparation.add(self._editor_of(rules).fresh_encounter(self.preparation.model.campaign))
