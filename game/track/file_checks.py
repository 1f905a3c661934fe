"""What a track's file must get right, beyond each key's own range."""

import numpy as np

from game.config.blueprint import shipped_vehicles
from game.config.spec import error_at
from game.config.tracks.open_land import MAX_SPAN
from game.config.tracks.track import MAX_AREA_THINGS, MAX_PADDY_AREA, TrackSpec
from game.files.document import Document, KeyPath
from game.files.errors import quoted, suggestion
from game.language import translatable
from game.language.remarks import Remark, reworded
from game.track.build import kit
from game.track.build.areas import most_things
from game.track.build.open_land.outlines import fault_of
from game.track.themes import THEMES


def check_track(document: Document, spec: TrackSpec) -> None:
    themes = {("districts", str(at), "theme"): each.theme for at, each in enumerate(spec.districts)}
    for path, theme in ((("theme",), spec.theme), *themes.items()):
        if theme not in THEMES:
            raise error_at([document], path, f"unknown theme {quoted(theme)}. {suggestion(theme, THEMES)}")
    _check_open_land(document, spec)
    _check_scenery(document, spec)
    for index, challenge in enumerate(spec.challenges):
        if challenge.parks and challenge.parks not in (ids := shipped_vehicles()):
            cause = f"unknown vehicle {quoted(challenge.parks)}. {suggestion(challenge.parks, ids)}"
            raise error_at([document], ("challenges", str(index), "parks"), cause)
    if spec.lakes and spec.land.water is None:
        raise error_at(
            [document],
            ("lakes",),
            Remark(
                "a lake needs land.water, the level of its surface.",
                translatable("It needs water. Give the track a water level."),
            ),
        )
    ground: tuple[str, ...] = "lakes", "paddies", "hills", "craters", "lava_lakes", "lava_flows", "patches"
    ground += "roads", "route", "coasts", "plateaus", "cliffs", "rivers", "districts"
    for key in ("relay", "rough", "water", *ground, "buildings", "crowds", "landmarks", "areas"):
        if getattr(spec, key) and not spec.main:
            cause = Remark(
                f"{key} needs a road: without main the track is an endless plane.",
                translatable("Draw a road first."),
            )
            raise error_at([document], (key,), cause)


def _check_open_land(document: Document, spec: TrackSpec) -> None:
    if spec.based_on and not spec.route:
        raise error_at([document], ("based_on",), "based_on needs a route over that track's roads.")
    for key in ("coasts", "rivers"):
        if getattr(spec, key) and spec.land.water is None:
            raise error_at(
                [document],
                (key,),
                Remark(
                    f"{key} needs land.water, the level of the sea.",
                    translatable("It needs water. Give the track a water level."),
                ),
            )
    places = []
    for key in ("coasts", "plateaus", "cliffs", "rivers"):
        for index, thing in enumerate(getattr(spec, key)):
            places.append(corners := np.array([each[:2] for each in thing.through]))
            if np.ptp(np.vstack(places), axis=0).max() > MAX_SPAN:
                fault: str = Remark(
                    f"spreads the coasts, plateaus, cliffs and rivers over more than {MAX_SPAN:g} m.",
                    translatable("The track has no room for so many. Make it smaller, or delete something."),
                )
            else:
                fault = fault_of(corners, closed=key != "rivers")
            if fault:
                raise error_at([document], (key, str(index)), reworded(fault, f"{key}.{index} {fault}"))


def _check_scenery(document: Document, spec: TrackSpec) -> None:
    for index, landmark in enumerate(spec.landmarks):
        _check_prop(document, ("landmarks", str(index)), "landmark", landmark.name)
    things = 0
    for index, area in enumerate(spec.areas):
        path = "areas", str(index)
        for prop in area.props:
            _check_prop(document, (*path, "props"), "prop", prop)
        if area.ground == "pad" and not spec.pads:
            raise error_at(
                [document],
                path,
                Remark(
                    "this area stands on a pad, but the track has no pads.",
                    translatable("It stands on a paved area, but the track has none."),
                ),
            )
        if area.ground == "water" and spec.land.water is None:
            raise error_at(
                [document],
                path,
                Remark(
                    "this area stands on water, which needs land.water.",
                    translatable("It needs water. Give the track a water level."),
                ),
            )
        if (things := things + most_things(area)) > MAX_AREA_THINGS:
            cause = f"with this one, areas has room for {things} things, but the limit is {MAX_AREA_THINGS}."
            raise error_at(
                [document],
                path,
                Remark(
                    f"{cause} Make it smaller, or its spacing wider.",
                    translatable("The track has no room for so many. Make it smaller, or delete something."),
                ),
            )
    if (flooded := sum(area.size[0] * area.size[1] for area in spec.paddies)) > MAX_PADDY_AREA:
        cause = Remark(
            f"paddies cover {flooded / 1e6:.1f} km², but the limit is {MAX_PADDY_AREA / 1e6:g} km².",
            translatable("The track has no room for so many. Make it smaller, or delete something."),
        )
        raise error_at([document], ("paddies",), cause)


def _check_prop(document: Document, path: KeyPath, noun: str, prop: str) -> None:
    if prop not in kit.names():
        raise error_at([document], path, f"unknown {noun} {quoted(prop)}. {suggestion(prop, kit.names())}")
    if not kit.is_scenery(prop):
        raise error_at(
            [document], path, f"{quoted(prop)} is a moving part of a piece, and cannot stand alone."
        )
