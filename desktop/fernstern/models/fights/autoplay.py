"""The setting that lets automatic ships act as soon as they are up."""

from PySide6.QtCore import QObject, QTimer

from fernstern.campaign.commands.fights.pilots import PlayPilots, PlayTurn, is_automatic
from fernstern.models.fights.fight import FightModel
from fernstern.models.settings import Settings

_SETTING = "fight/pilots-act-by-themselves"
_NO_FIGHT = -1


class Autoplay(QObject):
    """Plays the pilots' turns whenever play moves on to one of them.

    An undo, a cancelled roll, an override and opening a campaign do not move play on. So after those the GM
    has the fight to themselves until the next order.
    """

    def __init__(self, fights: FightModel, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._fights, self._settings = fights, settings
        self._steps = _NO_FIGHT
        # Not within the change that brings the pilots up, so that it is shown and saved first.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._play)
        fights.model.changed.connect(self._follow)
        self._follow()

    @property
    def is_on(self) -> bool:
        return self._settings.get(_SETTING, False)

    def switch(self, on: bool) -> None:
        self._settings.set(_SETTING, on)
        self._play()

    def _follow(self) -> None:
        fight, history = self._fights.model.campaign.fight, self._fights.model.history
        before, self._steps = self._steps, len(fight.steps) if fight else _NO_FIGHT
        self._soon.stop()
        if fight is None or self._steps <= before or history.redo_label or not history.undo_label:
            return
        if self.is_on and not (fight.steps and fight.system.is_override(fight.steps[-1].order)):
            self._soon.start()

    def _play(self) -> None:
        fights, fight = self._fights, self._fights.model.campaign.fight
        if not (self.is_on and fights.can_act) or fight is None or fight.playback is not None:
            return
        # A hidden ship waits for the GM, who may want to spring it. So with one about, it goes turn by turn.
        if (due := fights.due) and is_automatic(fight.state, due) and not due.unit.hidden:
            lurking = any(unit.hidden and unit.active for unit in fight.state.units)
            fights.model.run(PlayTurn(due.id) if lurking else PlayPilots())
