"""Draws the room that tools/workshop has built and lit, and what its floor mirrors."""

from contextlib import suppress

import numpy as np
from panda3d.core import (
    BitMask32,
    Camera,
    LMatrix4,
    LPoint3,
    LVector3,
    PerspectiveLens,
    SamplerState,
    Texture,
)

from game.files.paths import panda_path
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of
from game.view.render.glsl import vectors
from game.view.render.passes.surroundings import SURROUNDINGS_MASK
from game.view.render.pipeline import RefusedError
from game.view.render.window import clear_depth
from game.view.workshop.layout import DOOR, FOLDER, HALF, TILES, UNIT
from game.view.world.stage import Stage

_FLOOR_MIRROR = BitMask32.bit(8)
_MIRROR_SORT = -20  # after the shadows and the surroundings, which what it shows is lit by
_UPSIDE_DOWN = LMatrix4.scale_mat(1, 1, -1)


def _picture(name: str, is_fine: bool) -> Texture:
    texture = Texture(name)
    texture.read(panda_path(FOLDER / f"{name}.jpg"))
    texture.keep_ram_image = False
    sampler = SamplerState()
    sampler.minfilter = (
        SamplerState.FT_linear_mipmap_linear if is_fine else SamplerState.FT_linear_mipmap_nearest
    )
    # A floor is seen at a grazing angle, where it would blur.
    sampler.lod_bias = -1.3 if name in ("floor", "deck") else -0.3
    texture.default_sampler = sampler
    return texture


def _coordinates(places: np.ndarray, material: str) -> np.ndarray:
    """The ground's picture lies flat. Any other runs along whichever wall it is on."""
    x, y, z = places.T / TILES.get(material, 1.0)
    return np.column_stack([x + 0.5, y + 0.5] if material in ("floor", "deck") else [x + y, z])


class Room:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._values = stage, vectors(4)
        self._root = stage.backdrop.attach_new_node("workshop")
        self._ground = self._root.attach_new_node("ground")
        self._table = self._ground.attach_new_node("turntable")
        self._ground.set_shader(stage.shader("room", None, "TEXTURED", "GROUND_FLOOR"))
        self._ground.set_shader_inputs(u_room=self._values, u_mirror=Texture("none"))
        self._ground.set_bin(draw_order.UNDERFOOT, 0)
        self._add_pieces()
        if stage.quality == "high":
            # The paint's reflections are drawn before the floor's, and so must do without them.
            dull = self._ground.copy_to(self._root)
            dull.set_shader(stage.shader("room", None, "TEXTURED"))
            dull.hide(~SURROUNDINGS_MASK)
        self._ground.hide(SURROUNDINGS_MASK | _FLOOR_MIRROR)
        self._lens = PerspectiveLens()
        self._mirror = stage.root.attach_new_node(self._mirror_camera())
        # Without a buffer the floor is matte.
        with suppress(RefusedError):
            self._add_mirror()
        self.resize(1.0)

    def _add_pieces(self) -> None:
        """Each is one material in one direction from the table, so that those out of sight are culled."""
        stage = self._stage
        pictures = self._pictures = {name: _picture(name, stage.quality != "low") for name in TILES}
        with np.load(FOLDER / "room.npz") as stored:
            for piece in (name.removesuffix(" places") for name in stored if name.endswith(" places")):
                material, places = piece.split()[0], stored[f"{piece} places"] * UNIT
                colours, uv = stored[f"{piece} colours"], _coordinates(places, material)
                rows = rows_of(vertex=places, color=colours, texcoord=uv)
                parent = {"floor": self._ground, "deck": self._table}.get(material, self._root)
                node = parent.attach_new_node(make_node(rows, stored[f"{piece} triangles"]))
                if material in pictures:
                    node.set_texture(pictures[material])
                if parent == self._root:
                    node.set_shader(stage.shader("room", None, *["TEXTURED"] * (material in pictures)))
                    node.set_bin(draw_order.DISTANT if material == "brick" else draw_order.NEAR, 0)
                if material == "small" and stage.quality == "low":
                    node.hide(_FLOOR_MIRROR)

    def _mirror_camera(self) -> Camera:
        camera = Camera("floor", self._lens)
        camera.camera_mask = _FLOOR_MIRROR
        # So blurred a picture needs no more than a vehicle's coarsest level.
        camera.lod_scale = 400.0 if self._stage.quality == "low" else 1.0
        return camera

    def _add_mirror(self) -> None:
        pipeline = self._stage.renderer.pipeline
        shrink = 2 if pipeline.level else 4
        buffer, picture = pipeline.target("floor", shrink, _MIRROR_SORT, depth=24, floats=pipeline.level == 2)
        clear_depth(buffer, True)
        buffer.set_clear_color_active(True)
        buffer.make_display_region().camera = self._mirror
        self._ground.set_shader_input("u_mirror", picture)

    def resize(self, scale: float) -> None:
        """A vehicle that is too large for the room gets a larger one."""
        west, east, height = DOOR
        self._root.set_scale(scale)
        self._values[0] = tuple(each * scale for each in ((west + east) / 2, (east - west) / 2, HALF, height))

    def turn_table(self, heading: float) -> None:
        self._table.set_h(heading)

    def shine(self, lamps: LPoint3, ahead: LVector3, strength: float) -> None:
        """The pool of the vehicle's headlamps on the floor."""
        self._values[1], self._values[2] = (*lamps, strength), (*ahead, 0)

    def shade(self, half_width: float, half_length: float) -> None:
        """The soft shadow that the lamps overhead give the vehicle, which a low sun's would not be."""
        self._values[3] = half_width + 0.2, half_length + 0.2, float(half_width > 0), 0

    def destroy(self) -> None:
        """Panda3D's cache of render states would keep the pictures for a long while."""
        self._root.get_children().detach()
        for picture in self._pictures.values():
            picture.release_all()

    def follow_the_camera(self) -> None:
        """The mirror's camera is turned over as well as mirrored, which keeps the triangles' winding."""
        lens, (across, up) = self._stage.lens, self._stage.lens.film_offset
        self._mirror.set_mat(_UPSIDE_DOWN * self._stage.camera.get_mat() * _UPSIDE_DOWN)
        self._lens.set_film_size(lens.film_size)
        self._lens.set_focal_length(lens.focal_length)
        self._lens.set_near_far(lens.near, lens.far)
        self._lens.set_film_offset(across, -up)
