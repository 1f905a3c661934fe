"""Where the player was on an open track, in what, and at which hour."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, ValidationError

from game.config.spec import Coordinate, Spec, Spot
from game.files.errors import InputError, UnreadableError
from game.files.storage import set_aside, stamp
from game.files.text import read_text
from game.profile.roaming.discoveries import ROAM_SAVES, save_later
from game.track.day import MAX_CLOCK

Standpoint = tuple[Coordinate, Coordinate, Coordinate, Annotated[float, Field(ge=-360, le=360)]]
"""A point of the ground, and a heading."""


class LeftOff(Spec):
    version: int = 1
    vehicle: str = Field(default="", max_length=200)
    kind: str = Field(default="", max_length=20)
    """That vehicle's. Another kind may have no business at its place."""
    place: Standpoint | None = None
    on_foot: Standpoint | None = None
    day_clock: float = Field(default=0.0, ge=0, le=MAX_CLOCK)
    waypoint: Spot | None = None


class LeftOffFile:
    def __init__(self, folder: Path, notices: list[str]) -> None:
        self._path, self._notices, self._may_write = folder / "left-off.json", notices, True
        self.saved = self._read()

    def _read(self) -> LeftOff:
        """A value that is wrong is dropped, and the others hold."""
        ROAM_SAVES.finish()
        try:
            data = self._values() if stamp(self._path) else {}
        except UnreadableError as error:
            self._notices.append(f"{error} It is left as it is.")
            data, self._may_write = {}, False
        except InputError as error:
            self._notices.append(f"{error} {set_aside(self._path)}")
            data = {}
        if isinstance(version := data.pop("version", 1), int) and version > LeftOff().version:
            self._notices.append(str(InputError(self._path, "is from a newer Sidestep. Update the game.")))
            data, self._may_write = {}, False
        sound = {}
        for key, value in data.items():
            with suppress(ValidationError):
                sound[key] = getattr(LeftOff.model_validate({key: value}), key)
        return LeftOff(**sound)

    def _values(self) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            if isinstance(data := json.loads(read_text(self._path)), dict):
                return data
        raise InputError(self._path, "is damaged, so you start afresh. What you have found is kept.")

    def save(self, now: LeftOff) -> None:
        """On a thread. A newer game's file is left alone."""
        if now != self.saved and self._may_write:
            self.saved = now
            save_later(self._path, now.model_dump_json(indent=1), self._notices)
