"""The pop-up menus of a map."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.commands.fleet.ships import HideShip
from fernstern.campaign.commands.maps.fog import ShowClusters
from fernstern.campaign.commands.maps.hidden_things import hidden_ships, secrets_of_map
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.travel.errands import KeepCourse
from fernstern.campaign.commands.travel.flights import PlaceShip
from fernstern.campaign.maps.fog import in_fog
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.errands import Goal
from fernstern.campaign.state import Vessel
from fernstern.language import render, tr
from fernstern.language.places import marked_name, whereabouts
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.model import Galaxy
from fernstern.rules.maps.places import Place, site_of
from fernstern.views.kit.widgets.buttons import action

_MOST_SECRETS = 30


def place_menu(
    parent: QWidget,
    planning: PlanningModel,
    place: Place,
    ping: Callable[[], None],
    open_system: Callable[[], None],
    prepare_fight: Callable[[], None],
) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    map_, plan, run = planning.map, planning.plan, planning.model.run

    def add(text: str, chosen: Callable[[], object], checked: bool | None = None) -> None:
        menu.addAction(action(menu, text, chosen, checked=checked))

    add(tr("Plan to here"), lambda: planning.set_target(place))
    starslayers = planning.model.campaign.roster is None
    if starslayers:
        add(tr("Plan from here"), lambda: planning.set_origin(place))
    add(tr("Waypoint"), lambda: planning.toggle_waypoint(place.hex), place.hex in plan.via)
    add(tr("Avoid"), lambda: planning.toggle_avoided(place.hex), place.hex in plan.avoid)
    if starslayers:
        add(
            tr("Add to the course"),
            lambda: run(KeepCourse.with_leg(planning.vessel, Goal(planning.key, place))),
        )
    menu.addSeparator()
    add(tr("Ping on the table"), ping)
    site = site_of(map_, place)
    if site:
        add(tr("Description and notes"), lambda: planning.select(place, to_read=True))
    if site and planning.key == GALAXY:
        add(tr("Open the system map"), open_system)
    _offer_placing(menu, planning, place)
    here = planning.ships_at(place.hex)
    for vessel in here:
        if vessel is not planning.vessel:
            add(tr("Give orders to {ship}", ship=vessel.name), partial(planning.model.select, vessel.id))
    if here:
        menu.addAction(_fight_action(menu, planning, here, prepare_fight))
    menu.addSeparator()
    for thing in filter(None, (site, *(map_.paths_at(place.hex) if isinstance(map_, Galaxy) else ()))):
        command = SetHidden.toggling(planning.model.campaign, planning.key, thing)
        add(render(command.label), partial(run, command))
    for vessel in here:
        if vessel.hidden or vessel.id != planning.model.campaign.party:
            menu.addAction(_hiding_action(menu, planning, vessel, vessel.name))
    if planning.key == GALAXY and planning.model.campaign.fog:
        covered = in_fog(planning.model.campaign, place.hex)
        words = tr("Lift the fog here") if covered else tr("Cover with fog")
        add(words, partial(run, ShowClusters(Area.of([place.hex]), covered)))
    return menu


def _offer_placing(menu: QMenu, planning: PlanningModel, place: Place) -> None:
    def add(to: QMenu, text: str, vessel: Vessel) -> None:
        to.addAction(action(to, text, partial(planning.model.run, PlaceShip(vessel.id, planning.key, place))))

    helm = planning.vessel
    others = [vessel for vessel in planning.model.campaign.vessels if vessel is not helm]
    add(menu, tr("Place {ship} here", ship=helm.name) if others else tr("Place the ship here"), helm)
    if others:
        rest = menu.addMenu(tr("Place another ship here"))
        for vessel in others:
            add(rest, marked_name(vessel), vessel)


def _hiding_action(menu: QMenu, planning: PlanningModel, vessel: Vessel, name: str) -> QAction:
    text = tr("Reveal {name}", name=name) if vessel.hidden else tr("Hide {name}", name=name)
    return action(menu, text, partial(planning.model.run, HideShip(vessel.id, not vessel.hidden)))


def _fight_action(
    menu: QMenu, planning: PlanningModel, here: Sequence[Vessel], prepare_fight: Callable[[], None]
) -> QAction:
    def prepare() -> None:
        if planning.vessel not in here:
            planning.model.select(max(here, key=lambda vessel: vessel.owned).id)
        prepare_fight()

    free = planning.model.campaign.fight is None
    entry = action(menu, tr("Prepare a fight here") if free else tr("A fight is on. End it first."), prepare)
    entry.setEnabled(free)
    return entry


def fill_with_secrets(menu: QMenu, planning: PlanningModel) -> None:
    menu.clear()
    campaign = planning.model.campaign
    ships, secrets = hidden_ships(campaign, planning.key), secrets_of_map(campaign, planning.key)
    for vessel in ships[:_MOST_SECRETS]:
        name = f"{vessel.name} · {whereabouts(campaign.atlas, vessel)}"
        menu.addAction(_hiding_action(menu, planning, vessel, name))
    if ships and secrets:
        menu.addSeparator()
    for reveal in secrets[:_MOST_SECRETS]:
        menu.addAction(action(menu, render(reveal.label), partial(planning.model.run, reveal)))
    if max(len(ships), len(secrets)) > _MOST_SECRETS:
        menu.addAction(tr("Right-click the others on the map")).setEnabled(False)
    elif not (ships or secrets):
        menu.addAction(tr("Nothing here is hidden. Right-click a place to hide it.")).setEnabled(False)
