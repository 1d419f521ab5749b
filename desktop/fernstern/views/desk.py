"""What outlives the GM's window, which is built anew when the language changes."""

from attrs import frozen

from fernstern.models.campaign import CampaignModel
from fernstern.models.settings import Settings
from fernstern.models.table import TableModel
from fernstern.views.table.window import TablePlacement


@frozen
class Desk:
    model: CampaignModel
    table: TableModel
    placement: TablePlacement
    settings: Settings
