"""A field for a world anywhere in the galaxy."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fernstern.campaign.parts.atlas import Atlas
from fernstern.language import tr
from fernstern.rules.maps.model import Galaxy
from fernstern.rules.maps.places import Destination
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.layouts import column


class DestinationField(QWidget):
    """A system, and below it one of its worlds. It is a control for a `Form`."""

    proposed = Signal(object, str)

    def __init__(self, name: str, atlas: Callable[[], Atlas]) -> None:
        super().__init__()
        self._atlas = atlas
        self._listed: Galaxy | None = None
        self.system = ChoiceField[Destination | None](name, commits=True)
        self.world = ChoiceField[Destination | None](tr("World"), commits=True)
        self.setLayout(column(self.system, self.world, spacing=4))
        for field in (self.system, self.world):
            field.proposed.connect(self.proposed)

    def show_value(self, value: Destination | None, anew: bool = False) -> None:
        atlas = self._atlas()
        if atlas.galaxy is not self._listed:
            self._listed = atlas.galaxy
            systems = sorted(atlas.galaxy.systems, key=lambda system: system.name.casefold())
            self.system.offer({None: tr("Anywhere"), **{Destination(each.id): each.name for each in systems}})
        whole = Destination(value.system) if value and value.system in atlas.galaxy.by_id else None
        self.system.show_value(whole, anew)
        self.world.setVisible(whole is not None)
        if whole is not None:
            map_ = atlas.system_map(whole.system)
            main = map_.main_world
            worlds: dict[Destination | None, str] = {whole: main.name if main else tr("The whole system")}
            worlds |= {Destination(whole.system, each.id): each.name for each in map_.worlds if each != main}
            self.world.offer(worlds)
            self.world.show_value(value if value in worlds else whole, anew)
