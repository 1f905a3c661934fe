"""What the shaders need to know of one vehicle's look and dirt. paintwork.glsl names the same rows."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from panda3d.core import LPoint3, NodePath, Shader

from game.config.car import CarSpec
from game.config.looks.colours import Rgb, contrast_to
from game.config.looks.layer import SIDES, Layer, Vector
from game.config.looks.look import MAX_LAYERS, Look, plate_text
from game.config.mover import MoverSpec
from game.race.dirt import CLEAN, SOILS, Dirt
from game.track.themes import Palette
from game.view.livery.baking import baked
from game.view.livery.placing import Placed, Row, placed
from game.view.livery.plate import plate_sprite
from game.view.livery.sprites import Sheet, Sprite
from game.view.render.glsl import vectors
from game.view.rigs.model_nodes import VARIANTS
from game.view.rigs.paint.surface import Surface
from game.view.world.stage import Stage

_FINISH, _BODY, _AXLES, _DUST, _WEATHER, _SCRAPES, _HALO, _PLATE, _LAYERS = range(9)
_LAYER_ROWS, _NUMBER_LAYERS = 6, 2
ROWS = _LAYERS + _LAYER_ROWS * (MAX_LAYERS + _NUMBER_LAYERS)
_KINDS = {"stripe": 0, "shape": 1, "text": 1, "picture": 2}
_STRIPE_COUNTS = 1, 3, 8, MAX_LAYERS
"""Each needs a shader of its own on `low`, so there are few."""
_FINE_PLATE, _BAKED_PLATE = 112, 36  # texels high
_NO_LIVERY = "BAKED", "STRIPES 0"
_NOTHING: Row = 0, 0, 0, 0
_AS_IT_IS = 1.0, 1.0, 0.0


def _soil_colours(palette: Palette) -> np.ndarray:
    """Dry dust is paler than the ground that it came from, and what comes off a lawn is mostly earth."""
    lawn = 0.3 * np.array(palette.verge) + 0.7 * np.array(palette.mud)
    grounds = {"gravel": palette.gravel, "grass": lawn, "rock": palette.boulder, "ash": palette.ash}
    dusts = {name: 0.9 * np.array(colour) + 0.06 for name, colour in grounds.items()}
    return np.array([dusts.get(name, palette.mud) for name in SOILS])


class Paintwork(Surface):
    def __init__(
        self, stage: Stage, holder: NodePath, parts: list[tuple[NodePath, LPoint3]], spec: CarSpec | MoverSpec
    ) -> None:
        """All under `holder` takes the finish and the dirt. Only `parts` take the livery."""
        super().__init__(parts)
        self._stage, self._spec, self._values, self._sheet = stage, spec, vectors(ROWS), Sheet()
        self._is_baked, self._covered, self._look = stage.quality == "low", list[NodePath](), Look()
        self._dirt: Dirt | None = None
        self._macros: tuple[str, ...] = _NO_LIVERY if self._is_baked else ()
        holder.set_shader_inputs(u_paintwork=self._values, u_sprites=self._sheet.texture)
        holder.set_shader_inputs(u_part=_NOTHING, u_refit=_AS_IT_IS)
        holder.set_shader(self._shader())
        for part, pivot in parts:
            self.cover(part, pivot)

    def shade_pieces(self, model: NodePath) -> None:
        """Gives its textured and see-through pieces the shaders that they need."""
        for node in model.find_all_matches(f"**/={VARIANTS};+s"):
            node.set_shader(self._shader(*node.get_tag(VARIANTS).split()))

    def _shader(self, *variants: str) -> Shader:
        return self._stage.actor_shader("PAINTWORK", *self._macros, *variants)

    def cover(self, part: NodePath, pivot: LPoint3, refit: Vector = _AS_IT_IS) -> None:
        """Lets the livery run over a part that moves, as it would if the part stood at that place."""
        part.set_shader_inputs(u_part=(*pivot, 1), u_refit=refit)
        self._covered.append(part)
        for node in part.find_all_matches("**/+GeomNode") if self._is_baked else ():
            # Clear glass has a node of its own, and can do without the livery.
            if node.has_transparency():
                node.set_shader(self._stage.actor_shader("PAINTWORK", *_NO_LIVERY))
        self._shade(part)

    def _shade(self, part: NodePath) -> None:
        part.set_shader(self._shader())
        self.shade_pieces(part)

    def draw_each_layer(self) -> None:
        """Even on `low`, for a vehicle that is seen closely and whose layers are dragged about."""
        if self._is_baked:
            self._is_baked = False
            self.wear(self._look)

    def wear(self, look: Look) -> None:
        """Its colour is not `stock`."""
        self._look, layers = look, [placed(each, look.colour) for each in (*look.layers, *self._number(look))]
        plate = plate_sprite(
            plate_text(look, self._spec.name), _BAKED_PLATE if self._is_baked else _FINE_PLATE
        )
        rows = self._baked_rows(layers, plate) if self._is_baked else self._layer_rows(layers, plate)
        for at, row in enumerate(rows, _LAYERS):
            self._values[at] = row
        finishes = (float(look.finish == name) for name in ("matte", "metallic", "pearl"))
        self._values[_FINISH] = (*finishes, len(layers))

    def _use(self, *macros: str) -> None:
        if macros != self._macros:
            self._macros = macros
            for part in self._covered:
                self._shade(part)

    def _layer_rows(self, layers: Sequence[Placed], plate: Sprite) -> Iterator[Row]:
        """Unless a layer has a new shape, text or picture, only these numbers change."""
        self._use()
        self._sheet.hold([plate, *(each.sprite for each in layers if each.sprite)])
        self._values[_PLATE] = self._sheet.places[plate]
        for each in layers:
            layer, place = each.layer, self._sheet.places[each.sprite] if each.sprite else _NOTHING
            yield from ((*SIDES[layer.side].out, each.own_half), (_KINDS[layer.kind], each.reads, 0, 0))
            yield from (each.first, each.second, place, (*each.colour, layer.opacity))

    def _baked_rows(self, layers: Sequence[Placed], plate: Sprite) -> Iterator[Row]:
        (picture, fits), stripes = (
            baked(layers, plate, self.box),
            [each for each in layers if not each.sprite],
        )
        count = next(each for each in _STRIPE_COUNTS if each >= len(stripes))
        self._use("BAKED", f"STRIPES {count}")
        self._sheet.hold_only(picture)
        yield from fits
        for each in stripes:
            half, period, *_ = each.second
            yield tuple(part / period for part in each.first)
            yield half / period, each.own_half, SIDES[each.layer.side].out[0], 0
            yield (*each.colour, each.layer.opacity)
        yield from (_NOTHING,) * 3 * (count - len(stripes))

    @cached_property
    def _number_place(self) -> tuple[float, float, float] | None:
        seats = self._spec.seats if self._spec.traits.has_wheels else ()
        return self.room_for_a_number(seats[0].position[1] + 0.2 if seats else None)

    def _number(self, look: Look) -> list[Layer]:
        if look.number is None or not self._number_place:
            return []
        (x, y, height), digits, ground = self._number_place, str(look.number), contrast_to(look.colour)
        card = Layer(side="right", mirrored=True, shape="rounded", colour=ground)
        size, stretch = ((0.68, 1), (0.6, 0.88), (0.54, 0.68))[len(digits) - 1]
        # Not checked, since a player's model may be of any size.
        card = card.model_copy(update={"x": x, "y": y, "size": height})
        text = {"kind": "text", "text": digits, "colour": contrast_to(ground)}
        return [card, card.model_copy(update=text | {"size": size * height, "stretch": stretch})]

    def glow_as_a_ghost(self, colour: Rgb) -> None:
        self._values[_HALO] = (*colour, 1)

    def show_dirt(self, dirt: Dirt) -> None:
        if dirt is self._dirt or (self._dirt is None and dirt == CLEAN):
            return
        if self._dirt is None:
            self._measure()
        self._dirt, amount = dirt, sum(dirt.soils)
        colour = np.dot(dirt.soils, self._soils) / max(amount, 1e-6)
        self._values[_DUST] = (*colour.tolist(), amount)
        self._values[_WEATHER] = (dirt.snow, dirt.wet, *dirt.scrapes[4:])
        self._values[_SCRAPES] = dirt.scrapes[:4]

    def _measure(self) -> None:
        (left, tail, bottom), (right, nose, top), spec = *self.box, self._spec
        self._values[_BODY] = bottom, max(top - bottom, 0.1), tail, nose
        axle = spec.wheelbase / 2 if isinstance(spec, CarSpec) else 0.0
        self._values[_AXLES] = axle, float(bool(axle)), min(max(right, -left), spec.size[0] / 2), 0
        self._soils = _soil_colours(self._stage.theme.palette)
