"""What the parts of a ship and the roles of its crew are called."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.crew import Calling, Skill, Species, Station, Vehicle
from fernstern.rules.starslayers.ships.ship import Critical, Design, Mount, Ordnance, Scanner, Size

SIZE_NAMES = {
    Size.A: msg("A: ground vehicle"),
    Size.B: msg("B: fighter, shuttle"),
    Size.C: msg("C: transport"),
    Size.D: msg("D: starship"),
}
VEHICLE_NAMES = {
    Vehicle.SPACECRAFT: msg("Spacecraft"),
    Vehicle.LAND: msg("Land vehicle"),
    Vehicle.MECH: msg("Mech"),
    Vehicle.WATERCRAFT: msg("Watercraft"),
}
MOUNT_NAMES = {
    Mount.BOW: msg("Bow gun"),
    Mount.LEFT: msg("Left gun"),
    Mount.RIGHT: msg("Right gun"),
    Mount.REAR: msg("Rear gun"),
    Mount.TOP: msg("Top turret"),
    Mount.BOTTOM: msg("Bottom turret"),
}
SCANNER_NAMES = {
    Scanner.BIO: msg("Bio scanner"),
    Scanner.COM: msg("Com scanner"),
    Scanner.STRUCTURE: msg("Structure scanner"),
    Scanner.TEC: msg("Tec scanner"),
}
ORDNANCE_NAMES = {
    Ordnance.STANDARD: msg("Standard missile"),
    Ordnance.GUIDED_A: msg("Guided missile A"),
    Ordnance.GUIDED_B: msg("Guided missile B"),
    Ordnance.GUIDED_C: msg("Guided missile C"),
    Ordnance.GUIDED_D: msg("Guided missile D"),
    Ordnance.FLARES: msg("Flares"),
    Ordnance.DECOY: msg("Decoy"),
}
CRITICAL_NAMES = {
    Critical.LUCKY: msg("Lucky escape"),
    Critical.COMMS: msg("Comms out"),
    Critical.CARGO: msg("Cargo hold hit"),
    Critical.FUEL_LEAK: msg("Fuel leak"),
    Critical.ARMOUR: msg("Armour damaged"),
    Critical.LIFE_SUPPORT: msg("Life support out"),
    Critical.GENERATOR: msg("Generator damaged"),
    Critical.STEERING: msg("Steering damaged"),
    Critical.DRIVE: msg("Drive damaged"),
    Critical.NAV_COMPUTER: msg("Navigation computer hit"),
    Critical.WEAPONS: msg("Weapon systems damaged"),
    Critical.SCANNER: msg("Scanner destroyed"),
    Critical.GUN: msg("Gun destroyed"),
    Critical.BAY: msg("Missile bay destroyed"),
    Critical.OXYGEN: msg("Oxygen loss"),
    Critical.STEERING_HEAVY: msg("Steering badly damaged"),
    Critical.DRIVE_HEAVY: msg("Drive badly damaged"),
    Critical.GENERATOR_HEAVY: msg("Generator badly damaged"),
    Critical.PSI_DRIVE: msg("Psi drive damaged"),
    Critical.FATAL: msg("Fatal hit"),
}
STATION_NAMES = {
    Station.PILOT: msg("Pilot"),
    Station.NAVIGATOR: msg("Navigator"),
    Station.ENGINEER: msg("Engineer"),
    Station.SCANNERS: msg("Scanners"),
    **{mount.station: name for mount, name in MOUNT_NAMES.items() if mount is not Mount.BOW},
    Station.PASSENGER: msg("Passenger"),
}
CALLING_NAMES = {
    Calling.FIGHTER: msg("Fighter"),
    Calling.INFILTRATOR: msg("Infiltrator"),
    Calling.PILOT: msg("Pilot"),
    Calling.TECHNICIAN: msg("Technician"),
}
SPECIES_NAMES = {Species.OTHER: msg("Human or other"), Species.VITARI: msg("Vitari")}
SKILL_NAMES = {
    Skill.PILOT: msg("Piloting"),
    Skill.ATTACK: msg("Ship's guns"),
    Skill.NAVIGATE: msg("Navigation"),
    Skill.SCAN: msg("Scanning"),
    Skill.RESTART_SHIELDS: msg("Restart shields"),
    Skill.TERMINAL: msg("Repair at a terminal"),
    Skill.MECHATRONICS: msg("Mechatronics"),
    Skill.NOTICE: msg("Notice"),
    Skill.CLIMB: msg("Climb"),
    Skill.CHARM: msg("Social checks"),
    Skill.HACK: msg("Hacking"),
}

_DESIGN_NAMES = {"imperial-fighter": msg("Imperial fighter"), "shuttle": msg("Civil shuttle")}


def design_name(design: Design) -> Message:
    """Most types have proper names, which read the same in every language."""
    return _DESIGN_NAMES.get(design.id) or msg("{name}", name=design.name)
