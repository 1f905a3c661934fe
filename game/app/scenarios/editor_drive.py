"""A drive on the track that is being edited, from any place on it."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.app.loaded_track import LoadedTrack
from game.app.play.player_view import PlayerView
from game.app.play.session import Entry, PlaySession
from game.app.scenarios.scenario import Scenario
from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.player_vehicle import player_vehicle
from game.config.settings_stack import SettingsStack
from game.config.vehicles.kinds import CAR, HOVER, KINDS
from game.files.errors import InputError
from game.language import _
from game.physics.scalars import heading_of
from game.race.setup import solo
from game.track.editing.layout import DraftLayout
from game.track.model import Floats, Place
from game.ui.gui import Gui
from game.ui.hud.key_card import draw_keys, taught_keys
from game.ui.navigation import Navigation
from game.ui.widgets.canvas import RIGHT
from game.ui.widgets.rows import Row
from game.view.world.stage import Stage

_NEAR_A_WAY = 45.0  # m beyond its edge, within which the drive starts on it
_KEYS_SHOWN_FOR = 8.0  # s


class EditorScenario(Scenario):
    # A replay could not repeat it, since the place where it starts is not in the track.
    is_practice, reloads_the_track = True, False

    def __init__(self, gui: Gui, navigation: Navigation, come_back: Callable[[], None]) -> None:
        super().__init__(gui, navigation)
        self.on_tuning_key = come_back

    def start(self, session: PlaySession, view: PlayerView) -> None:
        simulation = session.simulation
        if simulation.course and (progress := simulation.racers[view.racer].progress):
            # Part of a lap must not be timed as a whole one.
            progress.rejoin(simulation.course, simulation.body_of(view.racer).position)

    def pause_rows(self) -> list[Row]:
        return [Row(_("Back to the editor"), self.on_tuning_key, self.gui.inputs.label("garage"))]

    def draw(self, session: PlaySession, view: PlayerView, stage: Stage) -> None:
        canvas, inputs, pairs = self.gui.canvas, view.inputs, []
        if session.simulation.clock < _KEYS_SHOWN_FOR:
            keys = taught_keys(view.vehicle.spec.traits, False)
            pairs = [(inputs.labels(*line.actions), _(line.words)) for line in keys]
        if not view.hud.under_graphs:
            back = inputs.label("garage"), _("Back to the editor")
            draw_keys(canvas, [back, *pairs], canvas.width - 24, 24, RIGHT)


def entry_at(stack: SettingsStack, loaded: LoadedTrack, layout: DraftLayout, place: Floats | None) -> Entry:
    """On the nearest way, in the kind of vehicle that it is for; far from any, right there."""
    track, kind, route = loaded.track, CAR.id, None
    spawn = track.spawn
    if place is not None:
        (x, y), way = place.tolist(), layout.nearest(place)
        ground = loaded.ground_at(x, y)
        west, south, east, north = track.bounds or (-math.inf, -math.inf, math.inf, math.inf)
        if ground and west < x < east and south < y < north and not (way and way[0] < _NEAR_A_WAY):
            spawn = Place((x, y, ground.point.z))
            kind = HOVER.id if loaded.world.water_depth(ground.point) else kind
        elif way:
            ribbon, sample, route = layout.ribbons[way[1]], way[2], way[1] if way[1] in track.routes else None
            x, y, z = ribbon.points[sample].tolist()
            spawn, kind = Place((x, y, z), heading_of(*ribbon.forwards[sample])), str(ribbon.kinds[sample])
    vehicle = _vehicle_of_kind(stack, kind)
    # The player would start in a parked vehicle of the same id.
    parked = tuple(each for each in track.parked if each[0] != vehicle.id)
    setup = solo(replace(track, spawn=spawn, parked=parked), vehicle, route_name=route)
    return Entry(setup, {0: load_vehicle(str(vehicle.path))})


def _vehicle_of_kind(stack: SettingsStack, kind: str) -> Blueprint:
    """The player's own, if it is of that kind."""
    try:
        own = player_vehicle(stack, stack.settings.player.vehicle)
    except InputError:
        own = None
    return own if own and own.spec.kind == kind else load_shipped(KINDS[kind].stock)
