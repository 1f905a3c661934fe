"""Works a screen's controls one by one, and follows each to the screen or page that it opens."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from unittest.mock import patch

from PIL import Image

from game.app.app import App
from game.app.editor.screen import EditorScreen
from game.app.play.screen import PlayScreen
from game.config.settings import TEXT_SCALES
from game.config.symbols import symbol_of
from game.language import current_language
from game.ui.ceremony.unveiling import Unveiling
from game.ui.screens.boards.board import BoardScreen
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Focus
from game.ui.widgets.grid import Grid
from game.ui.widgets.menu import Menu
from game.ui.widgets.tabs import Tabs
from tools.languages.pseudo import readable
from tools.languages.walk.reading import Reader, layout_faults
from tools.screenshots import grab

SIZES = {"32:9": (3840, 1080), "1024x600": (1024, 600)}
_FRAME, _PLAYED = 0.5, 0.1  # s: in which any motion of a menu is over, and of a run
_MOST_PAGES, _MOST_CONTROLS, _MOST_TABS = 24, 60, 12
_MOST_ENTRIES = 1
"""Into one kind of screen, beyond which it is only looked at."""
_MOST_ALIKE = 3
"""Of the controls in a row that lead nowhere new, in a grid or a list of colours, so many are pressed."""


class Leaves(BaseException):
    """A control would quit, start a run or open another program. The route makes those moves itself."""


def _stay(*_arguments: object, **_options: object) -> None:
    raise Leaves


class Walker:
    def __init__(self, app: App, untranslated: Callable[[str], list[str]], takes_pictures: bool) -> None:
        """`untranslated` gives the words of a text that should have been translated."""
        self.app, self._untranslated, self._takes_pictures = app, untranslated, takes_pictures
        self.faults: dict[str, dict[tuple[str, str], set[str]]] = defaultdict(lambda: defaultdict(set))
        """By screen, the sizes at which each fault shows."""
        self.pictures: list[tuple[str, Image.Image]] = []
        self.seen: set[type] = set()
        self._reader, self._ground = Reader(), Canvas(app.window, app.hud.sort - 2)
        self._controls: dict[object, Callable[[], None]] = {}
        self._tabs: tuple[int, int] | None = None
        self._entries = Counter[str]()
        self._explored: set[tuple] = set()
        self._pages, self._checked, self._told = Counter[str](), set[tuple](), set[tuple]()
        self._endings = {
            text.rpartition(" ")[2] for text in current_language().texts.values() if text[-1] == "…"
        }
        app.gui.text_scale, app.gui.motion = TEXT_SCALES[app.settings.access.text_size], False

    @contextmanager
    def watching(self) -> Iterator[None]:
        """The widgets tell it of their controls."""

        def noting(note: Callable, method: Callable) -> Callable:
            return lambda widget, *given, **named: note(widget, *given) or method(widget, *given, **named)

        notes = [(each, "run", self._note_rows) for each in (Menu, *Menu.__subclasses__())]
        notes += [
            (Focus, "spot", self._note_spot),
            (Grid, "run", self._note_cells),
            (Tabs, "run", self._note_tabs),
        ]
        with ExitStack() as stack:
            stack.enter_context(self._reader.watching())
            for kind, name, note in notes:
                stack.enter_context(patch.object(kind, name, noting(note, getattr(kind, name))))
            yield

    def _note_rows(self, menu: Menu, rows: list, *_rest: object) -> None:
        for at, row in enumerate(rows):
            key = "row", at, re.sub(r"[\d•\s]", "", row.label), None if row.step else _code_of(row.act)
            self._controls[key] = partial(setattr, menu, "index", at)

    def _note_spot(self, focus: Focus, key: object, *_rest: object) -> None:
        self._controls["spot", key] = partial(setattr, focus, "key", key)

    def _note_cells(self, grid: Grid, places: list) -> None:
        if not any(key[0] == "row" for key in self._controls):
            for row, cells in enumerate(places):
                for column in range(len(cells)):
                    self._controls["cell", row, column] = partial(vars(grid).update, row=row, column=column)

    def _note_tabs(self, _tabs: Tabs, labels: list, at: int, *_rest: object) -> None:
        self._tabs = at, len(labels)

    @property
    def top(self) -> object:
        screen = self.app.screens[-1]
        return screen.activity if isinstance(screen, PlayScreen) else screen

    @property
    def _page(self) -> object:
        page = getattr(self.top, "page", None)
        return page if hasattr(page, "run") else None

    @property
    def _open_pages(self) -> int:
        """The paint shop has a stack of its own."""
        return len(self.top.bench.pages) if self._page else 0

    @property
    def name(self) -> str:
        return "/".join(type(each).__name__ for each in (self.top, self._page) if each)

    def frame(self, *presses: str, size: str = "1024x600", dt: float = _FRAME) -> None:
        """With moves in a menu, actions or keys. The world is moved on only where it brings text."""
        app, inputs, top = self.app, self.app.inputs, self.app.screens[-1]
        inputs.poll(app.settings.controls, top.has_menu, top.drives or top.typing, dt)
        inputs.moves, inputs.pressed, inputs.keyboard.pressed = list(presses), set(presses), list(presses)
        app.window.size, app.gui.pointer, self._controls, self._tabs = SIZES[size], None, {}, None
        app.hud.begin(app.settings.hud.scale)
        app.canvas.begin()
        top.interact(dt)
        if top is app.screens[-1] and isinstance(top, PlayScreen | EditorScreen | Unveiling):
            top.advance(top, min(dt, _PLAYED))
        app.screens.age += dt

    def check(self, name: str = "", draw: Callable[[Canvas], None] | None = None, dt: float = _FRAME) -> bool:
        """What is on the screen, or what `draw` draws, at each size. Returns whether a fault is new."""
        told = len(self._told)
        for size in SIZES:
            if draw:
                self.app.window.size = SIZES[size]
                self.app.hud.begin()
                self.app.canvas.begin()
                draw(self.app.canvas)
            else:
                if isinstance(self.app.screens[-1], PlayScreen):
                    # Name tags keep clear of where other words stood in the frame before.
                    self.frame(size=size, dt=0)
                self.frame(size=size, dt=dt)
            for canvas in (self.app.canvas, self.app.hud, *self.app.hud._children.values()):
                self._check_canvas(canvas, name or self.name, size)
        self.seen |= set(map(type, (*self.app.screens, self.top, self._page)))
        return len(self._told) > told

    def _check_canvas(self, canvas: Canvas, name: str, size: str) -> None:
        texts = (drawn := self._reader.read(canvas)).texts
        if (key := (size, *texts)) in self._checked:
            return
        self._checked.add(key)
        found = list(layout_faults(drawn, canvas.box_of(canvas.pane), self._is_whole))
        # A line of a wrapped path may look like a word.
        path = str(self.top.board.folder) if isinstance(self.top, BoardScreen) else ""
        for text in (each for each in texts if each.words not in path):
            caps = (each.text for each in map(symbol_of, text.words) if each and each.shape == "key")
            if words := self._untranslated(" ".join([text.words, *caps])):
                found.append(("English", f"{' '.join(words)}    in: {text.words}"))
        for kind, words in found:
            told = kind, re.sub(r"\d+", "0", words.partition("    in")[0])
            if told not in self._told or (kind, readable(words)) in self.faults.get(name, ()):
                self._told.add(told)
                self.faults[name][kind, readable(words)].add(size)

    def _is_whole(self, words: str) -> bool:
        return any(map(words.endswith, self._endings))

    def look(self, name: str = "", draw: Callable[[Canvas], None] | None = None, dt: float = _FRAME) -> None:
        self.check(name, draw, dt)
        self._photograph(name or self.name)

    def _photograph(self, name: str) -> None:
        """On grey, in place of the world."""
        if self._takes_pictures:
            app, ground = self.app, self._ground
            ground.begin()
            ground.box(ground.box_of(ground.pane).inset(-2), (0.3, 0.35, 0.4, 1), 0)
            app.notes.begin()
            for canvas in (ground, app.hud, app.canvas, app.notes):
                canvas.end()
            with app.window.buffers_resting():
                self.pictures.append((name, grab(app, above=ground.sort)))

    def _state(self) -> tuple:
        return self.name, self._tabs, frozenset(self._controls)

    def explore(self, presses: bool = True) -> None:
        """Every tab of the top screen, and all that it leads to."""
        self.frame()
        for _ in range(min(self._tabs[1], _MOST_TABS) - 1 if self._tabs else 0):
            self._explore_the_page(presses)
            self.frame("shift_up")
            self.frame()
        self._explore_the_page(presses)

    def _explore_the_page(self, presses: bool) -> None:
        self.frame()
        if (state := self._state()) in self._explored or self._pages[self.name] >= _MOST_PAGES:
            self.check()
            return
        self._explored.add(state)
        self._pages[self.name] += 1
        self.look()
        screen, idle = self.app.screens[-1], Counter[object]()
        for key in list(self._controls)[:_MOST_CONTROLS]:
            if screen is self.app.screens[-1] and key in self._controls:
                self._controls[key]()
                if self.check():
                    self._photograph(self.name)
                kind = _kind_of(key)
                if presses and kind != "back" and idle[kind] < _MOST_ALIKE:
                    before = len(self._explored)
                    self._press()
                    idle[kind] = 0 if len(self._explored) > before else idle[kind] + 1

    def _press(self) -> None:
        app, screens = self.app, self.app.screens
        depth, name, page, tabs, settings = (
            len(screens),
            self.name,
            self._page,
            self._tabs,
            dict(vars(app.stack)),
        )
        pages = self._open_pages
        with self._staying(depth), suppress(Leaves):
            self.frame("accept")
        self._check_the_toasts(name)
        if len(screens) > depth:
            self._entries[self.name] += 1
            self.explore() if self._entries[self.name] <= _MOST_ENTRIES else self.check()
            while len(screens) > depth:
                screens.pop()
            vars(app.stack).update(settings)
        else:
            vars(app.stack).update(settings)
            self.frame()
            if self._page is not page or (self._tabs == tabs and self._controls and self._page is None):
                self._explore_the_page(presses=self._page is not page)
            else:
                self.check()
            for _ in range(self._open_pages - pages):
                self.frame("back")
        self.frame()

    def _check_the_toasts(self, name: str) -> None:
        for notice in list(self.app.toasts._left):
            if words := self._untranslated(notice):
                self.faults[name]["English in a notice", f"{' '.join(words)}    in: {readable(notice)}"] = (
                    set()
                )
        self.app.toasts._left.clear()

    @contextmanager
    def _staying(self, depth: int) -> Iterator[None]:
        screens, pop = self.app.screens, self.app.screens.pop
        with (
            patch.multiple(screens, close_all=_stay, close_menus=_stay, quit=_stay),
            patch.object(screens, "pop", lambda: pop() if len(screens) > depth else _stay()),
            patch.object(self.app.tracks, "load", _stay),
            patch.multiple(EditorScreen, _built=_stay),
            patch("game.ui.file_manager.subprocess", Popen=_stay),
            patch("os.startfile", _stay, create=True),
            patch("game.app.together.online.Network", _stay),
        ):
            yield


def _code_of(act: Callable | None) -> object:
    """What the rows of a list have in common, where each does the same to another file or cup."""
    return _code_of(act.func) if isinstance(act, partial) else getattr(act, "__code__", None)


def _kind_of(key: tuple) -> object:
    """Cells are all alike, and so are rows that run the same code, and spots whose keys start alike."""
    if key[0] == "spot":
        return key[1][0] if isinstance(key[1], tuple) else key[1] if isinstance(key[1], str) else type(key[1])
    return (key[3] or key) if key[0] == "row" else key[0]
