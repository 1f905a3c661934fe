"""What the shaders need to know of one vehicle's look and dirt. paintwork.glsl names the same rows."""

import math
from functools import cached_property

import numpy as np
from panda3d.core import LPoint3, LVector3, NodePath

from game.config.car import CarSpec
from game.config.looks.colours import Rgb, contrast_to
from game.config.looks.layer import SIDES, Layer
from game.config.looks.look import MAX_LAYERS, Look, plate_text
from game.config.mover import MoverSpec
from game.race.dirt import CLEAN, SOILS, Dirt
from game.track.themes import Palette
from game.view.livery.sprites import Sheet, colour_of, half_size, lettering, sprite_of
from game.view.render.glsl import vectors
from game.view.rigs.paint.surface import Surface

_FINISH, _BODY, _AXLES, _DUST, _WEATHER, _SCRAPES, _HALO, _PLATE, _PLATE_FIT, _LAYERS = range(10)
_LAYER_ROWS, _NUMBER_LAYERS = 6, 2
ROWS = _LAYERS + _LAYER_ROWS * (MAX_LAYERS + _NUMBER_LAYERS)
_KINDS = {"stripe": 0, "shape": 1, "text": 1, "picture": 2}
_NO_REPEAT = 1000.0  # m
_PLATE_ASPECT, _PLATE_WIDTH, _PLATE_LETTERS, _MOST_CONDENSED = 3.0, 0.76, 0.54, 0.55
_Row = tuple[float, ...]


def _rows_of(layer: Layer, body: str, sheet: Sheet) -> list[_Row]:
    axes, turn = SIDES[layer.side], math.radians(layer.turn)
    right, up, out = (LVector3(*axis) for axis in axes)
    along, across = right * math.cos(turn) + up * math.sin(turn), up * math.cos(turn) - right * math.sin(turn)
    middle = LVector3(*axes.point_at(layer.x, layer.y))
    own_half = math.copysign(layer.mirrored, out.x or middle.x or 1)
    place: _Row = 0, 0, 0, 0
    if layer.kind == "stripe":
        first: _Row = (*(across + out * layer.sweep), -across.dot(middle))
        second: _Row = layer.size / 2, layer.repeat or _NO_REPEAT, 0, 0
    else:
        sprite, (width, height) = sprite_of(layer), half_size(layer)
        rows, columns = sprite.pixels.shape[:2]
        along *= -1 if layer.flipped else 1
        along, across = along * (sprite.width / columns / width), across * (sprite.height / rows / height)
        first, second, place = (
            (*along, -along.dot(middle)),
            (*across, -across.dot(middle)),
            sheet.places[sprite],
        )
    kind = _KINDS[layer.kind], float(layer.kind in ("text", "picture")), 0, 0
    return [(*out, own_half), kind, first, second, place, (*colour_of(layer, body), layer.opacity)]


def _soil_colours(palette: Palette) -> np.ndarray:
    """Dry dust is paler than the ground that it came from, and what comes off a lawn is mostly earth."""
    lawn = 0.3 * np.array(palette.verge) + 0.7 * np.array(palette.mud)
    grounds = {"gravel": palette.gravel, "grass": lawn, "rock": palette.boulder, "ash": palette.ash}
    dusts = {name: 0.8 * np.array(colour) + 0.1 for name, colour in grounds.items()}
    return np.array([dusts.get(name, palette.mud) for name in SOILS])


class Paintwork(Surface):
    def __init__(
        self,
        holder: NodePath,
        parts: list[tuple[NodePath, LPoint3]],
        spec: CarSpec | MoverSpec,
        palette: Palette,
    ) -> None:
        """All under `holder` takes the finish and the dirt. Only `parts` take the livery."""
        super().__init__(parts)
        self._spec, self._palette, self._values, self._sheet = spec, palette, vectors(ROWS), Sheet()
        self._dirt: Dirt | None = None
        holder.set_shader_inputs(u_paintwork=self._values, u_sprites=self._sheet.texture, u_part=(0, 0, 0, 0))
        for part, pivot in parts:
            self.cover(part, pivot)

    @staticmethod
    def cover(part: NodePath, pivot: LPoint3) -> None:
        """Lets the livery run over a part that moves, as it would if the part stood at that place."""
        part.set_shader_input("u_part", (*pivot, 1))

    def wear(self, look: Look) -> None:
        """Its colour is not `stock`. Unless a layer has a new shape, text or picture, only numbers change."""
        layers, values = [*look.layers, *self._number(look)], self._values
        plate = lettering(plate_text(look, self._spec.name), False)
        self._sheet.hold([plate, *(sprite_of(each) for each in layers if each.kind != "stripe")])
        finishes = (float(look.finish == name) for name in ("matte", "metallic", "pearl"))
        values[_FINISH] = (*finishes, len(layers))
        rows = (row for layer in layers for row in _rows_of(layer, look.colour, self._sheet))
        for at, row in enumerate(rows, _LAYERS):
            values[at] = row
        # Texels to the plate's width and height. Long text is first condensed, and then made smaller.
        up = plate.height / _PLATE_LETTERS
        across = max(plate.width / _PLATE_WIDTH, up * _PLATE_ASPECT)
        up = max(up, across / _PLATE_ASPECT * _MOST_CONDENSED)
        values[_PLATE] = self._sheet.places[plate]
        values[_PLATE_FIT] = 2 * across / plate.pixels.shape[1], 2 * up / len(plate.pixels), 0, 0

    @cached_property
    def _number_place(self) -> tuple[float, float, float] | None:
        return self.room_for_a_number(self._spec.seats[0].position[1] + 0.2 if self._spec.seats else 0.0)

    def _number(self, look: Look) -> list[Layer]:
        if look.number is None or not self._number_place:
            return []
        (x, y, height), digits, ground = self._number_place, str(look.number), contrast_to(look.colour)
        card = Layer(side="right", x=x, y=y, size=height, mirrored=True, shape="rounded", colour=ground)
        size, stretch = ((0.68, 1), (0.6, 0.88), (0.54, 0.68))[len(digits) - 1]
        ink = contrast_to(ground)
        return [card, card.changed(kind="text", text=digits, size=size * height, stretch=stretch, colour=ink)]

    def glow_as_a_ghost(self, colour: Rgb) -> None:
        self._values[_HALO] = (*colour, 1)

    def show_dirt(self, dirt: Dirt) -> None:
        if dirt is self._dirt or (self._dirt is None and dirt == CLEAN):
            return
        if self._dirt is None:
            self._measure()
        self._dirt, amount = dirt, sum(dirt.soils)
        colour = np.array(dirt.soils) @ _soil_colours(self._palette) / max(amount, 1e-6)
        self._values[_DUST] = (*colour, amount)
        self._values[_WEATHER] = (dirt.snow, dirt.wet, *dirt.scrapes[4:])
        self._values[_SCRAPES] = dirt.scrapes[:4]

    def _measure(self) -> None:
        (left, tail, bottom), (right, nose, top), spec = *self.box, self._spec
        self._values[_BODY] = bottom, max(top - bottom, 0.1), tail, nose
        axle = spec.wheelbase / 2 if isinstance(spec, CarSpec) else 0.0
        self._values[_AXLES] = axle, float(bool(axle)), min(max(right, -left), spec.size[0] / 2), 0
