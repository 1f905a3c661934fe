"""What each file in models/themes says of its place: colours, light, scenery, sound and generated roads.

Colours are sRGB in 0..1, as they look in full white light. A file gives them as six hexadecimal digits.
"""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.config.spec import Spec, validate
from game.config.tracks.breakables import RoadsideGroup
from game.config.tracks.dressing import Dressing
from game.config.tracks.surfaces import SurfaceName
from game.config.tracks.weather import Time, Weather
from game.files.document import read_document
from game.files.paths import MODELS

THEMES = tuple(sorted(path.stem for path in (MODELS / "themes").glob("*.yaml")))


def rgb(code: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def colours(codes: str) -> "tuple[Colour, ...]":
    return tuple(map(rgb, codes.split()))


Colour = Annotated[tuple[float, float, float], BeforeValidator(rgb)]
RoadShape = Literal["loop", "eight", "stage"]
"""An eight crosses itself on a bridge. A stage runs from point to point."""


class Palette(Spec):
    ground: Colour
    ground_patch: Colour
    """Mixed into the ground by noise."""
    ground_high: Colour
    """The ground far above the road."""
    verge: Colour
    rock: Colour
    """Steep slopes, cuttings and boulders."""
    rock_band: Colour
    """Strata in the rock."""
    shore: Colour
    boulder: Colour = rgb("a8a09a")
    road: Colour = rgb("5a5f74")
    road_worn: Colour = rgb("4d5165")
    marking: Colour = rgb("f4f0e6")
    centre_line: Colour = rgb("f4f0e6")
    kerb: Colour = rgb("de4b3f")
    kerb_pale: Colour = rgb("f4f0e6")
    barrier: Colour = rgb("d9dbde")
    concrete: Colour = rgb("c4bfb6")
    accent: Colour = rgb("f0603c")
    """Chevrons, ramps, banners and the start gantry."""
    gravel: Colour = rgb("c2a582")
    snow_road: Colour = rgb("aab4d0")
    ice: Colour = rgb("a5dcec")
    ash: Colour = rgb("6f6478")
    mud: Colour = rgb("80593c")
    deck: Colour = rgb("6f9c98")
    """A road of painted concrete."""
    levels: tuple[Colour, ...] = colours("f2c230 28b0a8 f0684c 3c84d8 7cc04c c868b0")
    """Of a building's floors, from the ground up."""
    facades: tuple[Colour, ...] = colours("b8664c d8b890 8c5448 7c94a0 c88458")
    """Of its solid blocks, in turn."""
    water_shallow: Colour = rgb("6fd0c4")
    water_deep: Colour = rgb("1f7f9c")
    rice: Colour = rgb("7cc84a")
    ripe_rice: Colour = rgb("ecc848")
    fields: float = 0.75
    """How much the darkest field or drift differs from the palest."""
    strata: bool = False
    """Whether the rock lies in level bands."""
    ledges: float = 1.0
    """How thickly ledges stand out of steep rock."""
    snow_line: float | None = None
    """Metres above the roads."""
    foliage: tuple[Colour, ...]


class Light(Spec):
    sun_heading: float
    """Degrees: where the sun or moon stands."""
    sun_height: float
    """Degrees above the horizon."""
    sun: Colour
    ambient: Colour
    """The sky's light, which is also the colour of shade."""
    zenith: Colour
    horizon: Colour
    """Also the fog's colour, away from the sun."""
    sun_haze: Colour
    """The horizon and the fog toward the sun."""
    cloud: Colour
    ridge: Colour
    """The nearest layer of the skyline."""
    haze_distance: float
    """Metres at which the fog has taken most of a colour."""
    lamps: float = 0.0
    """0 by day and 1 at night: how strongly lamps, windows and headlights shine."""
    overcast: float = 0.0
    """1 where cloud hides the sun, the moon and the stars."""

    @property
    def night(self) -> bool:
        """Dusk has lamps too, but still a sun."""
        return self.lamps > 0.8

    @property
    def darkness(self) -> float:
        """0 at dusk, and 1 at night."""
        return max(self.lamps - 0.75, 0.0) * 4


class Climate(Spec):
    """What a kind of weather does to the light."""

    air: dict[Time, Colour]
    """The colour that it gives the air."""
    cover: float
    """How much of the sky it hides."""
    sunshine: float
    """How much sunshine it leaves."""
    haze_distance: float


class Grade(Spec):
    """How `high` develops the place's picture."""

    exposure: float = 1.06
    fill: float = 0.92
    """How much of the sky's light shade keeps under a sun."""
    contrast: float = 1.1
    saturation: float = 1.02
    shade: Colour = rgb("f6faff")
    """What the dark parts lean toward. Only its hue counts."""
    light: Colour = rgb("fffcf6")
    """The same for the bright parts."""
    bloom: float = 0.3
    mist: float = 0.6
    """0 for haze that is even, and 1 for haze that lies in the valleys."""
    shafts: float = 1.0
    """How much of a low sun's light the air scatters."""


class Variant(Spec):
    prop: str
    share: float = 1.0
    tints: tuple[Colour, ...] = ()
    """Unset, those of its scatter."""


class Scatter(Spec):
    """Trees, rocks or buildings, in clusters."""

    prop: str
    spacing: tuple[float, float]
    reach: float
    """The furthest that it stands from the road, in metres."""
    cover: float
    """About the share of the land that its clusters take."""
    sizes: tuple[float, float] = (0.75, 1.35)
    tints: tuple[Colour, ...] = ()
    """Unset, the palette's foliage."""
    margin: float = 4.5
    built: bool = False
    """Whether it is a building: aligned with the map, on level ground, and kept clear of other scenery."""
    tiers: int = 1
    radius: float | None = None
    """The room that one takes. Unset, its model's, and then a change to the model moves all the scenery."""
    variants: tuple[Variant, ...] = ()
    """The props that stand in its places, each mostly in groves. Changing them moves nothing."""


class VergeCover(Spec):
    """Tufts, flowers, pebbles or leaves beside the road."""

    prop: str
    per_metre: float
    """On each side, where it grows thickest."""
    gaps: tuple[float, float]
    """Metres from the road's edge. Most of it is close to the first."""
    tints: tuple[Colour, ...] = ()
    """Unset, it takes the ground's colour."""
    sizes: tuple[float, float] = (0.7, 1.4)
    where: Literal["anywhere", "under_trees", "shore"] = "anywhere"
    drifts: bool = False
    """Whether it keeps to dense patches, with none between them."""


class Wood(Spec):
    prop: str
    cover: float
    tree_line: float
    """Metres above the roads."""
    tints: tuple[Colour, ...] = ()
    """Unset, the palette's foliage."""
    variants: tuple[Variant, ...] = ()


class Wader(Spec):
    """What stands in flooded terraces."""

    prop: str
    per_hectare: float
    margin: float = 6.0
    """Metres from any way."""
    size: float = 1.0


class Specks(Spec):
    """What falls or drifts past the camera."""

    shape: Literal["drop", "dust", "flake", "petal", "leaf", "maple", "ember"]
    """Petals and leaves tumble, and an ember glows."""
    count: int
    tints: tuple[Colour, ...]
    opacity: float
    velocity: tuple[float, float, float]
    size: float
    """Half the width of each, in metres."""
    streak: float = 0.0
    """Seconds of its flight that a drop is drawn out over."""


def _weights(**weights: int) -> Any:
    return Field(default=weights)


class Crowd(Spec):
    """What people wear and do. models/people.yaml has the names, and a number by a name is its weight."""

    tops: dict[str, int] = _weights(jacket=4, shirt=3, dress=1)
    legs: dict[str, int] = _weights(trousers=4, shorts=1)
    hats: dict[str, int] = _weights(none=4, cap=2)
    sunglasses: float = 0.15
    """The share who wear them."""
    tints: tuple[Colour, ...] = colours("e8503a f4c23a 3a8ad8 f4f0e6 3ab08a f07ab0 7a5cc8")
    """Of tops, hats, flags and vans."""
    leg_tints: tuple[Colour, ...] = colours("34405e 4a6a9a 3a3640 b8a07c")
    poses: dict[str, int] = _weights(
        cheer=4, clap=2, wave=2, watch=2, point=2, flag=3, photograph=1, kneel=1, chair=2, cool_box=1
    )
    camps: tuple[str, ...] = ("camper", "tent")
    """One of these props stands behind a crowd that has room for it."""


class PlaceSound(Spec):
    music: str
    calls: tuple[str, ...]
    """One-shot sounds, such as birds and horns."""
    seconds_between_calls: float
    crickets: bool = True


class Region(Spec):
    """What suits a generated road. A pair is the least and the most, and a number by a name is its weight."""

    names: tuple[str, ...]
    """The first words of its tracks' names."""
    figures: dict[str, int]
    shapes: dict[RoadShape, int]
    climb: tuple[int, int]
    """Metres from a loop's lowest point to its highest."""
    land: dict[str, tuple[int, int]]
    width: tuple[int, int] = 13, 15
    bank: int = 5
    ground: SurfaceName = "grass"
    loose: SurfaceName | None = None
    """What a part of the road may be made of."""
    loose_chance: float = 0.4
    on_straights: tuple[str, ...] = ("jump", "")
    times: dict[Time, int]
    weathers: dict[Weather, int]
    on_a_grid: bool = False
    """Whether it is laid out in streets, between walls."""
    sights: tuple[str, ...] = ()
    arch: str = ""
    """A landmark that stands over the road."""
    lake_chance: float = 0.0
    paddies: bool = False
    """Whether flooded terraces lie all round it."""
    coast: Literal["harbour", "islands"] | None = None
    dressing: Dressing = Field(default_factory=Dressing)
    """For the second edition, in place of `sights` and `arch`."""


class Theme(Spec):
    name: str
    """Of the place, in the menus."""
    about: str
    order: int
    """The menus list the places by it."""
    palette: Palette
    time: Time = "day"
    """The time of day that it is seen at, in its `light`, unless another is asked for."""
    light: Light
    other_times: dict[Time, Light]
    climates: dict[Weather, Climate] = Field(default_factory=dict)
    """Where its weather looks different from that of models/weather.yaml."""
    grade: Grade = Grade()
    skyline: Literal["hills", "peaks", "mesas", "towers", "islands", "karst"]
    smoking_cone: float | None = None
    """The heading of a volcano on the skyline."""
    landmarks: tuple[str, ...] = ()
    scenery: tuple[Scatter, ...] = ()
    verges: tuple[VergeCover, ...] = ()
    roadside: tuple[RoadsideGroup, ...] = ()
    """Things that give way. The earlier ones get the better places."""
    woods: tuple[Wood, ...] = ()
    """On the far hills."""
    waders: tuple[Wader, ...] = ()
    lamp: str = "lamp"
    """The prop that lights its ways."""
    boat: str = "sailboat"
    street_lamps: tuple[Colour, ...] = ()
    """With any, its road has lamps by day too."""
    is_city: bool = False
    """A city has shop fronts, wires and a railway, and its streets shine after dark."""
    lava_tubes: bool = False
    """Whether its tunnels are of rough rock, with glowing seams."""
    birds: Colour = rgb("34343f")
    specks: Specks | None = None
    night_specks: Specks | None = None
    """In their place while lamps are lit."""
    crowd: Crowd = Field(default_factory=Crowd)
    embers: Specks | None = None
    """More specks, which rise in any weather."""
    sound: PlaceSound
    generator: Region

    def tints_of(self, prop: str) -> tuple[Colour, ...]:
        """The colours that it has in this place."""
        for each in self.scenery:
            own = {each.prop: each.tints} | {kind.prop: kind.tints or each.tints for kind in each.variants}
            if prop in own:
                return own[prop] or self.palette.foliage
        return self.palette.foliage


@cache
def load_theme(name: str) -> Theme:
    return validate(Theme, [read_document(MODELS / "themes" / f"{name}.yaml")])


def all_landmarks() -> list[str]:
    """Any of them may stand in any theme."""
    return sorted({landmark for name in THEMES for landmark in load_theme(name).landmarks})
