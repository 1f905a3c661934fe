import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.config.looks.colours import PAINTS
from game.config.looks.layer import SIDES, Layer
from game.config.looks.look import MAX_LAYERS, Look
from game.config.looks.look_file import pictures_folder
from game.config.looks.store import LookStore
from game.config.settings_stack import SettingsStack
from game.files.png import encode_png
from game.ui.looks.edits import LookEdits
from game.ui.screens.naming import Naming
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import squeezed, text_width
from tests.playing import FRAME
from tests.ui.paint_shop import open_shop

OPEN = "player.unlock_all=true"
LOW = "graphics.quality=low"


def pixels(game):
    game.app.window.draw()
    shot, (width, height) = game.app.window.output.get_screenshot(), game.app.window.size
    return np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8).reshape(height, width, 3)[::-1].astype(int)


def green_spots(game):
    """On the canvas, beside the panel: where the pure green of a test's layer is, and was not before."""
    red, green, blue = pixels(game).transpose(2, 0, 1)
    spots = (
        (np.argwhere((green > 1.7 * red + 20) & (green > 1.7 * blue + 20))[:, ::-1] + 0.5) * 720 / len(red)
    )
    return spots[(spots[:, 0] > 430) & (abs(spots[:, 1] - 390) < 130)]


@given(st.lists(st.sampled_from(["undo", "redo", "drag", "click"]), max_size=30))
def test_undoing_everything_gives_the_first_look_and_redoing_it_the_last(steps):
    edits = LookEdits(LookStore(SettingsStack(None, []), []), load_shipped("coupe"))
    for number, step in enumerate(steps):
        if step in ("undo", "redo"):
            getattr(edits, step)()
        else:
            edits.change(edits.look.changed(number=number), "drag" if step == "drag" else None)
    last, count = edits.look, len(edits.past)
    for _ in range(count):
        edits.undo()
    assert edits.look == Look()
    for _ in range(count):
        edits.redo()
    assert edits.look == last


def test_a_swatch_is_tried_on_a_locked_colour_stays_off_and_quitting_saves(play):
    shop = open_shop(game := play(LOW))
    game.point(*shop.middle_of(("swatch", "teal")))
    assert tuple(game.app.workshop.rig.look[0])[:3] == pytest.approx(PAINTS["teal"]) and shop.look == Look()
    shop.click(("swatch", "blue"), ("tab", "Wheels"), ("smoke", "blue"))
    assert "Rookie Cup: meet every goal" in shop.focus.about and shop.look == Look(colour="blue")
    shop.click(("rim_colour", "bronze"), ("rim_style", "mesh"), ("tab", "Body"), ("wing", "tall"))
    shop.click(("tab", "Paint"), "hue", ("finish", "pearl"), ("swatch", "f2705f"))
    assert shop.look == Look(colour="blue") and shop.tried.colour == "f2705f", "it can be looked at"
    shop.click(("swatch", "teal"))
    assert shop.saved.colour != "teal"
    game.app.screens.close_all()
    assert shop.saved == Look(colour="teal")


def test_a_pad_alone_writes_a_name(play, plug):
    pad, game, names = plug.gamepad(), play(LOW, OPEN), []
    open_shop(game, pad=pad).move("up")
    game.app.screens.push(Naming(game.app.gui, "Your name", "", names.append))
    game.wait(FRAME).push(pad, "face_a", "face_y", "dpad_up", "face_a", "face_a", "face_x", "start")
    assert names == ["q 1"] and game.screen == "PaintShop"


@pytest.mark.slow
def test_the_mouse_picks_a_layer_where_it_is_drawn_and_it_follows_the_pointer(play):
    game, coupe = play(LOW, OPEN), load_shipped("coupe")
    dot = Layer(side="right", x=-0.1, y=-0.1, size=0.3, colour="00ff00", mirrored=True)
    game.app.workshop.looks.put(coupe, Look(colour="black", layers=(dot, Layer(side="back"))))
    shop = open_shop(game, tab="Livery")
    # What is in view is its mirror image.
    start, saves = np.median(green_spots(game), axis=0), []
    shop.drag(start, start - (30, 0), start - (60, 8), each=lambda: saves.append(shop.saved.layers[0]))
    game.point(200, 700)
    assert np.median(green_spots(game), axis=0) == pytest.approx(start - (60, 8), abs=6)
    assert shop.layer.x > dot.x + 0.2 and saves == [dot, dot]
    shop.settle()
    assert shop.saved == shop.look

    handles = game.point(*start - (60, 8)).top.page.table.mouse.handles
    middle, corner = np.array(handles[0, 0]), np.array(handles[1, 1])
    shop.drag(corner, 2 * corner - middle)
    assert shop.layer.size == pytest.approx(0.6, abs=0.06)
    knob = np.array(shop.screen.page.table.mouse.handles[0, 2])
    shop.drag(knob, middle + np.array((60, -60)))
    assert 30 < shop.layer.turn < 60
    game.press(*["ctrl+z"] * 3)
    assert shop.look.layers[0] == dot
    shop.drag(shop.middle_of(("layer", 0)), shop.middle_of(("layer", 1)))
    assert shop.look.layers[1] == dot


@pytest.mark.slow
def test_a_pad_alone_makes_a_look_with_a_picture_and_shares_it(play, plug, home):
    pad, game = plug.gamepad(), play(LOW, OPEN)
    shop = open_shop(game, pad=pad)
    shop.choose("shade")
    game.push(pad, "dpad_down", "face_b")
    assert len(shop.look.colour) == 6 and shop.look.colour != "orange"
    shop.choose(("tab", "Plate"), "plate")
    game.push(pad, "face_a", "start", "rshoulder")
    pictures_folder().mkdir(parents=True)
    (pictures_folder() / "a.jpg").write_bytes(b"\xff\xd8\xff" + bytes(99))
    (pictures_folder() / "b.png").write_bytes(encode_png((8, 4), [np.full((4, 8, 3), 200, np.uint8)]))
    shop.choose(("add", "picture"))
    game.on_disk(lambda: "a.jpg: is not a PNG" in shop.screen.bench.notice)
    game.push(pad, "face_a", "dpad_down").on_disk(lambda: shop.tried)
    before = game.push(pad, "face_a") and shop.layer
    shop.tilt(0.2, left_x=1, right_y=-1, left_trigger=1)
    assert shop.layer.x > before.x + 0.1 and shop.layer.size > 1.1 * before.size and shop.layer.turn > 10
    game.push(pad, "face_a", "rshoulder", "face_a", "start")
    made = shop.look
    assert made.plate == "Q" and [path.name for path in (home / "looks").glob("*.yaml")] == ["coupe.yaml"]
    shop.choose("stock")
    assert shop.look == Look()

    shop = open_shop(game, "hatch", "Share", pad)
    shop.choose("load")
    game.on_disk(lambda: shop.tried)
    assert shop.look == Look() and game.push(pad, "face_a") and shop.look.plate == "Q"
    # Back to stock can still be undone on the next visit.
    shop = open_shop(game, pad=pad)
    assert game.push(pad, "face_x") and shop.look == made


@pytest.mark.slow
def test_the_arrows_move_a_layer_their_way_on_every_side(play):
    shop = open_shop(game := play(LOW, OPEN), tab="Livery")
    shop.choose(("add", "shape"), ("shape", "circle"))
    for side in SIDES:
        shop.click(("side", side), "place")
        shop.settle()
        frame_of, project = shop.screen.page.table.mouse.frame_of, shop.screen.project
        start = frame_of(shop.layer).middle
        game.press("Right", "Up")
        right, down = np.subtract(project(tuple(frame_of(shop.layer).middle)), project(tuple(start)))
        assert right > 0.5 and down < -0.5, side


@pytest.mark.slow
def test_no_text_is_cut_off_or_overlaps_in_the_narrowest_window(play, monkeypatch):
    game, written = play(LOW, OPEN, "graphics.size=[360,270]"), []
    layers = (Layer(kind="text", text="Mm"),) * MAX_LAYERS
    game.app.workshop.looks.put(load_shipped("coupe"), Look(plate="W" * 10, number=888, layers=layers))
    canvas, draw = game.app.canvas, game.app.canvas.text

    def text(words, x, y, size, colour=(1, 1, 1, 1), align=0.0, heavy=False, room=None, **more):
        words, size = (words, size) if room is None else squeezed(words, size, room, heavy)
        width = text_width(words, size, heavy)
        written.extend([(words, Box(x - align * width, y - size / 2, width, size))] * bool(words))
        draw(words, x, y, size, colour, align, heavy, **more)

    def check():
        written.clear()
        game.wait(FRAME)
        for words, box in written:
            assert "…" not in words and box.right < canvas.width and box.bottom < canvas.height, words
        for (words, a), (other, b) in itertools.combinations(written, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y, (words, other)

    shop = open_shop(game)
    monkeypatch.setattr(canvas, "text", text)
    opens = {"Paint": ["code"], "Plate": ["plate", "number"], "Share": ["save", "load", "copy"]}
    opens["Livery"] = ["presets", "colour", "adjust", "change", "place"]
    for tab in [key for key in shop.focus.places if key[0] == "tab"]:
        shop.click(tab)
        check()
        for key in opens.get(tab[1], ()):
            shop.click(key)
            check()
            game.press("Escape")
