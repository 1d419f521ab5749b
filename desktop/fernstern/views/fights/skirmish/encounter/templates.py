"""The buttons that add a unit from the roster or a template."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from fernstern.language import current_language, render, tr
from fernstern.rules.common.forms import STAND_IN
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Look
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.roster import Member, Role, Roster, is_free
from fernstern.rules.skirmish.state import AnySkirmishEncounter, AnySkirmishState
from fernstern.storage.fights.armoury import armoury
from fernstern.views.drawing.hull_icon import HullIcon
from fernstern.views.kit import theme
from fernstern.views.kit.forms.captions import stand_in_marks
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_ACROSS = 2
_OURS = msg("The rule text has no such figures. This template is our stand-in.")


class WideButton(QPushButton):
    """A button that holds other widgets, and takes whatever width it is given."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self.setFixedHeight(height)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.minimumHeight())


class _Recruit(NamedTuple):
    """A member of the roster, or one of our templates in the form of one."""

    member: Member
    look: Look
    title: str
    about: str


class _Tile(WideButton):
    def __init__(self) -> None:
        super().__init__(32)
        self.member: Member | None = None
        self._icon, self._label = HullIcon(24), Label(wrap=True)
        self._label.setFont(theme.font(12))
        self.setLayout(row(self._icon, self._label, spacing=2, margins=(3, 0, 2, 0)))

    def show_recruit(self, recruit: _Recruit) -> None:
        self.member, look, title, about = recruit
        self._icon.show_hull(look.hull, theme.QUIET)
        self._label.setText(title)
        self.setAccessibleName(tr("Add {name}", name=title))
        gauges = (f"{render(gauge.name)} {gauge.level}/{gauge.most}" for gauge in look.gauges)
        set_tip(self, "\n".join((self.accessibleName(), render(look.kind), *gauges, about)))


class Recruits(QWidget):
    """The campaign's roster if it has one under these rules, and under it the templates that are ours."""

    picked = Signal(object)
    """A `Member`, to be made a unit by `recruit`."""

    def __init__(self, mechanics: AnyMechanics) -> None:
        super().__init__()
        self._mechanics, self._caption = mechanics, Label(tr("Roster"), "fine")
        own, ours = QGridLayout(), QGridLayout()
        self._own, self._ours = self._tiles(own), self._tiles(ours)
        caption = row(Label(tr("Templates"), "fine"), *stand_in_marks(STAND_IN), STRETCH, spacing=4)
        self.setLayout(column(self._caption, own, caption, ours, spacing=4))

    def _tiles(self, grid: QGridLayout) -> KeyedList[_Recruit, _Tile]:
        grid.setSpacing(4)
        for place in range(_ACROSS):
            grid.setColumnStretch(place, 1)
        tiles = KeyedList(grid, self._tile, _Tile.show_recruit, key=lambda recruit: recruit.member.id)
        tiles.set_across(_ACROSS)
        return tiles

    def _tile(self, recruit: _Recruit) -> _Tile:
        tile = _Tile()
        tile.clicked.connect(lambda: self.picked.emit(tile.member))
        return tile

    def show_recruits(self, roster: Roster | None, fight: AnySkirmishEncounter | AnySkirmishState) -> None:
        def recruit(member: Member, title: str, about: str) -> _Recruit:
            return _Recruit(member, self._mechanics.look(member.unit, fight.scene), title, about)

        def own(member: Member) -> _Recruit:
            if is_free(member, fight.units):
                return recruit(member, member.name, tr("It comes as it is, and keeps its damage."))
            title = member.name if member.role is Role.TEMPLATE else tr("Copy of {name}", name=member.name)
            return recruit(member, title, tr("A copy, whose damage ends with the fight."))

        members = sorted(roster.members, key=lambda member: list(Role).index(member.role)) if roster else []
        self._caption.setVisible(bool(members))
        self._own.show(list(map(own, members)))
        templates = armoury(self._mechanics.id, current_language()).templates
        self._ours.show(
            [
                recruit(Member(id=id_, name=name, role=Role.TEMPLATE, sheet=sheet), name, render(_OURS))
                for id_, (name, sheet) in templates.items()
            ]
        )
