"""The automatic pilots in the side panel: the suggestion, and the turns of whole sides."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QPushButton

from fernstern.language import render, tr
from fernstern.language.phrases import joined
from fernstern.models.fights.autoplay import Autoplay
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.state import AnyFightState
from fernstern.rules.fights.temperaments import TEMPERAMENT_HINTS, TEMPERAMENT_NAMES
from fernstern.views.fights.play.system_views import Words
from fernstern.views.kit import theme
from fernstern.views.kit.painting import CENTRE, draw_plate, draw_text
from fernstern.views.kit.widgets.labels import set_tip

_HEIGHT = 24
_AROUND_THE_WORDS = 42


class _KeyButton(QPushButton):
    """A button that shows its key, its name, and what it would do now."""

    def __init__(self, key: str, name: str, fights: FightModel) -> None:
        super().__init__()
        self.key, self.fights = key, fights
        self.setAccessibleName(name)
        self.setFixedHeight(_HEIGHT)
        self.setMinimumWidth(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)

    def _show(self, detail: str, *tip: str) -> None:
        self.setAccessibleDescription(detail)
        set_tip(self, joined((detail, *tip, tr("Key: {key}", key=self.key)), "\n"))
        self.update()

    @property
    def shows_its_name(self) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        box, live = self.rect(), self.isEnabled()
        lit, accent = live and (self.underMouse() or self.hasFocus()), theme.PSI if live else theme.QUIET
        with QPainter(self) as painter:
            fill = theme.faded(theme.PSI, 0.22 if lit else 0.1) if live else theme.PANEL
            draw_plate(painter, box, fill, theme.PSI if lit else theme.LINES)
            draw_text(
                painter, QRect(4, 0, 18, box.height()), self.key, accent, theme.font(11, bold=True), CENTRE
            )
            room = box.adjusted(26, 0, -8, 0)
            if self.shows_its_name:
                room.adjust(
                    draw_text(painter, room, self.accessibleName(), accent, theme.font(12)) + 8, 0, 0, 0
                )
            colour = theme.TEXT if live else theme.QUIET
            draw_text(painter, room, self.accessibleDescription(), colour, theme.font(12))


class SuggestionButton(_KeyButton):
    def __init__(self, fights: FightModel) -> None:
        super().__init__("S", tr("Suggestion"), fights)
        self.clicked.connect(lambda: fights.take_suggestion())

    @property
    def shows_its_name(self) -> bool:
        """A long suggestion needs the room for its target."""
        text = self.accessibleName() + self.accessibleDescription()
        return QFontMetrics(theme.font(12)).horizontalAdvance(text) <= self.width() - _AROUND_THE_WORDS

    def refresh(self, state: AnyFightState, words: Words) -> None:
        order, actor = self.fights.suggestion, self.fights.actor
        self.setEnabled(order is not None)
        if order is None or actor is None:
            self._show("")
            return
        system, temperament = self.fights.system, actor.unit.temperament
        reveals = tr("Show itself") if actor.unit.hidden and system.reveals(order) else ""
        self._show(
            joined((reveals, render(order.label), *map(render, system.particulars(state, order)))),
            f"{render(TEMPERAMENT_NAMES[temperament])}: {render(TEMPERAMENT_HINTS[temperament])}",
            render(words.temperament),
        )


class AutoplayBox(QCheckBox):
    def __init__(self, autoplay: Autoplay) -> None:
        super().__init__(tr("At once"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setChecked(autoplay.is_on)
        set_tip(self, tr("Automatic ships act by themselves when they are up, unless they are hidden."))
        self.toggled.connect(autoplay.switch)


class PilotsButton(_KeyButton):
    def __init__(self, fights: FightModel) -> None:
        super().__init__("A", tr("Play automatically"), fights)
        self.clicked.connect(lambda: fights.let_pilots_play())

    def refresh(self, state: AnyFightState) -> None:
        reason = self.fights.why_pilots_wait
        manned = {unit.side for unit in state.units if unit.active}
        self.setEnabled(reason is None)
        self._show(
            joined((side.name for side in state.sides if side.handed_over and side.id in manned), ", "),
            render(reason)
            if reason
            else tr("Plays their turns until someone else must act, roll or decide."),
        )
