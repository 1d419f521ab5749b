"""The logbook as a PDF, to print."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter, QTextDocument

from fernstern.campaign.state import Campaign
from fernstern.language.log_export import as_sheet, title
from fernstern.language.logbook import Column
from fernstern.views.kit import theme

_DPI = 96


def as_pdf(campaign: Campaign, *, players: bool) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title(players=players))
    writer.setCreator("Fernstern")
    writer.setResolution(_DPI)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setPageMargins(QMarginsF())
    # To a document without a page size of its own, Qt gives margins and page numbers.
    document = QTextDocument()
    document.setDefaultFont(theme.font(12))
    document.setHtml(_html(campaign, players))
    document.print_(writer)
    return bytes(buffer.data().data())


def _html(campaign: Campaign, players: bool) -> str:
    columns, rows, totals = as_sheet(campaign, players=players)

    def line(cells: Sequence[str], tag: str, shade: str) -> str:
        tagged = (
            f"<{tag} {_style(column)}>{escape(cell)}</{tag}>"
            for column, cell in zip(columns, cells, strict=True)
        )
        return f'<tr bgcolor="{shade}">{"".join(tagged)}</tr>'

    head = line([column.title for column in columns], "th", "#dde2ec")
    body = "".join(line(row, "td", "#f2f4f8" if place % 2 else "white") for place, row in enumerate(rows))
    return (
        f"<h1>{escape(title(players=players))}</h1>"
        f'<table width="100%" style="margin-top: 10px" cellspacing="0" cellpadding="5">'
        f"<thead>{head}</thead>{body}{line(totals, 'th', '#dde2ec')}</table>"
    )


def _style(column: Column) -> str:
    wrapping = "normal" if column in (Column.EVENT, Column.SHIP, Column.DICE) else "nowrap"
    return f'align="{"right" if column.is_figure else "left"}" style="white-space: {wrapping}"'
