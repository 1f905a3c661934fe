"""Dresses a track, once all that is solid stands on it."""

from game.config.tracks.track import TrackSpec
from game.track.build.dressing import barriers, containers, crowds, life, spans, streets
from game.track.build.land import Land
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon
from game.track.themes import Theme


def dress_track(builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land, road: Ribbon) -> None:
    life.populate(builder, spec, theme, land, road)
    crowds.gather_crowds(builder, spec, theme.crowd, land, road)
    barriers.dress_barriers(builder, theme.palette, spec.seed)
    containers.mark_containers(builder, land, spec.seed)
    for lake in spec.lakes:
        if lake.quay:
            spans.dress_quay(builder, theme.palette, lake, land)
    if theme.is_city:
        streets.decorate_city(builder, theme.palette, land, road, spec.seed)
