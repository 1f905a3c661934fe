"""What a track's file must get right, beyond each key's own range."""

from game.config.blueprint import shipped_vehicles
from game.config.spec import error_at
from game.config.tracks.track import MAX_AREA_THINGS, MAX_PADDY_AREA, TrackSpec
from game.files.document import Document, KeyPath
from game.files.errors import quoted, suggestion
from game.track.build import kit
from game.track.build.areas import most_things
from game.track.themes import THEMES


def check_track(document: Document, spec: TrackSpec) -> None:
    if spec.theme not in THEMES:
        cause = f"unknown theme {quoted(spec.theme)}. {suggestion(spec.theme, THEMES)}"
        raise error_at([document], ("theme",), cause)
    _check_scenery(document, spec)
    for index, challenge in enumerate(spec.challenges):
        if challenge.parks and challenge.parks not in (ids := shipped_vehicles()):
            cause = f"unknown vehicle {quoted(challenge.parks)}. {suggestion(challenge.parks, ids)}"
            raise error_at([document], ("challenges", str(index), "parks"), cause)
    if spec.lakes and spec.land.water is None:
        raise error_at([document], ("lakes",), "a lake needs land.water, the level of its surface.")
    ground = "lakes", "paddies", "hills", "craters", "lava_lakes", "lava_flows", "patches"
    for key in ("relay", "rough", "water", *ground, "buildings", "crowds", "landmarks", "areas"):
        if getattr(spec, key) and not spec.main:
            cause = f"{key} needs a road: without main the track is an endless plane."
            raise error_at([document], (key,), cause)


def _check_scenery(document: Document, spec: TrackSpec) -> None:
    for index, landmark in enumerate(spec.landmarks):
        _check_prop(document, ("landmarks", str(index)), "landmark", landmark.name)
    things = 0
    for index, area in enumerate(spec.areas):
        path = "areas", str(index)
        for prop in area.props:
            _check_prop(document, (*path, "props"), "prop", prop)
        if area.ground == "pad" and not spec.pads:
            raise error_at([document], path, "this area stands on a pad, but the track has no pads.")
        if area.ground == "water" and spec.land.water is None:
            raise error_at([document], path, "this area stands on water, which needs land.water.")
        if (things := things + most_things(area)) > MAX_AREA_THINGS:
            cause = f"with this one, areas has room for {things} things, but the limit is {MAX_AREA_THINGS}."
            raise error_at([document], path, f"{cause} Make it smaller, or its spacing wider.")
    if (flooded := sum(area.size[0] * area.size[1] for area in spec.paddies)) > MAX_PADDY_AREA:
        cause = f"paddies cover {flooded / 1e6:.1f} km², but the limit is {MAX_PADDY_AREA / 1e6:g} km²."
        raise error_at([document], ("paddies",), cause)


def _check_prop(document: Document, path: KeyPath, noun: str, prop: str) -> None:
    if prop not in kit.names():
        raise error_at([document], path, f"unknown {noun} {quoted(prop)}. {suggestion(prop, kit.names())}")
    if not kit.is_scenery(prop):
        raise error_at(
            [document], path, f"{quoted(prop)} is a moving part of a piece, and cannot stand alone."
        )
