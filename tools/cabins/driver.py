"""The driver's hands, arms and lap, as they see them."""

from collections.abc import Sequence

import numpy as np

from tools.cabins.figure import GLOVE, SUIT
from tools.cabins.instruments import DARK, Place
from tools.modelling import Material, Node, Shape, ball, box, cylinder, hull, join, lathe, tube

_WRIST = np.array([0.034, -0.078, -0.018])
_SIDES = (("left", -1), ("right", 1))


def _glove() -> Shape:
    """The right hand, closed round an upright bar at the origin."""
    curl = np.array([(0.033, -0.008), (0.026, 0.02), (0.002, 0.026), (-0.012, 0.017)])
    fingers = [
        tube(np.insert(curl, 2, z, axis=1), 0.0105, GLOVE, 6, 120) for z in (-0.027, -0.01, 0.007, 0.024)
    ]
    knuckles = [(x, 0.002, z) for x in (0.024, 0.036) for z in (-0.028, 0.025)]
    heel = [(x, -0.045, z) for x in (0.014, 0.042) for z in (-0.032, 0.014)]
    back = hull([*knuckles, *heel, *(np.add(_WRIST, (0, 0, z)) for z in (-0.012, 0.012))], GLOVE, 0.008, 70)
    thumb = tube(
        [(0.024, -0.05, 0.008), (0.003, -0.03, 0.03), (-0.013, -0.016, 0.036)],
        (0.014, 0.011, 0.009),
        GLOVE,
        6,
    )
    return join([*fingers, back, thumb])


def _arm(name: str, elbow: np.ndarray, wrist: np.ndarray) -> Node:
    """The game stretches the forearm from its elbow to the wrist."""
    way = wrist - elbow
    sleeve = tube([elbow + way * share for share in (0, 0.55, 0.93)], (0.044, 0.036, 0.028), SUIT)
    cuff = tube([elbow + way * share for share in (0.92, 0.97, 1.03)], (0.03, 0.028, 0.022), DARK)
    upper = cylinder((0.14 * np.sign(elbow[0]), -0.16, -0.42), elbow, (0.056, 0.044), SUIT, 7)
    forearm = Node(f"cockpit_arm_{name}", sleeve + cuff, tuple(elbow))
    return Node("arm", upper + ball(0.046, SUIT, elbow, 8), children=[forearm])


def _holding(part: str, control: Shape, pivot: Place, grips: Sequence[tuple[Place, float]]) -> Node:
    """A control with hands on it. A grip is a place, and the degrees by which the bar there leans inward."""
    wrists, arms = [], []
    for place, lean in grips:
        name, side = _SIDES[int(place[0] > 0)]
        control += _glove().turned(y=-lean).scaled(side, 1, 1).moved(*place)
        cos, sin, (x, y, z) = np.cos(np.radians(lean)), np.sin(np.radians(lean)), _WRIST
        wrist = np.array([side * (x * cos - z * sin), y, x * sin + z * cos]) + place
        wrists.append(Node(f"cockpit_wrist_{name}", pivot=tuple(wrist)))
        arms.append(_arm(name, np.array([place[0] + side * 0.15, 0.16, -0.47]), wrist))
    return Node("control", children=[Node(part, control, pivot, wrists), *arms])


def steering(wheel: Shape, hub: Place, reach: float, lean: float = 19) -> Node:
    """`wheel` lies round the origin. The hands hold it `reach` from the hub and `lean` degrees up its rim."""
    x, z = reach * np.cos(np.radians(lean)), reach * np.sin(np.radians(lean))
    grips = [((side * x, hub[1], hub[2] + z), lean) for _, side in _SIDES]
    column = cylinder(np.add(hub, (0, 0.02, 0)), np.add(hub, (0, 0.3, -0.22)), 0.024, DARK, 6)
    return Node("column", column, children=[_holding("steering_wheel", wheel.moved(*hub), hub, grips)])


def handlebars(bars: Shape, stem: Place, reach: float) -> Node:
    """`bars` lie round the origin, and the hands hold them from above, `reach` to each side."""
    grips = [((side * reach, stem[1], stem[2]), 80) for _, side in _SIDES]
    return _holding("steering_wheel", bars.moved(*stem), (stem[0], stem[1], stem[2] - 0.12), grips)


def sticks(grip: Place, length: float, shaft: Material, cap: Shape) -> list[Node]:
    """One for each hand; `grip` is the right one's. `cap` tops it, and lies round the origin."""
    stick = cylinder((0, 0, -length), (0, 0, -0.04), 0.009, shaft, 6) + cap.moved(z=0.062)
    stick += cylinder((0, 0, -0.05), (0, 0, 0.055), 0.015, DARK, 6)
    boot = lathe([(0.045, 0), (0.03, 0.015), (0.033, 0.025), (0.018, 0.04), (0.01, 0.06)], DARK, 8)
    nodes = []
    for name, side in _SIDES:
        x, y, z = side * grip[0], grip[1], grip[2]
        held = _holding(f"cockpit_stick_{name}", stick.moved(x, y, z), (x, y, z - length), [((x, y, z), 0)])
        nodes.append(Node("boot", boot.moved(x, y, z - length), children=[held]))
    return nodes


def lap(astride: bool = False) -> Shape:
    """The chest, harness and legs."""
    chest = box((0.42, 0.2, 0.55), SUIT, (0, -0.08, -0.53), 0.06)
    if astride:
        path = [(0.12, -0.15, -0.74), (0.26, 0.22, -0.8), (0.27, -0.1, -1.15)]
        return chest + tube(path, (0.095, 0.075, 0.05), SUIT, 7).mirrored()
    strap = box((0.055, 0.21, 0.5), DARK, (0.09, -0.078, -0.495), 0.02)
    leg = tube([(0.1, -0.02, -0.76), (0.15, 0.42, -0.67), (0.13, 0.82, -0.9)], (0.095, 0.07, 0.05), SUIT, 7)
    return chest + (strap + leg + box((0.09, 0.1, 0.2), DARK, (0.13, 0.87, -0.85), 0.03)).mirrored()
