"""The models and settings that all views share. They outlive the window, which a new language rebuilds."""

from typing import NamedTuple

from fernstern.models.campaign import CampaignModel
from fernstern.models.files.campaigns import Files
from fernstern.models.notices import Notices
from fernstern.models.settings import Settings
from fernstern.models.table.model import TableModel
from fernstern.views.table.screen import TableScreen
from fernstern.views.table.window import TablePlacement


class AppContext(NamedTuple):
    model: CampaignModel
    table: TableModel
    placement: TablePlacement
    settings: Settings
    files: Files
    notices: Notices


def feed(screen: TableScreen, table: TableModel) -> None:
    """Connects a table screen to the model. These signals are all that ever reaches it."""
    table.shown.connect(screen.show_view)
    table.framed.connect(screen.show_part)
    table.pinged.connect(screen.ping)
    table.cued.connect(screen.play)
    table.skipped.connect(screen.journey.skip)
    table.moved.connect(screen.set_motion)
    screen.set_motion(table.motion)
    screen.show_view(table.view)
    screen.show_part(table.part)
