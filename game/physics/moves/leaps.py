"""A walker's jump and its sideways bound, and the boost that a well-timed one earns."""

from itertools import pairwise

from panda3d.bullet import BulletWorld
from panda3d.core import LPoint3, LVector3

from game.config.mover import MoverSpec
from game.physics.boost import STAGES
from game.physics.controls import PRESSED
from game.physics.ground import GRAVITY, SEES_GATES_AND_HULLS, SEES_GROUND, UP, cast_ray, surface_of
from game.physics.mover.sensing import Footing
from game.physics.mover.state import Mover
from game.physics.moves.stumble import meets_snag

BOUND_TIME = 0.65  # s in the air
BOUND_KEEP = 0.87  # of the forward speed, so that bounding is not a faster way to run
BOUND_LEAN = 0.4  # of its up axis, toward the side that it bounds to
SLOWEST_RUN = 4.0  # m/s: below it a sidestep is only a sidestep
DODGE_REACH = 1.6  # times `leap.window`: getting round a thing takes longer than getting over it
_JUMP_TIME = 0.25  # s for which the legs stay folded, so that they do not damp the take-off
_KNEE = 0.55  # m above its shins, which would pass under a sweeper that stands up a slope
_EDGE = 0.9  # m that the ground must drop
_EDGE_RAYS = 6
_LOOK_BACK = 2.5  # m: a late leap starts beyond the edge


def jump(mover: Mover, world: BulletWorld, centre: LPoint3, footing: Footing) -> None:
    """Once for each press. A press in the air waits for the landing."""
    spec, state = mover.spec, mover.state
    if mover.input_jump < PRESSED:
        state.jump_held = False
        return
    ready = state.leap.ready if spec.leap.window else footing.loaded
    if ready and spec.jump_speed and not state.jump_held and not mover.drowned:
        state.jump_held = True
        velocity = mover.body.get_linear_velocity()
        velocity.z = max(velocity.z, 0.0) / 2 + spec.jump_speed * spec.mass / mover.body.mass
        _take_off(mover, world, centre, velocity, _JUMP_TIME)
        mover.emit("jump")


def bound(mover: Mover, world: BulletWorld, centre: LPoint3, footing: Footing) -> None:
    """Once for each press of a sidestep at a run. A press in the air waits for the landing."""
    spec, state, leap = mover.spec, mover.state, mover.state.leap
    if abs(mover.input_strafe) < PRESSED:
        leap.bound_held = False
    elif spec.leap.bound and leap.ready and not leap.bound_held:
        leap.bound_held = True
        velocity = mover.body.get_linear_velocity() - state.ground_velocity
        if (ahead := velocity.dot(footing.nose)) >= SLOWEST_RUN:
            leap.side = 1 if mover.input_strafe > 0 else -1
            sideways = footing.right * (leap.side * spec.leap.bound / BOUND_TIME)
            upward = UP * (velocity.z + GRAVITY * BOUND_TIME / 2)
            velocity = footing.nose * (ahead * BOUND_KEEP) + sideways + upward
            _take_off(mover, world, centre, velocity + state.ground_velocity, BOUND_TIME)
            mover.emit("bound", leap.side)


def land(mover: Mover, footing: Footing, dt: float) -> None:
    """Ends a leap. A well-timed one fires a boost, with a stage for each such leap in a row."""
    state, leap = mover.state, mover.state.leap
    state.folded_for = max(state.folded_for - dt, 0.0)
    leap.off_ground = 0.0 if footing.standing else leap.off_ground + dt
    if leap.side and not state.folded_for:
        # It plants its feet, so that a bound is one lane wide and no more.
        velocity = mover.body.get_linear_velocity()
        sideways = (velocity - state.ground_velocity).dot(footing.right)
        mover.body.set_linear_velocity(velocity - footing.right * sideways)
        leap.side = 0
    if leap.flying and footing.loaded:
        if leap.well_timed:
            mover.give_boost(state.boost.stage)
        leap.flying = leap.well_timed = False


def _take_off(mover: Mover, world: BulletWorld, centre: LPoint3, velocity: LVector3, fold_for: float) -> None:
    state, run_up = mover.state, mover.body.get_linear_velocity()
    state.leap.well_timed = _is_well_timed(mover.spec, world, centre, run_up, is_bound=state.leap.side != 0)
    state.leap.flying, state.folded_for = True, fold_for
    mover.body.set_linear_velocity(velocity)
    if state.leap.well_timed and mover.spec.boost.acceleration:
        state.boost.charge = min(state.boost.stage + 1, STAGES) / STAGES
        mover.emit("charge", state.boost.stage)


def _is_well_timed(
    spec: MoverSpec, world: BulletWorld, centre: LPoint3, velocity: LVector3, is_bound: bool
) -> bool:
    """Whether it is running at an edge; or for a jump at a snag, and for a bound at a gate or a rival."""
    if not spec.leap.window or velocity.xy.length() < SLOWEST_RUN:
        return False
    way = LVector3(velocity.xy.normalized(), 0)
    ahead = velocity * (spec.leap.window / velocity.xy.length())
    if is_bound:
        in_the_way = cast_ray(world, centre, centre + ahead * DODGE_REACH, SEES_GATES_AND_HULLS) is not None
    else:
        starts = centre, centre + UP * _KNEE
        in_the_way = any(meets_snag(spec, world, start, start + ahead) for start in starts)
    return in_the_way or _has_edge(spec, world, centre, way)


def _has_edge(spec: MoverSpec, world: BulletWorld, centre: LPoint3, way: LVector3) -> bool:
    """The side of a boulder is not one, or any jump on rubble would count."""
    step, depth = (spec.leap.window + _LOOK_BACK) / (_EDGE_RAYS - 1), UP * (spec.ride_height + 6)
    starts = (centre + way * (ray * step - _LOOK_BACK) for ray in range(_EDGE_RAYS))
    hits = [cast_ray(world, start, start - depth, SEES_GROUND) for start in starts]
    return any(
        near and surface_of(near.node).name != "rock" and (not far or near.point.z - far.point.z > _EDGE)
        for near, far in pairwise(hits)
    )
