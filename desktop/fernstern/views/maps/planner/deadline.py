"""The deadline that the party is flying against, and the chance of meeting it."""

from fractions import Fraction

from PySide6.QtWidgets import QFrame

from fernstern.campaign.travel.convoys import is_jumping
from fernstern.campaign.travel.quotes.in_time import Race, TimelyPlan
from fernstern.language import tr
from fernstern.language.quotes import in_time, quote_title
from fernstern.models.maps.planning import PlanningModel
from fernstern.models.maps.quotes import QuoteModel
from fernstern.rules.maps.places import name_of
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, row


def chance_role(chance: Fraction) -> str:
    return "good" if chance == 1 else "warning" if chance else "bad"


class DeadlineRow(QFrame):
    """It takes no room while there is no deadline to fly to."""

    def __init__(self, planning: PlanningModel, quotes: QuoteModel) -> None:
        super().__init__()
        self._planning, self._quotes = planning, quotes
        self.text, self.outcome = ElidedLabel(), Label(wrap=True)
        self.plan_button = button(tr("Plan in time"), quotes.plan_in_time, "link")
        set_tip(
            self.plan_button, tr("Finds the cheapest plan that is surely in time, or else the likeliest.")
        )
        line = row(self.text, self.plan_button)
        line.setStretch(0, 1)
        self.port_button = button(tr("To the port"), role="link")
        outcome = row(self.outcome, self.port_button)
        outcome.setStretch(0, 1)
        self.setLayout(column(line, outcome, spacing=2))

    def refresh(self) -> None:
        race, vessel = self._quotes.race, self._planning.vessel
        self.setVisible(race is not None)
        if race is None:
            return
        place = name_of(self._planning.map, race.target)
        self.text.setText(tr("{place} by {due:date}", place=place, due=race.deadline.due))
        set_tip(self.text, race.deadline.text)
        self.plan_button.setVisible(not (is_jumping(vessel) or vessel.position.arriving))
        self._show_outcome(race)

    def _show_outcome(self, race: Race) -> None:
        plans = self._quotes.best_plans
        plan = plans.get(race)
        set_role(self.outcome, chance_role(plan.outlook.in_time) if plan else "bad")
        self.port_button.setVisible(plan is not None and plan.way.refuels_first)
        if race not in plans:
            self.outcome.say("")
        else:
            self.outcome.say(self._words(plan) if plan else tr("The ship has no way of getting there."))

    def _words(self, plan: TimelyPlan) -> str:
        map_, chance = self._planning.map, plan.outlook.in_time
        way = quote_title(map_, plan.way)
        if chance == 1:
            return tr("Cheapest sure plan: {way}.", way=way)
        if chance:
            return tr("Likeliest plan, {chance}: {way}.", chance=in_time(chance), way=way)
        return tr("Nothing is in time. Least late: {way}.", way=way)
