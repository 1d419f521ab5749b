"""A dialog with a large preview, the fields that change it, and a job that makes it."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from fernstern.models.kit.job import Job
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.job_bar import JobBar
from fernstern.views.kit.widgets.labels import Label, heading
from fernstern.views.kit.widgets.layouts import STRETCH, Item, column, framed, row, scrolling, size_within


def under_heading(field: QWidget) -> QWidget:
    return framed(column(heading(field.accessibleName()), field, spacing=4))


class PreviewDialog(QDialog):
    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        size_within(self, window, 1120, 660)
        lend_table_keys(self)
        self.job = Job(self)
        self.problem = Label(role="bad", wrap=True)
        self.finished.connect(self.job.cancel)

    def lay_out(self, preview: QWidget, fields: Iterable[Item], *buttons: QPushButton) -> None:
        form = scrolling(column(*fields, STRETCH, spacing=12, margins=(16, 16, 16, 0)))
        foot = column(self.problem, JobBar(self.job), row(*buttons), spacing=12, margins=(16, 0, 16, 16))
        side = framed(column(form, foot))
        side.setFixedWidth(320)
        both = row(preview, side, spacing=0)
        both.setStretch(0, 1)
        self.setLayout(both)
        # Enter completes a number, and must not confirm the dialog as well.
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
