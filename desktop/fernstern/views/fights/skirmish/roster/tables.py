"""The Rules tab of a campaign under a further rule system: the tables and options of all its encounters."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.roster.members import PutTables
from fernstern.campaign.parts.rule_systems import SYSTEMS, mechanics_of
from fernstern.campaign.roster import roster_of, roster_under
from fernstern.language import current_language, render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.skirmish.roster import Roster
from fernstern.storage.fights.armoury import armoury
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import WHOLE
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling

_WIDTH = 560


class TablesPage(QWidget):
    def __init__(self, model: CampaignModel, rules: str) -> None:
        super().__init__()
        usual = armoury(rules, current_language()).scene
        form = Form.of_campaign(model, lambda: "tables", lambda: roster_of(model.campaign).scene, PutTables)
        reset = button(tr("Back to the usual ones"), lambda: model.run(PutTables(usual)), "small")
        card = framed(
            column(
                row(Label(render(SYSTEMS[rules].name), "title"), STRETCH, reset),
                Label(tr("Tables and options hold for the whole campaign."), "quiet", wrap=True),
                form.bind(FormEditor(in_play=False, wanted=lambda note: not note.staging), WHOLE),
                Label(render(mechanics_of(rules).credit), "fine", wrap=True),
                spacing=10,
                margins=16,
            ),
            "card",
        )
        card.setFixedWidth(_WIDTH)
        self.setLayout(column(scrolling(column(row(STRETCH, card, STRETCH), STRETCH, margins=16))))

        def show(roster: Roster) -> None:
            form.refresh()
            reset.setEnabled(roster.scene != usual)

        follow_value(self, lambda: roster_under(model.campaign, rules), show, model.changed)
