"""Ships that come into a fight after it has begun."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from fernstern.campaign.fights.starslayers.enter_fight import as_it_joins, enlisted, up_to_date
from fernstern.language import ntr, tr
from fernstern.models.fights.encounters import encounter_title, further_side
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.overrides import Join
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, FightState, Unit
from fernstern.views.fights.starslayers.looks import names_text, side_colour
from fernstern.views.fights.starslayers.shipyard import Shipyard, menu_button
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import column, row


class JoinPanel(QWidget):
    def __init__(self, fights: FightModel) -> None:
        super().__init__()
        self._fights = fights
        self._side: ChoiceField[str] = ChoiceField(tr("Side"))
        self._side.activated.connect(self._refresh)
        distances = {n: ntr("{count} click", "{count} clicks", n) for n in range(OUT_OF_REACH)}
        self._clicks = ChoiceField(tr("Distance from its enemies"), distances)
        self._clicks.show_value(OUT_OF_REACH - 1)
        self._clicks.setMinimumContentsLength(7)
        set_tip(self._clicks, self._clicks.accessibleName())
        self._hidden = QCheckBox(tr("Hidden"))
        self._hidden.setAccessibleName(self._hidden.text())
        self._hidden.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._yard = Shipyard(fights.model, lambda: self._units, columns=2)
        self._yard.picked.connect(lambda unit: self._join([unit]))
        self._prepared = menu_button(tr("Reinforcements from an encounter"), self._fill_with_encounters)
        self._summon = QCheckBox(tr("Also ships that are elsewhere"))
        self._summon.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._news = Label(role="quiet", wrap=True)
        terms = row(self._side, self._clicks, self._hidden, spacing=6)
        terms.setStretch(0, 1)
        self.setLayout(
            column(
                terms, self._yard, self._prepared, self._summon, self._news, spacing=6, margins=(12, 4, 12, 8)
            )
        )
        follow(self, self._refresh, fights.changed)

    @property
    def _units(self) -> tuple[Unit, ...]:
        state = self._fights.state
        return state.units if isinstance(state, FightState) else ()

    @property
    def _sides(self) -> dict[str, Side]:
        """Those of the fight with the enemies first, and then a new one."""
        sides = self._fights.state.sides if self._fights.state else ()
        return {side.id: side for side in (*sorted(sides, key=lambda s: s.friendly), further_side(sides))}

    def _refresh(self) -> None:
        self._news.say("")
        if self._fights.state is None:
            return
        sides = self._sides
        *known, new = sides.values()
        self._side.offer({side.id: side.name for side in known} | {new.id: tr("A new side")})
        self._yard.show_colour(side_colour(sides[self._side.choice]))

    def _fill_with_encounters(self, menu: QMenu) -> None:
        campaign = self._fights.model.campaign
        present = {unit.vessel for unit in self._units} - {None}
        for place, prepared in enumerate(campaign.encounters):
            if not isinstance(prepared, Encounter):
                continue
            encounter = up_to_date(campaign, prepared)
            for side in encounter.sides:
                units = [c for c in encounter.units if c.side == side.id and c.vessel not in present]
                if units:
                    text = f"{encounter_title(place, encounter)} · {side.name}: {names_text(units)}"
                    menu.addAction(action(menu, text, partial(self._join, units)))
        if menu.isEmpty():
            menu.addAction(tr("Nothing has been prepared yet.")).setEnabled(False)

    def _join(self, units: Sequence[Unit]) -> None:
        """Together they are one step to undo. One that is hidden already stays so."""
        side, before = self._sides[self._side.choice], len(self._units)
        campaign = self._fights.model.campaign
        # Only a campaign ship can tie in initiative and wait for dice, so those come last.
        for unit in sorted(units, key=lambda unit: unit.vessel is not None):
            try:
                unit = as_it_joins(campaign, unit, summoned=self._summon.isChecked())
            except Refusal as refusal:
                self._fights.refuse(refusal.message)
                continue
            unit = enlisted(campaign, unit, side.id, self._units)
            unit = evolve(unit, hidden=unit.hidden or self._hidden.isChecked())
            if not self._fights.give(Join(unit, self._clicks.choice, side), f"join after {before}"):
                break
        if joined := self._units[before:]:
            self._news.say(tr("Joined: {ships}.", ships=tuple(unit.name for unit in joined)))
