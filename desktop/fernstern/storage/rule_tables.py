"""Loads the book's tables, which the rules are handed."""

from fernstern.rules.starslayers.travel.tariff import Rate, Tariff
from fernstern.rules.units import HOUR, TE
from fernstern.storage.bundled import RESOURCES
from fernstern.storage.sections import Section
from fernstern.storage.text_files import read_toml


def book_tariff() -> Tariff:
    table = Section(read_toml(RESOURCES / "rules" / "travel.toml"), None)

    def rate(key: str) -> Rate:
        section = table.section(key, ("hours", "fuel"))
        return Rate(section.scaled("hours", HOUR), section.scaled("fuel", TE))

    calculation = table.section("calculation", ("system", "interstellar", "path"))
    return Tariff(
        cluster=rate("cluster"),
        path=rate("path"),
        system_jump=rate("system_jump"),
        normal_space=rate("normal_space"),
        fuel_price=table.whole("fuel_price"),
        system_calculation=calculation.whole("system"),
        interstellar_calculation=calculation.whole("interstellar"),
        path_calculation=calculation.whole("path"),
    )
