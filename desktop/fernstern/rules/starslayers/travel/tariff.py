"""What a step costs in time and fuel."""

from enum import Enum
from typing import Any

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import HOUR, TE, divide_up
from fernstern.rules.stored import stored


@stored("Mode")
class Mode(Enum):
    CLUSTER = "cluster"
    PATH = "path"
    SYSTEM_JUMP = "system-jump"
    NORMAL_SPACE = "normal-space"


@frozen
class Rate:
    seconds: int
    fuel: int


@frozen
class Tariff:
    """With `fast_into_paths`, a house rule, every step into a hex of a psi path is fast."""

    cluster: Rate
    path: Rate
    system_jump: Rate
    normal_space: Rate
    fuel_price: int
    system_calculation: int
    interstellar_calculation: int
    path_calculation: int
    fast_into_paths: bool = False

    @staticmethod
    def of(rules: Rulebook) -> "Tariff":
        def rate(key: str) -> Rate:
            return Rate(max(rules.whole(f"travel.{key}.hours"), 1) * HOUR, rules.whole(f"travel.{key}.fuel"))

        return Tariff(
            cluster=rate("cluster"),
            path=rate("path"),
            system_jump=rate("system_jump"),
            normal_space=rate("normal_space"),
            fuel_price=rules.whole("port.fuel"),
            system_calculation=rules.whole("calculation.system"),
            interstellar_calculation=rules.whole("calculation.interstellar"),
            path_calculation=rules.whole("calculation.path"),
            fast_into_paths=rules.flag("travel.fast_into_paths"),
        )

    def without_fuel(self) -> "Tariff":
        rates = ("cluster", "path", "system_jump", "normal_space")
        free: dict[str, Any] = {key: Rate(getattr(self, key).seconds, 0) for key in rates}
        return evolve(self, **free)

    def rate(self, mode: Mode) -> Rate:
        return {
            Mode.CLUSTER: self.cluster,
            Mode.PATH: self.path,
            Mode.SYSTEM_JUMP: self.system_jump,
            Mode.NORMAL_SPACE: self.normal_space,
        }[mode]

    def price_of(self, fuel: int) -> int:
        return divide_up(fuel * self.fuel_price, TE)
