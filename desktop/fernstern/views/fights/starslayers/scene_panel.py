"""How a fight opens, and where."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from fernstern.campaign.fights.starslayers.place import BY_HAND, FROM_THE_MAP, place_words
from fernstern.campaign.maps.hosts import host_of
from fernstern.language import ntr, render, tr
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.encounters import DENSE_FIELDS, Encounter, Opening
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH
from fernstern.storage.surroundings import obstacle_dice
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.kit.forms.parts import WHOLE, Part, attribute
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_OPENINGS = {
    Opening.INTERCEPTED: (msg("Intercepted"), msg("Caught up with or cut off, at 3 clicks")),
    Opening.HEAD_ON: (msg("Head-on"), msg("2 clicks, and passing unless someone turns")),
    Opening.AMBUSH: (msg("Ambush"), msg("One side waits: initiative +10 in round 1")),
    Opening.JUMP: (msg("Jumping in"), msg("One side appears: a d20 gives 0 to 3 clicks")),
    Opening.SET: (msg("Set distance"), msg("You choose how far apart they start")),
}
_SURROUNDINGS = {
    "open-space": msg("Open space"),
    "slow-asteroids": msg("Large asteroids"),
    "fast-asteroids": msg("Asteroid field"),
    "debris": msg("Debris field"),
    "space-battle": msg("Space battle"),
    "floating-rocks": msg("Floating rocks"),
    "canyons": msg("Narrow canyons"),
    "skyscrapers": msg("Skyscrapers"),
    "reactor-shaft": msg("Reactor shaft"),
}
_MOST_DICE = 20


def _option(name: str, about: str, height: int) -> QPushButton:
    option = QPushButton()
    set_role(option, "card")
    option.setCheckable(True)
    option.setFixedHeight(height)
    option.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    option.setAccessibleName(name)
    option.setAccessibleDescription(about)
    set_tip(option, f"{name}\n{about}")
    return option


def _dice_text(dice: range) -> str:
    if len(dice) > 1:
        return tr("{fewest} to {most} obstacle dice", fewest=dice[0], most=dice[-1])
    return ntr("{count} obstacle die", "{count} obstacle dice", dice[0])


def _by_hand(name: str) -> Part:
    """Once the GM has set it, the map no longer does."""
    plain = attribute(name)

    def put(encounter: Encounter, value: object) -> Encounter:
        mapped = encounter.surroundings in ("", FROM_THE_MAP)
        changed: Encounter = plain.put(encounter, value)
        return evolve(changed, surroundings=BY_HAND) if mapped else changed

    return Part(plain.get, put)


class ScenePanel(QWidget):
    def __init__(self, draft: Draft[Encounter]) -> None:
        super().__init__()
        self._draft = draft
        self._form = form = draft.form()
        self._openings = {opening: self._opening_option(opening) for opening in _OPENINGS}
        self._opener: ChoiceField[str] = ChoiceField(tr("Side that opens"), commits=True)
        self._opener.proposed.connect(lambda: form.change(attribute("opener"), self._opener.choice))
        self._opener_label, self._clicks_label = Label(role="quiet"), Label(tr("Clicks"), "quiet")
        self._clicks = form.whole(tr("Clicks"), attribute("clicks"), OUT_OF_REACH - 1)
        self._clicks.setFixedWidth(56)
        terms = row(self._opener_label, self._opener, self._clicks_label, self._clicks, spacing=6)
        terms.setStretch(1, 1)
        self._scanned = form.flag(tr("The prey's scanners may spot it"), attribute("scanned"))
        set_tip(
            self._scanned,
            tr("One scan, against jammers and a nebula. If it succeeds, the sides meet at 3 clicks."),
        )
        self._settings = {id_: self._setting_option(id_) for id_ in obstacle_dice()}
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, option in enumerate(self._settings.values()):
            grid.addWidget(option, *divmod(place, 2))
        dice = form.whole(tr("Obstacle dice"), _by_hand("obstacles"), _MOST_DICE)
        set_tip(dice, tr("Rolled in every dogfight round. One that equals a pilot's result is in the way."))
        cover = form.flag(tr("Nebula or clouds to hide in"), _by_hand("cover"))
        set_tip(cover, tr("Ships can take cover here, as in an asteroid or debris field."))
        self._place = Label(role="psi", wrap=True)
        self._follow_map = button(tr("As on the map"), self._take_from_the_map, "link")
        opening = column(
            self._place, heading(tr("Opening")), *self._openings.values(), terms, self._scanned, spacing=4
        )
        number = row(Label(tr("Obstacle dice")), STRETCH, dice)
        self.setLayout(
            column(
                opening,
                8,
                row(heading(tr("Surroundings")), STRETCH, self._follow_map),
                grid,
                number,
                cover,
                spacing=4,
            )
        )

    def _opening_option(self, opening: Opening) -> QPushButton:
        name, about = map(render, _OPENINGS[opening])
        option = _option(name, about, 42)
        option.setLayout(column(Label(name), ElidedLabel(about, "fine"), spacing=0, margins=(12, 4, 6, 4)))
        option.clicked.connect(partial(self._choose_opening, opening))
        return option

    def _setting_option(self, id_: str) -> QPushButton:
        name, dice = render(_SURROUNDINGS[id_]), obstacle_dice()[id_]
        about = [_dice_text(dice), *([tr("Dense enough to take cover in")] if id_ in DENSE_FIELDS else [])]
        option = _option(name, "\n".join(about), 28)
        figure = Label(f"{dice[0]}–{dice[-1]}" if len(dice) > 1 else str(dice[0]), "fine")
        line = row(ElidedLabel(name), figure, spacing=2, margins=(9, 0, 6, 0))
        line.setStretch(0, 1)
        option.setLayout(line)
        option.clicked.connect(partial(self._choose_setting, id_))
        return option

    def _choose_opening(self, opening: Opening, _checked: bool = False) -> None:
        self._form.change(attribute("opening"), opening)
        self.show_encounter(self._draft.encounter)

    def _choose_setting(self, id_: str, _checked: bool = False) -> None:
        chosen = evolve(self._draft.encounter, surroundings=id_, obstacles=obstacle_dice()[id_][0])
        self._form.change(WHOLE, chosen)
        self.show_encounter(self._draft.encounter)

    def _take_from_the_map(self) -> None:
        self._form.change(attribute("surroundings"), FROM_THE_MAP)

    def show_encounter(self, encounter: Encounter) -> None:
        campaign = self._draft.model.campaign
        host = host_of(campaign, encounter)
        self._place.say(render(place_words(campaign, host)) if host else "")
        self._follow_map.setVisible(host is not None and encounter.surroundings not in ("", FROM_THE_MAP))
        self._form.refresh()
        opening = encounter.opening
        for each, option in self._openings.items():
            option.setChecked(each is opening)
        self._opener.offer({side.id: side.name for side in encounter.sides})
        self._opener.show_value(encounter.opener or encounter.sides[-1].id)
        self._opener_label.say({Opening.AMBUSH: tr("Waiting"), Opening.JUMP: tr("Jumping")}.get(opening, ""))
        self._opener.setVisible(opening in (Opening.AMBUSH, Opening.JUMP))
        self._scanned.setVisible(opening is Opening.AMBUSH)
        for widget in (self._clicks_label, self._clicks):
            widget.setVisible(opening in (Opening.AMBUSH, Opening.SET))
        fitting = [id_ for id_, dice in obstacle_dice().items() if encounter.obstacles in dice]
        for id_, option in self._settings.items():
            option.setChecked(id_ in fitting and (id_ == encounter.surroundings or len(fitting) == 1))
