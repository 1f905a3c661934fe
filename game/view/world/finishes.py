"""The shader, the textures and the place in the drawing order of each kind of surface in the scenery."""

from panda3d.core import CullBinAttrib, RenderState, ShaderAttrib, Texture

from game.track.model import Track
from game.track.themes import Light, load_theme
from game.view.render import draw_order
from game.view.render.glsl import shader
from game.view.world.ground_textures import ROAD_SPANS, filter_for, land_textures, road_texture

_LAND_BINS = {draw_order.UNDERFOOT: draw_order.NEAR_LAND, draw_order.DISTANT: draw_order.DISTANT_LAND}


class Finishes:
    def __init__(self, track: Track, light: Light, level: int, anisotropic: bool = False) -> None:
        self._anisotropic = anisotropic
        self._level, self._cover = level, "snow" if track.weather == "snow" else track.cover
        self._has_water_or_snow = track.weather == "snow" or is_wet(track, light) or bool(track.day)
        # Under the moon or under cloud, shadows are too faint to be worth their cost without a graphics card.
        is_faint = level == 0 and (light.night or light.overcast)
        lighting = ["PASSING_DAY"] if track.day else ["UNSHADOWED"] if is_faint else []
        has_headlights = level < 2 and (track.day or light.night or (light.lamps > 0 and level > 0))
        self.defines = [f"QUALITY {level}", *lighting, *(["HEADLIGHTS"] if has_headlights else [])]
        """For a shader that lights things as the scenery close by is lit."""
        self.scenery = "lit_world" if level == 2 else "world"
        """The fragment shader for it."""
        self.finds_facets = level == 2
        """Whether the land's shader works out the normal of each face by itself."""
        self.is_sparing = level == 0
        """Whether what is far away or small gives up its triangles early."""
        self._distant = self.defines if level == 2 else ["QUALITY 0", "DISTANT", *lighting]
        self._states: dict[tuple[str, str], RenderState] = {}

    def state(self, finish: str, bin_name: str) -> RenderState:
        """`finish` is a `Mesh`'s, `turf` for plain land close by, or `props` for those that may dissolve.

        The bin tells how far away it is.
        """
        if (finish, bin_name) not in self._states:
            attribute = self._shading(finish, bin_name)
            drawn_in = _LAND_BINS[bin_name] if finish in ("land", "turf") else bin_name
            self._states[finish, bin_name] = RenderState.make(attribute, CullBinAttrib.make(drawn_in, 0))
        return self._states[finish, bin_name]

    def _shading(self, finish: str, bin_name: str) -> ShaderAttrib:
        distant, is_lit = bin_name == draw_order.DISTANT, self._level == 2
        defines, textures = self._distant if distant else self.defines, dict[str, Texture]()
        if finish in ("land", "turf"):
            turf = ["TURF"] if finish == "turf" else []
            program = shader(*(("ground", "lit_land") if is_lit else ("land", finish)), *defines, *turf)
            textures["u_soil"], textures["u_country"] = land_textures(self._cover)
        elif finish in ROAD_SPANS and (not distant or self._has_water_or_snow or is_lit):
            film = ["FILM"] if self._has_water_or_snow else []
            film += ["ICE"] if is_lit and finish == "ice" else []
            program = shader(*(("ground", "lit_road") if is_lit else ("road", None)), *self.defines, *film)
            textures["u_pattern"] = road_texture(finish)
        else:
            trees = ["TREES"] if finish == "props" else []
            program = shader("world", "plain" if "DISTANT" in defines else self.scenery, *defines, *trees)
        attribute = ShaderAttrib.make(program)
        for name, texture in textures.items():
            assert isinstance(attribute, ShaderAttrib)
            filtered = filter_for(self._level, texture, name != "u_country", self._anisotropic)
            attribute = attribute.set_shader_input(name, filtered)
        assert isinstance(attribute, ShaderAttrib)
        return attribute


def shines_after_dark(track: Track) -> bool:
    """The city's streets do, in any weather but snow. Only rain makes them slippery."""
    return load_theme(track.theme).is_city and track.weather != "snow"


def is_wet(track: Track, light: Light) -> bool:
    return (shines_after_dark(track) and light.lamps > 0.5) or track.weather == "rain"
