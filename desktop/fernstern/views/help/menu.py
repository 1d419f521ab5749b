"""The Help menu, and the welcome notice that points to it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from fernstern.language import tr
from fernstern.models.files.recent import recent_campaigns
from fernstern.models.notices import Notice, Remedy
from fernstern.rules.messages import msg
from fernstern.views.context import AppContext
from fernstern.views.help.topics import Page
from fernstern.views.kit.widgets.buttons import action

if TYPE_CHECKING:
    from fernstern.views.help.about import AboutBox
    from fernstern.views.help.window import HelpWindow

_KEY = "F1"
_WELCOME = "welcome"
_GUIDED = "sample/guided"


def welcome(context: AppContext) -> None:
    """Only until a campaign has been open, so it must come before the first one begins."""
    if not recent_campaigns(context.settings):
        hint = msg("New here? {key} shows the first steps, the keys and the rules.", key=_KEY)
        sample = Remedy(msg("Open the sample campaign"), lambda: _open_sample(context))
        context.notices.post(_WELCOME, Notice(hint, (), sample))


def _open_sample(context: AppContext) -> None:
    from fernstern.views.help.sample_picture import sample_picture

    context.notices.withdraw(_WELCOME)
    if context.files.open_sample(sample_picture()):
        context.settings.set(_GUIDED, str(context.files.path))
        guide_on(context)


def guide_on(context: AppContext) -> None:
    """Puts up the sample's guide, if it has not ended for the open campaign."""
    if context.settings.get(_GUIDED, "") == str(context.files.path):
        from fernstern.views.help.guide import Guide

        Guide(context.model, context.notices).ended.connect(lambda: context.settings.set(_GUIDED, ""))


class HelpMenu(QMenu):
    def __init__(self, context: AppContext, bar: QMenuBar) -> None:
        super().__init__(tr("&Help"), bar)
        self._context, self._bar = context, bar
        self.sample = action(self, tr("Open the sample campaign"), lambda: _open_sample(context))
        about = action(self, tr("About Fernstern"), lambda: _bring_up(self.about))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        self.addAction(action(self, tr("Help"), self._show, _KEY))
        self.addAction(action(self, tr("Keys and mouse"), lambda: self._show(Page.KEYS)))
        self.addAction(action(self, tr("Rules in brief"), lambda: self._show(Page.RULES)))
        self.addSeparator()
        self.addAction(self.sample)
        self.addSeparator()
        self.addAction(about)

    @cached_property
    def help(self) -> "HelpWindow":
        from fernstern.views.help.window import HelpWindow

        return HelpWindow(self._context.model, self._bar, self.sample)

    @cached_property
    def about(self) -> "AboutBox":
        from fernstern.views.help.about import AboutBox

        return AboutBox(self._bar.window())

    def _show(self, page: Page | None = None) -> None:
        self._context.notices.withdraw(_WELCOME)
        if page is not None:
            self.help.turn_to(page)
        _bring_up(self.help)
        self.help.search.setFocus()
        self.help.search.selectAll()


def _bring_up(window: QWidget) -> None:
    window.show()
    window.raise_()
    window.activateWindow()
