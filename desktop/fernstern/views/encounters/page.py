"""The Battle tab while there is no fight: the encounters, the sides of one, and how it opens."""

from PySide6.QtCore import QCoreApplication, QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QPlainTextEdit, QWidget

from fernstern.campaign.commands.battle import StartBattle
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.encounters import Preparation
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.views import theme
from fernstern.views.command_button import CommandButton
from fernstern.views.encounters.looks import encounter_title, enemies_text
from fernstern.views.encounters.scene_panel import ScenePanel
from fernstern.views.encounters.side_column import SideColumn
from fernstern.views.fleet.form import Form, attribute
from fernstern.views.fleet.roster import Listed, Roster
from fernstern.views.forecast import FORECAST_KEY
from fernstern.views.widgets.buttons import button
from fernstern.views.widgets.labels import Label, heading, set_role, set_tip
from fernstern.views.widgets.layouts import STRETCH, column, framed, row, scrolling
from fernstern.views.widgets.tab_order import tab_as_laid_out

_LIST_WIDTH, _SCENE_WIDTH, _LEAST_SIDE_WIDTH, _NOTES_HEIGHT = 224, 304, 380, 52


class EncounterPage(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        # A click on any button takes the focus, and so commits a figure that is half typed.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.preparation = preparation = Preparation(model, self)
        self._form = Form(
            model,
            lambda: f"encounter {preparation.place}",
            lambda: preparation.encounter,
            preparation.putting,
        )
        self.extras = column()
        self._columns: dict[str, SideColumn] = {}
        self._across = 0
        self.setLayout(row(self._build_list(), self._build_sides(), self._build_scene(), spacing=0))
        preparation.changed.connect(self._refresh_if_seen)

    def prepare_here(self) -> None:
        """Begins an encounter with the ships at the selected vessel's place."""
        self.preparation.add_from_the_map()

    def _build_list(self) -> QWidget:
        preparation = self.preparation
        new = button(tr("New"), preparation.add_fresh, "small")
        new.setAccessibleName(tr("New encounter"))
        self._roster = Roster(new)
        self._roster.chosen.connect(lambda place: preparation.choose(int(place)))
        head = row(heading(tr("Encounters")), STRETCH, new)
        lists = column(head, self._roster, 10, self.extras, STRETCH, margins=12)
        frame = framed(column(scrolling(lists)), "tools")
        frame.setFixedWidth(_LIST_WIDTH)
        return frame

    def _build_sides(self) -> QLayout:
        preparation = self.preparation
        self._name = self._form.text(tr("Name of the encounter"), attribute("name"))
        self._name.setFont(theme.font(14, bold=True))
        self._name.setPlaceholderText(tr("Name of the encounter"))
        self._copy = button(tr("Duplicate"), preparation.copy)
        self._delete = button(tr("Delete"), preparation.delete)
        head = row(self._name, button(tr("Add a side"), self._add_side), self._copy, self._delete)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(10)
        self._sides = scrolling(self._grid)
        self._notes = QPlainTextEdit()
        self._notes.setAccessibleName(tr("Notes"))
        self._notes.setPlaceholderText(tr("Notes, for your eyes only"))
        self._notes.setTabChangesFocus(True)
        self._notes.setFixedHeight(_NOTES_HEIGHT)
        self._notes.textChanged.connect(
            lambda: self._form.change(attribute("notes"), self._notes.toPlainText(), "notes")
        )
        return column(head, self._sides, self._notes, spacing=10, margins=12)

    def _build_scene(self) -> QWidget:
        preparation = self.preparation
        self._scene = ScenePanel(preparation)
        self._hint = Label(wrap=True)
        self._start = CommandButton(
            preparation.model, tr("Start the fight"), lambda: StartBattle(preparation.encounter), "primary"
        )
        self._start.setMinimumHeight(38)
        self._forecast = button(tr("Forecast"), self._open_forecast)
        self._forecast.setIcon(theme.icon("forecast"))
        self._forecast.setShortcut(FORECAST_KEY)
        self._forecast.setMinimumHeight(38)
        starting = row(self._forecast, self._start)
        starting.setStretchFactor(self._start, 1)
        scene = scrolling(column(self._scene, STRETCH, margins=(12, 12, 12, 0)))
        frame = framed(column(scene, column(self._hint, starting, margins=(12, 0, 12, 12))), "side")
        frame.setFixedWidth(_SCENE_WIDTH)
        return frame

    def _open_forecast(self) -> None:
        from fernstern.views.forecast.window import show_forecast

        show_forecast(self, self.preparation.matchup, self.preparation.changed)

    def _add_side(self) -> None:
        self.preparation.add_side()
        *_, last = self._columns.values()
        # Laid out at once, or there would be nothing to scroll to yet.
        last.show()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._sides.verticalScrollBar().setValue(last.y())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._columns and self._columns_across() != self._across:
            self._lay_out_columns()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        preparation, encounter = self.preparation, self.preparation.encounter
        listed = [_listed(place, each) for place, each in enumerate(preparation.encounters)]
        self._roster.show_all(listed, str(preparation.place))
        self._form.refresh()
        if encounter.notes != self._notes.toPlainText():
            with QSignalBlocker(self._notes):
                self._notes.setPlainText(encounter.notes)
        kept = bool(preparation.model.campaign.encounters)
        for each in (self._copy, self._delete):
            each.setEnabled(kept)
            set_tip(each, "" if kept else tr("Nothing has been prepared yet."))
        self._show_sides(encounter)
        self._scene.show_encounter(encounter)
        self._show_readiness(encounter)

    def _show_sides(self, encounter: Encounter) -> None:
        if [side.id for side in encounter.sides] != list(self._columns):
            old, self._columns = self._columns, {}
            for side in encounter.sides:
                if (side_column := old.pop(side.id, None)) is None:
                    side_column = SideColumn(self.preparation, side)
                    side_column.grown.connect(self._mend_tab_order)
                self._columns[side.id] = side_column
            for side_column in old.values():
                self._grid.removeWidget(side_column)
                side_column.hide()
                side_column.deleteLater()
            self._lay_out_columns()
        for side in encounter.sides:
            self._columns[side.id].show_side(side, encounter)

    def _columns_across(self) -> int:
        room = self.width() - _LIST_WIDTH - _SCENE_WIDTH
        return min(max(room // _LEAST_SIDE_WIDTH, 1), len(self._columns))

    def _lay_out_columns(self) -> None:
        self._across = across = self._columns_across()
        for place, side_column in enumerate(self._columns.values()):
            self._grid.removeWidget(side_column)
            self._grid.addWidget(side_column, *divmod(place, across))
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, int(place < across))
        self._mend_tab_order()

    def _show_readiness(self, encounter: Encounter) -> None:
        self._start.refresh()
        objection = self._start.objection
        self._forecast.setEnabled(objection is None)
        about = tr("Plays this fight out many times, to see how often the party wins, flees or dies.")
        set_tip(self._forecast, render(objection) if objection else about)
        seen = {craft.side for craft in encounter.crafts if not craft.hidden}
        unseen = tr("The players will see no fight until a hidden ship acts or you reveal it.")
        self._hint.say(render(objection) if objection else unseen if len(seen) < 2 else "")
        set_role(self._hint, "quiet" if objection else "warning")

    def _mend_tab_order(self) -> None:
        tab_as_laid_out(self)


def _listed(place: int, encounter: Encounter) -> Listed:
    return Listed(str(place), encounter_title(place, encounter), "", "", (enemies_text(encounter),))
