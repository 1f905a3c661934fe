"""The game's settings."""

import contextlib
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game.config.bindings import ControlSettings
from game.config.languages.installed import AUTO, SHIPPED_NAMES, code_of
from game.config.looks.colours import PaintChoice, Rims, Smoke
from game.config.looks.liveries import Livery
from game.config.looks.look import Look, simple_look
from game.config.spec import Spec, option, tunable

UNNAMED = "Player"
CameraMode = Literal["first_person", "third_person", "race", "fixed", "bonnet", "high"]
Quality = Literal["low", "medium", "high", "auto"]
Pixels = Annotated[int, Field(ge=160, le=16384)]


def _a_scale(value: object) -> object:
    """One message, where pydantic would give one for each side of the union."""
    text = str(value).strip().lower()
    if text == "auto":
        return text
    with contextlib.suppress(ValueError):
        if 0.5 <= float(text) <= 1:
            return float(text)
    raise ValueError("should be a number from 0.5 to 1, or auto.")


RenderScale = Annotated[float | Literal["auto"], BeforeValidator(_a_scale)]


def _a_language(value: object) -> str:
    """Whether there is a catalogue for it is asked only when the window opens."""
    # YAML reads the code of Norwegian as false.
    text = "no" if value is False else str(value).strip()
    if code := AUTO if text.lower() == AUTO else code_of(text):
        return code
    raise ValueError(f"should be auto or a language's code: {', '.join(SHIPPED_NAMES)}.")


class CameraSettings(Spec):
    mode: CameraMode = option("third_person", "Where the camera sits.")
    damping: float = tunable(5, 0.25, 100, "1/s", "How closely its rotation follows; 10 is very close.")
    field_of_view: float = tunable(55, 30, 100, "°", "From the top of the picture to the bottom.")
    motion: bool = option(True, "Off removes all shake, roll, bob and flashing.")


class PlayerSettings(Spec):
    vehicle: str = option("coupe", "The vehicle that the player starts in.")
    paint: PaintChoice = option("stock", "The colour of a vehicle that has no look of its own.")
    livery: Livery = option("plain", "That vehicle's pattern. The Tour's cups earn these.")
    rims: Rims = option("stock", "That vehicle's rims, if it is a car.")
    smoke: Smoke = option("white", "That vehicle's tyre smoke, if it is a car.")
    gearbox: Literal["automatic", "manual"] = option("automatic", "Who changes gear.")
    units: Literal["kmh", "mph"] = option("kmh", "The speedometer's unit.")
    language: Annotated[str, BeforeValidator(_a_language)] = option(
        AUTO, "The language of the menus and the HUD; auto follows the system."
    )
    unlock_all: bool = option(False, "Opens every cup, vehicle and part. What you win is still kept.")

    @property
    def look(self) -> Look:
        return simple_look(self.paint, self.livery, self.rims, self.smoke)


class GraphicsSettings(Spec):
    quality: Quality = option("auto", "Low needs no graphics card, medium suits a laptop; auto measures.")
    size: tuple[Pixels, Pixels] = option(
        (1280, 720), "The window's width and height. Until you choose, it suits the screen."
    )
    render_scale: RenderScale = option(1.0, "The world's share of that size: 0.5 to 1, or auto.")
    vsync: bool = option(True, "Wait for the screen's refresh. Applies at the next start.")
    frame_limit: int = tunable(0, 0, 500, "1/s", "The most frames a second; 0 sets no limit.")
    fullscreen: bool = option(False, "Fill the screen.")


class AudioSettings(Spec):
    master: float = tunable(0.8, 0, 1, "", "The volume of everything.")
    engine: float = tunable(1, 0, 1, "", "The volume of engines, servos and turbines.")
    effects: float = tunable(1, 0, 1, "", "The volume of tyres, impacts, ambience and menus.")
    music: float = tunable(0.7, 0, 1, "", "The volume of the music.")
    own_music: bool = option(True, "Play the files in your music folder instead, if there are any.")


class NetworkSettings(Spec):
    name: str = option(
        UNNAMED, "Your name: on the boards, in your replays and in network games.", max_length=16
    )
    port: int = tunable(47474, 1, 65535, "", "The UDP port that games are hosted and looked for on.")
    bind: str = option(
        "0.0.0.0", "The address to host and search from; this one is all of them.", max_length=80
    )
    search: str = option(
        "255.255.255.255",
        "Where games are looked for; this one is the network of each adapter.",
        max_length=80,
    )
    contact: bool = option(True, "Whether vehicles touch in the games that you host.")


class HudSettings(Spec):
    scale: float = tunable(1, 0.7, 1.5, "", "The size of dials, map and prompts.")
    hints: bool = option(True, "Show a vehicle's keys until you have used them.")
    corner_calls: Literal["stages", "always", "never"] = option(
        "stages", "Where an arrow calls the next corner, and how tight it is."
    )


TextSize = Literal["normal", "large", "largest"]
TEXT_SCALES: dict[TextSize, float] = {"normal": 1.0, "large": 1.15, "largest": 1.3}


class AccessSettings(Spec):
    text_size: TextSize = option("normal", "The size of the text in menus.")
    captions: bool = option(False, "Write out the sounds that carry news, and show their side.")


class Settings(Spec):
    version: int = tunable(1, 1, 1, "", "The version of this file's format.")
    camera: CameraSettings = CameraSettings()
    player: PlayerSettings = PlayerSettings()
    graphics: GraphicsSettings = GraphicsSettings()
    audio: AudioSettings = AudioSettings()
    hud: HudSettings = HudSettings()
    access: AccessSettings = AccessSettings()
    network: NetworkSettings = NetworkSettings()
    controls: ControlSettings = ControlSettings()
