"""A track's picture. One that has none shows its plan."""

from functools import cache, lru_cache

from panda3d.core import SamplerState, Texture

from game.files.paths import MODELS, panda_path
from game.track.loading import Plan
from game.ui.hud.minimap import Minimap
from game.ui.style import FAINT
from game.ui.widgets.canvas import Box, Canvas


@cache
def _picture(track: str) -> Texture | None:
    path, texture = MODELS / "previews" / f"{track}.jpg", Texture()
    texture.minfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture if path.is_file() and texture.read(panda_path(path)) else None


@lru_cache(32)
def map_of(plan: Plan, route: str) -> Minimap:
    return Minimap(plan.routes[route])


def draw_track(canvas: Canvas, box: Box, plan: Plan) -> None:
    if plan.path.is_relative_to(MODELS) and (picture := _picture(plan.id)):
        canvas.picture(box, picture)
        return
    canvas.box(box, FAINT)
    if plan.routes:
        map_of(plan, "main").draw(canvas, box.inset(16))
