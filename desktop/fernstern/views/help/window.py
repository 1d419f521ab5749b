"""The help window. It stays open beside the game."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDialog, QMenuBar, QTabBar

from fernstern.campaign.state import Campaign
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.help.first_steps import first_steps
from fernstern.views.help.keys import key_topics
from fernstern.views.help.reader import Reader
from fernstern.views.help.starslayers import rule_topics
from fernstern.views.help.topics import Page, Topic, matching
from fernstern.views.kit.following import follow
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.kit.widgets.search import SearchField

_SIZE = QSize(820, 640)
_SCROLL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def _rules_of(campaign: Campaign) -> object:
    return campaign.roster or campaign.rules


def _pages_for(campaign: Campaign) -> dict[Page, list[Topic]]:
    if campaign.roster is None:
        return {Page.STEPS: first_steps(with_a_roster=False), Page.RULES: rule_topics(campaign.rules)}
    from fernstern.views.help.further_rules import further_topics

    return {Page.STEPS: first_steps(with_a_roster=True), Page.RULES: further_topics(campaign)}


class HelpWindow(QDialog):
    def __init__(self, model: CampaignModel, menus: QMenuBar, open_sample: QAction) -> None:
        super().__init__(menus.window())
        self.setWindowTitle(tr("Help"))
        self.resize(_SIZE.boundedTo(menus.window().size() * 0.9))
        lend_table_keys(self)
        self._model, self._rules = model, _rules_of(model.campaign)
        self._pages = {Page.KEYS: key_topics(menus), **_pages_for(model.campaign)}
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        for title in (tr("First steps"), tr("Keys and mouse"), tr("Rules in brief")):
            self.tabs.addTab(title)
        self.search, self.reader = SearchField(tr("Search the help"), self), Reader(tr("Help"))
        self._status = Label(role="quiet", wrap=True)
        self._sample = button(open_sample.text(), open_sample.trigger)
        close = button(tr("Close"), self.close)
        for each in (self._sample, close):
            each.setAutoDefault(False)
        foot = row(self._status, self._sample, close, margins=(18, 10, 14, 10))
        foot.setStretchFactor(self._status, 1)
        top = row(self.tabs, STRETCH, self.search, margins=(8, 0, 14, 0))
        self.setLayout(column(top, self.reader, foot, spacing=0))

        self.tabs.tabBarClicked.connect(self.search.clear)
        self.tabs.currentChanged.connect(self.turn_to)
        self.search.textChanged.connect(self._refresh)
        self._refresh()
        follow(self, self._follow_the_rules, model.changed)

    def turn_to(self, page: int) -> None:
        self.search.clear()
        self.tabs.setCurrentIndex(page)
        self._refresh()

    def _refresh(self) -> None:
        page = Page(self.tabs.currentIndex())
        topics, status = self._pages[page], ""
        if query := self.search.text().strip():
            in_order = sorted(Page, key=lambda each: each is not page)
            topics = matching((topic for each in in_order for topic in self._pages[each]), query)
            status = tr("Found on all three pages.") if topics else tr("The help has nothing on this.")
        elif page is Page.RULES:
            status = tr("A reminder, with this campaign's figures. It does not replace the book.")
        self.reader.show_topics(topics)
        self._status.setText(status)
        self._sample.setVisible(page is Page.STEPS and not query)

    def _follow_the_rules(self) -> None:
        if (rules := _rules_of(self._model.campaign)) is not self._rules:
            self._rules = rules
            self._pages |= _pages_for(self._model.campaign)
            bar = self.reader.verticalScrollBar()
            place = bar.value()
            self._refresh()
            bar.setValue(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The keyboard stays in the search field.
        if event.key() in _SCROLL_KEYS:
            self.reader.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
