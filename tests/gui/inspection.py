"""Looks a window over for text that does not fit."""

from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QComboBox,
    QGridLayout,
    QLabel,
    QScrollArea,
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


def squeezed(window):
    """The widgets that reach out of their parent, or have less room than their layout needs."""
    shown = (each for each in (window, *window.findChildren(QWidget)) if each.isVisible())
    return [f"{_name(widget)}: {fault}" for widget in shown if (fault := _lack_of_room(widget))]


def _name(widget):
    owner = widget
    while type(owner).__module__.startswith("PySide6") and owner.parentWidget():
        owner = owner.parentWidget()
    return f"{type(widget).__name__} {widget.accessibleName()!r} in {type(owner).__name__}"


def _lack_of_room(widget):
    if widget.objectName().startswith("qt_"):
        return None
    parent, layout = widget.parentWidget(), widget.layout()
    area = parent and parent.parentWidget()
    if isinstance(area, QScrollArea) and area.widget() is widget:
        beyond = widget.width() - parent.width()
        return beyond > 0 and not area.horizontalScrollBar().isVisible() and f"{beyond} too wide"
    if parent and parent.layout() and not widget.isWindow() and not parent.rect().contains(widget.geometry()):
        return f"{widget.geometry().getRect()} is outside {parent.size().toTuple()}"
    if isinstance(layout, QBoxLayout | QGridLayout):
        least = layout.minimumSize()
        return least.boundedTo(widget.size()) != least and f"{least.toTuple()} in {widget.size().toTuple()}"
    return None
