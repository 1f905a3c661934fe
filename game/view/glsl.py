"""Compiles our shaders. They are GLSL 1.50, the newest that every core profile has."""

import re
from functools import cache

from panda3d.core import Shader

from game.files.paths import SHADERS

_INCLUDE = re.compile(r'#include "(.+)"')


def _source(name: str) -> str:
    text = (SHADERS / name).read_text(encoding="utf-8")
    # Some drivers refuse anything but ASCII, even in a comment.
    return _INCLUDE.sub(lambda found: _source(found[1]), text).encode("ascii", "ignore").decode()


@cache
def shader(vertex: str, fragment: str | None = None, *defines: str) -> Shader:
    head = "#version 150\n" + "".join(f"#define {define}\n" for define in defines)
    sources = _source(f"{vertex}.vert.glsl"), _source(f"{fragment or vertex}.frag.glsl")
    return Shader.make(Shader.SL_GLSL, head + sources[0], head + sources[1])
