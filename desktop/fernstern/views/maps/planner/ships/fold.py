"""The fold at the head of the Route panel, with the selected ship's errand and convoy."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.parts.errands import Task
from fernstern.language import tr
from fernstern.models.maps.planning import PlanningModel
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.layouts import column, framed


def _contents(planning: PlanningModel) -> QWidget:
    from fernstern.views.maps.planner.ships.convoy import ConvoySection
    from fernstern.views.maps.planner.ships.errand import ErrandSection

    return framed(column(ErrandSection(planning), ConvoySection(planning.model), margins=(0, 0, 0, 8)))


class ShipsFold(Fold):
    """It is there once the campaign has a second ship, or the only one has an errand."""

    def __init__(self, planning: PlanningModel) -> None:
        super().__init__(tr("Errand and convoy"), lambda: _contents(planning))
        self._model = planning.model

    def refresh(self) -> None:
        errand = self._model.helm.errand
        self.setVisible(len(self._model.campaign.vessels) > 1 or errand is not None)
        titles = {
            None: tr("Errand and convoy"),
            Task.FOLLOW: tr("Errand: follow a ship"),
            Task.HEAD_OFF: tr("Errand: head off a ship"),
            Task.COURSE: tr("Errand: keep a course"),
        }
        self.set_title(titles[errand.task if errand else None])
