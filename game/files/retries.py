"""Saves that failed, as on a full disk. The running game tries them again until they succeed."""

import contextlib
from collections.abc import Callable, Hashable

from game.files.errors import InputError

_waiting: dict[Hashable, Callable[[], object]] = {}


def save_or_retry(key: Hashable, save: Callable[[], object]) -> list[str]:
    """Takes the place of a waiting save with the same key. Returns a notice for the first failure."""
    was_waiting = _waiting.pop(key, None)
    try:
        save()
    except InputError as error:
        _waiting[key] = save
        return [] if was_waiting else [f"{error} It is not saved yet, and the game keeps trying."]
    return []


def retry_saves() -> None:
    for key, save in list(_waiting.items()):
        with contextlib.suppress(InputError):
            save()
            # A saving thread may have put a later one in its place.
            if _waiting.get(key) is save:
                _waiting.pop(key, None)
