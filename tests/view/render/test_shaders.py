"""Mesa forgives much that other drivers refuse, so Khronos's reference compiler reads every shader."""

import itertools
import re
import subprocess

import pytest

from game.files.paths import SHADERS
from game.view.render.glsl import shader_files, source
from tests.commands import ROOT
from tests.needs import need

PYTHON = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("game/**/*.py")))
FILES = {name: path.read_text("utf-8") for name, path in shader_files().items()}
INCLUDED = set(re.findall(r'#include "(.+)"', "".join(FILES.values())))
PROGRAMS = [name for name in FILES if name not in INCLUDED or "void main" in FILES[name]]
NUMBER_PAIR = r"smoothstep\((-?[\d.]+), (-?[\d.]+),"
NUMBERS = set(re.findall(r'"([A-Z][A-Z_0-9]+) [{\d]', PYTHON))
"""The macros to which the game gives a value, as in f"QUALITY {level}"."""


def variants(name):
    """Every combination of the macros that the shader's conditions ask about."""
    text = source(name)
    conditions = " ".join(re.findall(r"^\s*#\s*(?:if|elif|ifdef|ifndef)\b(.*)", text, re.M))
    asked = set(re.findall(r"\b[A-Z][A-Z_0-9]+\b", conditions))
    own = set(re.findall(r"#\s*define (\w+)", text))
    choices = []
    for macro in sorted((asked | NUMBERS & set(re.findall(r"\w+", text))) - own):
        if compared := re.findall(rf"\b{macro} *[<>=!]=? *(\d+)", conditions):
            choices.append([f"{macro} {value}" for value in range(max(map(int, compared)) + 2)])
        else:
            defined = f"{macro} 2" if macro in NUMBERS else macro
            choices.append([defined, None] if macro in asked else [defined])
    return [tuple(filter(None, each)) for each in itertools.product(*choices)]


@pytest.mark.parametrize("stage", ["vert", "frag"])
def test_every_variant_of_every_shader_is_valid_glsl(stage, tmp_path):
    need("glslangValidator")
    files = []
    for name in (name for name in PROGRAMS if name.endswith(f".{stage}.glsl")):
        for defines in variants(name):
            files.append(f"{name.split('.')[0]} {','.join(defines)}.{stage}")
            (tmp_path / files[-1]).write_text(source(name, *defines))
    done = subprocess.run(["glslangValidator", *files], cwd=tmp_path, capture_output=True, text=True)
    reports = re.findall(r"^.*\.(?:vert|frag)\n(?:(?:ERROR|WARNING).*\n)*", done.stdout, re.M)
    failures = [report for report in reports if "ERROR" in report and "'#error'" not in report]
    assert not failures, "Mend it, or rule the combination out with #error:\n" + "".join(failures[:3])
    assert len(reports) == len(files) > 0, done.stdout + done.stderr


def test_no_shader_is_left_out_and_the_qualities_are_found():
    assert len(FILES) == len(list(SHADERS.rglob("*.glsl"))), "each is in a folder, under a name of its own"
    assert all(name.endswith((".vert.glsl", ".frag.glsl")) for name in PROGRAMS)
    found = {define for name in PROGRAMS for defines in variants(name) for define in defines}
    assert {"QUALITY 0", "QUALITY 1", "QUALITY 2", "TEXT"} <= found


def test_no_power_can_get_a_negative_base():
    """The result is undefined, and many cards draw it black. Even 1 - |dot| can round to below 0."""
    for name, text in FILES.items():
        bare = re.findall(r"\bpow\((?!max\(|clamp\(|abs\(|smoothstep\(|[\d.]+,).*", text)
        assert not bare, f"{name}: put the base in max(..., 0.0)"


def test_no_smoothstep_has_its_edges_the_wrong_way_round():
    """That is undefined too, though most cards draw what was meant."""
    edges = [(name, *pair) for name, text in FILES.items() for pair in re.findall(NUMBER_PAIR, text)]
    assert len(edges) > 20 and not [each for each in edges if float(each[1]) >= float(each[2])]


def test_no_derivative_is_taken_where_pixels_may_part_ways():
    """`texture` takes one too, to pick its level. In a branch or a loop, `textureLod` has to stand in."""
    for name, text in FILES.items():
        for before in re.findall(r"^(.*?)\b(?:texture|fwidth|dFdx|dFdy)\(", text, re.M):
            is_nested = before.startswith("     ") and not before.lstrip().startswith("+")
            assert not is_nested and not re.search(r"\b(if|else|for)\b|\?", before), f"{name}: {before}"
