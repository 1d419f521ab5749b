"""The dialog that generates a map, and previews it before it is used."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.maps.loading import UseGalaxy, UseSystemMap
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.language import render, tr
from fernstern.language.imports import summary
from fernstern.rules.common.progress import Report
from fernstern.rules.maps.generators.galaxy import USUAL_SIZE, GalaxyWish, invent_galaxy, usual_systems
from fernstern.rules.maps.generators.system import USUAL_RADIUS, SystemWish, invent_system
from fernstern.rules.maps.model import MAX_RADIUS, MAX_SYSTEMS, Galaxy, Map
from fernstern.rules.messages import BadInput
from fernstern.views.context import AppContext
from fernstern.views.drawing.map_preview import MapPreview
from fernstern.views.kit.preview_dialog import PreviewDialog, under_heading
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, framed, row

_LONGEST_SIDE = 9999
_HIGHEST_SEED = 2**31 - 1


def generate_map(context: AppContext, window: QWidget, map_key: str) -> "GenerateDialog":
    dialog = GenerateDialog(context, window, map_key)
    dialog.open()
    return dialog


class GenerateDialog(PreviewDialog):
    def __init__(self, context: AppContext, window: QWidget, map_key: str) -> None:
        super().__init__(window, tr("Generate a map"))
        self._model = context.model
        self.map: Map | None = None
        self._make_fields(map_key)
        self._lay_out()
        self.job.done.connect(self._show)
        self.job.running_changed.connect(self._follow_job)
        self._generate()

    def _make_fields(self, map_key: str) -> None:
        targets = {GALAXY: tr("A new galaxy")}
        place = self._model.vessel.position.system if map_key == GALAXY else map_key
        self._system = self._model.campaign.atlas.galaxy.by_id.get(place or "")
        if self._system:
            targets[self._system.id] = tr("The system {name}", name=self._system.name)
        self._target = ChoiceField(tr("Map"), targets)
        self._target.show_value(map_key)
        self._target.activated.connect(self._generate)

        self._columns = WholeField(tr("Columns"), 1, _LONGEST_SIDE)
        self._rows = WholeField(tr("Rows"), 1, _LONGEST_SIDE)
        self._systems = WholeField(tr("Systems"), 1, MAX_SYSTEMS)
        self._radius = WholeField(tr("Radius in hexes"), 1, MAX_RADIUS)
        self._seed = WholeField(tr("Seed"), 0, _HIGHEST_SEED)
        self._systems_chosen = False
        for field, value, on_change in (
            (self._columns, USUAL_SIZE[0], self._resize_galaxy),
            (self._rows, USUAL_SIZE[1], self._resize_galaxy),
            (self._systems, usual_systems(*USUAL_SIZE), self._choose_systems),
            (self._radius, USUAL_RADIUS, self._generate),
            (self._seed, _fresh_seed(), self._generate),
        ):
            field.setValue(value)
            field.valueChanged.connect(on_change)

    def _lay_out(self) -> None:
        self.preview = MapPreview()
        self._summary = Label(wrap=True)
        self._effect = Label(role="quiet", wrap=True)
        self._use = button(tr("Use this map"), self._accept, "primary")
        size = row(under_heading(self._columns), under_heading(self._rows))
        self._galaxy_fields = framed(column(size, under_heading(self._systems), spacing=12))
        self._system_fields = under_heading(self._radius)
        another = button(tr("Roll another"), lambda: self._seed.setValue(_fresh_seed()))
        cancel = button(tr("Cancel"), self.reject)
        fields = (
            under_heading(self._target),
            self._galaxy_fields,
            self._system_fields,
            under_heading(self._seed),
        )
        self.lay_out(self.preview, (*fields, another, 4, self._summary, self._effect), cancel, self._use)

    def _resize_galaxy(self) -> None:
        if not self._systems_chosen:
            self._systems.show_value(usual_systems(self._columns.value(), self._rows.value()))
        self._generate()

    def _choose_systems(self) -> None:
        self._systems_chosen = True
        self._generate()

    def _generate(self) -> None:
        galaxy = self._target.choice == GALAXY
        self._galaxy_fields.setVisible(galaxy)
        self._system_fields.setVisible(not galaxy)
        self._effect.setText(
            tr("It replaces the campaign's galaxy and all its system maps. Undo brings them back.")
            if galaxy
            else tr("It replaces this system's map. Undo brings the old one back.")
        )
        self.map = None
        self._use.setEnabled(False)
        self.problem.say("")
        try:
            self.job.start(self._work())
        except BadInput as problem:
            self.job.cancel()
            self.preview.clear()
            self._summary.say("")
            self.problem.say(render(problem.message))

    def _work(self) -> Callable[[Report], Map]:
        seed = self._seed.value()
        if self._system and self._target.choice != GALAXY:
            wish = SystemWish(seed, self._radius.value(), self._system.name)
            return lambda report: invent_system(wish)
        size = self._columns.value(), self._rows.value()
        return partial(invent_galaxy, GalaxyWish(seed, *size, self._systems.value()))

    def _follow_job(self, running: bool) -> None:
        """A job that has finished says so next, and its summary takes this one's place."""
        if not running:
            self._summary.say(tr("Stopped. Change a number, or roll another."))
        else:
            self._summary.say(tr("Generating…"))

    def _show(self, map_: Map) -> None:
        self.map = map_
        self.preview.show_map(map_)
        self._summary.say("\n".join((map_.name, summary(map_, "\n"))))
        self._use.setEnabled(True)

    def _accept(self) -> None:
        if self.map is None:
            return
        key = self._target.choice
        command = UseGalaxy(Atlas(self.map)) if isinstance(self.map, Galaxy) else UseSystemMap(key, self.map)
        if self._model.bring_in(command):
            self.accept()


def _fresh_seed() -> int:
    return random.randrange(1_000_000)
