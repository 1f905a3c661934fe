"""Reads and checks friends' files while a board is open, a little in each frame."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.files.storage import stamp
from game.profile.boards import sent
from game.profile.boards.sent import SentRun
from game.race.jobs import Job
from game.track.loading import Plan
from game.track.model import Track
from game.ui.jobs import BackgroundJob

_BUILDER = ThreadPoolExecutor(1, "board")


class Intake:
    def __init__(self, board: str, plan: Plan, track: Track) -> None:
        """If `track` is an outline, it is built once a run has to be driven again."""
        self._board, self._plan, self._track = board, plan, track
        self._building: Future[Track] | None = None
        self.runs: dict[Path, SentRun] = {}
        """The newest first. Another dictionary takes its place whenever anything changes."""
        self.passed_over = 0
        """How many files are beyond the limit."""
        self._stamps: dict[Path, object] = {}
        self._job: BackgroundJob[bool] | None = None
        self.watch_files()

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def watch_files(self) -> None:
        files = sent.sent_files()
        self.passed_over, files = max(len(files) - sent.MOST_FILES, 0), files[: sent.MOST_FILES]
        if (stamps := {path: stamp(path) for path in files}) != self._stamps:
            kept = {path: run for path, run in self.runs.items() if stamps.get(path) == self._stamps[path]}
            known = ((path, kept.get(path) or sent.known_run(path)) for path in files)
            self.runs, self._stamps = {path: run for path, run in known if run}, {**stamps}
            self._job = BackgroundJob(self._go_through(files))

    def work(self) -> None:
        if self._job and self._job.work():
            self._job = None

    def _take(self, path: Path, run: SentRun) -> None:
        runs = self.runs | {path: run}
        self.runs = {each: runs[each] for each in self._stamps if each in runs}

    def _go_through(self, files: list[Path]) -> Job[bool]:
        for path in files:
            if path not in self.runs:
                self._take(path, sent.read_run(path))
                yield
        for path, run in self.runs.items():
            if run.board == self._board and run.verdict == "waiting":
                track = yield from self._built()
                self._take(path, (yield from sent.simulate(path, run, track)))
        sent.forget_all_but(files)
        return True

    def _built(self) -> Job[Track]:
        if self._track.solids or self._track.planes:
            return self._track
        self._building = self._building or _BUILDER.submit(self._plan.build, self._track.reverse)
        while not wait([self._building], 0.002).done:
            yield
        return self._building.result()
