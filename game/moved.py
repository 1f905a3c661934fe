"""Keeps every released import path and name working, so that the code itself can use only the new ones.

All paths are relative to `game`.
"""

import importlib
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any

MOVED_MODULES: dict[str, tuple[str, ...]] = {
    "config.document": ("files.document",),
    "config.errors": ("files.errors",),
    "config.files": ("files.text", "files.storage"),
    "config.model_file": ("importers.model_file",),
    "config.paths": ("files.paths",),
    "config.survey": ("importers.centre_line_import", "importers.circuit.line"),
    "config.table": ("files.table",),
    "config.table_layout": ("files.table_layout",),
    "config.table_numbers": ("files.table_numbers",),
    "config.torque_file": ("importers.torque_file",),
    "physics.axis": ("physics.mover.axis",),
    "physics.drift": ("physics.car.drift",),
    "physics.drivetrain": ("physics.car.drivetrain",),
    "physics.gear_chart": ("physics.car.gear_chart",),
    "physics.gearing": ("physics.car.gearing",),
    "physics.leg": ("physics.mover.leg",),
    "physics.movement_driver": ("physics.mover.movement_driver",),
    "physics.stance": ("physics.mover.stance",),
    "physics.suspension": ("physics.car.suspension",),
    "physics.vehicle": ("physics.car.vehicle",),
    "race.entering": ("config.player_vehicle",),
    "race.events": ("profile.event_key",),
    "race.field": ("race.roster",),
    "race.handling": ("race.ai.steering", "race.ai.car_steering", "race.ai.mover_steering"),
    "race.inventory": ("profile.inventory",),
    "race.medals": ("profile.medals",),
    "race.orders": ("replay.run_options",),
    "race.pilot": ("race.ai.pilot", "race.ai.style", "race.ai.crew"),
    "race.placing": ("race.spawning",),
    "race.proving": ("race.test_drive", "race.jobs"),
    "race.racing_line": ("race.ai.racing_line",),
    "race.records": ("profile.records",),
    "race.replay": ("replay.replay_file", "replay.header"),
    "race.retry": ("replay.retry",),
    "race.run": ("replay.run", "replay.outcome", "race.driver"),
    "race.script": ("replay.script",),
    "race.shelf": ("replay.replay_store", "files.storage"),
    "race.tape": ("replay.pose_recording",),
    "race.telemetry": ("replay.telemetry",),
    "race.traffic": ("race.ai.traffic",),
    "track.crossings": ("track.layout.crossings",),
    "track.features": ("track.build.features",),
    "track.ground_cover": ("track.build.ground_cover",),
    "track.ideal_line": ("track.layout.ideal_line",),
    "track.importing": ("track.layout.importing",),
    "track.kit": ("track.build.kit",),
    "track.land": ("track.build.land",),
    "track.nearest": ("track.layout.nearest",),
    "track.ribbon": ("track.layout.ribbon",),
    "track.road": ("track.build.road",),
    "track.routes": ("track.layout.routes",),
    "track.scenery": ("track.build.scenery",),
    "track.shapes": ("track.build.shapes",),
    "track.structures": ("track.build.structures",),
    "track.terrain": ("track.build.terrain",),
    "track.tracing": ("track.layout.tracing",),
    "track.works": ("track.build.track_builder",),
}
"""Each module that is gone, and the modules that now hold its names."""

MOVED_NAMES: dict[str, dict[str, str]] = {
    "config.catalogue": {"Shelf": "config.catalogue.Category", "file_beside": "files.paths.file_beside"},
    "config.survey": {
        "Survey": "importers.circuit.line.CentreLine",
        "read_survey": "importers.centre_line_import.read_centre_line",
    },
    "config.tunes": {"felt": "config.tunes.affects_handling"},
    "physics.ground": {
        "CarrierMotion": "physics.carrier.CarrierMotion",
        "push_back": "physics.carrier.push_back",
    },
    "race.course": {"Fix": "race.course.TrackPosition"},
    "race.entering": {"players_vehicle": "config.player_vehicle.player_vehicle"},
    "race.field": {"Field": "race.roster.Roster"},
    "race.orders": {"Orders": "replay.run_options.RunOptions"},
    "race.pilot": {"Mind": "race.ai.pilot.PilotState"},
    "race.proving": {
        "prove_vehicle": "race.test_drive.measure_vehicle",
        "prove_route": "race.route_check.drive_route",
    },
    "race.rules": {"CHANGE_TIME": "race.modes.relay.CHANGE_TIME"},
    "race.setup": {
        "LEVELS": "race.entrants.LEVELS",
        "MODES": "race.modes.MODE_IDS",
        "Mode": "race.modes.ModeId",
        "modes_of": "race.modes.modes_of",
    },
    "race.shelf": {
        "shelve": "replay.replay_store.store_replay",
        "shelved": "replay.replay_store.stored_replays",
    },
    "race.tape": {"Tape": "replay.pose_recording.PoseRecording"},
    "track.works": {"Works": "track.build.track_builder.TrackBuilder"},
}
"""By released module, the names that were changed or went elsewhere."""

RENAMED_MEMBERS: dict[str, dict[str, str]] = {
    "race.ai.pilot.Pilot": {"mind": "state"},
    "race.ai.traffic.Traffic": {"field": "roster"},
    "race.course.Course": {"fix": "locate"},
    "race.progress.Progress": {"fix": "position"},
    "race.simulation.Simulation": {"field": "roster"},
}
"""By class, at its present path, the members that were renamed."""

RENAMED_ARGUMENTS: dict[str, dict[str, str]] = {
    "config.catalogue.catalogue": {"shelf": "category"},
    "config.catalogue.free_id": {"shelf": "category"},
    "config.catalogue.locate": {"shelf": "category"},
}
"""The same for the parameters of functions."""


def _find(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(f"game.{module}"), name)


def offer_old_names(module_name: str) -> None:
    """A module that is still there calls this at its end, if the tables have a row for it."""
    module, path = sys.modules[module_name], module_name.removeprefix("game.")

    def old_name(name: str) -> Any:
        if name not in MOVED_NAMES.get(path, ()):
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        return _find(MOVED_NAMES[path][name])

    vars(module)["__getattr__"] = old_name
    for owner, members in RENAMED_MEMBERS.items():
        home, _, class_name = owner.rpartition(".")
        if home == path:
            for old, new in members.items():
                setattr(getattr(module, class_name), old, property(attrgetter(new)))
    for owner, arguments in RENAMED_ARGUMENTS.items():
        home, _, name = owner.rpartition(".")
        if home == path:
            setattr(module, name, _taking_old_keywords(getattr(module, name), arguments))


def _taking_old_keywords(function: Callable[..., Any], new_names: dict[str, str]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **{new_names.get(name, name): value for name, value in keywords.items()})

    return call


class MovedModules(Loader):
    """An entry of `sys.meta_path`: makes a module that is gone out of those that hold its names."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        moved = name.startswith("game.") and name.removeprefix("game.") in MOVED_MODULES
        return ModuleSpec(name, self) if moved else None

    def exec_module(self, module: ModuleType) -> None:
        path, names = module.__name__.removeprefix("game."), vars(module)
        for home in MOVED_MODULES[path]:
            found = vars(importlib.import_module(f"game.{home}"))
            names.update({name: value for name, value in found.items() if not name.startswith("_")})
        names.update({old: _find(new) for old, new in MOVED_NAMES.get(path, {}).items()})
