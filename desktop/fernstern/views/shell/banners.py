"""The notices, as bars under the strip."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.language import render, tr
from fernstern.models.notices import Notice, Notices
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import clear, column, framed, row


class Banners(QWidget):
    def __init__(self, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent)
        self._notices, self._bars = notices, column(spacing=6, margins=8)
        self.setLayout(self._bars)
        notices.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        clear(self._bars)
        for subject, notice in self._notices.posted.items():
            self._bars.addWidget(self._bar(subject, notice))
        self.setVisible(bool(self._notices.posted))

    def _bar(self, subject: str, notice: Notice) -> QFrame:
        title = Label(render(notice.title), "title", wrap=True)
        details = Label(" ".join(map(render, notice.details)), "warning", wrap=True)
        if not notice.details:
            details.hide()
        line = row(spacing=12, margins=(14, 8, 10, 8))
        line.addLayout(column(title, details, spacing=2), stretch=1)
        if notice.remedy:
            line.addWidget(button(render(notice.remedy.label), notice.remedy.apply, "primary"))
        if not notice.lasting:
            line.addWidget(icon_button("close", tr("Dismiss"), partial(self._notices.withdraw, subject)))
        bar = framed(line, "prompt")
        bar.setAccessibleName(title.text())
        return bar
