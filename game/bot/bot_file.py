"""Runs a bot's file. It is code, so only the command line may name one."""

import contextlib
import importlib
import itertools
import linecache
import math
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

from game.bot.observation import Observation, observe
from game.files.errors import InputError
from game.files.text import MEGABYTE, read_text
from game.physics.controls import PRESSES, RELEASED, Controls
from game.physics.scalars import clamp
from game.race.rules.rules import JUDGED_EVERY
from game.race.simulation import Simulation

DECISION_TICKS = JUDGED_EVERY
"""A bot decides whenever the referee has measured where it is, and its controls are held in between."""
_MAX_BYTES = 16 * MEGABYTE
_BOTH_WAYS = ("steering", "strafe")
_module_numbers = itertools.count()
_bot_folders: list[str] = []

Drive = Callable[[Observation], object]


class BotFile:
    def __init__(self, path: Path) -> None:
        """Runs it at once, so that a mistake is reported before a track is built."""
        self.path, self._module_name = path, f"sidestep_bot_{next(_module_numbers)}"
        self._unused: Drive | None = self._load()

    def fresh(self) -> Drive:
        """Its `drive`, as the file is now, and with nothing remembered from another run."""
        drive, self._unused = self._unused or self._load(), None
        return drive

    def _load(self) -> Drive:
        source, path = read_text(self.path, _MAX_BYTES), self.path.absolute()
        # A traceback then quotes the lines that ran, whatever has been saved since.
        linecache.cache[str(path)] = len(source), None, [f"{line}\n" for line in source.split("\n")], ""
        module = sys.modules[self._module_name] = ModuleType(self._module_name)
        module.__file__ = str(path)
        _import_afresh_from(path.parent)
        with _guarded(self.path):
            exec(compile(source, str(path), "exec"), vars(module))
        drive: Drive | None = getattr(module, "drive", None)
        if not callable(drive):
            raise InputError(self.path, "should define a function drive(observation) that returns Controls.")
        return drive


class Bot:
    """A `Driver`. After an error it presses nothing more, and the run goes on."""

    def __init__(
        self, file: BotFile, simulation: Simulation, racer: int, notify: Callable[[str], None]
    ) -> None:
        self._file, self._simulation, self._racer, self._notify = file, simulation, racer, notify
        self._drive: Drive | None = None
        self._controls, self._stopped = RELEASED, False

    def __call__(self) -> Controls:
        simulation = self._simulation
        on_the_grid = simulation.clock < 0 and not simulation.setup.speed
        if self._stopped or on_the_grid or simulation.racers[self._racer].finished:
            return RELEASED
        if not simulation.tick % DECISION_TICKS:
            try:
                self._controls = self._decide(observe(simulation, self._racer))
            except InputError as error:
                self._controls, self._stopped = RELEASED, True
                self._notify(f"{error} The bot has stopped, {simulation.clock:.2f} s into the run.")
        return self._controls

    def _decide(self, observation: Observation) -> Controls:
        drive = self._drive = self._drive or self._file.fresh()
        with _guarded(self._file.path):
            answer = drive(observation)
        if not isinstance(answer, Controls):
            raise InputError(self._file.path, f"drive should return Controls, not {reprlib.repr(answer)}.")
        return Controls(*map(self._in_range, PRESSES, answer))

    def _in_range(self, name: str, value: float) -> float:
        with contextlib.suppress(Exception):  # Arrays and tensors each have their own way of being no number.
            if math.isfinite(value):
                return clamp(float(value), -1.0 if name in _BOTH_WAYS else 0.0, 1.0)
        cause = f"drive returned {name}={reprlib.repr(value)}, which is not a finite number."
        raise InputError(self._file.path, cause)


def _import_afresh_from(folder: Path) -> None:
    """Otherwise a bot would get the old version of a file beside it, or another bot's of that name."""
    for name, module in list(sys.modules.items()):
        file = Path(vars(module).get("__file__") or "") if isinstance(module, ModuleType) else Path()
        if file.name == f"{name}.py" and str(file.parent) in _bot_folders:
            del sys.modules[name]
    others = [each for each in _bot_folders if each != str(folder)]
    _bot_folders[:] = str(folder), *others
    sys.path[:] = [each for each in sys.path if each not in _bot_folders] + _bot_folders
    importlib.invalidate_caches()


@contextlib.contextmanager
def _guarded(path: Path) -> Iterator[None]:
    """Prints the traceback of a bot's error, less the game's frames, and raises `InputError` in its place."""
    try:
        # What a bot prints must not get into the output of --json.
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = itertools.dropwhile(lambda frame: frame.filename == __file__, report.stack)
        report.print(file=sys.stderr)
        lines = [frame.lineno for frame in report.stack if frame.filename == str(path.absolute())]
        line = lines[-1] if lines else error.lineno if isinstance(error, SyntaxError) else None
        raise InputError(path, f"raised {type(error).__name__}.", line) from None
