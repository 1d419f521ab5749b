"""Choosing what a ship looks like: an invented shape, or the GM's own picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import randrange

from attrs import evolve
from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fleet.appearance import ChangeAppearance
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.job import Job
from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.messages import Message
from fernstern.rules.starslayers.ships.hulls import hull_of
from fernstern.views.drawing.art.hulls import is_invented
from fernstern.views.drawing.hull_icon import HullIcon
from fernstern.views.drawing.ship_pictures import read_ship_picture, turned
from fernstern.views.fleet.cards import Card
from fernstern.views.kit import theme
from fernstern.views.kit.file_dialogs import ask_to_open
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import WHOLE
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_PREVIEW = 96


def new_shape() -> Appearance:
    return Appearance(seed=randrange(1, 10**9))


class AppearanceField(QWidget):
    """A form's control for an `Appearance`. `hull_with` says how the ship would look with one."""

    proposed = Signal(object, str)

    def __init__(self, hull_with: Callable[[Appearance], Hull]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Appearance"))
        self.setAcceptDrops(True)
        self._hull_with, self._shown, self._folder = hull_with, Appearance(), Path.home()
        self.preview, self.job = HullIcon(_PREVIEW), Job(self)
        self.job.done.connect(self._propose_picture)
        self.job.failed.connect(self._complain)
        choose = button(tr("Own picture…"), self._choose, "small")
        set_tip(choose, tr("A PNG or JPEG of the ship from above, best on a transparent ground."))
        self._invent = button(tr("Another shape"), lambda: self.proposed.emit(new_shape(), ""), "small")
        self._turn = button(tr("Turn the picture"), self._turn_picture, "small")
        self._remove = button(tr("Remove the picture"), lambda: self._propose_picture(""), "small")
        self._hint, self._problem = Label(role="fine", wrap=True), Label(role="bad", wrap=True)
        self._problem.hide()
        buttons = column(choose, self._invent, self._turn, self._remove, STRETCH, spacing=4)
        top = row(self.preview, buttons, spacing=12)
        self.setLayout(column(top, self._hint, self._problem, spacing=4))

    def show_value(self, value: Appearance, anew: bool = False) -> None:
        if anew:
            # What is still being read was meant for another ship.
            self.job.cancel()
        if anew or value != self._shown:
            self._problem.say("")
        self._shown, pictured = value, bool(value.picture)
        self.preview.show_hull(self._hull_with(value), theme.GREEN)
        self._invent.setVisible(not pictured and is_invented(self._hull_with(Appearance(seed=1)).shape))
        self._turn.setVisible(pictured)
        self._remove.setVisible(pictured)
        self._hint.setText(
            tr("Turn it until its nose points to the right.")
            if pictured
            else tr("You can drop a picture here.")
        )

    def _choose(self) -> None:
        kinds = [tr("Pictures (*.png *.jpg *.jpeg)")]
        ask_to_open(self, tr("Choose a picture"), self._folder, kinds, self._read)

    def _read(self, path: Path) -> None:
        self._folder = path.parent
        self._problem.say("")
        self.job.start(partial(read_ship_picture, path))

    def _turn_picture(self) -> None:
        self._propose_picture(turned(self._shown.picture))

    def _propose_picture(self, picture: str) -> None:
        self.proposed.emit(evolve(self._shown, picture=picture), "")

    def _complain(self, problem: Message) -> None:
        self._problem.say(render(problem))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _file_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _file_in(event.mimeData()):
            event.acceptProposedAction()
            self._read(path)


def _file_in(dragged: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()), None)


class AppearanceCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Appearance"))
        self._form = Form.of_vessel(model, lambda: model.vessel.ship.design.appearance, ChangeAppearance)
        field = AppearanceField(lambda appearance: hull_of(model.vessel.ship, appearance))
        self.add_across(self._form.bind(field, WHOLE))

    def refresh(self) -> None:
        self._form.refresh()
