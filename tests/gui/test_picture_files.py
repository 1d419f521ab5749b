"""Reading PNG and JPEG files."""

import struct
import zlib
from base64 import b64decode
from random import Random

import pytest
from PySide6.QtGui import QColor, QImage

from fernstern.campaign.parts.underlays import Picture
from fernstern.language import render
from fernstern.rules.messages import BadInput
from fernstern.views.drawing.decoding import image_of
from fernstern.views.maps.underlay.pictures import MOST_KEPT_BYTES, read_picture

pytestmark = pytest.mark.usefixtures("qapp")


def red_on_the_left(path, kind):
    image = QImage(80, 40, QImage.Format.Format_ARGB32)
    image.fill(QColor(0, 0, 0, 0))
    for x in range(40):
        for y in range(40):
            image.setPixelColor(x, y, QColor("red"))
    image.save(str(path), kind)
    return path.read_bytes()


def refusal(path):
    with pytest.raises(BadInput) as error:
        read_picture(path)
    return render(error.value.message)


def test_a_photo_is_turned_upright(tmp_path):
    path = tmp_path / "Foto ü.JPG"
    content = red_on_the_left(path, "jpeg")
    # Orientation 6 asks for a quarter turn clockwise, which brings the left side to the top.
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    path.write_bytes(content[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + content[2:])
    image = image_of(read_picture(path))
    assert (image.width(), image.height()) == (40, 80)
    assert image.pixelColor(20, 10).red() > 240 > 20 > image.pixelColor(20, 70).red()


def test_the_content_decides_the_kind_and_clear_parts_become_paper(tmp_path):
    red_on_the_left(tmp_path / "map.jpg", "png")
    image = image_of(read_picture(tmp_path / "map.jpg"))
    assert (image.pixelColor(5, 5).name(), image.pixelColor(70, 5).name()) == ("#ff0000", "#ffffff")


def test_a_large_noisy_scan_is_kept_small_and_in_proportion(tmp_path):
    noise = Random(1).randbytes(4000 * 1000)
    QImage(noise, 4000, 1000, QImage.Format.Format_Grayscale8).save(str(tmp_path / "scan.jpg"))
    picture = read_picture(tmp_path / "scan.jpg")
    assert len(b64decode(picture.data)) <= MOST_KEPT_BYTES
    assert picture.width == 4 * picture.height >= 2000


def test_too_many_pixels_are_refused_by_the_header(tmp_path):
    content = red_on_the_left(tmp_path / "vast.png", "png")
    header = b"IHDR" + struct.pack(">II", 30_000, 20_000) + content[24:29]
    (tmp_path / "vast.png").write_bytes(content[:12] + header + zlib.crc32(header).to_bytes(4) + content[33:])
    assert "30000 × 20000 pixels" in refusal(tmp_path / "vast.png")


def test_other_files_are_refused_with_the_cause(tmp_path):
    path = tmp_path / "map.png"
    assert "no such file" in refusal(path)
    path.write_bytes(red_on_the_left(path, "png")[:70])
    assert "damaged" in refusal(path)
    for content in (b"", b"<svg/>"):
        path.write_bytes(content)
        assert "not a PNG or JPEG" in refusal(path)
    with path.open("wb") as file:
        file.truncate(65 * 2**20)
    assert "64 MB" in refusal(path)


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_garbled_file_gives_a_picture_or_a_message(tmp_path, kind):
    path, chance = tmp_path / "map", Random(5)
    whole = red_on_the_left(path, kind)
    for _ in range(40):
        content = bytearray(whole)
        content[chance.randrange(len(content))] = chance.randrange(256)
        path.write_bytes(content)
        try:
            assert not image_of(read_picture(path)).isNull()
        except BadInput:
            assert str(path) in refusal(path)


@pytest.mark.parametrize("data", ["", "ü", "abc", "AAAA"])
def test_a_picture_that_was_damaged_in_the_campaign_is_blank(data):
    assert image_of(Picture(9, 9, data)).isNull()


def test_half_a_jpeg_is_refused_even_if_its_thumbnail_is_whole(tmp_path):
    path = tmp_path / "scan.jpg"
    thumbnail = red_on_the_left(path, "jpeg")
    QImage(Random(1).randbytes(200 * 200), 200, 200, QImage.Format.Format_Grayscale8).save(str(path))
    scan = path.read_bytes()
    whole = scan[:2] + b"\xff\xe2" + struct.pack(">H", len(thumbnail) + 2) + thumbnail + scan[2:]
    path.write_bytes(whole + b"what a phone appends")
    assert read_picture(path).width == 200
    path.write_bytes(whole[: len(whole) // 2])
    assert "breaks off" in refusal(path)
