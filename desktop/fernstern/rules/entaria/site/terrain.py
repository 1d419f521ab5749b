"""What lies on the squares, as the board shows it and as the GM lays it out."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.rules.entaria.blazes import NO_FIRE, Blaze
from fernstern.rules.entaria.site.squares import Cover, Door, Site, Square
from fernstern.rules.entaria.things import ARMS, BUILDS, WALLS, Thing
from fernstern.rules.fights.board import Cell, Patch, Texture, Tone
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish import places

_COVERS = {Cover.LIGHT: msg("Light cover"), Cover.HEAVY: msg("Heavy cover")}
_DOORS = {Door.OPEN: msg("Open doorway"), Door.CLOSED: msg("Closed door"), Door.LOCKED: msg("Locked door")}
_DOOR_TONES = {Door.OPEN: Tone.GOOD, Door.CLOSED: Tone.QUIET, Door.LOCKED: Tone.WARNING}


def thing_name(square: Square) -> Message:
    if square.thing is None:
        return msg("The floor")
    name = BUILDS[square.thing].name
    if square.thing in ARMS:
        return name
    return msg("{what} ({material})", what=_DOORS[square.door] if square.door else msg("Wall"), material=name)


def thing_at(square: Square) -> Message:
    """The name of the object and of its square, which tells one door from another."""
    return places.placed(thing_name(square), square.cell)


def patches(site: Site) -> Iterator[Patch]:
    for cell, square in site.by_cell.items():
        if square.cover:
            texture = Texture.DOTTED if square.cover is Cover.LIGHT else Texture.HATCHED
            yield Patch(cell, _COVERS[square.cover], texture)
        if square.thing:
            name = msg("{what}, damaged", what=thing_name(square)) if square.lost else thing_name(square)
            if square.door:
                yield Patch(cell, name, Texture.DOOR, _DOOR_TONES[square.door])
            else:
                texture = Texture.SOLID if square.wall else Texture.BOX
                yield Patch(cell, name, texture, Tone.WARNING if square.lost else Tone.QUIET)
        if square.blaze.burning and site.fire:
            yield Patch(cell, msg("Flames"), Texture.FLAMES, Tone.BAD)
        if square.marked and (site.objects if square.thing else site.fire):
            yield Patch(cell, msg("Marked as a target"), Texture.TARGET, Tone.WARNING)


def edits(site: Site, cell: Cell) -> Iterator[tuple[Message, Square]]:
    """The GM's possible changes to a square. Materials are offered only once an object is there."""
    square, bare = site.at(cell), Square(cell=cell)
    if square.thing and site.objects and square.wall:
        yield (
            msg("No longer offer as a target") if square.marked else msg("Offer as a target"),
            evolve(square, marked=not square.marked),
        )
    built = (each.thing for each in (square, *reversed(site.squares)) if each.thing in WALLS)
    material = next(built, Thing.THIN_STEEL)
    yield msg("Wall"), evolve(bare, thing=material)
    for door, name in _DOORS.items():
        yield name, evolve(square if square.door else bare, thing=material, door=door)
    if square.thing not in WALLS:
        for cover, name in _COVERS.items():
            yield name, evolve(square, cover=cover)
    if square.thing is None:
        yield msg("A weapon on the floor"), evolve(square, thing=Thing.HANDGUN)
    else:
        for thing, build in (WALLS if square.thing in WALLS else ARMS).items():
            label = msg(
                "{what}: armour {armour}, points {points}",
                what=build.name,
                armour=build.armour,
                points=build.points,
            )
            yield label, evolve(square, thing=thing, lost=0)
    if square.blaze.burning:
        yield msg("Put out the flames"), evolve(square, blaze=NO_FIRE)
    elif site.fire:
        yield msg("Flames"), evolve(square, blaze=Blaze(alight=True))
    if site.fire and square.thing is None:
        label = (
            msg("No longer offer as a target") if square.marked else msg("Offer as a target for incendiaries")
        )
        yield label, evolve(square, marked=not square.marked)
    yield msg("Bare floor"), bare
