"""The logbook: filters on top, the lines, and below them the composer and the charts."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from fernstern.campaign.logbook.accounts import Flow
from fernstern.campaign.parts.log import Topic
from fernstern.language import formats, ntr, render, tr
from fernstern.language.logbook import TOPIC_NAMES
from fernstern.models.campaign import CampaignModel
from fernstern.models.logbook import Filter, LogbookModel
from fernstern.rules.common.units import TE
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.widgets.buttons import button, tool_button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.kit.widgets.search import SearchField
from fernstern.views.logbook.composer import Composer
from fernstern.views.logbook.export import ExportMenu
from fernstern.views.logbook.table import LogTable
from fernstern.views.logbook.trend import Trend

_BAND_HEIGHT, _COMPOSER_WIDTH, _LEAST_WIDTH_FOR_CHARTS = 204, 440, 900
_LEAST_HEIGHT_FOR_CHARTS = 440
_CHART_LAG = 60


class LogbookPage(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model, self.log = model, LogbookModel(model, self)
        self.search = SearchField(tr("Search the logbook"), self)
        topics = {None: tr("All topics")} | {topic: render(name) for topic, name in TOPIC_NAMES.items()}
        self.topic: ChoiceField[Topic | None] = ChoiceField(tr("Topic"), topics)
        self.ship: ChoiceField[str | None] = ChoiceField(tr("Ship"), {None: tr("All ships")})
        self.players = QCheckBox(tr("Players' version"))
        export, self.export_menu = button(tr("Export"), role="menu"), ExportMenu(model, self)
        export.setMenu(self.export_menu)
        for choice in (self.topic, self.ship):
            choice.setMinimumContentsLength(9)
        filters = row(self.search, self.topic, self.ship, 4, self.players, STRETCH, export)

        self.table, self.summary = LogTable(model, self.log), ElidedLabel(role="quiet")
        # It gives way to banners in a low window.
        self.table.setMinimumHeight(48)
        footer = row(self.summary, *map(tool_button, self.table.actions()), spacing=4)
        footer.setStretch(0, 1)
        self.composer = Composer(model)
        self.composer.setFixedWidth(_COMPOSER_WIDTH)
        self.fuel = Trend(tr("Fuel"), formats.fuel, TE, theme.PSI)
        self.credits = Trend(tr("Credits"), formats.money, 1, theme.AMBER)
        band = row(self.composer, spacing=12)
        for trend in (self.fuel, self.credits):
            band.addWidget(trend, 1)
        band.addStretch()
        self._band = below = framed(band)
        self.setLayout(column(filters, 4, self.table, footer, below, spacing=6, margins=(16, 12, 16, 14)))
        below.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.composer.text)

        for signal in (
            self.search.textChanged,
            self.topic.activated,
            self.ship.activated,
            self.players.toggled,
        ):
            signal.connect(self._filter)
        self.export_menu.exported.connect(self._confirm_export)
        self.composer.entered.connect(self.table.show_newest)
        self.log.refreshed.connect(self._summarise)
        listen(self, model.replaced, self._filter)
        # The lines come first: the charts are slow to import, and need not follow every key.
        self._charts = follow(self, self._draw_charts, lag=_CHART_LAG)
        follow(self, self.log.refresh, model.changed)

    @property
    def _charted_ship(self) -> str:
        return self.ship.choice or self._model.campaign.party

    def _filter(self) -> None:
        wanted = Filter(self.players.isChecked(), self.topic.choice, self.ship.choice, self.search.text())
        self.log.set_filter(wanted)

    def _summarise(self) -> None:
        log = self.log
        self.ship.offer({None: tr("All ships")} | {id_: log.cells.ship(id_) for id_ in log.ships})
        self.ship.setVisible(len(log.ships) > 1)
        if self.ship.choice != log.filter.ship:
            self._filter()
            return
        entries, ship = [line.entry for line in log.rows], self._charted_ship
        self.summary.setText(
            ntr(
                "{shown:number} of {count:number} line, {time:duration} in all",
                "{shown:number} of {count:number} lines, {time:duration} in all",
                len(log.lines),
                shown=len(entries),
                time=sum(entry.seconds for entry in entries),
            )
        )
        self.fuel.title.setText(tr("Fuel of {ship}", ship=log.cells.ship(ship)).upper())
        self.fuel.show_totals(Flow.of(entry.fuel for entry in entries if entry.vessel == ship))
        self.credits.show_totals(Flow.of(entry.credits for entry in entries))
        self._charts.request()

    def _draw_charts(self) -> None:
        entries, ship = [line.entry for line in self.log.lines], self._charted_ship
        now = self._model.campaign.clock
        self.fuel.show_changes([(e.clock, e.fuel) for e in entries if e.fuel and e.vessel == ship], now)
        self.credits.show_changes([(e.clock, e.credits) for e in entries if e.credits], now)

    def _confirm_export(self, path: str) -> None:
        self.summary.setText(tr("Exported to {file}", file=path))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low page, the charts and the composer's spare room go to the lines."""
        low = self.height() < _LEAST_HEIGHT_FOR_CHARTS
        self._band.setMinimumHeight(0 if low else _BAND_HEIGHT)
        self.composer.set_compact(low)
        wide = not low and self.width() >= _LEAST_WIDTH_FOR_CHARTS
        self.fuel.setVisible(wide and self._model.campaign.roster is None)
        self.credits.setVisible(wide)
