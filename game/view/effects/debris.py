"""The splinters, straw, fruit and sparks of each material, which are particles and soon gone."""

from typing import NamedTuple

from game.view.effects.layers import Matter, Particle, Tint


class Debris(NamedTuple):
    particle: Particle
    tint: Tint
    number: float
    """On `low`, in a hit at speed."""


def _bits(radius: float, life: float = 1.0, fall: float = 11.0) -> Particle:
    return Particle(Matter.DROP, life, radius, radius, fall, scatter=5.5, rise=3.0, carry=0.8)


_DUST = Particle(Matter.SMOKE, 0.8, 0.3, 1.3, fall=-0.2, scatter=2.6, carry=0.45)
_SPARKS = Debris(
    Particle(Matter.SPARK, 0.7, 0.06, 0.02, fall=12, scatter=7, carry=0.8), (1, 0.8, 0.35, 1), 18
)
_SPLINTERS = Debris(_bits(0.028), (0.9, 0.74, 0.5, 1), 14)
_SAWDUST = Debris(_DUST, (0.84, 0.74, 0.6, 0.22), 2)

DEBRIS: dict[str, tuple[Debris, ...]] = {
    "wood": (_SPLINTERS, _SAWDUST),
    "straw": (
        Debris(_bits(0.022, 1.6, 3.0), (0.98, 0.85, 0.42, 1), 36),
        Debris(_DUST, (0.93, 0.8, 0.46, 0.3), 3),
    ),
    "metal": (_SPARKS,),
    "drum": (_SPARKS._replace(number=8), _SAWDUST),
    "plastic": (Debris(_bits(0.035), (0.96, 0.94, 0.9, 1), 8), Debris(_bits(0.035), (0.86, 0.25, 0.2, 1), 4)),
    "rubber": (Debris(_DUST, (0.4, 0.38, 0.42, 0.35), 4),),
    "fruit": (
        *(
            Debris(_bits(0.06, 1.3), tint, 10)
            for tint in ((1, 0.55, 0.1, 1), (0.86, 0.16, 0.14, 1), (0.55, 0.78, 0.2, 1), (1, 0.86, 0.2, 1))
        ),
        _SPLINTERS,
        _SAWDUST._replace(number=6),
    ),
    "cloth": (_SAWDUST._replace(number=2),),
    "bamboo": (_SPLINTERS, Debris(_bits(0.05, 1.7, 2.5), (0.45, 0.7, 0.28, 1), 16)),
    "pottery": (Debris(_bits(0.05), (0.8, 0.44, 0.28, 1), 18), Debris(_DUST, (0.42, 0.32, 0.25, 0.5), 5)),
}
