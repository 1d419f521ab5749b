"""Fire arcs, starships, critical damage, missiles and tractor beams.

The manoeuvres are named here again, so that checking a campaign's house rules does not import combat.
"""

from collections.abc import Mapping

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.house_rules.groups import Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Choice, Flag, Kind, Whole
from fernstern.rules.starslayers.repairs.jobs import METHOD_WORDS
from fernstern.rules.starslayers.ships.ship import Critical, Ordnance, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES, ORDNANCE_NAMES

_PENALTY, _CHECK_VALUE = Whole(0, 99), Whole(1, 99)

_MANOEUVRES = {
    "flee": msg("Flee"),
    "pursue": msg("Pursue"),
    "draw-level": msg("Draw level"),
    "wide-arc": msg("Wide arc"),
    "ram": msg("Ram"),
    "strafe": msg("Strafe"),
    "shake-off": msg("Shake off"),
    "hide": msg("Take cover"),
    "stay-on": msg("Stay on its tail"),
    "barrel-roll": msg("Barrel roll"),
    "lock-on": msg("Lock on"),
    "dirty-trick": msg("Dirty trick"),
    "loop": msg("Loop"),
}

_GUNS = {"bow": msg("Bow"), "side": msg("Broadside"), "rear": msg("Stern"), "turret": Message("360°")}
_SITUATIONS = {
    "approach": (msg("Approach"), ("bow", "turret")),
    "flee": (_MANOEUVRES["flee"], ("bow", "rear", "turret")),
    "pursue": (_MANOEUVRES["pursue"], ("bow",)),
    "hunter": (msg("As the hunter"), ("bow", "turret")),
    "hunted": (msg("As the prey"), ("bow", "rear", "turret")),
    "level": (msg("Neither hunts"), ()),
    "stationary": (msg("One of the two is stationary"), ()),
    "hide": (_MANOEUVRES["hide"], ()),
    "draw-level": (_MANOEUVRES["draw-level"], ("side",)),
    "flip": (msg("Flip"), ("bow",)),
    "loop": (_MANOEUVRES["loop"], ("bow", "rear", "turret")),
    "ram": (_MANOEUVRES["ram"], ()),
    "wide-arc": (_MANOEUVRES["wide-arc"], ("side",)),
}
"""Each with the guns of which the book's prose speaks."""

ARCS = Group(
    msg("Guns that bear"),
    (
        Grid(
            _GUNS,
            tuple(HouseRule(f"arc.{row}", name, Flag()) for row, (name, _) in _SITUATIONS.items()),
            guessed=tuple(
                f"arc.{row}.{gun}"
                for row, (_, told) in _SITUATIONS.items()
                for gun in _GUNS
                if gun not in told
            ),
        ),
    ),
)

STARSHIPS = Group(
    msg("Manoeuvres of starships"),
    tuple(
        HouseRule(f"starship.{key}", msg("Class D: {manoeuvre}", manoeuvre=name), Flag(), reconstructed=True)
        for key, name in _MANOEUVRES.items()
    ),
)

_LOSSES = {
    Critical.GENERATOR: (Stat.GENERATOR,),
    Critical.GENERATOR_HEAVY: (Stat.GENERATOR,),
    Critical.STEERING: (Stat.AGILITY,),
    Critical.STEERING_HEAVY: (Stat.AGILITY,),
    Critical.DRIVE: (Stat.AGILITY, Stat.SPEED),
    Critical.DRIVE_HEAVY: (Stat.AGILITY, Stat.SPEED),
    Critical.WEAPONS: (Stat.WEAPONS,),
}
_NO_EFFECT_OF_ITS_OWN = (Critical.LUCKY, Critical.FATAL)
_NOT_AIMED = (Critical.ARMOUR, Critical.NAV_COMPUTER, Critical.SCANNER, Critical.PSI_DRIVE)
_NOT_A_FAULT = (Critical.CARGO, Critical.SCANNER, Critical.GUN, Critical.BAY)


def _criticals(
    columns: Mapping[str, Message], kinds: Mapping[str, Kind], without: tuple[Critical, ...], *, guessed: bool
) -> Grid:
    rows = (
        HouseRule(f"critical.{critical.value}", CRITICAL_NAMES[critical], _PENALTY, guessed)
        for critical in Critical
        if critical not in (*without, *_NO_EFFECT_OF_ITS_OWN)
    )
    return Grid(columns, tuple(rows), kinds)


AIMING = Group(
    msg("Aimed shots"), (_criticals({"aim": msg("Attack penalty")}, {}, _NOT_AIMED, guessed=False),)
)

LOSSES = Group(
    msg("Points lost to critical damage"),
    tuple(
        HouseRule(
            f"critical.{critical.value}.{stat.value}",
            Message("{row}: {column}", {"row": CRITICAL_NAMES[critical], "column": STAT_NAMES[stat]}),
            _PENALTY,
            reconstructed=critical in (Critical.DRIVE, Critical.DRIVE_HEAVY),
        )
        for critical, stats in _LOSSES.items()
        for stat in stats
    ),
)

METHODS = Group(
    msg("Repairing critical damage"),
    (
        _criticals(
            {"repair": msg("Repair method"), "parts": msg("Parts")},
            {"repair": Choice({way.value: words for way, words in METHOD_WORDS.items()}), "parts": Flag()},
            _NOT_A_FAULT,
            guessed=True,
        ),
    ),
)

MISSILES = Group(
    msg("Missiles and tractor beams in a fight"),
    (
        Grid(
            {"value": msg("Dogfight value"), "attempts": msg("Attempts")},
            tuple(
                HouseRule(f"missile.{kind.value}", name, _CHECK_VALUE)
                for kind, name in ORDNANCE_NAMES.items()
                if kind is not Ordnance.FLARES
            ),
            missing=("missile.decoy.attempts",),
        ),
        HouseRule("missile.hull", msg("Hull of a missile"), _CHECK_VALUE),
        HouseRule("missile.penalty", msg("Penalty on a shot at a missile"), _PENALTY),
        HouseRule("tractor.hit", msg("A tractor beam's value to seize"), _CHECK_VALUE),
        HouseRule("tractor.hold", msg("A tractor beam's value to hold"), _CHECK_VALUE),
        HouseRule("tractor.tries", msg("Tries to break free of a beam"), _CHECK_VALUE, reconstructed=True),
    ),
)

GROUPS = (ARCS, STARSHIPS, MISSILES, AIMING, LOSSES, METHODS)
