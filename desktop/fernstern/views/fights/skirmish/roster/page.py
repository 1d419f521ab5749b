"""The roster on the left, and the sheet of the chosen one on the right."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.commands.roster.members import AddMember
from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.campaign.roster import roster_of, roster_under
from fernstern.language import current_language, formats, render, tr
from fernstern.language.roster import condition_of
from fernstern.models.campaign import CampaignModel
from fernstern.rules.fights.state import Fate
from fernstern.rules.skirmish.lasting import as_new
from fernstern.rules.skirmish.roster import Member, Role, Roster, look_of
from fernstern.rules.skirmish.upkeep import owed_by_the_party
from fernstern.storage.fights.armoury import armoury
from fernstern.views.fights.skirmish.roster.cards import (
    Chosen,
    LooksCard,
    NameCard,
    SheetCard,
)
from fernstern.views.fights.skirmish.roster.upkeep import UpkeepCard
from fernstern.views.fleet import roster as lists
from fernstern.views.fleet.cards import Sheet, figure
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.labels import Label, heading
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling

_LIST_WIDTH = 240


class RosterPage(QWidget):
    def __init__(self, model: CampaignModel, rules: str) -> None:
        super().__init__()
        self._model, self._mechanics = model, mechanics_of(rules)
        self._chosen = chosen = Chosen(model, self._mechanics)
        self._lists = {role: lists.Roster() for role in Role}
        titles = {
            Role.PARTY: tr("The party"),
            Role.OTHER: tr("Friends and foes"),
            Role.TEMPLATE: tr("Templates"),
        }
        side = column(margins=12)
        for role, title in titles.items():
            side.addLayout(row(heading(title), STRETCH, self._adder(role, title)))
            side.addWidget(self._lists[role])
            side.addSpacing(8)
            self._lists[role].chosen.connect(self._choose)
        side.addStretch(1)
        self.owed = figure()
        total = row(
            Label(render(self._mechanics.bill_words.title), "quiet", wrap=True), self.owed, margins=12
        )
        left = framed(column(scrolling(side), total, spacing=0), "tools")
        left.setFixedWidth(_LIST_WIDTH)

        self._name = NameCard(chosen, self._copy)
        cards = (
            self._name,
            UpkeepCard(chosen),
            SheetCard(chosen, tr("Damage and supplies"), lambda note: note.wear),
            SheetCard(chosen, tr("Values"), lambda note: not (note.wear or note.staging)),
            LooksCard(chosen),
        )
        self._sheet = Sheet(cards, of_two=(0, 1, 0, 1, 0), of_three=(0, 1, 1, 2, 0))
        self._nobody = Label(tr("The roster is empty. Add someone on the left."), "quiet")
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(row(left, self._sheet, self._nobody, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # What can be bought also depends on the purse, the place and whether a fight is on.
        self._follower = follow(self, self._refresh, model.changed)

    def _adder(self, role: Role, title: str) -> QWidget:
        adder = button(tr("New"), role="small")
        adder.setAccessibleName(tr("Add to {list}", list=title))
        menu = QMenu(adder)
        for name, sheet in armoury(self._mechanics.id, current_language()).templates.values():
            menu.addAction(
                action(menu, name, partial(self._add, Member(id="", name=name, role=role, sheet=sheet)))
            )
        adder.setMenu(menu)
        return adder

    def _add(self, member: Member) -> None:
        if self._model.run(AddMember(member)):
            self._choose(roster_of(self._model.campaign).members[-1].id)
            self._name.offer_to_name()

    def _copy(self, member: Member) -> None:
        self._add(evolve(member, sheet=as_new(member.sheet), fate=Fate.ACTIVE))

    def _choose(self, id_: str) -> None:
        # A field hands over what was typed when it loses the keyboard.
        self.setFocus()
        self._chosen.id = id_
        self._follower.request()

    def _refresh(self) -> None:
        if (roster := roster_under(self._model.campaign, self._mechanics.id)) is None:
            return
        member = roster.find(self._chosen.id) or next(iter(roster.members), None)
        self._chosen.id = member.id if member else ""
        for role, listing in self._lists.items():
            listed = [self._listed(roster, each) for each in roster.members if each.role is role]
            listing.show_all(listed, self._chosen.id)
        self.owed.setText(formats.money(owed_by_the_party(self._mechanics, roster)))
        if member:
            self._chosen.roster, self._chosen.member = roster, member
            self._sheet.refresh()
        self._sheet.setVisible(member is not None)
        self._nobody.setVisible(member is None)

    def _listed(self, roster: Roster, member: Member) -> lists.Listed:
        kind = render(look_of(self._mechanics, roster, member).kind)
        return lists.Listed(member.id, member.name, "", "", (kind, condition_of(roster, member)))
