"""In the header: the phase, the point of view and the surroundings."""

from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from fernstern.language import tr
from fernstern.models.fights.fight import FightModel
from fernstern.rules.starslayers.combat.overrides import SetSurroundings
from fernstern.rules.starslayers.combat.state import FightState, Height, Phase
from fernstern.views.fights.play.header import fight_menu_button
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.painting import CENTRE, draw_plate, draw_text
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import menu_text, set_tip
from fernstern.views.kit.widgets.layouts import row

_PILL, _PADDING, _GAP = 24, 8, 4
_MOST_OBSTACLES = 10


class Phases(QWidget):
    """The five phases of a round, or only the current one where room is short, or none."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._phase, self._font = Phase.ACTIONS, theme.font(12)
        self._names = {
            Phase.DISTANCES: tr("Moves"),
            Phase.DOGFIGHT: tr("Dogfight"),
            Phase.SHIELDS: tr("Shields"),
            Phase.ACTIONS: tr("Actions"),
            Phase.IMPACTS: tr("Impacts"),
        }
        metrics = QFontMetrics(self._font)
        self._widths = {p: metrics.horizontalAdvance(name) + 2 * _PADDING for p, name in self._names.items()}
        set_tip(self, " → ".join(self._names.values()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _PILL)

    def show_phase(self, phase: Phase) -> None:
        self.setAccessibleName(self._names[phase])
        if phase is not self._phase:
            self._phase = phase
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        fits, left = sum(self._widths.values()) + _GAP * (len(Phase) - 1) <= self.width(), 0
        if max(self._widths.values()) > self.width():
            return
        with QPainter(self) as painter:
            for phase in Phase if fits else [self._phase]:
                box, now = QRect(left, 0, self._widths[phase], _PILL), phase is self._phase
                draw_plate(painter, box, theme.PSI if now else theme.CARD, radius=_PILL / 2)
                draw_text(
                    painter, box, self._names[phase], theme.SPACE if now else theme.QUIET, self._font, CENTRE
                )
                left += box.width() + _GAP


class HeaderExtras(QWidget):
    def __init__(self, fights: FightModel) -> None:
        super().__init__()
        self.fights = fights
        self.phases = Phases()
        self.seen_from: ChoiceField[str] = ChoiceField(tr("Distances from"))
        self.seen_from.setFixedWidth(160)
        set_tip(self.seen_from, tr("Distances from"))
        self.seen_from.activated.connect(lambda: fights.look_from(self.seen_from.choice))
        self.surroundings = fight_menu_button(fights, tr("Obstacles and cover"), self._offer_surroundings)
        self.setLayout(row(self.phases, self.seen_from, self.surroundings, spacing=6))
        follow_value(self, self._starslayers_state, self._refresh, fights.changed)

    def _starslayers_state(self) -> FightState | None:
        return self.fights.state if isinstance(self.fights.state, FightState) else None

    def _refresh(self, state: FightState) -> None:
        seen_from = self.fights.seen_from
        self.phases.show_phase(state.phase)
        self.seen_from.offer({u.id: tr("Seen from {ship}", ship=u.name) for u in state.units if u.active})
        if seen_from is not None:
            self.seen_from.show_value(seen_from.id)
        obstacles = tr("Obstacles: {count}", count=state.obstacles) if state.obstacles else ""
        height = state.unit(seen_from.id).height if seen_from else Height.SPACE
        place = {Height.SPACE: tr("Open space"), Height.ORBIT: tr("In orbit")}.get(height, tr("Below orbit"))
        self.surroundings.setText(menu_text(obstacles or (tr("Cover") if state.cover else place)))
        set_tip(self.surroundings, tr("Obstacles and cover"))
        # During the opening rolls there is no fight to change yet.
        self.surroundings.setEnabled(self.fights.model.campaign.fight is not None)

    def _offer_surroundings(self, menu: QMenu, state: FightState) -> None:
        give = self.fights.give
        cover = partial(give, SetSurroundings(state.obstacles, not state.cover))
        menu.addAction(action(menu, tr("Something to hide in"), cover, checked=state.cover))
        menu.addSeparator()
        for count in range(max(_MOST_OBSTACLES, state.obstacles + 1) + 1):
            choose = partial(give, SetSurroundings(count, state.cover))
            text = tr("Obstacles: {count}", count=count)
            menu.addAction(action(menu, text, choose, checked=count == state.obstacles))
