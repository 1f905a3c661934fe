"""A lone player's open roam: the vehicles that they may call, and starting where they left off."""

import math
from contextlib import suppress

from game.app.roaming.explorer import Explorer
from game.config.blueprint import Blueprint, load_vehicle
from game.config.catalogue import catalogue
from game.config.player_vehicle import tuned_vehicle, with_gearbox
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.profile.roaming.discoveries import Discoveries, folder_of
from game.profile.roaming.left_off import LeftOff, LeftOffFile, Standpoint
from game.race.clock import TICKS_PER_SECOND
from game.race.field import spawning
from game.race.field.racer import Body
from game.race.field.world import World
from game.race.setup import Resumed, Setup
from game.race.simulation import Simulation
from game.replay.header import MAX_GARAGE
from game.track.model import Place

_NOTED_EVERY, _SAVED_EVERY = TICKS_PER_SECOND // 2, 2 * TICKS_PER_SECOND
_SAME_GROUND, _FORD = 1.0, 0.4  # m


def opened(
    setup: Setup, world: World, stack: SettingsStack, notices: list[str], keeps_vehicle: bool
) -> Setup:
    """With a garage, and as it was left. With `keeps_vehicle` the player has just chosen one."""
    stocks = _installed()
    manual = stack.settings.player.gearbox == "manual"
    setup = setup.revised(garage=tuple(with_gearbox(each, False) if manual else each for each in stocks))
    if setup.starts_on_grid or setup.speed or setup.height:
        return setup
    left = LeftOffFile(folder_of(setup.track), notices).saved
    stock = None if keeps_vehicle else next((each for each in stocks if each.id == left.vehicle), None)
    if stock:
        with suppress(InputError):  # The settings may hold keys that are for another kind.
            setup = setup.with_vehicles({setup.owner: tuned_vehicle(stack, stock)})
    return setup.revised(resumed=_resumed(left, setup, world, notices), day_start=left.day_clock)


def _installed() -> list[Blueprint]:
    """Also those that are yet to be won, since one may be found on the way. The garage names a broken one."""
    found = []
    for path in catalogue("vehicle").values():
        with suppress(InputError):
            found.append(load_vehicle(str(path)))
    return sorted(found, key=lambda each: (not each.is_shipped, each.spec.class_id))[:MAX_GARAGE]


def _resumed(left: LeftOff, setup: Setup, world: World, notices: list[str]) -> Resumed | None:
    """Where that cannot be, as when the ground has changed, it is the nearest place that was visited."""
    spec, track = setup.vehicle.spec, setup.track
    if left.place is None:
        return None
    if left.kind == spec.kind and (place := _still_there(world, left.place, spec.traits.floats)):
        return Resumed(place, left.on_foot and _still_there(world, left.on_foot, False))
    found, (x, y, *_) = Discoveries(folder_of(track), notices), left.place
    visited = (each for each in track.places if found.has("visited", each.key))
    if nearest := min(visited, key=lambda each: math.dist(each.at[:2], (x, y)), default=None):
        x, y, z = spawning.surface_at(world, *nearest.at)
        return Resumed(Place((x, y, z), nearest.heading))
    return None


def _still_there(world: World, standpoint: Standpoint, floats: bool) -> Place | None:
    (x, y, z, heading), bounds = standpoint, world.track.bounds
    ground = spawning.surface_at(world, x, y, z)
    hit = world.ground_under(ground, 0.5, 80)
    is_inside = bounds is None or (bounds[0] < x < bounds[2] and bounds[1] < y < bounds[3])
    if hit is None or not is_inside or abs(ground.z - z) > _SAME_GROUND or world.is_in_lava(ground):
        return None
    return Place((x, y, ground.z), heading) if floats or world.water_depth(hit.point) < _FORD else None


def _standpoint(world: World, body: Body) -> Standpoint | None:
    """None while it is anywhere that it could not be put down again."""
    hit = world.ground_under(body.position, 0, 80)
    if hit is None or hit.carrier is not None or body.pose().rotation.get_up().z < 0.8:
        return None
    depth = world.water_depth(hit.point)
    is_afloat = body.spec.traits.floats and depth > 0
    z = hit.point.z + depth * is_afloat
    if body.position.z - z > body.spec.ride_height + 0.8 or not (
        is_afloat or (depth < _FORD and hit.normal.z > 0.85)
    ):
        return None
    return round(hit.point.x, 2), round(hit.point.y, 2), round(z, 2), round(spawning.heading(body), 1)


class PlaceKeeper:
    def __init__(self, simulation: Simulation, explorer: Explorer, notices: list[str]) -> None:
        self._simulation, self._explorer = simulation, explorer
        self._file = LeftOffFile(folder_of(simulation.setup.track), notices)
        self._now, self._vehicle = self._file.saved, explorer.view.racer
        if self._now.waypoint:
            explorer.bearings.waypoint = spawning.surface_at(simulation.world, *self._now.waypoint)

    def watch(self) -> None:
        """After a tick."""
        if not self._simulation.tick % _SAVED_EVERY:
            self.save()
        elif not self._simulation.tick % _NOTED_EVERY:
            self._note()

    def _note(self) -> None:
        simulation, roster, waypoint = (
            self._simulation,
            self._simulation.roster,
            self._explorer.bearings.waypoint,
        )
        racer = simulation.racers[self._explorer.view.racer]
        self._vehicle = self._vehicle if racer.seat is None else racer.body
        vehicle, changes = roster.blueprints[self._vehicle], dict[str, object]()
        if place := roster.present[self._vehicle] and _standpoint(
            simulation.world, roster.bodies[self._vehicle]
        ):
            changes = {"vehicle": vehicle.id, "kind": vehicle.spec.kind, "place": place}
        if racer.seat is not None:
            changes["on_foot"] = None
        elif on_foot := _standpoint(simulation.world, roster.bodies[racer.body]):
            changes["on_foot"] = on_foot
        changes |= {
            "day_clock": simulation.day_clock,
            "waypoint": None if waypoint is None else tuple(waypoint.xy),
        }
        self._now = self._now.model_copy(update=changes)

    def save(self) -> None:
        self._note()
        self._file.save(self._now)
