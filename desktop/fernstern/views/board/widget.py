"""The GM's board."""

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QWidget

from fernstern.models.battle import BattleModel


class BattleBoard(QWidget):
    picked = Signal(str)
    menu_requested = Signal(str, QPoint)

    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
        self._battles = battles
        battles.changed.connect(self.update)
