"""Renders the beats of a fight as strips of frames: python -m tests.gui.strips FOLDER [EXAMPLE or SEED] [WxH]

By default it is a Strider and two Skuzys against two Sharks in an asteroid field, under automatic pilots.
"""

import sys
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from fernstern.campaign import play
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fights.pilots import suggestion
from fernstern.campaign.fights.starslayers.enter_fight import Titles, typical_unit
from fernstern.campaign.players.beats import beats, moments_between
from fernstern.campaign.players.fight import setting_of
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.ship_catalogue import find_design
from fernstern.views.drawing.art.cache import studio
from fernstern.views.kit.theme import apply_theme
from fernstern.views.table.fight.picture import FightPicture, Moment


def melee(ours=("strider", "skuzy", "skuzy"), theirs=("shark", "shark")):
    units, seen = [], []
    for side, designs in (("1", ours), ("2", theirs)):
        for design in map(find_design, designs):
            seen.append(design.id)
            name = design.name + (f" {seen.count(design.id)}" if seen.count(design.id) > 1 else "")
            unit = typical_unit(Ship.new(design), name, Titles("Pilot", "Gunner"))
            units.append(evolve(unit, id=str(len(seen)), side=side))
    sides = Side("1", "Party", friendly=True), Side("2", "Pirates")
    return Encounter(sides=sides, units=tuple(units), opening=Opening.SET, clicks=1, obstacles=2)


def settled(campaign):
    while campaign.pending:
        campaign = play.answer(campaign)
    return campaign


def played(encounter, seed=1, rounds=12):
    """The campaign after the opening and after each order of the automatic pilots."""
    campaign = settled(play.run(fresh_campaign(seed=seed), StartFight(encounter)))
    yield campaign
    while not (state := campaign.fight.state).decided and state.round <= rounds:
        system = campaign.fight.system
        actor = system.whose_turn(state)
        order = suggestion(campaign, state, actor) if actor else system.orders.next_round()
        campaign = settled(play.run(campaign, GiveOrder(order)))
        yield campaign


def all_beats(campaign):
    moments = moments_between(campaign.rules, None, campaign.fight)
    return list(beats(None, moments, setting_of(campaign, campaign.fight.state)))


def rendered(moment, size=QSize(1920, 1080), picture=None):  # noqa: B008
    image, unit = QImage(size, QImage.Format.Format_RGB32), min(size.width(), size.height()) / 1080
    with QPainter(image) as painter, studio().waiting():
        painter.scale(unit, unit)
        (picture or FightPicture()).paint(painter, QSizeF(size) / unit, moment)
    return image


def sheet(images, across):
    width, height = images[0].width(), images[0].height()
    whole = QImage((width + 6) * across, (height + 6) * -(-len(images) // across), QImage.Format.Format_RGB32)
    whole.fill(0x404040)
    with QPainter(whole) as painter:
        for number, image in enumerate(images):
            painter.drawImage(
                QRect(number % across * (width + 6), number // across * (height + 6), width, height), image
            )
    return whole


def main(folder, fight="1", size="640x360"):
    apply_theme(QApplication(["", "-platform", "offscreen"]))
    encounter = melee() if fight.isdigit() else read_recording(examples()[fight]).encounter
    *_, campaign = played(encounter, int(fight) if fight.isdigit() else 1)
    told, frames = all_beats(campaign), []
    for before, beat in zip([told[0], *told], told, strict=False):
        moment = Moment(before.board, beat.board, beat.report, 0.66, clock=1)
        frames.append(rendered(moment, QSize(*map(int, size.split("x")))))
    Path(folder).mkdir(parents=True, exist_ok=True)
    for first in range(0, len(frames), 12):
        sheet(frames[first : first + 12], 3).save(f"{folder}/{first // 12 + 1:02}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
