"""The progress of a job, and the button that cancels it."""

from PySide6.QtWidgets import QWidget

from fernstern.language import tr
from fernstern.models.kit.job import Job
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.gauge import Gauge
from fernstern.views.kit.widgets.layouts import row


class JobBar(QWidget):
    """A progress bar with Cancel. Keeps its room while it is out of sight, so nothing jumps."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.gauge = Gauge(tr("Progress"))
        line = row(self.gauge, button(tr("Stop"), job.cancel, "link"))
        line.setStretch(0, 1)
        self.setLayout(line)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()
        job.progressed.connect(self.gauge.show_level)
        job.running_changed.connect(self.setVisible)
