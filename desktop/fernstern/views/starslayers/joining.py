"""Ships that come into a fight after it has begun."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from fernstern.campaign.starslayers.muster import enlisted, up_to_date
from fernstern.language import ntr, tr
from fernstern.models.battle import BattleModel
from fernstern.models.encounters import encounter_title, further_side
from fernstern.rules.fights import Side
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.overrides import Join
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, Battle, Craft
from fernstern.views.starslayers.looks import names_text, side_colour
from fernstern.views.starslayers.shipyard import Shipyard, menu_button
from fernstern.views.widgets.buttons import action
from fernstern.views.widgets.fields import ChoiceField
from fernstern.views.widgets.labels import Label, set_tip
from fernstern.views.widgets.layouts import column, row


class JoinPanel(QWidget):
    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
        self._battles = battles
        self._side: ChoiceField[str] = ChoiceField(tr("Side"))
        self._side.activated.connect(self._refresh)
        distances = {n: ntr("{count} click", "{count} clicks", n) for n in range(OUT_OF_REACH)}
        self._clicks = ChoiceField(tr("Distance from its enemies"), distances)
        self._clicks.show_choice(OUT_OF_REACH - 1)
        self._clicks.setMinimumContentsLength(7)
        set_tip(self._clicks, self._clicks.accessibleName())
        self._hidden = QCheckBox(tr("Hidden"))
        self._hidden.setAccessibleName(self._hidden.text())
        self._hidden.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._yard = Shipyard(battles.model, lambda: self._crafts, columns=2)
        self._yard.picked.connect(lambda craft: self._join([craft]))
        self._prepared = menu_button(tr("Reinforcements from an encounter"), self._fill_with_encounters)
        self._news = Label(role="quiet", wrap=True)
        terms = row(self._side, self._clicks, self._hidden, spacing=6)
        terms.setStretch(0, 1)
        self.setLayout(column(terms, self._yard, self._prepared, self._news, spacing=6))
        battles.changed.connect(self._refresh_if_seen)

    @property
    def _crafts(self) -> tuple[Craft, ...]:
        battle = self._battles.battle
        return battle.crafts if isinstance(battle, Battle) else ()

    @property
    def _sides(self) -> dict[str, Side]:
        """Those of the fight with the enemies first, and then a new one."""
        sides = self._battles.battle.sides if self._battles.battle else ()
        return {side.id: side for side in (*sorted(sides, key=lambda s: s.friendly), further_side(sides))}

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        self._news.say("")
        if self._battles.battle is None:
            return
        sides = self._sides
        *known, new = sides.values()
        self._side.offer({side.id: side.name for side in known} | {new.id: tr("A new side")})
        self._yard.show_colour(side_colour(sides[self._side.choice]))

    def _fill_with_encounters(self, menu: QMenu) -> None:
        campaign = self._battles.model.campaign
        present = {craft.vessel for craft in self._crafts} - {None}
        for place, prepared in enumerate(campaign.encounters):
            if not isinstance(prepared, Encounter):
                continue
            encounter = up_to_date(campaign, prepared)
            for side in encounter.sides:
                crafts = [c for c in encounter.crafts if c.side == side.id and c.vessel not in present]
                if crafts:
                    text = f"{encounter_title(place, encounter)} · {side.name}: {names_text(crafts)}"
                    menu.addAction(action(menu, text, partial(self._join, crafts)))
        if menu.isEmpty():
            menu.addAction(tr("Nothing has been prepared yet.")).setEnabled(False)

    def _join(self, crafts: Sequence[Craft]) -> None:
        """Together they are one step to undo. One that is hidden already stays so."""
        side, before = self._sides[self._side.choice], len(self._crafts)
        # Only a campaign ship can tie in initiative and wait for dice, so those come last.
        for craft in sorted(crafts, key=lambda craft: craft.vessel is not None):
            craft = enlisted(self._battles.model.campaign, craft, side.id, self._crafts)
            craft = evolve(craft, hidden=craft.hidden or self._hidden.isChecked())
            if not self._battles.give(Join(craft, self._clicks.choice, side), f"join after {before}"):
                break
        if joined := self._crafts[before:]:
            self._news.say(tr("Joined: {ships}.", ships=tuple(craft.name for craft in joined)))
