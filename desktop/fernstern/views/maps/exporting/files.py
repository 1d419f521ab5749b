"""An exported map as the bytes of a file."""

from fernstern.campaign.players.exports import MapExport
from fernstern.rules.common.progress import Report, unwatched
from fernstern.storage.maps.csv_export import map_csv
from fernstern.views.maps.exporting.options import Format, Options


def exported(export: MapExport, options: Options, report: Report = unwatched) -> bytes:
    """Raises `BadInput` if the map is too large for the format."""
    if options.format is Format.CSV:
        return map_csv(export.map)
    if options.format is Format.PDF:
        from fernstern.views.maps.exporting.booklet import Booklet

        return Booklet(export, options.paper).as_pdf(report)
    from fernstern.views.maps.exporting.poster import as_png, as_svg

    return (
        as_png(export, options.hex_size, report) if options.format is Format.PNG else as_svg(export, report)
    )
