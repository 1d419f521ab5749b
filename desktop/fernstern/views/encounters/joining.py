"""Ships that come into a fight after it has begun."""

from PySide6.QtWidgets import QWidget

from fernstern.models.battle import BattleModel


class JoinPanel(QWidget):
    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
