"""What a picture of the largest size costs in panning and saving: python -m tests.benchmarks.underlay

The peers are Qt's own picture item, and the same campaign without the picture.
"""

import os
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from fernstern.app import Fernstern
from fernstern.campaign.commands.maps.underlays import AlignPicture, LayPicture
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.underlays import Anchor
from fernstern.rules.maps.hexes import Hex
from fernstern.storage.saves.opening import new_opening
from fernstern.views.drawing.decoding import image_of
from fernstern.views.maps.underlay.pictures import read_picture
from tests.benchmarks.drawing import FRAMES, frames, milliseconds, pan, zoom


def photo(folder):
    noise = Random(1).randbytes(400 * 300)
    image = QImage(noise, 400, 300, QImage.Format.Format_Grayscale8)
    image.scaled(4000, 3000, mode=Qt.TransformationMode.SmoothTransformation).save(f"{folder}/photo.jpg")
    return Path(folder, "photo.jpg")


def measure(fernstern):
    canvas, model = fernstern.window.tab.page.canvas, fernstern.context.model
    times = frames(canvas, pan), frames(canvas, zoom)
    actions = [milliseconds(lambda: model.run(Wait(60))) for _ in range(FRAMES)]
    return [median(each) for each in (*times, actions)]


def picture_item_frame(picture, size):
    scene = QGraphicsScene()
    item = scene.addPixmap(QPixmap.fromImage(image_of(picture)))
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    item.setOpacity(0.45)
    item.setRotation(2)
    view = QGraphicsView(scene)
    view.resize(size)
    view.show()
    view.fitInView(item, Qt.AspectRatioMode.KeepAspectRatio)
    QTest.qWait(50)
    return median(milliseconds(view.viewport().repaint) for _ in range(FRAMES))


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(QT_QPA_PLATFORM="offscreen", FERNSTERN_HOME=folder)
        application, opening = QApplication([]), new_opening()
        fernstern = Fernstern(application, opening.campaign, "en")
        fernstern.context.files.begin(opening)
        fernstern.window.showNormal()
        fernstern.window.resize(1920, 1080)
        QTest.qWait(1000)
        bare, picture = measure(fernstern), read_picture(photo(folder))
        corners = Anchor(0, 0, Hex(1, 1)), Anchor(picture.width * 100, picture.height * 100, Hex(26, 17))
        for command in (LayPicture(GALAXY, picture), AlignPicture(GALAXY, *corners)):
            fernstern.context.model.run(command)
        laid = measure(fernstern)
        print(f"{picture.width} × {picture.height} pixels, {len(picture.data) / 1e6:.1f} MB in the file")
        for name, without, with_ in zip(("pan", "zoom", "action and save"), bare, laid, strict=True):
            print(f"{name:16} {with_:5.1f} ms, {with_ / without:.1f} × the {without:.1f} ms without it")
        peer = picture_item_frame(picture, fernstern.window.tab.page.canvas.size())
        print(
            f"QGraphicsPixmapItem alone takes {peer:.1f} ms; a whole panned frame {laid[0] / peer:.1f} × that"
        )
        fernstern.window.close()


if __name__ == "__main__":
    main()
