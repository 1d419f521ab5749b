"""The skirmish kit in files. A recording names its system once, and may start a form from a template."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import asdict

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.orders import Enlist, Order, PutScene, PutSheet
from fernstern.rules.skirmish.participants import require_sound
from fernstern.rules.skirmish.starting import spread_out
from fernstern.rules.skirmish.state import AnySkirmishEncounter, AnySkirmishState, SkirmishEncounter
from fernstern.rules.stored import tag_of
from fernstern.storage.encoding.checks import at, check_sizes, require
from fernstern.storage.encoding.codec import plain_data
from fernstern.storage.encoding.records import TAG, kinds_of
from fernstern.storage.encoding.shapes import CorruptSave, require_object, unexpected
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.fights.format import Data, FightFormat

TEMPLATE = "template"
USUAL_SCENE = "usual"


class SkirmishFormat(FightFormat[AnySkirmishEncounter, AnySkirmishState, Order]):
    order_type = Order

    def __init__(self, rules: str) -> None:
        self._rules, self._mechanics = rules, mechanics_of(rules)

    def check_encounter(self, encounter: AnySkirmishEncounter | AnySkirmishState) -> None:
        try:
            require_sound(self._mechanics, encounter)
        except Refusal as refusal:
            raise CorruptSave(refusal.message) from None
        check_sizes(asdict(encounter, filter=lambda field, _: field.name != "log"))

    def mended(self, encounter: AnySkirmishEncounter) -> AnySkirmishEncounter:
        """A recording is left as it is, since its orders count on where everyone stood."""
        return spread_out(self._mechanics, encounter)

    def check_state(self, state: AnySkirmishState) -> None:
        self.check_encounter(state)
        ids = state.by_id.keys()
        require(ids, "units")
        require(state.round >= 1, "round")
        require(sorted(state.order) == sorted(ids), "order")
        require(ids >= state.done, "done")
        for number, event in enumerate(state.log):
            require(ids >= set(event.units), "log", number, "crafts")

    def check_order(self, order: Order) -> None:
        """The rules check an order's forms whenever it is given."""

    def check_recorded(self, encounter: AnySkirmishEncounter, orders: Sequence[Order]) -> None:
        with at("encounter"):
            self.check_encounter(encounter)

    def spell_out_encounter(self, data: Data, language: str) -> Data:
        data = {**data, TAG: tag_of(SkirmishEncounter), "rules": self._rules}
        data["scene"] = self._scene(data.get("scene", {TEMPLATE: USUAL_SCENE}), language)
        if isinstance(units := data.get("units"), list):
            data["units"] = [self._unit(unit, language, "units", n) for n, unit in enumerate(units)]
        return data

    def spell_out_order(self, data: Data, language: str) -> Data:
        kind = data[TAG]
        if (action := f"{self._rules}.{kind}") in kinds_of(self._rules):
            return {**data, TAG: action}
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
