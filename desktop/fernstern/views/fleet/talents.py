"""A character's talents, and the table to choose more from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QWidget

from fernstern.language import render, tr
from fernstern.language.ships import talent_name
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.names import fold
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.storage.talent_table import talent_table
from fernstern.views.fleet.cards import Warnings
from fernstern.views.fleet.character_cards import CharacterCard
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import entry
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.fields import ChoiceField, TextField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row

_HIGHEST_RANK = 10


def _ways(talent: str) -> str:
    found = talent_table().rows.get(talent)
    return "\n".join(render(way.description) for way in found.ways) if found else ""


class TalentField(ChoiceField[str]):
    """All talents in a list, which narrows as the GM types."""

    def __init__(self) -> None:
        names = {talent: talent_name(talent) for talent in talent_table().rows}
        super().__init__(tr("Talent"), dict(sorted(names.items(), key=lambda item: fold(item[1]))))
        self._folded = {fold(name): talent for talent, name in names.items()}
        self.typed = TextField(tr("Talent"))
        self.typed.setPlaceholderText(tr("Type or choose a talent"))
        self.setLineEdit(self.typed)
        self.setInsertPolicy(ChoiceField.InsertPolicy.NoInsert)
        completer = QCompleter(self.model(), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCompleter(completer)
        self.setCurrentIndex(-1)

    @property
    def talent(self) -> str | None:
        """The one that is named in full, or else the only one that matches."""
        typed = fold(self.currentText())
        matches = [talent for name, talent in self._folded.items() if typed in name]
        return self._folded.get(typed) or (matches[0] if len(matches) == 1 else None)


class TalentLine(QWidget):
    def __init__(self, form: Form[Character], talent: str) -> None:
        super().__init__()
        self._row, name, rank = talent_table().rows.get(talent), talent_name(talent), entry("talents", talent)
        label, self._warnings = ElidedLabel(name), Warnings()
        set_tip(label, _ways(talent))
        self.rank = form.whole(tr("{talent}: rank", talent=name), rank, _HIGHEST_RANK, least=1)
        self.remove = icon_button("close", tr("Remove {name}", name=name), lambda: form.change(rank, 0))
        line = row(label, self.rank, self.remove, spacing=4)
        line.setStretch(0, 1)
        self.setLayout(column(line, self._warnings, spacing=2))

    def show_reach(self, who: Character) -> None:
        warning = self._row and self._row.warning(who)
        self._warnings.show_warnings([warning] if warning else [])


class TalentsCard(CharacterCard):
    def __init__(self, model: CampaignModel, who: Callable[[], Character]) -> None:
        super().__init__(tr("Talents"), model, who)
        self._choice = TalentField()
        self._choice.editTextChanged.connect(self._describe)
        # Queued, because the completer fills the field in only after it has passed Enter on.
        self._choice.typed.returnPressed.connect(self._raise_rank, Qt.ConnectionType.QueuedConnection)
        self._learn, self._about = button(tr("Learn"), self._raise_rank), Label(role="quiet", wrap=True)
        chooser = row(self._choice, self._learn)
        chooser.setStretch(0, 1)
        self.add_across(framed(chooser))
        self.add_across(self._about)
        stack = column(spacing=5, margins=(0, 6, 0, 0))
        self._lines = KeyedList(
            stack, partial(TalentLine, self._form), lambda line, _: line.show_reach(self._who())
        )
        self.add_across(framed(stack))

    def refresh(self) -> None:
        self._lines.show(sorted(self._who().talents, key=lambda talent: fold(talent_name(talent))))
        super().refresh()
        self._describe()

    def _describe(self) -> None:
        talent = self._choice.talent
        self._learn.setEnabled(talent is not None)
        set_tip(self._learn, "" if talent else tr("Choose a talent first."))
        set_tip(self._about, _ways(talent or ""))
        if talent is None:
            self._about.say("")
        elif reach := talent_table().rows[talent].reach(self._who()):
            self._about.say(tr("Within reach up to rank {rank}.", rank=reach))
        else:
            self._about.say(tr("Out of reach for this class, level and traits."))

    def _raise_rank(self) -> None:
        if talent := self._choice.talent:
            self._form.change(entry("talents", talent), min(self._who().rank(talent) + 1, _HIGHEST_RANK))
            self._choice.setCurrentIndex(-1)
            self._choice.clearEditText()
            self._choice.setFocus()
