"""The pages that choose what a livery is made of: a shape, a picture or a preset."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import get_args

from game.config.looks.layer import Layer, Shape
from game.config.looks.liveries import Livery, layers_of
from game.config.looks.look import Look
from game.config.looks.look_file import picture_files, pictures_folder
from game.config.looks.pictures import read_picture
from game.files.errors import printable
from game.language import _, translatable
from game.ui.looks.bench import Angle, Bench, Page
from game.ui.looks.lists import Entry, FolderPage, fit
from game.ui.looks.livery.layers import Layers
from game.ui.looks.livery.starters import starters
from game.ui.looks.samples import layer_sample
from game.ui.names import name_of
from game.ui.style import PAPER, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells

Make = Callable[..., Look]
"""Gives the look in which a layer, new or old, has those values."""


class ShapesPage(Page):
    title = translatable("Shape")

    def __init__(self, bench: Bench, make: Make, now: str, then: Callable[[], object]) -> None:
        super().__init__(bench)
        self._make, self._now, self._then = make, now, then
        self._pictures = {shape: layer_sample(Layer(shape=shape)) for shape in get_args(Shape)}

    def enter(self) -> None:
        self.focus.go_to(("shape", self._now or next(iter(self._pictures))))

    def run(self, box: Box, dt: float) -> None:
        bench, places = self.bench, cells(box._replace(height=72), 5, len(self._pictures))
        is_taken = False
        for (shape, picture), place in zip(self._pictures.items(), places, strict=True):
            lock = bench.lock_on("shape", shape)
            is_taken |= bench.offer(("shape", shape), place, partial(self._make, shape=shape), "", lock)
            bench.draw_tile(place, name_of("shape", shape), shape == self._now, bool(lock))
            room = Box(place.x + 6, place.y + 8, place.width - 12, place.height - 32)
            self.gui.canvas.picture(fit(room, picture), picture, faded(PAPER, 0.45 if lock else 1), 0)
        if is_taken:
            self.back()
            self._then()


class PicturesPage(FolderPage[str]):
    title = translatable("Picture")
    empty = translatable("Put a PNG into this folder, and it appears here. Its transparent parts stay clear.")

    def __init__(self, bench: Bench, make: Make, then: Callable[[], object]) -> None:
        super().__init__(bench, then)
        self._make, self.folder = make, pictures_folder()

    def files(self) -> list[Path]:
        return picture_files()

    def read(self, path: Path) -> str:
        return read_picture(path)

    def entry(self, path: Path, content: str) -> Entry:
        look, about = self._make(kind="picture", picture=content), _("The look keeps a small copy of it.")
        return Entry(printable(path.name), about, look, layer_sample(Layer(kind="picture", picture=content)))


class PresetsPage(Page):
    title = translatable("Presets")

    def __init__(self, bench: Bench, layers: Layers) -> None:
        super().__init__(bench)
        plain, *earned = ((name, layers_of(name)) for name in get_args(Livery))
        presets = [plain, *starters(layers, bench.vehicle.spec.name).items(), *earned]
        self._looks = {name: bench.look.changed(layers=layers) for name, layers in presets}

    def enter(self) -> None:
        self.bench.aim(Angle(62, 20))
        self.focus.go_to(("preset", list(self._looks)[1]))

    def run(self, box: Box, dt: float) -> None:
        bench, places, is_taken = self.bench, cells(box._replace(height=104), 3, len(self._looks)), False
        about = _("It replaces your layers. Undo puts them back.") * bool(bench.look.layers)
        for (name, look), place in zip(self._looks.items(), places, strict=True):
            lock = bench.lock_on("livery", name)
            is_taken |= bench.offer(("preset", name), place, look.changed, "" if lock else about, lock)
            bench.draw_tile(place, name_of("livery", name), look == bench.look, bool(lock))
            if picture := bench.samples.wearing(look):
                room = Box(place.x + 4, place.y + 6, place.width - 8, place.height - 28)
                self.gui.canvas.picture(fit(room, picture), picture, (1, 1, 1, 0.7 if lock else 1), 0)
        if is_taken:
            self.back()
