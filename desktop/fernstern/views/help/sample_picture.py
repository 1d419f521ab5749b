"""The picture of the sample campaign's handout: the party's ship on its way to the world."""

from base64 import b64encode
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from fernstern.campaign.parts.underlays import Picture
from fernstern.models.sample import SYSTEM, WORLD
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.art.glows import paint_glow
from fernstern.views.drawing.art.planets import planet
from fernstern.views.drawing.art.ships import Pose, paint_ship
from fernstern.views.drawing.art.sky import sky
from fernstern.views.drawing.picture_files import encoded
from fernstern.views.kit import theme

_SIZE = QSize(1000, 1200)


@cache
def sample_picture() -> Picture:
    image = sky(SYSTEM, _SIZE, density=0.45)
    with QPainter(image) as painter, studio().waiting():
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for radius, colour in ((520, "#70ff8a3c"), (150, "#ffd9a0"), (60, "#ffffff")):
            paint_glow(painter, QPointF(130, 170), radius, colour)
        world = planet(WORLD, Look.TERRAN, 440, 220, settled=True)
        box = QRectF(world.rect())
        box.moveCenter(QPointF(680, 500))
        painter.drawImage(box, world)
        paint_ship(painter, Hull("strider", turrets=("top",)), Pose(QPointF(310, 920), 330, -42), theme.PSI)
    return Picture(image.width(), image.height(), b64encode(encoded(image, b"jpeg", 85)).decode())
