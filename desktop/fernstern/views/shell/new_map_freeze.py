"""Freezes the table before it shows a map that has just come in, so that the GM can hide things first."""

from functools import partial

from PySide6.QtCore import QObject

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import learn_of_sites
from fernstern.campaign.players.view import stage
from fernstern.campaign.state import Campaign
from fernstern.models.notices import Notice, Remedy
from fernstern.models.table.model import TableMode
from fernstern.rules.messages import msg
from fernstern.views.context import AppContext

_SUBJECT = "new map"


class NewMapFreeze(QObject):
    def __init__(self, context: AppContext, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        context.model.brought_in.connect(self._freeze)
        context.table.changed.connect(self._withdraw)

    def _freeze(self, before: Campaign) -> None:
        table, after = self._context.table, self._context.model.campaign
        if table.mode is not TableMode.LIVE or not self._context.placement.is_open:
            return
        shown = table.view.scene.chart.key if table.view else GALAXY
        # A table that follows the GM's view turns to any map that the GM opens next.
        followed = after.atlas.system_maps if table.following else ()
        if not any(learn_of_sites(before, after, key) for key in {GALAXY, stage(after), shown, *followed}):
            return
        table.set_mode(TableMode.FREEZE)
        notice = Notice(
            msg("The table is frozen: the players have not seen the new map."),
            (msg("Right-click what they should not know, and hide it."),),
            Remedy(msg("Go live ({key})", key="F5"), partial(table.set_mode, TableMode.LIVE)),
        )
        self._context.notices.post(_SUBJECT, notice)

    def _withdraw(self) -> None:
        if self._context.table.mode is not TableMode.FREEZE:
            self._context.notices.withdraw(_SUBJECT)
