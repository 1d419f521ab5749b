"""A ship's sheet during a fight, where the GM can change any value."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from attrs import evolve
from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.campaign.commands.fleet.ships import NameShip
from fernstern.campaign.state import Command
from fernstern.language import render, tr
from fernstern.language.ships import rendered, type_name
from fernstern.language.values import working
from fernstern.models.fights.fight import FightModel
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actors import Actor, aboard, rolls_by_hand
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.offers import name_of
from fernstern.rules.starslayers.combat.orders import Override
from fernstern.rules.starslayers.combat.overrides import (
    SWITCH_NAMES,
    Inflict,
    Refit,
    RemoveMissile,
    RenewTurn,
    SetDice,
    SetFate,
    SetResult,
    SetStat,
    SetSwitch,
    Switch,
)
from fernstern.rules.starslayers.combat.piloting import SetTemperament
from fernstern.rules.starslayers.combat.secrecy import SetNames
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.ships.crew import Character, Skill
from fernstern.rules.starslayers.ships.names import Names, names_of
from fernstern.rules.starslayers.ships.ship import Outfit, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, initiative, intact_value, stat_value
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES, MOUNT_NAMES, ORDNANCE_NAMES, SKILL_NAMES
from fernstern.views.fights.play.system_views import UnitSheet
from fernstern.views.fights.starslayers.looks import is_fixed_on
from fernstern.views.fights.starslayers.temperament import temperament_field
from fernstern.views.fleet.cards import Card, figure
from fernstern.views.fleet.names import crew_flag, of_member
from fernstern.views.kit.forms.alias import alias_field
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import WHOLE, attribute, entry, member, optional
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row, scrolling

T = TypeVar("T")

_SKILLS = (
    Skill.PILOT,
    Skill.ATTACK,
    Skill.RESTART_SHIELDS,
    Skill.NAVIGATE,
    Skill.TERMINAL,
    Skill.MECHATRONICS,
    Skill.NOTICE,
)


class _SheetCard(Card):
    def __init__(self, title: str, sheet: "ShipSheet", fields: int = 1) -> None:
        super().__init__(title, fields)
        self._sheet = sheet
        self._forms: list[Form[Any]] = []

    @property
    def _unit(self) -> Unit:
        return self._sheet.unit

    def _owner(self) -> str:
        return self._unit.id

    def _form(self, read: Callable[[], T], order: Callable[[str, T], Override]) -> Form[T]:
        model = self._sheet.fights.model
        form = Form.of_campaign(model, self._owner, read, lambda new: GiveOrder(order(self._unit.id, new)))
        self._forms.append(form)
        return form

    def _names_form(self) -> Form[Names]:
        """A ship of the campaign gets its new names there too."""
        model = self._sheet.fights.model

        def naming(names: Names) -> Command:
            unit = self._unit
            if any(vessel.id == unit.vessel for vessel in model.campaign.vessels):
                return NameShip(unit.vessel or "", names)
            return GiveOrder(SetNames(unit.id, names))

        form = Form.of_campaign(model, self._owner, lambda: names_of(self._unit), naming)
        self._forms.append(form)
        return form

    def refresh(self) -> None:
        for form in self._forms:
            form.refresh()


class _Values(_SheetCard):
    def __init__(self, sheet: "ShipSheet") -> None:
        super().__init__(tr("Values"), sheet, fields=2)
        self._intact = {which: Label(role="quiet") for which in Stat}
        self.add_heads(tr("Now"), tr("Intact"))
        for which in Stat:
            self._add(which)

    def _add(self, which: Stat) -> None:
        form = self._form(
            lambda: shields(self._unit) if which is Stat.SHIELDS else stat(self._unit, which),
            lambda unit, value: SetStat(unit, which, value),
        )
        name = render(STAT_NAMES[which])
        self.add_line(name, form.whole(name, WHOLE, 9999), self._intact[which])

    def refresh(self) -> None:
        super().refresh()
        for which, label in self._intact.items():
            label.setText(str(intact_value(self._unit.ship, which).total))
            set_tip(label, working(stat_value(self._unit.ship, which)))


class _Standing(_SheetCard):
    def __init__(self, sheet: "ShipSheet") -> None:
        super().__init__(tr("In this fight"), sheet)
        fates = {
            Fate.ACTIVE: tr("In the fight"),
            Fate.ESCAPED: tr("Has left"),
            Fate.DISABLED: tr("Out of action"),
            Fate.DESTROYED: tr("Destroyed"),
            Fate.SURRENDERED: tr("Has surrendered"),
        }
        self.add_field(self._form(lambda: self._unit.fate, SetFate).choice(tr("State"), WHOLE, fates))
        result = self._form(lambda: check.result if (check := self._unit.flight.check) else 0, SetResult)
        self.add_field(result.whole_or_none(tr("Dogfight result"), WHOLE, 999))
        self.add_field(temperament_field(self._form(lambda: self._unit.temperament, SetTemperament), WHOLE))
        self._flags = {}
        for switch, name in rendered(SWITCH_NAMES).items():
            form = self._form(partial(self._is_on, switch), partial(_switching, switch))
            self._flags[switch] = form.flag(name, WHOLE)
            self.add_across(self._flags[switch])
        names = self._names_form()
        self.add_across(crew_flag(names))
        self.add_field(alias_field(names))

    def _is_on(self, switch: Switch) -> bool:
        return is_fixed_on(self._sheet.settled, self._unit, switch) or getattr(self._unit, switch.value)

    def refresh(self) -> None:
        super().refresh()
        for switch, flag in self._flags.items():
            flag.setEnabled(not is_fixed_on(self._sheet.settled, self._unit, switch))


def _with_its_type(unit: Unit) -> str:
    kind = type_name(unit.ship.design)
    return unit.name if unit.name.startswith(kind) else f"{unit.name} · {kind}"


def _switching(switch: Switch, unit: str, on: bool) -> SetSwitch:
    return SetSwitch(unit, switch, on)


class _Harm(_SheetCard):
    def __init__(self, sheet: "ShipSheet") -> None:
        super().__init__(tr("Criticals and incoming missiles"), sheet)
        self._orders: list[Override] = []
        self._present = column(spacing=0)
        self._lines = KeyedList(self._present, self._make_line)
        critical = ChoiceField(tr("Critical to inflict"), rendered(CRITICAL_NAMES))
        inflict = button(
            tr("Inflict"), lambda: sheet.fights.give(Inflict(self._unit.id, critical.choice)), "small"
        )
        chooser = row(critical, inflict)
        chooser.setStretch(0, 1)
        self.add_across(framed(column(chooser, self._present, spacing=4)))

    def refresh(self) -> None:
        id_, ship, faults = self._unit.id, self._unit.ship, self._unit.ship.faults
        lines: list[tuple[str, Override]] = [
            (
                render(CRITICAL_NAMES[fault.critical]),
                Refit(id_, evolve(ship, faults=faults[:n] + faults[n + 1 :])),
            )
            for n, fault in enumerate(faults)
        ]
        lines += [
            (render(name_of(m)), RemoveMissile(m.id)) for m in self._sheet.settled.missiles if m.target == id_
        ]
        self._orders = [order for _, order in lines]
        self._lines.show([(place, name) for place, (name, _) in enumerate(lines)])

    def _make_line(self, line: tuple[int, str]) -> QWidget:
        place, name = line
        cross = icon_button(
            "close", tr("Remove: {thing}", thing=name), lambda: self._sheet.fights.give(self._orders[place])
        )
        return framed(row(ElidedLabel(name, "warning"), cross))


class _Crew(_SheetCard):
    def __init__(self, sheet: "ShipSheet") -> None:
        super().__init__(tr("Crew"), sheet, fields=2)
        self._who: ChoiceField[str] = ChoiceField(tr("Crew member"))
        self._who.activated.connect(self.refresh)
        again = button(tr("Another turn"), lambda: sheet.fights.give(RenewTurn(self._actor.id)), "small")
        dice = self._form(
            lambda: rolls_by_hand(sheet.settled, self._actor), lambda _, on: SetDice(self._actor.id, on)
        )
        self.add_across(self._who)
        names = self._names_form()
        name = names.text(tr("Name of the character"), of_member(self._member, "name"))
        alias = alias_field(names, of_member(self._member, "alias"), tr("Character's name for the players"))
        self.add_across(framed(row(name, alias)))
        self.add_across(framed(row(dice.flag(tr("Real dice"), WHOLE), STRETCH, again)))
        # An autopilot has no values of its own, so its fields show a blank character and are switched off.
        form = self._form(lambda: self._actor.who or Character(id="", name=""), self._refit)
        self._initiative, self._totals = figure(), {skill: figure() for skill in _SKILLS}
        self._fields_of_a_person: list[QWidget] = [name, alias]
        self.add_heads(tr("Typed"), tr("Now"))
        lines = [(tr("Initiative"), optional("typed_initiative"), self._initiative)]
        lines += [(render(SKILL_NAMES[s]), entry("typed", s), total) for s, total in self._totals.items()]
        for check, part, total in lines:
            typed = form.whole_or_none(tr("{check}: typed", check=check), part)
            set_tip(typed, tr("Replaces the derived value. Type 0 to take it back."))
            self._fields_of_a_person.append(typed)
            self.add_line(check, typed, total)

    @property
    def _actor(self) -> Actor:
        crew = aboard(self._unit)
        return next((actor for actor in crew if actor.id == self._who.choice), crew[0])

    def _member(self) -> str:
        return self._actor.who.id if self._actor.who else ""

    def _owner(self) -> str:
        return self._actor.id

    def _refit(self, unit: str, changed: Character) -> Refit:
        ship = self._unit.ship
        return Refit(unit, evolve(ship, crew=tuple(changed if m.id == changed.id else m for m in ship.crew)))

    def refresh(self) -> None:
        self._who.offer({a.id: a.who.name if a.who else render(a.name) for a in aboard(self._unit)})
        super().refresh()
        actor, rules = self._actor, self._sheet.fights.model.campaign.rules
        for field in self._fields_of_a_person:
            field.setEnabled(actor.who is not None)
        values = {label: actor.value(rules, skill) for skill, label in self._totals.items()}
        values[self._initiative] = initiative(actor.who) if actor.who else Value()
        for label, value in values.items():
            label.setText(str(value.total))
            set_tip(label, working(value))


class _Weapons(_SheetCard):
    def __init__(self, sheet: "ShipSheet") -> None:
        super().__init__(tr("Guns and missiles"), sheet)
        form = self._form(lambda: self._unit.ship.outfit, self._refit)
        for mount, name in rendered(MOUNT_NAMES).items():
            self.add_across(form.flag(name, member("guns", mount)))
        self.add_field(form.whole(tr("Missile bays"), attribute("bays")))
        for kind, name in rendered(ORDNANCE_NAMES).items():
            self.add_field(form.whole_or_none(name, entry("ordnance", kind), 9999))

    def _refit(self, unit: str, outfit: Outfit) -> Refit:
        return Refit(unit, evolve(self._unit.ship, outfit=outfit))


def _settled(fights: FightModel) -> FightState:
    assert isinstance(fights.settled, FightState)
    return fights.settled


class ShipSheet(UnitSheet):
    def __init__(self, fights: FightModel) -> None:
        super().__init__(fights)
        self.settled = _settled(fights)
        self._id: str | None = None
        self.ship: ChoiceField[str] = ChoiceField(tr("Ship on the sheet"))
        self.ship.activated.connect(lambda: self.show_unit(self.ship.choice))
        self._cards = [card(self) for card in (_Values, _Standing, _Harm, _Crew, _Weapons)]
        cards = scrolling(column(*self._cards, STRETCH, margins=(12, 0, 8, 12)))
        self.setLayout(column(row(self.ship, margins=(12, 4, 12, 0)), cards))

    @property
    def unit(self) -> Unit:
        return self.settled.units[self.settled.places.get(self._id or "", 0)]

    def show_unit(self, id_: str | None) -> None:
        # A field hands over what was typed when it loses the keyboard.
        if (field := self.focusWidget()) and field is not self.ship:
            field.clearFocus()
        self._id = id_
        self.refresh(self.settled)

    def refresh(self, state: FightState) -> None:
        self.settled = _settled(self.fights)
        self.ship.offer({unit.id: _with_its_type(unit) for unit in self.settled.units})
        self.ship.show_value(self.unit.id)
        for card in self._cards:
            card.refresh()
