"""The closing sheet: what becomes of each ship, and what is taken from it."""

from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QFrame, QPushButton

from fernstern.campaign.commands.fights.closing import CloseFight
from fernstern.campaign.parts.spoils import Goods, Keep, Keeping
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.fights.closing import Case, ClosingModel, everything_aboard
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import msg, pmsg
from fernstern.rules.starslayers.boards.conditions import fate_words
from fernstern.rules.starslayers.repairs.salvage import beam_collects
from fernstern.views.fights.play.system_views import ClosingSheet
from fernstern.views.fights.starslayers.looks import ShipIcon, side_colour
from fernstern.views.fleet.goods import GoodsFields
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, menu_text, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling

_KEEPS = {
    Keep.GONE: (pmsg("ship", "Gone"), msg("It is not kept on the maps.")),
    Keep.STAYS: (pmsg("ship", "Stays"), msg("It is on the maps, as the fight has left it.")),
    Keep.WRECK: (pmsg("ship", "Wreck"), msg("It drifts here with no structure left, and can be repaired.")),
    Keep.PRIZE: (pmsg("ship", "Prize"), msg("It is the party's from now on, with all its costs.")),
    Keep.RETURNS: (
        pmsg("ship", "Returns"),
        msg("A foe for another day: hidden on the maps, and able to fly."),
    ),
}
_ICON = 32


class _CaseCard(QFrame):
    def __init__(self, closing: ClosingModel, case: Case) -> None:
        super().__init__()
        set_role(self, "card")
        self._closing, self._case = closing, case
        self._form = form = Form(lambda: self._case.keeping, lambda new, _: self._choose(new))
        self._icon, self._name, self._fate = ShipIcon(_ICON), ElidedLabel(), Label(role="quiet")
        self._keeps = {keep: self._keep_button(keep) for keep in Keep}
        self._about = Label(role="fine", wrap=True)
        self._errand = Label(role="warning", wrap=True)
        self._goods = GoodsFields(Form(lambda: self._case.keeping.goods, lambda new, _: self._take(new)))
        self._all = button("", self._take_all_or_nothing, "link")
        self._prisoners = form.flag(tr("Its people are prisoners"), attribute("prisoners"))
        set_tip(self._prisoners, tr("Prisoners have no turn in a fight. Survivors travel as passengers."))
        self._tow = form.flag(tr("Take it in tow"), attribute("towed"))
        self._note = Label(role="fine", wrap=True)
        self._spoils = framed(
            column(
                row(heading(tr("Take aboard")), STRETCH, self._all),
                self._goods,
                self._prisoners,
                self._tow,
                self._note,
                spacing=4,
                margins=(0, 4, 0, 0),
            )
        )
        head = row(self._icon, self._name, self._fate)
        head.setStretchFactor(self._name, 1)
        keeps = row(*self._keeps.values(), spacing=2)
        self.setLayout(column(head, keeps, self._about, self._errand, self._spoils, spacing=4, margins=8))

    def _keep_button(self, keep: Keep) -> QPushButton:
        name, about = map(render, _KEEPS[keep])
        option = button(name, partial(self._keep, keep), "switch")
        option.setCheckable(True)
        set_tip(option, about)
        return option

    def _choose(self, keeping: Keeping) -> None:
        self._case = self._case._replace(keeping=keeping)
        self._closing.choose(self._case.unit, keeping)

    def _keep(self, keep: Keep) -> None:
        self._choose(evolve(self._case.keeping, keep=keep))

    def _take(self, goods: Goods) -> None:
        self._choose(evolve(self._case.keeping, goods=goods))

    def _take_all_or_nothing(self) -> None:
        most = everything_aboard(self._case.spoils, self._case.taker)
        self._take(Goods() if self._case.keeping.goods == most else most)

    def show_case(self, case: Case) -> None:
        self._case, unit, keeping = case, case.unit, case.keeping
        self.setAccessibleName(unit.name)
        self._icon.show_unit(unit, side_colour(case.side))
        self._name.setText(unit.name)
        self._fate.setText(render(fate_words(unit)))
        for keep, option in self._keeps.items():
            option.setVisible(keep in case.keeps and len(case.keeps) > 1)
            option.setChecked(keep is keeping.keep)
        self._about.setText(self._consequence())
        self._errand.say(tr("Its errand goes on: {errand}", errand=case.errand) if case.errand else "")
        self._show_spoils()
        self._form.refresh()

    def _consequence(self) -> str:
        case, keep = self._case, self._case.keeping.keep
        if case.bound_for and keep is Keep.RETURNS:
            return tr("It is on its way to {place}, hidden from the players.", place=case.bound_for)
        if case.bound_for and keep is not Keep.GONE:
            return tr("It is on its way to {place}.", place=case.bound_for)
        if keep is Keep.GONE and case.unit.fate is Fate.DESTROYED:
            return tr("It has exploded, and is beyond repair.")
        return render(_KEEPS[keep][1])

    def _show_spoils(self) -> None:
        case, taker = self._case, self._case.taker
        spoils, keeping = case.spoils, case.keeping
        self._spoils.setVisible(spoils is not None)
        if spoils is None or taker is None:
            return
        most = everything_aboard(spoils, taker)
        self._goods.offer(spoils, taker)
        self._goods.fuel_row.setVisible(spoils.fuel > 0)
        self._all.setText(tr("Nothing") if keeping.goods == most else tr("Everything"))
        self._all.setVisible(most != Goods())
        self._prisoners.setVisible(
            bool(keeping.goods.crew) or (keeping.keep is Keep.PRIZE and bool(most.crew))
        )
        kept, beamed = keeping.keep not in (Keep.GONE, Keep.RETURNS), beam_collects(taker.ship, spoils.ship)
        self._tow.setText(
            menu_text(tr("Collect it with the tractor beam") if beamed else tr("Take it in tow"))
        )
        self._tow.setVisible(kept)
        self._tow.setEnabled(case.towable)
        if spoils.ship.exploded and case.unit.ship.outfit.cargo.lots and not taker.ship.outfit.tractor_beam:
            self._note.say(tr("Flotsam takes a tractor beam."))
        elif kept and case.why_no_tow:
            self._note.say(render(case.why_no_tow))
        else:
            self._note.say(tr("Towing is our house rule.") if keeping.towed and not beamed else "")


class StarslayersClosing(ClosingSheet):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._closing = closing = ClosingModel(model)
        self._taker: ChoiceField[str] = ChoiceField(tr("The spoils go to"))
        self._taker.activated.connect(lambda: closing.choose_taker(self._taker.choice))
        self._takers = framed(row(Label(self._taker.accessibleName(), "quiet"), self._taker))
        cards = column()
        self.cards = KeyedList[Case, _CaseCard](
            cards, partial(_CaseCard, closing), _CaseCard.show_case, key=lambda case: case.unit.id
        )
        self._note = Label(role="fine", wrap=True)
        body = scrolling(column(self._takers, cards, self._note, STRETCH, margins=(12, 4, 12, 8)))
        self.end = button(tr("End the fight"), lambda: model.run(self.command()), "primary")
        self.foot = framed(row(STRETCH, self.end, margins=(12, 6, 12, 8)))
        self.setLayout(column(body, self.foot, spacing=0))
        follow(self, self._refresh, model.changed)

    def command(self) -> CloseFight:
        return self._closing.command()

    def has_spoils(self) -> bool:
        beaten = (Fate.DISABLED, Fate.SURRENDERED)
        return any(case.spoils and case.unit.fate in beaten for case in self._closing.cases)

    def _refresh(self) -> None:
        closing = self._closing
        takers, taker, fight = closing.takers, closing.taker, closing.model.campaign.fight
        self._takers.setVisible(any(each.id != closing.model.campaign.party for each in takers))
        self._taker.offer({vessel.id: vessel.name for vessel in takers})
        if taker is not None:
            self._taker.show_value(taker.id)
        self.cards.show(cases := closing.cases)
        ours = tr("The book has no rules for spoils. Ours are on the Rules tab.")
        spoils = any(case.spoils for case in cases)
        self._note.say(ours if spoils else "" if cases else tr("There is nothing to keep."))
        # A fight that is decided has this button in its bar.
        self.foot.setVisible(fight is not None and not fight.state.decided)
