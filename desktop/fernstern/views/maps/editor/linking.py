"""Giving a system another map."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton

from fernstern.campaign.commands.maps.loading import UseSystemMap
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.maps.generators.named_system import generate_system
from fernstern.rules.maps.model import SystemMap
from fernstern.rules.messages import BadInput
from fernstern.storage.maps.files import DEFAULT_SYSTEM, locate_map, read_system_map
from fernstern.views.kit.file_dialogs import ask_to_open
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.labels import set_role

_MOST_LISTED = 25


class LinkButton(QPushButton):
    """The system gets a copy, so that later edits change neither the file nor the other system."""

    def __init__(self, model: CampaignModel, system: Callable[[], str]) -> None:
        super().__init__(tr("Use another map"))
        set_role(self, "small")
        self._model, self._system = model, system
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)

    def _fill(self) -> None:
        atlas, system, menu = self._model.campaign.atlas, self._system(), self._menu
        menu.clear()

        def offer(text: str, chosen: Callable[[], object]) -> None:
            menu.addAction(action(menu, text, chosen))

        offer(tr("From a file…"), partial(self._ask, system))
        offer(tr("The bundled Fender map"), partial(self._read, system, locate_map(DEFAULT_SYSTEM)))
        name = atlas.galaxy.by_id[system].name
        offer(tr("The map generated from its name"), lambda: self._use(system, generate_system(name)))
        menu.addSeparator()
        for other in islice((id_ for id_ in atlas.system_maps if id_ != system), _MOST_LISTED):
            text = tr("A copy of {system}", system=atlas.galaxy.by_id[other].name)
            offer(text, partial(self._use, system, atlas.system_maps[other]))

    def _ask(self, system: str) -> None:
        kinds = [tr("Maps (*.toml)")]
        ask_to_open(self, tr("Use another map"), Path.home(), kinds, partial(self._read, system))

    def _read(self, system: str, file: Path) -> None:
        try:
            self._use(system, read_system_map(file))
        except BadInput as error:
            self._model.refused.emit(error.message)

    def _use(self, system: str, map_: SystemMap) -> None:
        self._model.bring_in(UseSystemMap(system, map_))
