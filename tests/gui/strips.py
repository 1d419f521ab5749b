"""Renders the beats of a fight as strips of frames: python -m tests.gui.strips FOLDER [EXAMPLE or SEED] [WxH]

By default it is a Strider and two Skuzys against two Sharks in an asteroid field, under automatic pilots.
"""

import sys
from pathlib import Path

from PySide6.QtCore import QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.drawing.art.cache import studio
from fernstern.views.kit.theme import apply_theme
from fernstern.views.table.fight.picture import FightPicture, Moment, Rooms
from tests.campaign.scenes import all_beats, melee, played

STAGE = Rooms.of(QSizeF(1920, 1080)).stage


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
