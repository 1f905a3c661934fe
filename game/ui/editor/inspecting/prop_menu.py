"""The choice of one of the game's props, by group."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.config.tracks.breakables import breakable_kinds
from game.language import _
from game.track.build import kit
from game.track.themes import THEMES, Theme, all_landmarks, load_theme
from game.ui.editor.add_menu import draw_cell
from game.ui.file_keys import with_its_key
from game.ui.gui import Gui
from game.ui.names import name_of
from game.ui.style import ACCENT
from game.ui.widgets.canvas import Box
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.menu_screen import MARGIN

_COLUMNS, _TABS_TOP, _TOP, _HEIGHT = 7, 116, 176, 450


def _scenery_of(theme: Theme) -> Iterator[str]:
    for each in theme.scenery:
        yield from (each.prop, *(variant.prop for variant in each.variants))
    yield from (each.prop for each in theme.verges)
    yield from (prop for area in theme.generator.dressing.areas for prop in area.props)


def _by_name(props: Iterable[str]) -> list[str]:
    return sorted(props, key=partial(name_of, "prop"))


def breakable_group() -> dict[str, list[str]]:
    return {_("Gives way"): _by_name(breakable_kinds())}


def prop_groups(theme: Theme) -> dict[str, list[str]]:
    """Every prop that can stand by itself is in one at least."""
    scenery = {prop for name in THEMES for prop in _scenery_of(load_theme(name))}
    groups = {
        _(theme.name): _by_name({*theme.landmarks, *_scenery_of(theme)}),
        _("Landmarks"): _by_name(all_landmarks()),
        _("Scenery"): _by_name(scenery),
        **breakable_group(),
    }
    groups[_("Other")] = _by_name(filter(kit.is_scenery, set(kit.names()).difference(*groups.values())))
    return {label: props for label, props in groups.items() if props}


class PropMenu(GridScreen):
    """Its first row chooses the group."""

    def __init__(
        self, gui: Gui, groups: dict[str, list[str]], take: Callable[[str], object], shows_keys: bool
    ) -> None:
        super().__init__(gui)
        self.heading, self.pauses, self._shows_keys = _("Choose a prop"), True, shows_keys
        self.groups, self._take, self._tab = groups, take, 0

    def fill(self) -> str:
        canvas, grid, labels = self.gui.canvas, self.grid, list(self.groups)
        props = self.groups[labels[self._tab]]
        width = (canvas.width - 2 * MARGIN) / _COLUMNS
        height = min(_HEIGHT / math.ceil(len(props) / _COLUMNS), 52)
        tabs = [Box(MARGIN + width * at, _TABS_TOP, width - 6, 40) for at in range(len(labels))]
        cells = [
            Box(MARGIN + width * (at % _COLUMNS), _TOP + height * (at // _COLUMNS), width - 6, height - 5)
            for at in range(len(props))
        ]
        pressed = grid.run([tabs, *(cells[at : at + _COLUMNS] for at in range(0, len(cells), _COLUMNS))])
        chosen = grid.places[grid.row][grid.column]
        for name, cell in zip([*labels, *map(partial(name_of, "prop"), props)], [*tabs, *cells], strict=True):
            draw_cell(self.gui, cell, name, cell == chosen)
        canvas.box(tabs[self._tab]._replace(y=_TABS_TOP + 44, height=4), ACCENT, 2)
        if grid.row == 0:
            self._tab = grid.column if pressed else self._tab
            return _("Choose a group to see its props.")
        prop = props[cells.index(chosen)]
        if pressed:
            self.gui.screens.pop()
            self._take(prop)
        return with_its_key(name_of("prop", prop), prop) if self._shows_keys else name_of("prop", prop)
