"""What the actor can do, a click or a digit each, and why not the rest."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise

from attrs import evolve
from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from fernstern.language import render, tr
from fernstern.language.values import working
from fernstern.models.battle import BattleModel
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.duties import ChangeStation
from fernstern.rules.starslayers.combat.gunnery import Fire, FireAtMissile
from fernstern.rules.starslayers.combat.manoeuvres import RULES, Steer
from fernstern.rules.starslayers.combat.missiles import Decoy, Launch
from fernstern.rules.starslayers.combat.offers import Offer, offers
from fernstern.rules.starslayers.combat.orders import Deed
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.views import theme
from fernstern.views.battle.announcing import Announcement, as_usual, has_details, name_of
from fernstern.views.battle.part import CENTRE, RIGHT, joined, plate, write
from fernstern.views.widgets.buttons import icon_button
from fernstern.views.widgets.labels import Label, heading, menu_text, set_tip
from fernstern.views.widgets.layouts import STRETCH, column, row, scrolling

KEYS = 9
_HEIGHT, _DETAILS = 28, 26
_REASON = "<p style='margin:0 0 5px'><span style='color:{colour}'>{names}</span><br>{reason}</p>"


def _object_of(battle: Battle, deed: Deed) -> str:
    """The ship or missile that it is aimed at."""
    id_ = deed.missile if isinstance(deed, FireAtMissile | Decoy) else getattr(deed, "target", None)
    thing = battle.craft(id_) if id_ in battle.places else battle.missile(id_)
    return name_of(thing) if thing else ""


def _whatever_the_target(deed: Deed) -> Deed:
    return evolve(deed, target="") if isinstance(deed, Fire | Launch) else deed


class ActionButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(_HEIGHT)
        self.setMinimumWidth(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.key = self.against = self.figure = self.note = ""

    def show_offer(self, place: int, offer: Offer, against: str) -> None:
        deed, value = offer.deed, offer.value
        self.key, self.against = str(place + 1) if place < KEYS else "", against
        self.figure, self.note = str(value.total) if value else "", tr("free action") if offer.free else ""
        self.setAccessibleName(render(deed.label))
        self.setText(menu_text(self.accessibleName()))
        self.setEnabled(offer.reason is None)
        lines = (
            joined((self.accessibleName(), against)),
            render(offer.reason) if offer.reason else "",
            render(RULES[deed.manoeuvre].about) if isinstance(deed, Steer) else "",
            tr("Against {total}: {terms}", total=value.total, terms=working(value, "  ")) if value else "",
            tr("This does not use up the turn's action.") if offer.free else "",
        )
        set_tip(self, joined(lines, "\n"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, live = self.rect(), self.isEnabled()
        lit, colour = live and self.underMouse(), theme.TEXT if live else theme.QUIET
        with QPainter(self) as painter:
            fill = theme.LINES if lit else theme.CARD if live else theme.PANEL
            plate(painter, box, fill, theme.PSI if lit or self.hasFocus() else theme.LINES)
            write(painter, QRect(4, 0, 18, box.height()), self.key, theme.QUIET, theme.font(11), CENTRE)
            room = box.adjusted(26, 0, -10, 0)
            used = write(painter, room, self.figure, colour, theme.font(14, bold=True), RIGHT)
            room.adjust(0, 0, -used - 8 * bool(used), 0)
            used = write(painter, room, self.note, theme.GREEN if live else colour, theme.font(11), RIGHT)
            room.adjust(0, 0, -used - 4, 0)
            used = write(painter, room, self.accessibleName(), colour, theme.font(13))
            write(painter, room.adjusted(used + 8, 0, 0, 0), self.against, theme.QUIET, theme.font(12))


class ActionRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.button = ActionButton()
        self.details = icon_button("down", tr("Announce more"), lambda: None)
        self.details.setCheckable(True)
        self.details.setFixedSize(_DETAILS, _HEIGHT)
        self.details.setIconSize(self.details.iconSize() / 1.6)
        self.details.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = self.details.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.details.setSizePolicy(policy)
        self.lines = column(row(self.button, self.details, spacing=3), spacing=2)
        self.setLayout(self.lines)


class ActionList(QWidget):
    """The rows are kept and filled anew, since a turn passes with every other click."""

    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
        self._battles = battles
        self._rows: list[ActionRow] = []
        self._plain: list[Offer] = []
        self.deeds: list[Deed] = []
        self.announcement: Announcement | None = None
        self._announced: tuple[Battle, Deed] | None = None
        self._actor = ""
        self._available = column(spacing=3)
        self._not_now, self.reasons = heading(tr("Not now")), Label(role="fine", wrap=True)
        self.reasons.setTextFormat(Qt.TextFormat.RichText)
        self.area = scrolling(column(self._available, 6, self._not_now, self.reasons, STRETCH, spacing=3))
        self.area.setMinimumHeight(2 * _HEIGHT)
        self.setLayout(column(self.area))

    def refresh(self, battle: Battle, actor: Actor, target: str | None) -> None:
        campaign = self._battles.model.campaign
        found = offers(campaign.rules, battle, actor, target)
        stations = [offer for offer in found if isinstance(offer.deed, ChangeStation)]
        found = [offer for offer in found if offer not in stations[1:]]
        self._plain = [
            offer._replace(deed=as_usual(campaign, actor, offer.deed)) for offer in found if not offer.reason
        ]
        self._show_available(battle, actor)
        self._show_reasons([offer for offer in found if offer.reason])
        if actor.id != self._actor:
            self._actor = actor.id
            self.area.verticalScrollBar().setValue(0)

    @property
    def buttons(self) -> list[ActionButton]:
        return [line.button for line in self._rows[: len(self.deeds)]]

    def take(self, place: int) -> None:
        if place < len(self.deeds) and self._battles.can_act:
            self._battles.give(self.deeds[place])

    def _show_available(self, battle: Battle, actor: Actor) -> None:
        opened = self._opened(battle)
        if opened is None or (self.announcement and self.announcement.parent() is not self._rows[opened]):
            self._close_announcement()
        while len(self._rows) < len(self._plain):
            self._add_row()
        self.deeds = []
        for place, (line, offer) in enumerate(zip(self._rows, self._plain, strict=False)):
            announcement = self.announcement if place == opened else None
            line.details.setVisible(has_details(battle, actor, offer.deed))
            line.details.setChecked(announcement is not None)
            shown = self._as_announced(battle, actor, offer, announcement) if announcement else offer
            line.button.show_offer(place, shown, _object_of(battle, shown.deed))
            self.deeds.append(shown.deed)
        for place, line in enumerate(self._rows):
            line.setVisible(place < len(self._plain))

    def _as_announced(self, battle: Battle, actor: Actor, offer: Offer, announcement: Announcement) -> Offer:
        rules, deed = self._battles.model.campaign.rules, announcement.applied_to(offer.deed)
        reason = deed.objection(rules, battle)
        return offer._replace(
            deed=deed, reason=reason, value=None if reason else deed.value(rules, battle, actor)
        )

    def _opened(self, battle: Battle) -> int | None:
        """The row of the announcement, which lapses when the fight moves on."""
        if self._announced is None or self._announced[0] is not battle:
            return None
        deeds = [_whatever_the_target(offer.deed) for offer in self._plain]
        return deeds.index(self._announced[1]) if self._announced[1] in deeds else None

    def _show_reasons(self, barred: Sequence[Offer]) -> None:
        by_reason: dict[str, dict[str, None]] = {}
        for offer in barred:
            assert offer.reason is not None
            by_reason.setdefault(render(offer.reason), {})[render(offer.deed.label)] = None
        self.reasons.say(
            "".join(
                _REASON.format(colour=theme.TEXT, names=escape(", ".join(names)), reason=escape(reason))
                for reason, names in by_reason.items()
            )
        )
        self._not_now.setVisible(bool(barred))

    def _add_row(self) -> None:
        place, line = len(self._rows), ActionRow()
        line.button.clicked.connect(lambda: self.take(place))
        line.details.clicked.connect(lambda: self._toggle_announcement(place))
        self._available.addWidget(line)
        QWidget.setTabOrder(self._rows[-1].details if self._rows else self.area, line.button)
        QWidget.setTabOrder(line.button, line.details)
        self._rows.append(line)

    def _toggle_announcement(self, place: int) -> None:
        battle, actor, line = self._battles.battle, self._battles.actor, self._rows[place]
        if battle is None or actor is None:
            return
        self._close_announcement()
        if line.details.isChecked():
            deed = self._plain[place].deed
            self._announced = battle, _whatever_the_target(deed)
            self.announcement = Announcement(self._battles.model.campaign, battle, actor, deed)
            self.announcement.changed.connect(lambda: self._show_available(battle, actor))
            line.lines.addWidget(self.announcement)
            for first, second in pairwise([line.details, *self.announcement.controls]):
                QWidget.setTabOrder(first, second)
            # Once the layout has made room for it.
            QTimer.singleShot(20, line, lambda: self.area.ensureWidgetVisible(line, 0, 0))
        self._show_available(battle, actor)

    def _close_announcement(self) -> None:
        if self.announcement is not None:
            self.announcement.hide()
            self.announcement.deleteLater()
        self.announcement = self._announced = None
