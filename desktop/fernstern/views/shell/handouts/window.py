"""The list of handouts, in a window that stays open beside the map or the fight."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QAction, QImage, QKeySequence, QPixmap
from PySide6.QtWidgets import QDialog, QListView, QPushButton, QWidget

from fernstern.campaign.commands.handouts import DeleteHandout
from fernstern.campaign.parts.handouts import Handout
from fernstern.language import render, tr
from fernstern.models.kit.rows import Index, RowsModel
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.decoding import thumbnail
from fernstern.views.kit.file_dialogs import ask_to_open
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, size_within
from fernstern.views.kit.widgets.toast import Toast
from fernstern.views.shell.handouts.controls import HandoutControls, label_of
from fernstern.views.shell.handouts.editor import HandoutEditor
from fernstern.views.shell.handouts.ties import at_hand, tie_name

_THUMBNAIL = QSize(72, 48)


class _Rows(RowsModel[Handout]):
    """A picture's row keeps room for its thumbnail while that is being made."""

    def __init__(self, window: QWidget, words: Callable[[Handout, int], str]) -> None:
        super().__init__(window, words, key=lambda handout: handout.id)
        self._window, self._blank = window, QPixmap(_THUMBNAIL)
        self._blank.fill(Qt.GlobalColor.black)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DecorationRole or not index.isValid():
            return super().data(index, role)
        if (picture := self.rows[index.row()].picture) is None:
            return None
        ratio = self._window.devicePixelRatioF()
        image = studio().soon(thumbnail, picture, _THUMBNAIL.width(), _THUMBNAIL.height(), ratio) or QImage()
        return self._blank if image.isNull() else QPixmap.fromImage(image)


class HandoutWindow(QDialog):
    """`lent` are the actions of the main window that work here too."""

    def __init__(self, controls: HandoutControls, lent: list[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Handouts"))
        self._controls, self._model, self._refreshing = controls, controls.model, False
        self._rows = _Rows(self, self._words)
        self.list = QListView()
        self.list.setAccessibleName(tr("Handouts"))
        self.list.setModel(self._rows)
        self.list.setSpacing(3)
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.selectionModel().currentChanged.connect(self._pick)
        self.list.doubleClicked.connect(self._show)
        for key, use in (("Del", self._delete), ("Return", self._show), ("Enter", self._show)):
            shortcut = action(self.list, "", use)
            shortcut.setShortcut(QKeySequence(key))
            shortcut.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.list.addAction(shortcut)
        self.editor = HandoutEditor(self._model)
        self._hint = Label(
            tr("Drop pictures here, paste one with Ctrl+V, or type a text."), "quiet", wrap=True
        )
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._show_button = button("", self._show, "primary")
        self._delete_button = button(tr("Delete"), self._delete)
        adding = row(
            button(tr("Add a picture…"), self._ask_for_picture), button(tr("Add a text"), self._write)
        )
        left = framed(column(self.list, adding))
        left.setFixedWidth(300)
        right = column(self._hint, self.editor, row(self._delete_button, STRETCH, self._show_button))
        self.setLayout(row(left, right, spacing=16, margins=16))
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
        self.toast = Toast(self)
        self.addActions([*lent, controls.paste])
        controls.take_drops_on(self)
        # Or a file that is dropped on a field would write its name on the table.
        for field in self.editor.findChildren(QWidget):
            field.setAcceptDrops(False)
        size_within(self, parent, 900, 600)
        listen(self, self._model.refused, lambda message: self.toast.tell(render(message)))
        listen(self, controls.about_to_show, self.list.setFocus)
        listen(self, studio().finished, lambda: self.list.viewport().update())
        follow(self, self._refresh, self._model.changed, controls.changed)

    def _words(self, handout: Handout, column: int) -> str:
        campaign = self._model.campaign
        facts = (
            tr("On the table") if handout.id == campaign.shown_handout else "",
            tie_name(campaign, handout.tie),
            tr("on its card") if handout.on_card else "",
        )
        return "\n".join(filter(None, (label_of(handout), " · ".join(filter(None, facts)))))

    def _refresh(self) -> None:
        campaign, ready = self._model.campaign, self._controls.ready
        first = at_hand(campaign)
        handouts = [*first, *(each for each in campaign.handouts if each not in first)]
        # Qt moves the current row when rows go, which is no pick of the GM's.
        self._refreshing = True
        self._rows.show(handouts)
        self.list.setCurrentIndex(self._rows.index(handouts.index(ready), 0) if ready else QModelIndex())
        self._refreshing = False
        self._hint.setVisible(ready is None)
        for each in (self.editor, self._show_button, self._delete_button):
            each.setVisible(ready is not None)
        if ready:
            shown = ready.id == campaign.shown_handout
            self._show_button.setText(tr("Take the handout away") if shown else tr("Show the handout"))
            self.editor.show_handout(ready)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._refreshing:
            self._controls.make_ready(self._rows.rows[index.row()].id)

    def _show(self) -> None:
        self.list.setFocus()
        if ready := self._controls.ready:
            self._controls.show(None if ready.id == self._model.campaign.shown_handout else ready.id)

    def _delete(self) -> None:
        self.list.setFocus()
        if ready := self._controls.ready:
            self._model.run(DeleteHandout(ready.id))

    def _write(self) -> None:
        self.list.setFocus()
        self._controls.intake.add(Handout(id=0))
        self.editor.text.setFocus()

    def _ask_for_picture(self) -> None:
        kinds, intake = [tr("Pictures (*.png *.jpg *.jpeg)")], self._controls.intake
        ask_to_open(self, tr("Choose a picture"), Path.home(), kinds, lambda file: intake.take_files([file]))
