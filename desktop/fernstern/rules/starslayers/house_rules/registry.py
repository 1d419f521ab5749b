"""Every house rule. A new group needs a place in `GROUPS`, and its defaults in resources/rules."""

from fernstern.rules.starslayers.house_rules import (
    aftermath,
    combat,
    crew,
    equipment,
    port,
    repairs,
    scanning,
    travel,
)

GROUPS = (
    travel.TRAVEL,
    port.PORT,
    equipment.EQUIPMENT,
    repairs.REPAIRS,
    travel.CALCULATION,
    port.MESSAGES,
    crew.TALENTS,
    scanning.SCANNING,
    equipment.ORDNANCE,
    scanning.GRID_SCANS,
    *combat.GROUPS,
    aftermath.AFTERMATH,
)

HOUSE_RULES = {rule.key: rule for group in GROUPS for rule in group.rules}
