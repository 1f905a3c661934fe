"""A look at the trophies in the garage."""

from panda3d.core import LPoint3

from game.language import _, translatable
from game.physics.scalars import easing
from game.ui.gui import Gui
from game.ui.style import MUTED, PAPER, SOLID
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.prompts import draw_prompts
from game.ui.workshop.screen import WorkshopScreen
from game.view.workshop.shelves import MIDDLE, SLOTS, shot_of
from game.view.workshop.workshop import Workshop

_PLACES = (
    translatable("Gold: first place"),
    translatable("Silver: second place"),
    translatable("Bronze: third place"),
)
_ALL, _ONE = 5.2, 1.7  # m


class TrophyShelves(WorkshopScreen):
    takes_photos = True

    def __init__(self, gui: Gui, workshop: Workshop, motion: bool) -> None:
        super().__init__(gui, workshop)
        self._trophies, self._motion = gui.load_tour().trophies()[: len(SLOTS)], motion
        self.chosen = 0
        """From 1, or 0 for all of them."""
        self._place, self._distance = LPoint3(MIDDLE), _ALL

    def words(self) -> tuple[str, str]:
        if self.chosen:
            cup, place = self._trophies[self.chosen - 1]
            return cup.title, _(_PLACES[place - 1])
        return _("Trophies"), "" if self._trophies else _("Reach a cup's podium in the Tour to win one.")

    def interact(self, dt: float) -> None:
        gui, canvas, moves = self.gui, self.gui.canvas, self.gui.inputs.moves
        card = Box(canvas.width / 2 - 260, canvas.height - 126, 520, 76)
        way = moves.count("right") - moves.count("left") + gui.scroll
        if gui.pointer and "mouse1" in gui.inputs.keyboard.pressed:
            way += 1 if gui.pointer[0] > card.centre_x else -1
        if way and self._trophies:
            self.chosen = (self.chosen + way) % (len(self._trophies) + 1)
            gui.sounds.cue("menu_move")
        place, distance = (SLOTS[self.chosen - 1], _ONE) if self.chosen else (MIDDLE, _ALL)
        share = easing(6, dt) if self._motion else 1.0
        self._place += (place - self._place) * share
        self._distance += (distance - self._distance) * share
        self.workshop.other_shot = shot_of(self._place, self._distance, self.workshop.camera.room_scale)
        self._draw(card)
        if {"back", "accept"} & {*moves}:
            gui.sounds.cue("menu_back")
            gui.screens.pop()

    def _draw(self, card: Box) -> None:
        canvas, (title, detail), y = self.gui.canvas, self.words(), card.centre_y
        canvas.box(card, SOLID, 14)
        canvas.text(title, card.centre_x, y - 12 * bool(detail), 26, PAPER, CENTRE, True, room=440)
        canvas.text(detail, card.centre_x, y + 19, 17, MUTED, CENTRE, room=480)
        for tip, way in ((card.x + 20, 1), (card.right - 20, -1)) if self._trophies else ():
            for rise in (-9, 9):
                canvas.line((tip, y), (tip + 9 * way, y + rise), PAPER, 3)
        draw_prompts(canvas, [(self.gui.inputs.menu_label("back"), _("Back"))], card.moved(0, 40))
