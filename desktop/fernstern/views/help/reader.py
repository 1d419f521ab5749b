"""Shows topics as two columns of text."""

from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextBrowser

from fernstern.views.help.topics import Definition, Topic
from fernstern.views.kit import theme


class Reader(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.setOpenLinks(False)
        self.document().setDocumentMargin(14)

    def show_topics(self, topics: Iterable[Topic]) -> None:
        rows = "".join(_title(title) + "".join(map(_row, entries)) for title, entries in topics)
        self.setHtml(f"<table width='100%' cellspacing='0' cellpadding='5'>{rows}</table>")

    def show_markdown(self, text: str) -> None:
        """Qt leaves no room between its paragraphs."""
        self.setMarkdown(text)
        block = self.document().begin()
        while block.isValid():
            cursor, look = QTextCursor(block), block.blockFormat()
            if not cursor.currentTable():
                look.setTopMargin(16 if look.headingLevel() else 6)
                look.setBottomMargin(6)
                cursor.setBlockFormat(look)
            block = block.next()


def _title(title: str) -> str:
    look = f"color:{theme.PSI}; font-size:16px; font-weight:600; padding-top:14px"
    return f"<tr><td colspan='2' style='{look}'>{escape(title)}</td></tr>"


def _row(entry: Definition) -> str:
    rule = f"border-top:1px solid {theme.LINES}"
    marks = f" <span style='color:{theme.AMBER}; font-size:11px'>{escape(entry.marks)}</span>"
    return (
        f"<tr><td width='30%' style='{rule}; font-weight:600'>{escape(entry.term)}</td>"
        f"<td width='70%' style='{rule}'>{escape(entry.text)}{marks if entry.marks else ''}</td></tr>"
    )
