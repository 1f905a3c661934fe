"""Dials, readouts, switches and mirrors. All face -Y, and `at` is the middle of the face."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.config.car import CarSpec
from game.view.rigs.cockpit import SWEEP, rev_angle
from tools.modelling import Material, Node, Shape, box, cylinder, glow, join, lathe, matte, metal

Place = Sequence[float]
DARK = matte("#23242e")
CHROME = metal("#dfe3ea")
RED = glow("#f0402f")
SPEED, EFFORT = "cockpit_speed_needle", "needle"
# Each numeral is a line through a keypad of points, 1 at the bottom left and 9 at the top right.
_NUMERALS = ("13971", "28", "796413", "7964631", "74693", "974631", "971364", "792", "1397146", "139746")


class Face(NamedTuple):
    """A dial's colours."""

    ground: str = "#161a26"
    marks: str = "#e6e2d6"
    needle: str = "#ff7a26"
    bezel: Material = CHROME


def flat(outline: Sequence[Sequence[float]] | np.ndarray, material: Material, at: Place = (0, 0, 0)) -> Shape:
    """A convex outline of x and z, anticlockwise."""
    points = np.insert(np.asarray(outline, float), 1, 0, axis=1) + at
    return Shape.of(points, [(0, index, index + 1) for index in range(1, len(points) - 1)], material, 0)


def plate(width: float, height: float, material: Material, at: Place = (0, 0, 0)) -> Shape:
    return flat(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2), material, at)


def _arc(radius: float, start: float, end: float, count: int) -> np.ndarray:
    """Anticlockwise, for degrees that count clockwise from the top."""
    angles = np.radians(np.linspace(end, start, count))
    return radius * np.column_stack([np.sin(angles), np.cos(angles)])


def disc(radius: float, material: Material, at: Place = (0, 0, 0), sides: int = 12) -> Shape:
    return flat(_arc(radius, 0, 360, sides + 1)[1:], material, at)


def _band(inner: float, outer: float, start: float, end: float, material: Material) -> Shape:
    rims = zip(pairwise(_arc(inner, start, end, 5)), pairwise(_arc(outer, start, end, 5)), strict=True)
    return join(flat([a, c, d, b], material) for (a, b), (c, d) in rims)


def _numeral(value: int, height: float, material: Material) -> Shape:
    keys = [
        np.array([((int(key) - 1) % 3 - 1) * 0.27, ((int(key) - 1) // 3 - 1) * 0.5])
        for key in _NUMERALS[value]
    ]
    return line(np.array(keys) * height, 0.18 * height, material)


def _bezel(radius: float, material: Material) -> Shape:
    """A cup whose rim stands proud of y = 0."""
    profile = np.array([(1.1, 0.5), (1.13, -0.06), (1.06, -0.13), (0.99, 0.03)]) * radius
    return lathe(profile, material, 20, "y")


def _tick(radius: float, angle: float, length: float, material: Material) -> Shape:
    at = (0, -0.002, radius * (0.95 - length / 2))
    return plate(radius * (0.025 + 0.14 * length), radius * length, material, at).turned(y=angle)


def _dial(part: str, at: Place, radius: float, face: Face, marks: Sequence[Shape]) -> Node:
    outline = np.array([(-0.004, -0.22), (0.004, -0.22), (0.0016, 0.88), (-0.0016, 0.88)]) * (1, radius)
    needle = flat(outline, glow(face.needle), (0, -0.005, 0)) + disc(radius * 0.13, DARK, (0, -0.006, 0))
    case = join([_bezel(radius, face.bezel), disc(radius, glow(face.ground), sides=20), *marks])
    return Node("dial", case.moved(*at), children=[Node(part, needle.moved(*at), at)])


def rev_counter(spec: CarSpec, at: Place, radius: float, face: Face) -> Node:
    """In thousands, for this car's engine."""
    idle, redline, ink = spec.engine.idle_rpm, spec.engine.redline_rpm, glow(face.marks)
    marks = [_band(0.8 * radius, 0.96 * radius, rev_angle(1), SWEEP + 8, RED).moved(y=-0.001)]
    for rpm in range(500, int(redline) + 1, 500):
        angle = rev_angle((rpm - idle) / (redline - idle))
        marks.append(_tick(radius, angle, 0.07 if rpm % 1000 else 0.15, ink))
        if not rpm % 1000:
            x, z = _arc(0.62 * radius, angle, angle, 1)[0]
            marks.append(_numeral(rpm // 1000, 0.19 * radius, ink).moved(x, -0.002, z))
    return _dial("needle", at, radius, face, marks)


def gauge(part: str, at: Place, radius: float, face: Face) -> Node:
    """With no numerals, because the player chooses the unit."""
    angles = enumerate(np.linspace(-SWEEP, SWEEP, 17))
    marks = [_tick(radius, angle, 0.1 if step % 2 else 0.22, glow(face.marks)) for step, angle in angles]
    if part == "needle":
        marks.append(_band(0.56 * radius, 0.66 * radius, 60, SWEEP, RED).moved(y=-0.001))
    return _dial(part, at, radius, face, marks)


def power_meter(at: Place, radius: float, face: Face) -> Node:
    """An electric car's, where the revs would be: a ring of light with no red zone."""
    bands = ((-SWEEP, -75, "#5fe0a0"), (-72, 10, face.marks), (13, SWEEP - 20, face.needle))
    marks = [_band(0.8 * radius, 0.95 * radius, a, b, glow(ink)).moved(y=-0.001) for a, b, ink in bands]
    bolt = flat(np.array([(0.08, 0.2), (-0.12, -0.04), (0.03, -0.04)]) * radius, glow(face.marks))
    return _dial(
        "needle", at, radius, face, [*marks, (bolt + bolt.turned(y=180)).moved(0, -0.002, -0.55 * radius)]
    )


def small_dial(at: Place, radius: float, face: Face, angle: float) -> Shape:
    """One that never moves, such as the oil pressure."""
    needle = plate(0.12 * radius, 0.8 * radius, glow(face.needle), (0, -0.004, 0.3 * radius)).turned(y=angle)
    ticks = [_tick(radius, turn, 0.25, glow(face.marks)) for turn in (-90, -45, 0, 45, 90)]
    case = cylinder((0, 0.001, 0), (0, 0.03, 0), 1.18 * radius, face.bezel, 12)
    return join([case, disc(radius, glow(face.ground)), needle, *ticks]).moved(*at)


def figures(text: str, at: Place, height: float, material: Material) -> Shape:
    """A row of numerals."""
    pitch = 0.85 * height
    row = (_numeral(int(each), height, material).moved(pitch * place) for place, each in enumerate(text))
    return join(row).moved(*at).moved(-pitch * (len(text) - 1) / 2)


def line(points: Sequence[Sequence[float]], width: float, material: Material, at: Place = (0, 0, 0)) -> Shape:
    """Drawn through these x and z."""
    strokes = []
    for start, end in pairwise(np.asarray(points, float)):
        along = (end - start) / np.linalg.norm(end - start) * width / 2
        left = np.array([-along[1], along[0]])
        corners = [start - along - left, end + along - left, end + along + left, start - along + left]
        strokes.append(flat(corners, material, at))
    return join(strokes)


def _card_dial(part: str, at: Place, radius: float, face: Face, card: Shape, index: Shape) -> Node:
    """The whole `card` turns behind a fixed `index`."""
    case = _bezel(radius, face.bezel) + index.moved(y=-0.005)
    return Node("dial", case.moved(*at), children=[Node(part, card.moved(*at), at)])


def horizon(at: Place, radius: float, face: Face) -> Node:
    card = flat(_arc(radius, -90, 90, 11), glow("#5aa9dc")) + flat(_arc(radius, 90, 270, 11), glow("#8a5a36"))
    rungs = ((1.9, 0), (0.6, 0.35), (0.35, 0.62), (0.6, -0.35))
    card += join(
        plate(width * radius, 0.05 * radius, glow("#e6e2d6"), (0, -0.002, z * radius)) for width, z in rungs
    )
    wings = plate(0.45 * radius, 0.12 * radius, glow("#ffd245"), (0.45 * radius, 0, 0)).mirrored()
    return _card_dial("cockpit_horizon", at, radius, face, card, wings + disc(0.09 * radius, glow("#ffd245")))


def compass(at: Place, radius: float, face: Face) -> Node:
    point = np.array([(-0.15, 0.15), (0, 0), (0.15, 0.15), (0, 0.85)]) * radius
    rose = [
        flat(point, glow(face.marks) if turn else RED, (0, -0.002, 0)).turned(y=90 * turn)
        for turn in range(4)
    ]
    rose += [_tick(radius, 22.5 * step, 0.14, glow(face.marks)) for step in range(16) if step % 4]
    card = join([disc(radius, glow(face.ground), sides=20), *rose])
    return _card_dial("cockpit_compass", at, radius, face, card, _tick(radius, 0, 0.25, glow(face.needle)))


def readout(part: str, at: Place, width: float, height: float, colour: str = "#7dffb0") -> Node:
    """The game draws digits or lamps on the part."""
    x, y, z = at
    frame = box((width + 0.012, 0.02, height + 0.012), DARK, (x, y + 0.011, z))
    return Node("frame", frame, children=[Node(part, plate(width, height, glow(colour), at), at)])


def mirror(part: str, at: Place, size: tuple[float, float], housing: Material, mount: Place) -> Node:
    """Turned a little toward the eye, on a stalk from `mount`."""
    width, height = size
    turn = -0.35 * float(np.degrees(np.arctan2(at[0], at[1])))
    case = box((width + 0.022, 0.026, height + 0.022), housing, (0, 0.014, 0), 0.008)
    case += plate(width + 0.005, height + 0.005, DARK, (0, 0.0005, 0))
    edge = np.clip(np.subtract(mount, at), (-width / 2, 0, -height / 2), (width / 2, 0, height / 2)) * (
        1,
        0,
        1.3,
    )
    stalk = cylinder(np.add(at, edge) + np.array([0, 0.025, 0]), mount, 0.008, DARK, 5)
    glass = plate(width, height, metal("#9db4d0"), (0, -0.001, 0)).turned(z=turn).moved(*at)
    return Node("housing", case.turned(z=turn).moved(*at) + stalk, children=[Node(part, glass, at)])


def vent(at: Place, width: float, height: float, slats: Material) -> Shape:
    rows = np.linspace(-0.3, 0.3, 3) * height
    grille = join(plate(width * 0.9, height * 0.11, slats, (0, -0.003, z)) for z in rows)
    return (box((width, 0.02, height), DARK, (0, 0.008, 0)) + grille).moved(*at)


def round_vent(at: Place, radius: float, rim: Material) -> Shape:
    slats = join(plate(1.6 * radius, 0.16 * radius, rim, (0, -0.002, z * radius)) for z in (-0.45, 0, 0.45))
    return (_bezel(radius, rim) + disc(radius, DARK) + slats).moved(*at)


def knob(at: Place, radius: float, material: Material) -> Shape:
    return cylinder(at, np.add(at, (0, -0.016, 0)), (radius, 0.85 * radius), material, 8)


def switches(at: Place, colours: Sequence[str], pitch: float = 0.03) -> Shape:
    """A row of toggles, each under its lamp."""
    row = []
    for index, colour in enumerate(colours):
        toggle = cylinder((0, 0, -0.01), (0, -0.02, -0.003 - 0.014 * (index % 2)), 0.0035, CHROME, 4)
        lamp = disc(0.0055, glow(colour), (0, -0.002, 0.011), 8) + disc(0.008, DARK, (0, -0.002, -0.01), 6)
        row.append((toggle + lamp).moved((index - (len(colours) - 1) / 2) * pitch))
    return join(row).moved(*at)
