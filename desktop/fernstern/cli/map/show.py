"""fernstern map show"""

import argparse

from fernstern.cli.output import add_json_flag, print_json, print_table, printable
from fernstern.language import current_language, tr
from fernstern.rules.maps.model import Galaxy, Map, PsiPath, Site
from fernstern.storage.maps.files import DEFAULT_GALAXY, locate_map, read_map
from fernstern.storage.maps.format import kind_of


def configure(parser: argparse.ArgumentParser) -> None:
    about = tr("a map file, or a bundled map: galaxy, fender (default: {default})", default=DEFAULT_GALAXY)
    parser.add_argument("map", metavar="MAP", nargs="?", default=DEFAULT_GALAXY, help=about)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    map_ = read_map(locate_map(arguments.map))
    if arguments.json:
        print_json(_described(map_))
        return
    name = printable(map_.translated(map_.name, current_language()))
    print(tr("{name}: {columns} × {rows} hexes", name=name, columns=map_.grid.columns, rows=map_.grid.rows))
    if map_.reconstructed:
        print(tr("Reconstructed: positions are ours, not the book's."))
    print()
    first = tr("System") if isinstance(map_, Galaxy) else tr("Body")
    print_table((first, tr("Hex"), ""), ((site.name, site.hex, _mark(site)) for site in map_.sites))
    if isinstance(map_, Galaxy) and map_.paths:
        print()
        rows = ((p.name, p.hexes[0], p.hexes[-1], len(p.hexes), _mark(p)) for p in map_.paths)
        print_table((tr("Psi path"), tr("From"), tr("To"), tr("Hexes"), ""), rows)


def _mark(thing: Site | PsiPath) -> str:
    return tr("hidden") if thing.hidden else ""


def _site(site: Site) -> dict[str, object]:
    texts = {"notes": site.notes, "description": site.description}
    return {"name": site.name, "hex": site.hex, "hidden": site.hidden, **texts}


def _described(map_: Map) -> dict[str, object]:
    sites = [_site(site) for site in map_.sites]
    result: dict[str, object] = {
        "name": map_.name,
        "kind": kind_of(map_).value,
        "size": [map_.grid.columns, map_.grid.rows],
        "reconstructed": map_.reconstructed,
    }
    if isinstance(map_, Galaxy):
        paths = [{"name": path.name, "hexes": path.hexes, "hidden": path.hidden} for path in map_.paths]
        return result | {"systems": sites, "paths": paths}
    return result | {"systems": [], "paths": [], "bodies": sites}
