"""The notices, as bars under the strip."""

from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from fernstern.language import render, tr
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.labels import Label, menu_text, set_role
from fernstern.views.kit.widgets.layouts import column, row


class _Banner(QFrame):
    def __init__(self, notices: Notices, subject: str) -> None:
        super().__init__()
        set_role(self, "prompt")
        self._notices, self._subject = notices, subject
        self._title, self._details = Label(role="title", wrap=True), Label(role="warning", wrap=True)
        self._remedy = button("", self._apply_remedy, "primary")
        self._alternative = button("", self._apply_alternative)
        self._dismiss = icon_button("close", tr("Dismiss"), partial(notices.withdraw, subject))
        texts = column(self._title, self._details, spacing=2)
        line = row(texts, self._remedy, self._alternative, self._dismiss, spacing=12, margins=(14, 4, 10, 4))
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_notice(self, notice: Notice) -> None:
        self._title.setText(render(notice.title))
        self.setAccessibleName(self._title.text())
        self._details.say(" ".join(map(render, notice.details)))
        _offer(self._remedy, notice.remedy)
        _offer(self._alternative, notice.alternative)
        self._dismiss.setVisible(not notice.lasting)

    def _apply_remedy(self) -> None:
        if remedy := self._notices.posted[self._subject].remedy:
            remedy.apply()

    def _apply_alternative(self) -> None:
        if remedy := self._notices.posted[self._subject].alternative:
            remedy.apply()


def _offer(on: QPushButton, remedy: Remedy | None) -> None:
    on.setText(menu_text(render(remedy.label)) if remedy else "")
    on.setVisible(remedy is not None)


class Banners(QWidget):
    def __init__(self, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent)
        self._notices = notices
        bars = column(spacing=6, margins=8)
        self.setLayout(bars)
        self._bars = KeyedList[str, _Banner](
            bars, partial(_Banner, notices), lambda bar, subject: bar.show_notice(notices.posted[subject])
        )
        follow(self, self._refresh, notices.changed, always=True)

    def _refresh(self) -> None:
        self._bars.show(list(self._notices.posted))
        self.setVisible(bool(self._notices.posted))
