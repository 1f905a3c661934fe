"""Compiles our shaders. They are GLSL 1.50, the newest that every core profile has."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from panda3d.core import PTA_LVecBase4f, Shader

from game.files.paths import SHADERS

Compiler = Callable[..., Shader]
"""`shader`, with the macros of one quality added."""
_INCLUDE = re.compile(r'#include "(.+)"')


@cache
def shader_files() -> dict[str, Path]:
    """By name alone, whichever folder each is in."""
    return {path.name: path for path in sorted(SHADERS.glob("*/*.glsl"))}


def _text(name: str) -> str:
    text = shader_files()[name].read_text(encoding="utf-8")
    # Some drivers refuse anything but ASCII, even in a comment.
    return _INCLUDE.sub(lambda found: _text(found[1]), text).encode("ascii", "ignore").decode()


def source(name: str, *defines: str) -> str:
    """A file's text as the driver gets it."""
    return "#version 150\n" + "".join(f"#define {define}\n" for define in defines) + _text(name)


@cache
def shader(vertex: str, fragment: str | None = None, *defines: str) -> Shader:
    names = f"{vertex}.vert.glsl", f"{fragment or vertex}.frag.glsl"
    made = Shader.make(Shader.SL_GLSL, source(names[0], *defines), source(names[1], *defines))
    for define in defines:
        made_with(define).append(made)
    return made


@cache
def made_with(define: str) -> list[Shader]:
    """The shaders that have this macro. The list grows as more are made."""
    return []


def vectors(count: int) -> Any:
    """A shader input that is changed in place, which costs Panda3D no new render state."""
    array = PTA_LVecBase4f.empty_array(count)
    # Panda3D does not zero a new array.
    array.set_data(bytes(16 * count))
    return array
