"""A handout as the bytes of a file."""

from fernstern.campaign.players.handouts import Handout
from fernstern.rules.common.progress import Report, unwatched
from fernstern.storage.maps.csv_export import map_csv
from fernstern.views.maps.exporting.options import Format, Options


def exported(handout: Handout, options: Options, report: Report = unwatched) -> bytes:
    """Raises `BadInput` if the map is too large for the format."""
    if options.format is Format.CSV:
        return map_csv(handout.map)
    if options.format is Format.PDF:
        from fernstern.views.maps.exporting.booklet import Booklet

        return Booklet(handout, options.paper).as_pdf(report)
    from fernstern.views.maps.exporting.poster import as_png, as_svg

    return (
        as_png(handout, options.hex_size, report) if options.format is Format.PNG else as_svg(handout, report)
    )
