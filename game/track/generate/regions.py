"""What suits each theme: its figures, land, surfaces, skies and names."""

from dataclasses import dataclass, field, replace

from game.config.tracks.surfaces import SurfaceName
from game.config.tracks.weather import Time, Weather
from game.track.generate import figures
from game.track.generate.composing import Shape
from game.track.generate.figures import Figure

Span = tuple[int, int]


@dataclass(frozen=True)
class Region:
    names: str
    """The first words of its tracks' names."""
    weights: dict[Figure, int]
    shapes: dict[Shape, int]
    climb: Span
    """Metres from a loop's lowest point to its highest."""
    land: dict[str, Span]
    width: Span = 13, 15
    bank: int = 5
    ground: SurfaceName = "grass"
    loose: SurfaceName | None = None
    """What a part of the road may be made of."""
    loose_chance: float = 0.4
    on_straights: tuple[str, ...] = ("jump", "")
    times: dict[Time, int] = field(default_factory=lambda: {"day": 4, "dawn": 2, "dusk": 3, "night": 1})
    weathers: dict[Weather, int] = field(default_factory=lambda: {"clear": 8, "rain": 1, "fog": 1})
    on_a_grid: bool = False
    """Whether it is laid out in streets, between walls."""
    sights: tuple[str, ...] = ()
    arch: str = ""
    """A landmark that stands over the road."""
    lake_chance: float = 0.0


def _open_road(**weights: int) -> dict[Figure, int]:
    usual = {"bend": 4, "s_bend": 3, "esses": 2, "hairpin": 2, "sweeper": 2, "tightening": 2, "carousel": 1}
    return {getattr(figures, name): weight for name, weight in (usual | weights).items()}


_STREETS: dict[Figure, int] = {
    figures.street_corner: 6,
    figures.dog_leg: 3,
    figures.block: 2,
    figures.diagonal: 2,
    figures.boulevard: 1,
    figures.roundabout: 1,
}
_MEADOWS = Region(
    "Blossom Clover Orchard Skylark Meadow Bramble Honey Maypole Foxglove Millpond Linnet Cowslip",
    _open_road(esses=3),
    {"loop": 3, "eight": 1},
    (10, 24),
    {"relief": (4, 9), "rise": (30, 55), "reach": (340, 440)},
    loose="gravel",
    sights=("windmill", "pagoda", "balloon", "windmill"),
    lake_chance=0.8,
)

REGIONS: dict[str, Region] = {
    "pass": Region(
        "Ember Cedar Lantern Heron Rowan Shrine Amber Persimmon Larch Fox Acorn Woodsmoke",
        _open_road(switchbacks=3, carousel=0),
        {"stage": 3, "loop": 1},
        (24, 40),
        {"relief": (7, 11), "rise": (50, 80), "reach": (340, 440)},
        width=(13, 14),
        on_straights=("tunnel", ""),
        weathers={"clear": 6, "rain": 1, "fog": 1, "snow": 1},
        sights=("pagoda", "chalet", "pagoda", "chalet"),
        arch="torii",
        lake_chance=0.4,
    ),
    "docks": Region(
        "Anchor Cargo Capstan Tanker Bollard Ballast Foghorn Pilot Derrick Tugboat Rust Customs",
        _STREETS | {figures.block: 4},
        {"loop": 3, "eight": 1},
        (0, 4),
        {"relief": (0, 0), "rise": (0, 0)},
        width=(13, 14),
        bank=0,
        ground="gravel",
        on_straights=("",),
        times={"dusk": 4, "dawn": 2, "night": 2, "day": 1},
        on_a_grid=True,
        sights=("tanks", "tanks"),
    ),
    "canyon": Region(
        "Coyote Copper Vulture Mesa Sidewinder Ochre Dust Saguaro Mirage Juniper Flint Prospector",
        _open_road(sweeper=5, carousel=2, hairpin=1),
        {"loop": 3, "eight": 1, "stage": 1},
        (16, 32),
        {
            "relief": (11, 16),
            "scale": (110, 150),
            "rise": (42, 60),
            "reach": (130, 180),
            "terraces": (15, 21),
        },
        width=(15, 16),
        bank=6,
        ground="gravel",
        loose="gravel",
        loose_chance=0.7,
        on_straights=("jump",),
        weathers={"clear": 1},
        sights=("butte", "water_tower", "butte"),
        arch="arch",
    ),
    "playground": _MEADOWS,
    "glacier": Region(
        "Frost Serac Ptarmigan Aurora Icicle Moraine Wolverine Polar Cornice Rime Ermine Tundra",
        _open_road(sweeper=3, switchbacks=1),
        {"loop": 2, "eight": 1, "stage": 1},
        (16, 30),
        {"relief": (7, 11), "rise": (80, 120), "reach": (420, 500)},
        width=(15, 16),
        bank=6,
        ground="snow",
        loose="snow",
        loose_chance=1.0,
        on_straights=("tunnel", "", ""),
        weathers={"clear": 5, "snow": 2, "fog": 1},
        sights=("observatory", "chalet", "chalet"),
        arch="ice_arch",
        lake_chance=0.7,
    ),
    "city": Region(
        "Neon Metro Arcade Uptown Velvet Jukebox Chrome Skyline Taxi Cinema Voltage Market",
        _STREETS,
        {"loop": 3, "eight": 2},
        (3, 9),
        {"relief": (0, 0), "rise": (0, 0)},
        width=(14, 15),
        bank=0,
        ground="tarmac",
        on_straights=("tunnel",),
        times={"night": 4, "dusk": 1},
        weathers={"clear": 3, "rain": 1},
        on_a_grid=True,
        sights=("tower", "billboard", "wheel", "billboard", "billboard"),
    ),
    "archipelago": Region(
        "Coral Pelican Lagoon Turtle Mango Pearl Trade-wind Conch Castaway Marlin Driftwood Coconut",
        _open_road(s_bend=4),
        {"loop": 3, "eight": 1},
        (7, 12),
        {"relief": (6, 8), "scale": (100, 130), "rise": (-14, -12), "reach": (100, 130)},
        on_straights=("bridge",),
        weathers={"clear": 7, "rain": 1},
        sights=("lighthouse", "village", "village"),
    ),
    "circuit": Region(
        "Kestrel Paddock Laurel Pennant Jubilee Falcon Aerodrome Garland Beacon Abbey Piston Chequer",
        _open_road(sweeper=3, tightening=3, carousel=2),
        {"loop": 3, "eight": 1},
        (8, 20),
        {"relief": (5, 9), "rise": (18, 36), "reach": (280, 380)},
        width=(14, 16),
        bank=7,
        on_straights=("", "tunnel"),
        sights=("grandstand", "wheel", "grandstand", "balloon"),
        lake_chance=0.5,
    ),
    "plain": replace(_MEADOWS, sights=(), lake_chance=0.0),
}
ROTATION = tuple(name for name in REGIONS if name != "plain")
"""Seeds take these in turn, so that one day does not look like the last."""
