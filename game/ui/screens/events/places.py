"""Sorts tracks into the places that the menus list."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.files.errors import InputError
from game.files.paths import MODELS
from game.language import _
from game.track.loading import Plan
from game.track.themes import load_theme


class MenuPlace(NamedTuple):
    name: str
    about: str
    tracks: list[str]
    picture: str | None
    """The id of the track whose picture stands for it."""


def by_place(plans: Mapping[str, Plan | InputError], offered: Iterable[str]) -> list[MenuPlace]:
    """Each place keeps the order of `offered`. The player's own tracks, and broken ones, come last."""
    shipped = {
        name: plan.spec.theme
        for name, plan in plans.items()
        if isinstance(plan, Plan) and plan.path.is_relative_to(MODELS)
    }
    tracks: dict[str | None, list[str]] = defaultdict(list)
    for name in offered:
        tracks[shipped.get(name)].append(name)
    own = tracks.pop(None, None)
    themes = sorted((name for name in tracks if name), key=lambda name: load_theme(name).order)
    places = [
        MenuPlace(_(load_theme(each).name), _(load_theme(each).about), tracks[each], tracks[each][0])
        for each in themes
    ]
    return [*places, MenuPlace(_("Yours"), _("The tracks in your own folder."), own, None)] if own else places
