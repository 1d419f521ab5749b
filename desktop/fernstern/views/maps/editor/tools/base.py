"""What all tools and their drags have in common."""

from abc import ABC, abstractmethod
from typing import TypeAlias

from PySide6.QtCore import Qt

from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.canvas.canvas import Drag, Spot
from fernstern.views.maps.editor.editor import Editor

Keys: TypeAlias = Qt.KeyboardModifier


def shifted(keys: Keys) -> bool:
    return bool(keys & Keys.ShiftModifier)


class MouseTool(ABC):
    opens_systems = False
    """On a double click."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    @property
    @abstractmethod
    def hint(self) -> str: ...

    @abstractmethod
    def grip(self, spot: Spot, keys: Keys) -> Drag | None:
        """Without a drag, the press pans the map or becomes a click."""

    def click(self, spot: Spot, keys: Keys) -> None:
        self.editor.deselect()


class EditingDrag(ABC):
    """Shows a sketch while the button is down, and makes one command of it on release."""

    def __init__(self, editor: Editor, start: Hex) -> None:
        self.editor, self.start, self.end = editor, start, start
        self._map = editor.map

    def move_to(self, hex_: Hex) -> None:
        if hex_ != self.end:
            before, self.end = self.end, hex_
            self.moved(before)

    def drop(self) -> None:
        self.cancel()
        # An undo in mid-drag may have taken away what was held.
        if self.editor.map is self._map:
            self.finish()

    def cancel(self) -> None:
        self.editor.show_drag(None)

    @abstractmethod
    def moved(self, before: Hex) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...
