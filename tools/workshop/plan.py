"""Where everything stands. Along each wall, x runs from left to right as it is seen from inside."""

import numpy as np

from game.view.workshop.layout import DOOR, HALF
from tools.modelling import PAINT, Shape, box, glow, join, matte
from tools.props.details import rod, rods
from tools.props.signs import brands
from tools.props.trees import broadleaves, conifers
from tools.workshop import benches, building, comforts, machines
from tools.workshop.kit import BLUE, CHROME, CREAM, IRON, RED, STEEL, WARM, YELLOW, lamp, sheet_of, steps

_WINDOWS = 3.45, 5.3


def _north() -> Shape:
    return join(
        [
            building.wall([(DOOR[:2], (0, DOOR[2]))], (-8.4,)),
            building.roller_door(),
            (benches.bench(5.6, 1) + benches.tool_wall(5.6)).moved(-5.1),
            benches.stool().moved(-4.2, -1.35),
            comforts.name_in_lights().moved(-5.0, 0, 3.62),
            machines.extinguisher().moved(-1.8, 0, 0.85),
            comforts.clock().moved(-1.8, 0, 2.75).moved(y=-0.02),
            benches.tool_chest(1.3, BLUE).moved(-9.45, -0.05),
            comforts.poster(brands.SOLUNO, "HILL CLIMB", 2).moved(-9.6, 0, 2.85),
            building.wall_lamp(-9.6, 3.9),
            comforts.drinks_machine().moved(6.95),
            comforts.tin_sign(brands.DRIPLO, 2.6).moved(7.9, 0, 3.1),
            building.wall_lamp(7.9, 4.0),
            machines.drum(brands.DRIPLO).moved(8.2, -0.5),
            machines.drum(brands.SOLUNO).turned(z=-25).moved(8.9, -0.55),
            machines.tyre_stack(5, 1).moved(10.2, -0.6),
            machines.cone().moved(5.2, -1.2),
        ]
    )


def _east() -> Shape:
    windows = [((-9.6, -5.4), _WINDOWS), ((5.2, 9.4), _WINDOWS)]
    return join(
        [
            building.wall(windows, (-3.8, 3.8)),
            *(building.window(*each) for each in windows),
            machines.lift().turned(z=90).moved(-6.6, -2.15),
            machines.hose(YELLOW).moved(-3.2, 0, 2.3),
            machines.compressor().moved(-2.8),
            *(benches.tool_chest(1.25, RED, at != 1).moved(1.35 * at - 1.1) for at in range(3)),
            machines.bottles().moved(3.0),
            comforts.neon(brands.ZAPKO, "#ffe040", "#90d8ff", 1.2).moved(0.2, 0, 3.2),
            building.festoon((-3.8, 3.8), 4.75),
            building.pendant(-1.6, 1.3, 3.9),
            building.pendant(2.2, 1.3, 3.9),
            machines.engine_on_a_stand().turned(z=55).moved(4.6, -1.9),
            machines.jack().turned(z=-35).moved(-3.3, -1.9),
            benches.shelving(5.0, 10).moved(7.4),
            building.pendant(5.6, 1.8, 3.3),
            building.pendant(8.8, 1.8, 3.3),
        ]
    )


def _south() -> Shape:
    return join(
        [
            building.wall([], (-3.8, 3.8)),
            comforts.trophy_shelves(5.4),
            comforts.plant(1).moved(-3.25, -0.7),
            comforts.rug(3.6, 2.2).moved(-6.9, -1.45),
            comforts.sofa().moved(-6.9, -0.1),
            comforts.low_table().moved(-6.8, -1.85),
            comforts.standard_lamp().moved(-8.7, -0.6),
            comforts.plant(2).scaled(1.3).moved(-9.9, -0.9),
            comforts.poster(brands.TALVIX, "ICE RALLY", -1.5).moved(-7.6, 0, 2.3),
            comforts.poster(brands.VULPO, "NIGHT RUN", 1).moved(-6.3, 0, 2.35),
            comforts.poster(brands.WAVLO, "ISLAND CUP", -2).moved(-5.0, 0, 2.25),
            comforts.neon(brands.FIZZU, "#70f0e8", "#ff9cd0").moved(-7.2, 0, 3.85),
            building.wall_lamp(-4.7, 3.3, 5),
            benches.lockers(5).moved(4.4),
            comforts.chequered_flag().moved(7.3, 0, 1.95),
            comforts.tin_sign(brands.HEXMO, 2.4).moved(5.6, 0, 3.0),
            machines.drum(brands.HEXMO).moved(7.5, -0.5),
            machines.drum(brands.ZAPKO).turned(z=20).moved(8.2, -0.7),
            machines.tyre_stack(3, 2).moved(9.4, -0.9),
            *(building.wall_lamp(x, 3.9) for x in (5.6, 8.4)),
            building.festoon((-3.8, 3.8), 4.75),
            building.festoon((3.8, 10.9), 5.0),
        ]
    )


def _west() -> Shape:
    windows = [((-9.4, -5.2), _WINDOWS), ((5.2, 9.4), _WINDOWS)]
    rims = (CHROME, 5), (matte("#e0b050"), 10), (CREAM, 6), (RED, 3), (matte("#b87848"), 8), (CHROME, 12)
    return join(
        [
            building.wall(windows, (-3.8, 3.8)),
            *(building.window(*each) for each in windows),
            *(machines.tyre_rack(3.2, seed).moved(x) for seed, x in enumerate((-1.7, 1.7))),
            comforts.neon(brands.VULPO, "#ff8030", "#fff0d8", 1.15).moved(0, 0, 3.65),
            *(building.pendant(x, 2.1, 3.3, 11) for x in (-2.7, 2.7)),
            building.festoon((-3.8, 3.8), 4.9),
            benches.bench(4.6, 7).moved(-7.2),
            benches.tool_wall(4.6).moved(-7.2),
            benches.stool().moved(-6.4, -1.4),
            *(machines.wheel(*each).moved(5.2 + 0.85 * at, -0.13, 2.35) for at, each in enumerate(rims)),
            comforts.tin_sign(brands.TALVIX, 2.2).moved(7.3, 0, 1.45).moved(y=-0.01),
            *(building.pendant(x, 1.2, 3.3) for x in (6.0, 8.7)),
            machines.tyre_stack(4, 3).moved(4.7, -0.7),
            machines.tyre_stack(2, 4).moved(5.4, -1.1),
            machines.wheel(*rims[1]).turned(x=-12).moved(6.4, -0.25, 0.33),
            benches.tool_chest(1.1, YELLOW, False).turned(z=-12).moved(9.0, -0.3),
        ]
    )


def _outside() -> Shape:
    """A yard, a road with its rail, and trees that leave a gap for the sun."""
    across, parts = steps((-40, 44), 2.0), []
    bands = (
        (11, 19, "#a09890"),
        (19, 19.2, "#f0e8d8"),
        (19.2, 26, "#686878"),
        (26, 26.2, "#f0e8d8"),
        (26.2, 75, "#7c9448"),
    )
    for start, end, colour in bands:
        parts.append(
            sheet_of(across, steps((start, end), 1.5 if end < 30 else 5), matte(colour)).turned(x=-90)
        )
    parts += [
        box((84, 0.06, 0.3), STEEL, (2, 27, 0.65)),
        *(box((0.12, 0.12, 0.7), IRON, (x, 27.1, 0.35)) for x in across),
    ]
    mast = rod((0, 0, 0), (0, 0, 5.2), 0.07, IRON, 5) + rods(
        [(0, 0, 5.2), (0, -0.5, 5.6), (0, -1.4, 5.6)], 0.05, IRON
    )
    light = box((0.3, 0.7, 0.12), glow("#ffe0a8"), (0, -1.4, 5.5)) + lamp((0, -1.4, 5.2), WARM, 16, focus=1.5)
    parts += [(mast + light).moved(x, 27.6) for x in (-14, -1.5, 15)]
    random, kinds = (
        np.random.default_rng(3),
        (conifers.pine, conifers.fir, broadleaves.poplar, broadleaves.oak),
    )
    models = [build().children[0].shape for build in kinds]
    for x, y in (
        (-22, 36),
        (-16, 42),
        (-11, 34),
        (-7, 45),
        (-4, 38),
        (-1, 58),
        (19, 47),
        (22, 36),
        (27, 41),
        (33, 35),
        (3, 70),
        (25, 64),
    ):
        tree = models[random.integers(len(models))]
        tree = tree.only(PAINT).painted(matte("#4c7850")) + tree.without(PAINT)
        parts.append(tree.scaled(random.uniform(0.5, 0.75)).turned(z=random.uniform(0, 360)).moved(x, y))
    return join(parts)


def workshop() -> Shape:
    walls = (_north(), _west(), _south(), _east())
    placed = [each.moved(y=HALF).turned(z=90 * at) for at, each in enumerate(walls)]
    # What the floor throws back at the walls.
    bounce = lamp((0, 0, 0.05), "#ffd4a8", 22)
    return join([*placed, building.floor(), building.roof(), _outside(), bounce])
