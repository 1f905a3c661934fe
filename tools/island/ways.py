"""A way to each of the Island's things. Every one starts on a road, where any vehicle can be called."""

from game.config.tracks.challenges import ChallengeSpec
from game.config.tracks.track import TrackSpec
from game.track.build.shapes import in_world
from tools.island.way_driver import Leg
from tools.props.island.airfield import TOWER_WAY
from tools.props.island.country import LOOKOUT_WAY
from tools.props.island.harbour import BELFRY_WAY, ROOFS_WAY
from tools.props.island.rocks import BEACON_WAY, BLUFF_WAY, CRAG_TOP, CRAG_WAY, QUARRY_WAY
from tools.props.island.ruins import ABBEY_WAY, AQUEDUCT_WAY, LOCK_UP_WAY

_BEACH = [(372, -785), (372, -840), (390, -910)]
_ROUND_THE_CLIFFS = [*_BEACH, (560, -880), (700, -870), (790, -790)]
_UP_THE_EAST_COAST = [*_ROUND_THE_CLIFFS, (880, -680), (965, -625), (1000, -520), (1005, -430), (1020, -330)]
_MARSH = [(-385, -518), (-360, -540), (-300, -560)]
_RIVER = [(-250, -430), (-205, -330), (-145, -220), (-165, -110), (-132, 0), (-138, 80), (-131, 150)]
_HARBOUR_MOUTH = [*_BEACH, (200, -930), (-40, -930), (-100, -900)]


def ways(spec: TrackSpec) -> dict[str, list[Leg]]:
    """By the id of each challenge."""
    things = {each.id: each for each in spec.challenges}

    def on(name: str, way: list[tuple[float, float, float]]) -> list[tuple[float, ...]]:
        landmark = next(each for each in spec.landmarks if each.name == name)
        return list(map(tuple, in_world(way, landmark, landmark.level)))

    def marks(thing: ChallengeSpec) -> list[tuple[float, ...]]:
        return [each.at[:2] for each in (thing, *thing.gates)]

    def by_road(name: str, start: tuple[float, float], end: tuple[float, float]) -> dict[str, list[Leg]]:
        return {name: [Leg("road", [start, end])]}

    def straight(name: str, kind: str, before: list, after: list = ()) -> dict[str, list[Leg]]:
        return {name: [Leg(kind, [*before, *marks(things[name]), *after], kind == "hover")]}

    def run(name: str, before: list, after: list, end: tuple[float, float]) -> dict[str, list[Leg]]:
        return {name: [Leg("car", [*before, things[name].at, *after]), Leg("road", [after[-1], end])]}

    def climb(approach: list, name: str, way: list) -> list[Leg]:
        places = on(name, way)
        return [Leg("walker", [*approach, places[0][:2]]), Leg("walker", places, True)]

    def on_foot(name: str, way: list) -> Leg:
        return Leg("person", on(name, way), True)

    roofs = climb([(13, -570), (40, -620), (55, -642)], "old_quarter", ROOFS_WAY)
    quarry = climb([(-352, 545), (-330, 575)], "quarry", QUARRY_WAY)
    return {
        **by_road("catch-of-the-day", (260, -411), (5, -690)),
        **by_road("keepers-curl", (705, -590), (725, -195)),
        **by_road("corkscrew", (350, -161), (158, -462)),
        **by_road("upstairs", (212, 40), (210, 540)),
        **by_road("downstairs", (250, 582), (750, 497)),
        **by_road("leaf-blower", (-392, -30), (-620, 300)),
        **by_road("black-ribbon", (590, 776), (-180, 877)),
        **by_road("sunset-strip", (-790, 549), (-825, -250)),
        **by_road("rotate", (-850, -631), (-490, -667)),
        **by_road("dont-look-down", (150, 51), (-230, 18)),
        **by_road("north-wind", (-65, 877), (-475, 797)),
        **straight("no-wake-zone", "hover", [*_BEACH, (200, -900)], [(-80, -860)]),
        **straight("maiden-flight", "car", [(-840, -715), (-805, -740)], [(-500, -742)]),
        **straight("spoil-heap", "car", [(-352, 545), (-330, 580), (-310, 588)], [(-300, 440)]),
        **straight("skimming-stone", "hover", _HARBOUR_MOUTH, [(180, -840)]),
        **straight("solstice", "car", [(618, -7), (608, 50)]),
        **straight("salmon-run", "hover", [*_MARSH, (-243, -565), (-242, -515)]),
        **straight("heron-scarer", "hover", _MARSH),
        **straight("needles-eye", "hover", _ROUND_THE_CLIFFS[:-1]),
        "cat-burglar": roofs,
        "vespers": climb([(-535, 64), (-560, 130)], "abbey", ABBEY_WAY),
        "mind-the-gaps": climb([(-520, -590), (-460, -585)], "aqueduct", AQUEDUCT_WAY),
        "bench-press": quarry,
        "the-horn": climb([(210, 545), (175, 550), (120, 555), (75, 565)], "crag", CRAG_WAY),
        "smugglers-stair": [
            Leg("hover", [*_UP_THE_EAST_COAST, (1005, -290), (960, -295), (912, -305)], True),
            *climb([], "bluff", BLUFF_WAY),
        ],
        **run("sea-to-snow", [(110, -690)], [(194, -660)], (215, 570)),
        **run("light-to-light", [(830, -471)], [(862, -410), (845, -365)], (-715, 645)),
        **run(
            "air-mail", [(-520, -590), (-560, -600), (-630, -590)], [(-680, -520), (-688, -440)], (640, -186)
        ),
        "message-in-a-bottle": [
            Leg(
                "hover",
                [
                    *_MARSH,
                    (-265, -640),
                    (-245, -800),
                    (-270, -940),
                    (-600, -880),
                    (-1020, -840),
                    (-1060, -500),
                    (-1088, -300),
                ],
                True,
            )
        ],
        "top-of-the-stairs": [Leg("walker", [(212, 515), (208, 475), *marks(things["top-of-the-stairs"])])],
        "lands-end": [Leg("walker", [(850, -475), *marks(things["lands-end"])])],
        "fire-watch": [
            Leg("walker", [(-620, 290), (-700, 275), (-748, 278)]),
            on_foot("lookout", LOOKOUT_WAY),
        ],
        "cleared-to-land": [
            Leg("car", [(-800, -610), (-770, -590), (-762, -545)]),
            on_foot("control_tower", TOWER_WAY),
        ],
        "the-brink": [Leg("walker", [(-235, 19), (-208, 55), (-200, 205), things["the-brink"].at])],
        "bats-in-the-belfry": [*roofs, on_foot("old_quarter", BELFRY_WAY)],
        "hermits-lamp": [
            Leg("hover", [*_ROUND_THE_CLIFFS, (950, -720), (1020, -706)], True),
            *climb([], "hermitage", [*CRAG_WAY[:-1], (0, 7.5, CRAG_TOP)]),
            on_foot("hermitage", [(-5.5, 5, CRAG_TOP), (-6.5, -3.3, CRAG_TOP), *BEACON_WAY]),
        ],
        "behind-the-veil": [
            Leg("hover", [*_MARSH, (-243, -565), (-242, -515), *_RIVER, (-130, 190), (-130, 226)], True)
        ],
        "powder-store": [
            Leg("hover", [*_BEACH, (520, -950), (522, -1012)], True),
            on_foot("lock_up", [*LOCK_UP_WAY, (0, 0, 0)]),
        ],
        "quarrymans-pet": [
            *quarry,
            Leg("walker", [(-295, 662)]),
            Leg("person", [(-284, 666), (-281, 671)]),
            Leg("walker", []),
        ],
        "contraband": [
            Leg(
                "hover",
                [
                    *_UP_THE_EAST_COAST,
                    (990, -100),
                    (985, 60),
                    (940, 130),
                    (945, 170),
                    (990, 170),
                    (1041, 178),
                ],
                True,
            ),
            Leg("person", [(1038, 173), (1041, 172.6)]),
            Leg("hover", []),
        ],
    }
