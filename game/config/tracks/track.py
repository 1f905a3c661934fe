"""What a track file may say. Places are [x, y] or [x, y, height] in metres; angles are degrees."""

import math
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from game.config.spec import Coordinate, Spec, Spot, Word, option, tunable
from game.config.tracks.breakables import MAX_ROWS, BreakableSpec
from game.config.tracks.challenges import MAX_CHALLENGES, MAX_PLACES, ChallengeList, PlaceList, RegionSpec
from game.config.tracks.colours import ColourCode
from game.config.tracks.life import MAX_CRUISERS, DaySpec
from game.config.tracks.open_land import MAX_HEIGHT as MAX_HEIGHT
from game.config.tracks.open_land import CliffSpec, CoastSpec, PlateauSpec, RiverSpec
from game.config.tracks.pieces import PieceSpec
from game.config.tracks.surfaces import SurfaceName
from game.config.tracks.weather import Time, Weather

TRACK_VERSION = 1
MAX_LENGTH = 60_000.0
MAX_POINTS = 12_000
MAX_PIECES = 60
MAX_AREA_THINGS = 8_000
MAX_PADDY_AREA = 2e6  # m²
MIN_WIDTH, MAX_WIDTH = 6.0, 40.0
MAX_ROADS, MAX_ROADS_LENGTH = 40, 40_000.0

Extent = Annotated[float, Field(ge=0.1, le=3000)]
_CrowdExtent = Annotated[float, Field(ge=1, le=100)]
_RockHeight = Annotated[float, Field(ge=0.1, le=5)]
Barrier = Literal["auto", "rail", "wall", "none"]
Span = Literal["ground", "ledge", "bridge", "tunnel", "ramp"]
Kind = Literal["car", "walker", "hover"]


class PointSpec(Spec):
    """A corner of a centre line. Heights are interpolated; other keys last until a point changes them."""

    at: tuple[Coordinate, ...] = option(..., "[x, y] or [x, y, height].", min_length=2, max_length=3)
    radius: float | None = tunable(None, 1, 5000, "m", "Of the corner; unset, as wide as fits.")
    width: float | None = tunable(None, MIN_WIDTH, MAX_WIDTH, "m", "Of the way from here on.")
    bank: float | None = tunable(None, 0, 25, "°", "How far corners lean inward from here on.")
    surface: SurfaceName | None = option(None, "From here on.")
    barrier: Barrier | None = option(None, "From here on; auto guards tight corners and drops.")
    span: Span | None = option(None, "From here on. A crossing is bridged without being asked.")
    vehicle: Kind | None = option(None, "On a relay, the vehicle to change to here.")
    rubble: float | None = tunable(None, 0, 1.2, "m", "Height of the boulders strewn from here on.")
    jump: float = tunable(0.0, 0, 3, "m", "Height of a kicker here.")
    name: str = option(
        "", "Of the corner. The menu lists it, and the arrow that calls it shows it.", max_length=30
    )


class RouteSpec(Spec):
    points: tuple[PointSpec, ...] = option(..., "The centre line.", min_length=2, max_length=MAX_POINTS)
    loop: bool = option(True, "False runs from point to point.")
    pieces: tuple[PieceSpec, ...] = option((), "Jumps, bowls and obstacles on it.", max_length=MAX_PIECES)


class RoadSpec(RouteSpec):
    """A further road. It joins those that it ends on, or crosses at their height."""

    name: str = option("", "For the editor and for `check`.", max_length=40)
    loop: bool = option(False, "True makes it a ring.")


class EventRouteSpec(Spec):
    through: tuple[Spot, ...] = option(
        ..., "[x, y] of its start, and of places on the roads that it passes.", min_length=2, max_length=60
    )
    loop: bool = option(False, "True leads back to its start.")


class RelaySpec(Spec):
    points: tuple[PointSpec, ...] = option(
        ..., "From where the relay leaves the main road to its finish.", min_length=3, max_length=500
    )
    pieces: tuple[PieceSpec, ...] = option((), "Obstacles on it.", max_length=MAX_PIECES)


class LandSpec(Spec):
    surface: SurfaceName = option("grass", "Of open ground; steep ground is rock.")
    relief: float = tunable(8.0, 0, 200, "m", "Height of the land's own undulation.")
    scale: float = tunable(170.0, 30, 2000, "m", "Distance between its hills.")
    rise: float = tunable(20.0, -100, 500, "m", "How far the land climbs, or sinks, away from the routes.")
    reach: float = tunable(300.0, 20, 2000, "m", "Over what distance it does so.")
    terraces: float = tunable(0.0, 0, 60, "m", "Height of the steps that it is worn into.")
    paddy_step: float = tunable(1.4, 0.8, 3, "m", "From one flooded terrace to the next.")
    water: float | None = tunable(None, -MAX_HEIGHT, MAX_HEIGHT, "m", "Level of the sea and every lake.")
    scenery: float = tunable(1.0, 0, 1, "", "The share of the theme's trees, rocks and buildings.")
    ramp: float = tunable(0.0, -45, 45, "°", "With no road, the rise of the endless plane along +Y.")


class Placed(Spec):
    at: Spot = option(..., "[x, y].")
    heading: float = tunable(0.0, -360, 360, "°", "0 faces +Y, 90 faces -X.")


class Area(Placed):
    size: tuple[Extent, Extent] = option(..., "[width, length].")
    round: float = tunable(1.0, 0, 1, "", "0 has square corners, 1 round ends.")


class HillSpec(Area):
    height: float = tunable(..., -200, 600, "m", "Above the land around it.")
    edge: float | None = tunable(None, 5, 1000, "m", "Width of its flanks; unset, they meet in a summit.")


class LakeSpec(Area):
    depth: float = tunable(4.0, 0.1, 50, "m", "Below the water level.")
    shore: float = tunable(20.0, 5, 200, "m", "Width of the shallows, and of the beach.")
    quay: bool = option(False, "Walls in place of a shore.")


class PaddySpec(Area):
    """Flooded terraces. They follow the land's contours."""

    rice: float = tunable(
        0.45, 0, 1, "", "The share of its fields that are planted; the rest are open water."
    )
    ripe: float = tunable(0.2, 0, 1, "", "The share of those that are golden.")
    bank: Literal["earth", "stone"] = option("earth", "What its steps are faced with.")


class CraterSpec(Area):
    """A cone with a hollow, in place of the land. Its `size` is the rim's."""

    rim: float = tunable(60.0, -MAX_HEIGHT, MAX_HEIGHT, "m", "Level of its rim.")
    foot: float = tunable(0.0, -MAX_HEIGHT, MAX_HEIGHT, "m", "Level at which its flanks end.")
    flank: float = tunable(180.0, 20, 2000, "m", "From the rim to the foot.")
    depth: float = tunable(25.0, 0, 300, "m", "Of the hollow, below the rim.")
    plume: float = tunable(0.0, 0, 900, "m", "Height of the column of ash that rises from its middle.")


class LavaLakeSpec(Area):
    level: float | None = tunable(None, -MAX_HEIGHT, MAX_HEIGHT, "m", "Unset, the ground's at its middle.")
    plume: float = tunable(0.0, 0, 900, "m", "Height of the column of ash that rises from its middle.")


class LavaFlowSpec(Spec):
    through: tuple[Spot, ...] = option(..., "[x, y] of each bend, downhill.", min_length=2, max_length=30)
    width: float = tunable(10.0, 3, 40, "m", "Across.")


class PadSpec(Area):
    height: float = tunable(0.0, -MAX_HEIGHT, MAX_HEIGHT, "m", "Its level.")
    surface: SurfaceName = option("tarmac", "What it is paved with.")
    marking: Literal["none", "rings", "bays", "lanes"] = option("none", "What is painted on it.")


class BuildingSpec(Area):
    """A way or a pad at the height of one of its floors lies on that floor."""

    round: float = tunable(0.0, 0, 1, "", "0 has square corners, 1 round ends.")
    kind: Literal["decks", "block", "core"] = option(
        "decks", "Open decks to drive through, a solid block to drive over, or a bare concrete tower."
    )
    floors: int = tunable(3, 1, 8, "", "Under its roof. Each is 7 m high.")
    height: float = tunable(0.0, -MAX_HEIGHT, MAX_HEIGHT, "m", "Level of its ground floor.")


_Spacing = Annotated[float, Field(ge=0.5, le=500)]
_Scale = Annotated[float, Field(ge=0.2, le=5)]


class PatchSpec(Area):
    colour: ColourCode = option(..., "Of the ground there, such as 6f9a48.")
    edge: float = tunable(30.0, 2, 500, "m", "Width of its ragged border.")
    cover: float = tunable(1.0, 0, 1, "", "About the share of it that has the colour, in blotches.")


class DistrictSpec(Area):
    """It has the ground, the scenery and the sounds of another theme. A later one lies over an earlier."""

    name: str = option("", "Shown on the map.", max_length=40)
    theme: Word = option(..., "Whose look it has.")
    edge: float = tunable(60.0, 5, 500, "m", "Width of its ragged border.")
    scenery: float = tunable(1.0, 0, 1, "", "The share of that theme's trees, rocks and buildings.")
    surface: SurfaceName | None = option(None, "Of its open ground; unset, the land's.")

    def holds(self, x: float, y: float) -> bool:
        """Without its ragged border."""
        turn, radius = math.radians(self.heading), min(self.size) / 2 * self.round
        local = complex(x - self.at[0], y - self.at[1]) * complex(math.cos(turn), -math.sin(turn))
        beyond = (
            abs(at) - size / 2 + radius for at, size in zip((local.real, local.imag), self.size, strict=True)
        )
        return math.hypot(*(max(each, 0) for each in beyond)) <= radius


class SceneryArea(Area):
    """The theme's own scenery keeps out of it."""

    props: tuple[Word, ...] = option((), "What fills it, mixed; none makes a clearing.", max_length=12)
    spacing: tuple[_Spacing, _Spacing] = option((10, 10), "[across, along]; widened until nothing overlaps.")
    rows: bool = option(False, "In rows along its heading, and not scattered.")
    face_road: bool = option(False, "Each faces the nearest way.")
    turn: float = tunable(0.0, -360, 360, "°", "Of each, in rows or facing the road.")
    cover: float = tunable(1.0, 0, 1, "", "The share of its places that are filled.")
    sizes: tuple[_Scale, _Scale] = option((1, 1), "[least, most], times the usual size.")
    tints: tuple[ColourCode, ...] = option((), "Colours, such as e8503a; unset, the theme's.", max_length=12)
    tiers: int = tunable(1, 1, 6, "", "The most that are stacked.")
    margin: float = tunable(3.0, 0.5, 100, "m", "Kept free beside every way.")
    ground: Literal["land", "pad", "water"] = option("land", "What they stand on.")


class RampSpec(Placed):
    """Rises along its heading from `at` to a deck."""

    width: float = tunable(8.0, 1, 60, "m", "Across.")
    height: float = tunable(1.5, 0.05, 30, "m", "Of the deck.")
    angle: float = tunable(12.0, 2, 60, "°", "Of the climb.")
    step: float = tunable(0.0, 0, 2, "m", "Height of each stair; 0 is smooth.")
    deck: float = tunable(0.0, 0, 100, "m", "Length of the level top.")
    down: float | None = tunable(None, 2, 60, "°", "Of a smooth way down the far side; unset, a drop.")


class BoulderSpec(Area):
    heights: tuple[_RockHeight, _RockHeight] = option((0.6, 1.2), "[least, most].")


class PropSpec(Placed):
    kind: Literal["cone", "crate", "seesaw", "platform"] = option(..., "What it is.")
    size: tuple[Extent, Extent, Extent] | None = option(None, "[width, length, height].")
    mass: float | None = tunable(None, 1, 20_000, "kg", "Of each.")
    lift: float = tunable(0.0, 0, 50, "m", "Of its underside above the ground.")
    count: int = tunable(1, 1, 64, "", "How many, in a row along the heading or in a ring.")
    spacing: float = tunable(0.0, 0, 100, "m", "Between those in a row; 0 is side by side.")
    ring: float = tunable(0.0, 0, 200, "m", "Radius of the ring that they stand in.")
    tiers: int = tunable(1, 1, 6, "", "Rows stacked into a pyramid.")
    travel: tuple[Coordinate, Coordinate, Coordinate] = option((0, 0, 0), "A platform's way there and back.")
    period: float = tunable(10.0, 2, 600, "s", "Of that trip.")
    spin: float = tunable(0.0, -180, 180, "°/s", "A platform's turn.")


class ParkedSpec(Placed):
    vehicle: Word = option(..., "Its id.")


class LandmarkSpec(Placed):
    name: Word = option(..., "Which landmark, or any other prop.")
    scale: float = tunable(1.0, 0.2, 5, "", "Times its usual size.")
    level: float | None = tunable(None, -MAX_HEIGHT, MAX_HEIGHT, "m", "Of its foot; unset, the ground's.")
    tint: ColourCode | None = option(None, "Of its painted parts; unset, the theme's.")

    @model_validator(mode="before")
    @classmethod
    def _level_from_at(cls, data: Any) -> Any:
        """As other places do, `at` may give the height."""
        if isinstance(data, dict) and isinstance(at := data.get("at"), list) and len(at) == 3:
            return {"level": at[2]} | data | {"at": at[:2]}
        return data


class CrowdSpec(Spec):
    at: tuple[Coordinate, ...] = option(
        ..., "[x, y] of its middle, or [x, y, height] on a deck.", min_length=2, max_length=3
    )
    heading: float = tunable(0.0, -360, 360, "°", "That they face. 0 faces +Y, 90 faces -X.")
    size: tuple[_CrowdExtent, _CrowdExtent] = option((16, 3), "[width, depth].")
    count: int = tunable(20, 1, 60, "", "How many, as far as there is room.")


class TandemSpec(Spec):
    at: Spot = option(..., "[x, y] of its middle, on the main road.")
    length: float = tunable(340.0, 60, 1000, "m", "On a loop it is cut to under half a lap.")


class TrackSpec(Spec):
    version: int = tunable(TRACK_VERSION, 1, TRACK_VERSION, "", "Of the file's format.")
    name: str = option("", "Shown in the menus; unset, the file's name.", max_length=80)
    about: str = option("", "One line for the menus.", max_length=200)
    based_on: Word | None = option(None, "The id of a track, on whose roads this one is another route.")
    theme: Word = option("circuit", "Palette, light and scenery.")
    time: Time | None = option(None, "Of day; unset, the theme's own.")
    weather: Weather = option("clear", "Rain and snow lower the grip.")
    day: DaySpec | None = option(None, "With it, the time and the weather move on in free roam.")
    rivals: int = tunable(0, 0, MAX_CRUISERS, "", "How many cruise its roads in free roam.")
    seed: int = tunable(0, 0, 2**31, "", "Another seed gives other hills and scenery.")
    land: LandSpec = LandSpec()
    main: RouteSpec | None = option(None, "The road. Without one the track is an endless plane.")
    roads: tuple[RoadSpec, ...] = option((), "Further roads, which join and cross.", max_length=MAX_ROADS)
    route: EventRouteSpec | None = option(None, "Where events run over the roads; unset, along main.")
    relay: RelaySpec | None = option(None, "A second route, for a car, a walker and a hover craft in turn.")
    rough: RouteSpec | None = option(None, "A course for walkers.")
    water: RouteSpec | None = option(None, "A course for hover craft, at the level of land.water.")
    tandem: TandemSpec | None = option(None, "Where tandem battles are judged; unset, the best stretch.")
    spawn: Placed | None = option(None, "Where free roam starts; unset, pole position.")
    coasts: tuple[CoastSpec, ...] = option((), "Outlines of islands. All else is then sea.", max_length=20)
    plateaus: tuple[PlateauSpec, ...] = option((), "Mesas, quarries and marshes.", max_length=60)
    cliffs: tuple[CliffSpec, ...] = option((), "Sheer rocks with level tops.", max_length=60)
    rivers: tuple[RiverSpec, ...] = option((), "Channels at the water's level.", max_length=20)
    districts: tuple[DistrictSpec, ...] = option((), "Areas with another theme's look.", max_length=20)
    hills: tuple[HillSpec, ...] = option((), "Hills, mesas and islands.", max_length=100)
    lakes: tuple[LakeSpec, ...] = option((), "Ponds, lakes and harbour basins.", max_length=50)
    paddies: tuple[PaddySpec, ...] = option((), "Flooded rice terraces.", max_length=30)
    craters: tuple[CraterSpec, ...] = option((), "Volcanoes and cinder cones.", max_length=20)
    lava_lakes: tuple[LavaLakeSpec, ...] = option((), "Level pools of lava.", max_length=20)
    lava_flows: tuple[LavaFlowSpec, ...] = option((), "Lava that runs over the ground.", max_length=20)
    patches: tuple[PatchSpec, ...] = option((), "Ground of another colour.", max_length=60)
    pads: tuple[PadSpec, ...] = option((), "Level, paved areas.", max_length=50)
    buildings: tuple[BuildingSpec, ...] = option((), "To drive through and over.", max_length=40)
    ramps: tuple[RampSpec, ...] = option((), "Ramps, slopes and stairs.", max_length=100)
    boulders: tuple[BoulderSpec, ...] = option((), "Boulder fields.", max_length=30)
    props: tuple[PropSpec, ...] = option((), "Things that move.", max_length=100)
    breakables: tuple[BreakableSpec, ...] = option((), "Things that give way.", max_length=MAX_ROWS)
    parked: tuple[ParkedSpec, ...] = option((), "Vehicles that wait in free roam.", max_length=32)
    landmarks: tuple[LandmarkSpec, ...] = option((), "Sights to steer by.", max_length=400)
    areas: tuple[SceneryArea, ...] = option((), "Groves, villages, yards and clearings.", max_length=200)
    crowds: tuple[CrowdSpec, ...] = option((), "Further spectators.", max_length=20)
    challenges: ChallengeList = option((), "Things to find and do in free roam.", max_length=MAX_CHALLENGES)
    places: PlaceList = option((), "To travel to in free roam, once visited.", max_length=MAX_PLACES)
    regions: tuple[RegionSpec, ...] = option((), "Names on free roam's map.", max_length=30)
    no_calling: tuple[Area, ...] = option((), "Where no vehicle can be called.", max_length=60)
