"""What the players don't know of a planned course."""

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.maps.fog import ShowClusters
from fernstern.campaign.commands.maps.hidden_things import fog_over_course, secrets_of_course
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.language import tr
from fernstern.models.kit.keys import by_position
from fernstern.models.maps.planning import PlanningModel
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, row


class _SecretRow(QFrame):
    """Something on the route that the players don't know, with a link to reveal it."""

    def __init__(self, reveal: SetHidden | ShowClusters) -> None:
        super().__init__()
        set_role(self, "secret")
        self.reveal, self._text, self.link = reveal, ElidedLabel(), button(tr("Reveal"), role="link")
        self.setLayout(row(self._text, STRETCH, self.link, margins=(10, 6, 10, 6)))

    def show_secret(self, reveal: SetHidden | ShowClusters) -> None:
        self.reveal = reveal
        self._text.setText(
            tr("{name} is hidden from the players.", name=reveal.name)
            if isinstance(reveal, SetHidden)
            else tr("In the fog: {name}", name=reveal.name)
        )


class SecretRows(QWidget):
    """It takes no room while there is no secret."""

    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning = planning
        self.setLayout(lines := column(spacing=6))
        self._rows = KeyedList(lines, self._row, _SecretRow.show_secret, key=by_position)

    def refresh(self) -> None:
        planning = self._planning
        about = planning.model.campaign, planning.key, planning.course
        secrets: list[SetHidden | ShowClusters] = [*secrets_of_course(*about), *fog_over_course(*about)]
        self._rows.show(secrets)
        self.setVisible(bool(secrets))

    def _row(self, reveal: SetHidden | ShowClusters) -> _SecretRow:
        line = _SecretRow(reveal)
        line.link.clicked.connect(lambda: self._planning.model.run(line.reveal))
        return line
