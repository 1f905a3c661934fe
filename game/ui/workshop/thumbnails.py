"""The vehicles' small pictures: shipped, or taken in the workshop for a player's own model or look."""

from contextlib import suppress

from panda3d.core import Texture

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.files.paths import MODELS
from game.files.storage import stamp
from game.ui.widgets.pictures import blank_picture, shipped_picture
from game.view.render.pipeline import RefusedError
from game.view.workshop.portrait import SIZE
from game.view.workshop.workshop import Workshop

FOLDER = MODELS / "thumbnails"
_taken: dict[str, tuple[object, Texture]] = {}
"""By id, with what each shows."""


def stock_thumbnail(name: str) -> Texture | None:
    return shipped_picture(FOLDER / f"{name}.jpg")


def _subject(workshop: Workshop, vehicle: Blueprint) -> tuple[Blueprint, Look, object] | None:
    """None if the shipped picture shows it."""
    if vehicle.is_shipped and not workshop.looks.own(vehicle):
        return None
    return vehicle, workshop.looks.get(vehicle), stamp(vehicle.model)


def thumbnail(workshop: Workshop, vehicle: Blueprint) -> Texture | None:
    if _subject(workshop, vehicle) and vehicle.id in _taken:
        return _taken[vehicle.id][1]
    return stock_thumbnail(vehicle.id) if vehicle.is_shipped else None


def last_picture(name: str) -> Texture | None:
    """Without the workshop: as it last saw the vehicle, or else as it is shipped."""
    return _taken[name][1] if name in _taken else stock_thumbnail(name)


def take_one_that_is_due(workshop: Workshop, vehicles: list[Blueprint]) -> None:
    """No more than one in a frame, since each takes a few frames' time."""
    for vehicle in vehicles:
        if (subject := _subject(workshop, vehicle)) and subject != _taken.get(vehicle.id, (None,))[0]:
            _taken[vehicle.id] = subject, take_picture(workshop, vehicle, workshop.looks.get(vehicle))
            return


def take_picture(workshop: Workshop, vehicle: Blueprint, look: Look) -> Texture:
    texture = blank_picture()
    texture.setup_2d_texture(*SIZE, Texture.T_unsigned_byte, Texture.F_rgb8)
    with suppress(RefusedError):
        texture.set_ram_image_as(workshop.portrait(vehicle, look)[::-1].tobytes(), "RGB")
    return texture
