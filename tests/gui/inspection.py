"""Looks a window over for text that does not fit."""

from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QStyle,
    QStyleOptionComboBox,
    QToolButton,
    QWidget,
)

from fernstern.views.kit.widgets.labels import ElidedLabel


def clipped(window):
    """The texts that are cut off without an ellipsis."""
    shown = (widget for widget in window.findChildren(QWidget) if widget.isVisible())
    return [text for widget in shown if (text := _cut_off(widget))]


def _cut_off(widget):
    if isinstance(widget, QComboBox) and type(widget).paintEvent is QComboBox.paintEvent:
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        control, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(control, option, part, widget).width()
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) > room and widget.currentText()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() and widget.text()
    if isinstance(widget, QToolButton) and not widget.icon().isNull():
        return None
    if isinstance(widget, QLabel | QAbstractButton) and not isinstance(widget, ElidedLabel):
        return widget.fontMetrics().horizontalAdvance(widget.text()) > widget.width() and widget.text()
    return None
