"""Works the pages for looks as a player does."""

from game.config.blueprint import load_shipped
from game.config.looks.store import LookStore
from game.ui.looks.shop import PaintShop
from game.ui.workshop.screen import WorkshopScreen
from tests.playing import FRAME


def open_shop(game, vehicle="coupe", tab="Paint", pad=None):
    """Without the title, whose track takes long to load."""
    app = game.app
    app.screens.replace_all(WorkshopScreen(app.gui, app.workshop))
    app.screens.push(PaintShop(app.gui, app.workshop, load_shipped(vehicle), tab))
    return Shop(game, pad)


class Shop:
    def __init__(self, game, pad=None):
        """For the one that is open. With no pad it has the keys."""
        self.game, self.pad, self.screen = game, pad, game.top
        self.vehicle, self.focus = self.screen.bench.vehicle, self.screen.focus
        self.settle()

    def settle(self):
        """Until the camera stands, in few frames."""
        for _ in range(3):
            self.game.app.frame(0.5)

    @property
    def look(self):
        return self.screen.bench.look

    @property
    def tried(self):
        return self.screen.bench.tried

    @property
    def saved(self):
        return LookStore(self.game.app.stack, []).get(self.vehicle)

    @property
    def layer(self):
        return self.screen.page.layers.chosen

    def move(self, way):
        if self.pad:
            self.game.push(self.pad, {"accept": "face_a", "back": "face_b"}.get(way, f"dpad_{way}"))
        else:
            self.game.xdotool("key", {"accept": "Return", "back": "Escape"}.get(way, way.capitalize()))
            self.game.wait(FRAME)

    def go_to(self, key):
        self.game.wait(FRAME)
        for _ in range(30):
            if self.focus.key == key:
                return
            here, there = self.focus.places[self.focus.key], self.focus.places[key]
            across = "right" if there.x > here.x else "left"
            self.move("down" if there.y >= here.bottom else "up" if there.bottom <= here.y else across)
        raise AssertionError(f"the focus does not get to {key}")

    def choose(self, *keys):
        for key in keys:
            self.go_to(key)
            self.move("accept")
        self.game.wait(FRAME)

    def tilt(self, seconds, **axes):
        self.pad.move(**axes)
        self.game.wait(seconds)
        self.pad.move(**dict.fromkeys(axes, 0))
        self.game.wait(FRAME)

    def middle_of(self, key):
        return self.focus.places[key].centre_x, self.focus.places[key].centre_y

    def click(self, *keys):
        for key in keys:
            self.game.point(*self.middle_of(key)).xdotool("click", 1)
            self.game.wait(2 * FRAME)

    def drag(self, start, *points, each=lambda: None):
        self.game.point(*start).xdotool("mousedown", 1)
        self.game.wait(FRAME)
        for point in points:
            self.game.point(*point)
            each()
        self.game.xdotool("mouseup", 1)
        self.game.wait(FRAME)

    def type(self, text):
        self.game.xdotool("type", "--", text)
        self.game.wait(FRAME)
