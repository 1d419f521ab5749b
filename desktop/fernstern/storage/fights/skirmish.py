"""The skirmish kit in files. A recording names its system once, and may start a form from a template."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import asdict

from fernstern.campaign.rule_systems import mechanics_of
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.orders import Enlist, Order, PutScene, PutSheet
from fernstern.rules.skirmish.roster import require_sound
from fernstern.rules.skirmish.state import AnyLineup, AnySkirmish, Lineup
from fernstern.rules.stored import tag_of
from fernstern.storage.armoury import armoury
from fernstern.storage.fights.dialect import Data, Dialect
from fernstern.storage.saves.codec import plain_data
from fernstern.storage.saves.demands import at, check_sizes, require
from fernstern.storage.saves.records import TAG, kinds_of
from fernstern.storage.saves.shapes import Damage, require_object, unexpected

TEMPLATE = "template"
USUAL_SCENE = "usual"


class SkirmishDialect(Dialect[AnyLineup, AnySkirmish, Order]):
    order_type = Order

    def __init__(self, rules: str) -> None:
        self._rules, self._mechanics = rules, mechanics_of(rules)

    def check_encounter(self, encounter: AnyLineup | AnySkirmish) -> None:
        try:
            require_sound(self._mechanics, encounter)
        except Refusal as refusal:
            raise Damage(refusal.message) from None
        check_sizes(asdict(encounter, filter=lambda field, _: field.name != "log"))

    def check_battle(self, battle: AnySkirmish) -> None:
        self.check_encounter(battle)
        ids = battle.by_id.keys()
        require(ids, "units")
        require(battle.round >= 1, "round")
        require(sorted(battle.order) == sorted(ids), "order")
        require(ids >= battle.done, "done")
        for number, event in enumerate(battle.log):
            require(ids >= set(event.crafts), "log", number, "crafts")

    def check_order(self, order: Order) -> None:
        """The rules check an order's forms whenever it is given."""

    def check_recorded(self, encounter: AnyLineup, orders: Sequence[Order]) -> None:
        with at("encounter"):
            self.check_encounter(encounter)

    def spell_out_encounter(self, data: Data, language: str) -> Data:
        data = {**data, TAG: tag_of(Lineup), "rules": self._rules}
        data["scene"] = self._scene(data.get("scene", {TEMPLATE: USUAL_SCENE}), language)
        if isinstance(units := data.get("units"), list):
            data["units"] = [self._unit(unit, language, "units", n) for n, unit in enumerate(units)]
        return data

    def spell_out_order(self, data: Data, language: str) -> Data:
        kind = data[TAG]
        if (deed := f"{self._rules}.{kind}") in kinds_of(self._rules):
            return {**data, TAG: deed}
        if kind == tag_of(PutScene) and "scene" in data:
            return {**data, "scene": self._scene(data["scene"], language)}
        if kind == tag_of(Enlist) and "unit" in data:
            return {**data, "unit": self._unit(data["unit"], language, "unit")}
        return self._unit(data, language) if kind == tag_of(PutSheet) else data

    def abridged(self, data: Data) -> Data:
        own = {key: self._untagged(item) for key, item in data.items() if key != "rules"}
        return {**own, TAG: data[TAG].removeprefix(f"{self._rules}.")}

    def _untagged(self, data: Any) -> Any:
        if isinstance(data, list):
            return list(map(self._untagged, data))
        if not isinstance(data, dict):
            return data
        implied = data.get(TAG) in kinds_of(self._rules)
        return {key: self._untagged(item) for key, item in data.items() if not (implied and key == TAG)}

    def _scene(self, data: object, language: str) -> Data:
        with at("scene"):
            usual = armoury(self._rules, language).scene
            return self._form(self._mechanics.scene_type, data, {USUAL_SCENE: usual})

    def _unit(self, data: Any, language: str, *where: str | int) -> Data:
        sheets = {id_: each.sheet for id_, each in armoury(self._rules, language).templates.items()}
        with at(*where):
            require_object(data)
        with at(*where, "sheet"):
            return {**data, "sheet": self._form(self._mechanics.sheet_type, data.get("sheet", {}), sheets)}

    def _form(self, kind: type, data: Any, templates: Mapping[str, object]) -> Data:
        require_object(data)
        own, start = dict(data), {}
        if TEMPLATE in own:
            name = own.pop(TEMPLATE)
            if not isinstance(name, str) or name not in templates:
                raise unexpected(msg("one of {choices}", choices=tuple(templates)), name).within(TEMPLATE)
            start = plain_data(kind, templates[name])
        return {**start, **own, TAG: tag_of(kind)}
