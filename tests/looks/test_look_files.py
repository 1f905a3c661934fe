"""A look's file, its limits, and the look that is kept for each vehicle."""

import base64
import random
import struct

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from game.config.blueprint import load_shipped
from game.config.looks import pictures
from game.config.looks.layer import Layer
from game.config.looks.look import Look, plate_text, simple_look
from game.config.looks.look_file import read_look, save_look
from game.config.looks.store import LookStore
from game.config.prizes import Prize
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.files.png import decode_png
from game.files.retries import retry_saves
from game.profile.tour.belongings import Belongings
from game.profile.tour.progress import Tour
from game.profile.tour.wardrobe import within_reach
from tests.commands import refusal, sidestep, write
from tests.looks.samples import any_look, heaviest_look, noise, png
from tests.test_manual import blocks

COUPE, HATCH = load_shipped("coupe"), load_shipped("hatch")


def store(*settings):
    notices = []
    return LookStore(SettingsStack(None, list(settings)), notices), notices


def test_any_look_comes_back_from_its_file_as_it_was_and_none_is_written_over():
    looks = [heaviest_look(), Look(), *map(any_look, range(8))]
    paths = [save_look(look, COUPE, "My look") for look in looks]
    assert [read_look(path).look_for(COUPE) for path in paths] == looks
    assert max(path.stat().st_size for path in paths) < 140_000


def test_on_another_vehicle_a_layer_keeps_its_place_on_the_body():
    door = Layer(side="right", x=COUPE.spec.size[1] / 4, y=COUPE.spec.size[2] / 4)
    file, other = read_look(save_look(Look(layers=[door]), COUPE, "door")), load_shipped("parcel")
    (moved,) = file.look_for(other).layers
    assert (moved.x, moved.y) == pytest.approx((other.spec.size[1] / 4, other.spec.size[2] / 4), abs=1e-3)
    assert moved.size < door.size


def test_check_reads_the_manuals_example(tmp_path):
    (_, text), *_ = blocks("looks.md", ["yaml"])
    result = sidestep("check", write(tmp_path / "a.yaml", text))
    assert result.code == 0 and "a look, made for coupe" in result.out and "a text on the right" in result.out


def with_picture(content):
    return f"layers: [{{kind: picture, picture: '{base64.b64encode(content).decode()}'}}]"


TINY = png(noise(2, 2))
BAD = {
    "colour: #e8503a": "starts a comment",
    "colour: crimson": "one of stock, red",
    "finish: glosy": "Did you mean 'gloss'",
    "number: 1000": "from 0 to 999",
    "plate: ELEVEN LONG": "at most 10",
    'plate: "A\\eB"': "control character",
    'layers: [{kind: text, text: "\\u202eab"}]': "control character",
    "layers: [{size: .nan}]": "should be a number",
    f"layers: [{'{}, ' * 21}]": "there are 21, and the limit is 20",
    "layers: [{kind: picture, picture: ../logo.png}]": "names no files",
    "layers: [{kind: picture}]": "needs a picture",
    with_picture(png(noise(99, 99))): "limit of 24 kB",
    with_picture(png(np.zeros((257, 1), np.uint8))): "limit is 256",
    with_picture(TINY[:16] + struct.pack(">2I", 2**30, 2**30) + TINY[24:]): "limit is 256",
    with_picture(TINY[:-20]): "damaged PNG",
    with_picture(b"GIF89a" * 9): "not a PNG",
    with_picture(TINY).replace("[", "[&a ").replace("]", ", *a" * 4 + "]"): "5 are pictures",
}


@pytest.mark.parametrize(("line", "cause"), BAD.items(), ids=range(len(BAD)))
def test_a_bad_look_is_refused_with_its_file_line_and_cause(line, cause, tmp_path):
    message = refusal("check", write(tmp_path / "bad.yaml", f"look:\n  smoke: red\n  {line}\n"))
    assert "bad.yaml, line 3" in message and cause in message


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "L", "LA", "P", "1"])
def test_every_kind_of_png_is_read_as_pillow_reads_it(mode):
    image = Image.fromarray(noise(7, 9)).convert(mode)
    assert (decode_png(png(image), 9) == np.array(image.convert("RGBA"))).all()


def test_a_png_with_a_changed_byte_is_refused_and_its_text_is_never_unpacked(capfd):
    chance, notes = random.Random(1), PngImagePlugin.PngInfo()
    for at in range(len(TINY)):
        with pytest.raises(ValueError, match=r"PNG|limit"):
            decode_png(TINY[:at] + bytes([TINY[at] ^ chance.randrange(1, 256)]) + TINY[at + 1 :], 256)
    notes.add_text("Comment", "a" * 9_000_000, zip=True)
    capfd.readouterr()
    assert decode_png(png(noise(2, 2), pnginfo=notes), 2).shape == (2, 2, 4) and not capfd.readouterr().err


def test_a_large_picture_is_cut_to_what_shows_and_shrunk_until_it_fits(tmp_path):
    logo = np.zeros((700, 900, 4), np.uint8)
    logo[100:400, 200:800] = 250, 20, 30, 255
    (tmp_path / "logo.png").write_bytes(png(logo))
    pixels = pictures.pixels_of(pictures.read_picture(tmp_path / "logo.png"))
    assert pixels.shape == (128, 256, 4) and (pixels == (250, 20, 30, 255)).all()
    (tmp_path / "photo.png").write_bytes(png(noise(300, 300)))
    assert Layer(kind="picture", picture=pictures.read_picture(tmp_path / "photo.png"))
    (tmp_path / "wide.png").write_bytes(png(np.zeros((1, 4097), np.uint8)))
    with pytest.raises(InputError, match=r"wide\.png: has 4097 by 1 pixels"):
        pictures.read_picture(tmp_path / "wide.png")


def test_each_vehicle_keeps_its_own_look_and_the_others_wear_the_settings():
    store()[0].put(COUPE, any_look(1))
    looks, notices = store("player.paint=teal", "player.livery=tiger", "player.rims=gold", "player.smoke=red")
    assert looks.get(COUPE) == any_look(1) and not notices
    assert looks.get(HATCH) == simple_look("teal", "tiger", "gold", "red") and looks.get(HATCH).layers


@pytest.mark.parametrize("text", ["look: {colour: [", "version: 2\nlook: {glow: 1}", ""])
def test_a_broken_look_is_reported_left_alone_and_set_aside_before_a_new_one_is_saved(text, home):
    path, (looks, notices) = write(home / "looks/worn/coupe.yaml", text), store()
    assert looks.get(COUPE) == Look() and str(path) in notices.pop() and path.read_text() == text
    looks.put(COUPE, Look(number=3))
    assert path.with_name("coupe.yaml.damaged").read_text() == text and "set aside" in notices.pop()
    assert read_look(path).look.number == 3


def test_on_a_full_disk_the_old_file_stays_and_the_new_look_is_worn_and_saved_later(full_disk):
    looks, notices = store()
    looks.put(COUPE, Look(number=1))
    with full_disk():
        looks.put(COUPE, Look(number=2))
    looks.watch_files()
    assert (looks.get(COUPE).number, store()[0].get(COUPE).number) == (2, 1) and "keeps trying" in notices[0]
    retry_saves()
    assert store()[0].get(COUPE).number == 2


def test_an_edit_from_outside_is_picked_up(home):
    looks, _ = store()
    assert looks.own(COUPE) is None
    write(home / "looks/worn/coupe.yaml", "look: {colour: ' #E8503A'}")
    looks.watch_files()
    assert looks.get(COUPE).colour == "e8503a"


def test_a_friends_look_does_not_unlock_what_the_tour_gives():
    look = Look(colour="e01820", rim_colour="gold", smoke="pink", wing="tall", finish="pearl", number=4)
    belongings = Belongings(Tour([]))
    assert within_reach(look, belongings) == Look(colour="red", number=4)
    belongings.grant(Prize("wing", "tall"))
    assert within_reach(look, belongings).wing == "tall"
    assert within_reach(look, Belongings(Tour([], unlock_all=True))) == look


@pytest.mark.parametrize("name", ["Coupe", "", "\x1b[2J", "Großglocknerstraßenfeger GT"])
def test_any_name_makes_a_plate_that_a_look_could_hold(name):
    assert Look(plate=plate_text(Look(), name)).plate[-2:].isdigit()


def test_a_png_that_unpacks_to_far_more_than_its_pixels_is_refused():
    large = png(np.zeros((900, 900, 4), np.uint8))
    with pytest.raises(ValueError, match="damaged"):
        decode_png(png(noise(1, 1))[:33] + large[33:], 256)
