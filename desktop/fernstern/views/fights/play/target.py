"""The choice of a target, which says as much of it as there is room for."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter

from fernstern.language import tr
from fernstern.language.phrases import joined
from fernstern.views.kit.widgets.fields import ChoiceField

_LIST_MARGINS = 44


class TargetField(ChoiceField[str]):
    def __init__(self) -> None:
        super().__init__(tr("Target"))
        self._parts: Mapping[str, Sequence[str]] = {}

    def offer_targets(self, parts: Mapping[str, Sequence[str]]) -> None:
        """Each target's id maps to its name, followed by its bearings from the actor."""
        self._parts = parts
        self.offer({id_: joined(words) for id_, words in parts.items()})

    @property
    def shown_text(self) -> str:
        """The name and the bearings that fit. The first go first, as a hunter is at 0 clicks anyway."""
        if not self._parts:
            return ""
        field = QStyle.ComplexControl.CC_ComboBox, self._option(), QStyle.SubControl.SC_ComboBoxEditField
        room, metrics = self.style().subControlRect(*field, self).width() - 2, self.fontMetrics()
        name, *bearings = self._parts[self.choice]
        texts = (joined((name, *bearings[start:])) for start in range(len(bearings)))
        fitting = (text for text in texts if metrics.horizontalAdvance(text) <= room)
        return next(fitting, metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room))

    def _option(self) -> QStyleOptionComboBox:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        return option

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + _LIST_MARGINS)
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = self._option()
        option.currentText = self.shown_text
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
