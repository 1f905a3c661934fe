"""Each place's palette, light and landmarks. Colours are sRGB in 0..1, as they look in full white light."""

from dataclasses import dataclass, replace
from typing import Any

from game.config.tracks.weather import Time

Colour = tuple[float, float, float]


def rgb(code: str) -> Colour:
    """From six hexadecimal digits."""
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def colours(codes: str) -> tuple[Colour, ...]:
    return tuple(map(rgb, codes.split()))


@dataclass(frozen=True)
class Palette:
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
    water_shallow: Colour = rgb("6fd0c4")
    water_deep: Colour = rgb("1f7f9c")
    fields: float = 0.75
    """How much the darkest field or drift differs from the palest."""
    strata: bool = False
    """Whether the rock lies in level bands."""
    foliage: tuple[Colour, ...] = (rgb("5f9a4c"), rgb("86ae4a"), rgb("3f7f56"))


@dataclass(frozen=True)
class Light:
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
    haze_distance: float = 520.0
    """Metres at which the fog has taken most of a colour."""
    skyline: str = "hills"
    """One of hills, peaks, mesas, towers, islands."""
    lamps: float = 0.0
    """0 by day and 1 at night: how strongly lamps, windows and headlights shine."""
    overcast: bool = False
    """Whether cloud hides the sun, the moon and the stars."""

    @property
    def night(self) -> bool:
        """Dusk has lamps too, but still a sun."""
        return self.lamps > 0.8


@dataclass(frozen=True)
class Theme:
    name: str
    palette: Palette
    light: Light
    landmarks: tuple[str, ...] = ()
    time: Time = "day"
    """The time of day that it is seen at, unless another is asked for."""


def _palette(codes: str, foliage: str, **others: Any) -> Palette:
    """`codes` gives ground, patch, high, verge, rock, band and shore."""
    ground, patch, high, verge, rock, band, shore = map(rgb, codes.split())
    named: dict[str, Any] = {
        role: rgb(each) if isinstance(each, str) else each for role, each in others.items()
    }
    return Palette(
        ground, patch, high, verge, rock, band, shore, foliage=tuple(map(rgb, foliage.split())), **named
    )


def _light(
    heading: float, height: float, codes: str, haze_distance: float, skyline: str, lamps: float = 0.0
) -> Light:
    """`codes` gives sun, ambient, zenith, horizon, sun haze, cloud and ridge."""
    sun, ambient, zenith, horizon, haze, cloud, ridge = map(rgb, codes.split())
    return Light(
        heading, height, sun, ambient, zenith, horizon, haze, cloud, ridge, haze_distance, skyline, lamps
    )


_PLAYGROUND = Theme(
    "playground",
    _palette(
        "8fb455 b4c25c 6f9f5a bdb877 a39a94 8c8487 e2d2a2",
        "f6b3c4 f9d0d6 6fa653 4a8a5c ee93b0",
        road="626982",
        road_worn="555b73",
        concrete="d8d2c8",
    ),
    _light(58, 21, "ffe2b4 94a4d2 4f8fd8 cfe2ee ffe9c8 fff6ec 7f9fc0", 560, "peaks"),
    ("windmill", "balloon", "pagoda"),
)

THEMES: dict[str, Theme] = {
    theme.name: theme
    for theme in (
        _PLAYGROUND,
        replace(
            _PLAYGROUND,
            name="plain",
            palette=replace(_PLAYGROUND.palette, ground=rgb("d9d3c9"), ground_patch=rgb("c8c2bb")),
            landmarks=(),
        ),
        Theme(
            "docks",
            _palette(
                "9a949a 878390 8b8794 aaa3a2 7a7480 686472 8a8288",
                "d9503c 2f8f9d e8a838 3b5f9e e6ded2 a83a4a",
                road="62606e",
                road_worn="545260",
                centre_line="f2be45",
                kerb="f2be45",
                kerb_pale="34323e",
                accent="f2a93b",
                concrete="b5aeae",
                water_shallow="4a6f8c",
                water_deep="26406a",
            ),
            _light(-62, 12, "ffb27a 8684bc 38407f d99aa4 ffbf7d ffb69a 625c92", 470, "towers", 0.6),
            ("crane", "ship", "tanks", "lighthouse"),
            "dusk",
        ),
        Theme(
            "pass",
            _palette(
                "b39a4a c4823c 8f8a4c b09468 968c8c 7c747c b9a888",
                "e2572b f0922e f2c043 c23a2c 3f6650",
                centre_line="f2c043",
            ),
            _light(-48, 25, "ffdcac b0a9d4 5b8cc8 e3d6d2 ffe2b4 fff0de 7f82b0", 720, "peaks"),
            ("torii", "pagoda", "chalet"),
        ),
        Theme(
            "canyon",
            _palette(
                "e2a86c d48c56 d98f5c e8bd88 c4603e e39a68 ecc998",
                "6f9460 8fa060 a89c5c",
                road="75686c",
                road_worn="665a60",
                centre_line="f4c552",
                gravel="b4866a",
                boulder="cf7048",
                fields=0.3,
                strata=True,
                accent="21a0a0",
                concrete="dcc4a8",
            ),
            _light(112, 20, "ffe0b0 a094c4 3f8cc4 f2d2b8 ffdca4 fff0dc bf8a88", 640, "mesas"),
            ("arch", "butte", "water_tower"),
        ),
        Theme(
            "city",
            _palette(
                "7a7c90 6c6e84 6c6e84 9696a6 66687c 585a6e 6c6e84",
                "3f8074 4f9078 e08cb8",
                road="5a5c70",
                road_worn="4c4e62",
                kerb="ff4f8b",
                accent="ff4f8b",
                concrete="a6a6b8",
                water_shallow="2c3f70",
                water_deep="141c44",
            ),
            _light(35, 27, "56649a 4c4e80 090c2a 46336e 5a4a8e 4c4480 241f4c", 430, "towers", 1.0),
            ("tower", "wheel", "billboard"),
            "night",
        ),
        Theme(
            "glacier",
            _palette(
                "eef2fa dde8f6 f8f8fc d6deec 66708c 8592ac b9dcec",
                "2f5f66 3f7270 28505e",
                boulder="b4e2f2",
                fields=0.28,
                gravel="b8c6e0",
                road="6c7386",
                road_worn="5c6276",
                accent="f0503a",
                water_shallow="7fe2e0",
                water_deep="1f8fb8",
            ),
            _light(-105, 27, "ffdcc4 94aadc 3a6cc0 d4def2 ffe0d4 fff0ec 8fa4d4", 600, "peaks"),
            ("observatory", "ice_arch", "chalet"),
        ),
        Theme(
            "archipelago",
            _palette(
                "74b25a a4c45e 4f9a5c dcd09c b0a498 8e8684 f6e6b8",
                "3f9c58 6cb84c 2a8060 f06a78",
                road="636a7e",
                road_worn="565c70",
                water_shallow="5fe6d2",
                water_deep="1084b8",
            ),
            _light(75, 24, "ffe8c0 92aed6 2f8ee0 c8ecf2 fff2d4 ffffff 6faac4", 680, "islands"),
            ("lighthouse", "sailboat", "village"),
        ),
        Theme(
            "circuit",
            _palette("7fac54 a2ba58 6a9a58 b2b478 a09890 8a8484 dccea0", "5f9a4c 8fb44a 3f7f56 d8b846"),
            _light(-70, 20, "ffe0b0 94a4d0 4a88d4 d6e2ea ffe6c0 fff4e6 84a2bc", 560, "hills"),
            ("grandstand", "wheel", "balloon"),
        ),
    )
}
LANDMARKS = sorted({name for theme in THEMES.values() for name in theme.landmarks})
"""Any of them may stand in any theme."""
