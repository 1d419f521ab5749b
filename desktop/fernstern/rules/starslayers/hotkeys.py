"""The key of each action. A and S belong to the automatic pilots, and a missile's with Shift to its salvo."""

from fernstern.rules.starslayers.combat.actions.duties import ChangeStation, Look, Patch, RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile
from fernstern.rules.starslayers.combat.actions.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit, Surrender, TakeOff
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actions.missiles import Decoy, Flares, Launch
from fernstern.rules.starslayers.combat.actions.tractor import Collect, Release, Seize
from fernstern.rules.starslayers.combat.orders import AnyAction
from fernstern.rules.starslayers.combat.state import Manoeuvre
from fernstern.rules.starslayers.ships.ship import Ordnance

_MANOEUVRES = {
    Manoeuvre.APPROACH: "N",
    Manoeuvre.FLEE: "E",
    Manoeuvre.PURSUE: "P",
    Manoeuvre.SHAKE_OFF: "K",
    Manoeuvre.HIDE: "H",
    Manoeuvre.DRAW_LEVEL: "D",
    Manoeuvre.STAY_ON: "T",
    Manoeuvre.STRAFE: "G",
    Manoeuvre.BARREL_ROLL: "B",
    Manoeuvre.LOCK_ON: "O",
    Manoeuvre.DIRTY_TRICK: "I",
    Manoeuvre.FLIP: "U",
    Manoeuvre.LOOP: "L",
    Manoeuvre.RAM: "R",
    Manoeuvre.WIDE_ARC: "W",
}
_MISSILES = {
    Ordnance.STANDARD: "M",
    Ordnance.GUIDED_A: "Q",
    Ordnance.GUIDED_B: "X",
    Ordnance.GUIDED_C: "Y",
    Ordnance.GUIDED_D: "Z",
}
_OTHERS: dict[type[AnyAction], str] = {
    Fire: "F",
    FireAtMissile: "Shift+F",
    Flares: "C",
    Decoy: "Shift+C",
    RestartShields: "V",
    Patch: "Shift+P",
    Look: "Shift+L",
    Seize: "Shift+T",
    Collect: "Shift+H",
    Release: "Shift+O",
    StartJump: "J",
    AbortJump: "Shift+J",
    Navigate: "Shift+N",
    ChangeStation: "Shift+W",
    TakeOff: "Shift+U",
    LeaveOrbit: "Shift+E",
    Surrender: "Shift+G",
}


def hotkey_of(action: AnyAction) -> str:
    """A salvo has its missile's letter with Shift."""
    if isinstance(action, Steer):
        return _MANOEUVRES[action.manoeuvre]
    if isinstance(action, Launch):
        return "Shift+" * (action.count > 1) + _MISSILES[action.kind]
    return _OTHERS[type(action)]
