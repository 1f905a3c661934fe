"""Smears what moves across the picture while the shutter is open, in replays and photos.

The camera's motion follows from the vehicle that it follows, and no frame before is needed. So a paused
picture keeps its blur, and a cut has none of its own.
"""

import math

from panda3d.core import LVecBase4f, LVector3

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.view.render.glsl import vectors
from game.view.render.pipeline import Pass, Pipeline, View

_MOST_BODIES, _BODY_ROWS = 8, 5  # as in motion_blur.frag.glsl
_LONGEST = 0.028  # of the picture's shorter side, to each side of a pixel
_TAPS, _TAPS_IN_A_PHOTO = 14, 32
_MOST_SPIN = 0.7  # radians of a wheel


class MotionBlur(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._sharp, self._values = pipeline.picture, vectors(3 + _MOST_BODIES * _BODY_ROWS)
        inputs = {"u_picture": self._sharp, "u_depth": pipeline.depth, "u_motion": self._values}
        self._filter = pipeline.filter("motion_blur", **inputs)
        self._filter.buffer.active, pipeline.picture = False, self._filter.texture
        self.hold(False)

    def hold(self, is_held: bool) -> None:
        self._values[2] = _TAPS_IN_A_PHOTO if is_held else _TAPS, 0, 0, 0

    def aim(self, view: View) -> None:
        """It runs even with no shutter, since the depth of field reads its picture."""
        pipeline, exposure = self.pipeline, self.pipeline.exposure
        self._filter.buffer.active = exposure is not None
        pipeline.picture = self._filter.texture if exposure else self._sharp
        self.reach = _LONGEST if exposure and exposure.optics.shutter else 0.0
        if exposure is None:
            return
        shutter, subject = exposure.optics.shutter, exposure.bodies[0][0]
        bodies = sorted(exposure.bodies, key=lambda body: (body[0].position - subject.position).length())
        moved, turned = subject.velocity * shutter, LVector3()
        if exposure.optics.pans:
            way = subject.position - view.eye
            moved, turned = LVector3(), way.cross(moved) / max(way.length_squared(), 1.0)
        self._values[0] = LVecBase4f(moved, self.reach * pipeline.shorter_slope)
        self._values[1] = LVecBase4f(turned, min(len(bodies), _MOST_BODIES))
        for number, body in enumerate(bodies[:_MOST_BODIES]):
            for row, values in enumerate(_rows_of(*body, shutter), 3 + number * _BODY_ROWS):
                self._values[row] = values


def _rows_of(reading: Reading, spec: CarSpec | MoverSpec, shutter: float) -> list[tuple[float, ...]]:
    """A box round the body that ends just above the ground, and a car's wheels."""
    width, length, height = spec.size
    ground = min(support.place[2] for support in reading.supports)
    if isinstance(spec, CarSpec):
        ground = sum(support.place[2] for support in reading.supports) / len(reading.supports)
        spin = math.copysign(
            min(reading.speed * shutter / spec.wheel_radius, _MOST_SPIN), reading.forward_speed
        )
        wheels = spec.wheelbase / 2, ground + spec.wheel_radius, 0.85 * spec.wheel_radius, spin
        more, inside_the_wheels = 0.35, spec.track_width / 2
    else:
        # Legs and pods reach far outside the hull.
        wheels, more, inside_the_wheels = (0.0, 0.0, 0.0, 0.0), 0.6 * max(width, spec.ride_height), 0.0
    turn, x, y, z = reading.rotation
    return [
        (*reading.position, width / 2 + more),
        (x, y, z, turn),
        (*(reading.velocity * shutter), length / 2 + more),
        (ground + 0.07, height / 2 + 1.0, inside_the_wheels, 0.0),
        wheels,
    ]
