"""The name of an encounter, its notes, and the way into the fight."""

from typing import Any

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.language import render, tr
from fernstern.models.fights.encounters import EncounterModel
from fernstern.rules.messages import msg
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.fights.forecast import FORECAST_KEY
from fernstern.views.kit import theme
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import NotesField
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, row

_NOTES_HEIGHT, _BUTTON_HEIGHT = 52, 38


class Heading(QWidget):
    def __init__(self, draft: Draft[Any]) -> None:
        super().__init__()
        self._preparation = preparation = draft.preparation
        self._form = draft.form()
        name = self._form.text(tr("Name of the encounter"), attribute("name"))
        name.setFont(theme.font(14, bold=True))
        name.setPlaceholderText(tr("Name of the encounter"))
        self._buttons = button(tr("Duplicate"), preparation.copy), button(tr("Delete"), preparation.delete)
        self.setLayout(row(name, *self._buttons))

    def refresh(self) -> None:
        self._form.refresh()
        kept = bool(self._preparation.model.campaign.encounters)
        for each in self._buttons:
            each.setEnabled(kept)
            set_tip(each, "" if kept else tr("Nothing has been prepared yet."))


class Notes(QWidget):
    def __init__(self, draft: Draft[Any]) -> None:
        super().__init__()
        self._form = draft.form()
        text = self._form.bind(NotesField(tr("Notes"), _NOTES_HEIGHT), attribute("notes"), "notes")
        self.setLayout(column(text))

    def refresh(self) -> None:
        self._form.refresh()


class Starter(QWidget):
    """The buttons that start and forecast the fight. It says what still stands in the way."""

    def __init__(self, preparation: EncounterModel) -> None:
        super().__init__()
        self._preparation = preparation
        self._hint = Label(wrap=True)
        self._start = CommandButton(
            preparation.model, tr("Start the fight"), lambda: StartFight(preparation.encounter), "primary"
        )
        self._forecast = button(tr("Forecast"), self._open_forecast)
        self._forecast.setIcon(theme.icon("forecast"))
        self._forecast.setShortcut(FORECAST_KEY)
        for each in (self._start, self._forecast):
            each.setMinimumHeight(_BUTTON_HEIGHT)
        buttons = row(self._forecast, self._start)
        buttons.setStretchFactor(self._start, 1)
        self.setLayout(column(self._hint, buttons))

    def refresh(self) -> None:
        self._start.refresh()
        objection, units = self._start.objection, self._preparation.encounter.units
        lonely = len({unit.side for unit in units}) < 2
        why_not = objection or (msg("No enemy takes part.") if lonely else None)
        self._forecast.setEnabled(why_not is None)
        about = tr("Plays this fight out many times, to see how often the party wins, flees or dies.")
        set_tip(self._forecast, render(why_not) if why_not else about)
        seen = {unit.side for unit in units if not unit.hidden}
        unseen = tr("The players will see no fight until a hidden ship acts or you reveal it.")
        self._hint.say(render(why_not) if why_not else unseen if len(seen) < 2 else "")
        set_role(self._hint, "quiet" if why_not else "warning")

    def _open_forecast(self) -> None:
        from fernstern.views.fights.forecast.window import show_forecast

        show_forecast(self, self._preparation.matchup, self._preparation.changed)
