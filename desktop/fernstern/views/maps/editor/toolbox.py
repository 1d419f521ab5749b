"""The editor's tools, and the options of the chosen one."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from fernstern.language import tr
from fernstern.rules.maps.model import Galaxy
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.fields import ChoiceField, FlagField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, row
from fernstern.views.maps.editor.brushes import brushes
from fernstern.views.maps.editor.editor import Editor, Mode, Pick
from fernstern.views.maps.editor.mouse import tool_of
from fernstern.views.maps.place.fields import look_field


class Toolbox(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._buttons = {
            mode: self._button(mode, text, icon)
            for mode, text, icon in (
                (Mode.SELECT, tr("Select"), "select"),
                (Mode.PLACE, tr("Place"), "place"),
                (Mode.PATH, tr("Psi path"), "path"),
                (Mode.REGION, tr("Region"), "brush"),
                (Mode.RIM, tr("Rim"), "rim"),
                (Mode.NO_GO, tr("No-go"), "avoid"),
                (Mode.FOG, tr("Fog"), "fog"),
            )
        }
        self.hint = Label(role="quiet", wrap=True)
        self._look = look_field()
        self._look.show_value(editor.look)
        self._region: ChoiceField[int | None] = ChoiceField(tr("Region to paint"))
        self._region.activated.connect(lambda: editor.select(Pick(region=self._region.choice)))
        self._brush = ChoiceField(tr("Brush"), brushes())
        self._erase = FlagField(tr("Erase"))
        self._hidden = FlagField(tr("New ones start hidden"))
        for box in (self._erase, self._hidden):
            # A click leaves the keyboard with the map.
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.proposed.connect(self._take_options)
        for choice in (self._look, self._brush):
            choice.activated.connect(self._take_options)
        options = row(self._look, self._brush, self._erase, self._hidden)
        self.setLayout(
            column(row(*self._buttons.values(), spacing=2), self.hint, self._region, options, spacing=6)
        )

    def _button(self, mode: Mode, text: str, icon: str) -> QToolButton:
        tool = QToolButton()
        tool.setText(text)
        tool.setIcon(theme.icon(icon))
        tool.setIconSize(QSize(20, 20))
        tool.setFont(theme.font(12))
        tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tool.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tool.setCheckable(True)
        tool.setAutoExclusive(True)
        tool.clicked.connect(partial(self._choose, mode))
        return tool

    def _choose(self, mode: Mode, _: bool = False) -> None:
        self._editor.set_mode(mode)

    def _take_options(self, *_: object) -> None:
        editor = self._editor
        editor.look, editor.start_hidden = self._look.choice, self._hidden.isChecked()
        editor.brush, editor.erasing = self._brush.choice, self._erase.isChecked()

    def refresh(self) -> None:
        editor, mode, map_ = self._editor, self._editor.mode, self._editor.map
        for each, tool in self._buttons.items():
            tool.setVisible(each in editor.modes)
        self._buttons[mode].setChecked(True)
        self.hint.setText(tool_of(editor).hint)
        self._look.setVisible(mode is Mode.PLACE and not isinstance(map_, Galaxy))
        self._hidden.setVisible(mode in (Mode.PLACE, Mode.PATH))
        for option in (self._brush, self._erase):
            option.setVisible(mode in (Mode.REGION, Mode.NO_GO))
        self._region.setVisible(mode is Mode.REGION)
        if mode is Mode.REGION and isinstance(map_, Galaxy):
            choices: dict[int | None, str] = {None: tr("A new region")}
            choices.update(enumerate(editor.translated(region.name) for region in map_.regions))
            self._region.offer(choices)
            self._region.show_value(editor.pick.region if editor.selected else None)
