"""The parts of the benchmark. Each runs its measurements and prints them beside their aims."""

import json
import math
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tools.benchmark.kart import KART, kart_race, kart_speed
from tools.benchmark.machine import NO_OP, ROOT, MesaCounter, child, files_in

_SPLIT_AIMS = {2: 0.6, 4: 0.35}


@dataclass(frozen=True)
class Job:
    tracks: list[str]
    """A part that needs only one takes the first."""
    folder: Path
    is_quick: bool
    against: Path | None

    @property
    def seconds(self) -> float:
        return 4 if self.is_quick else 16

    @property
    def rounds(self) -> int:
        return 1 if self.is_quick else 3

    @property
    def batches(self) -> list[list[str]]:
        """The tracks of each process, where a fresh one changes no figure but that of memory."""
        return [self.tracks] if self.is_quick else [[each] for each in self.tracks]


def _summary(runs: Sequence[dict]) -> dict:
    """The means of several runs, with the worst of their memory."""
    return {
        key: (max if key in ("megabytes", "disturbed", "track") else statistics.mean)(
            run[key] for run in runs
        )
        for key in runs[0]
    }


def _described(runs: Sequence[dict]) -> str:
    found = _summary(runs)
    text = f"{found['fps']:.1f} frames a second"
    text += f" ({', '.join(format(run['fps'], '.0f') for run in runs)})" if len(runs) > 1 else ""
    text += f", {found['megabytes']:.0f} MB" if "megabytes" in found else ""
    text += f", {found['cores']:.2f} cores busy" if "cores" in found else ""
    text += f", loaded in {found['load']:.1f} s" if "load" in found else ""
    text += f", at a scale of {found['scale']:.2g}" if found.get("scale", 1) != 1 else ""
    return text + (" (other programs were running)" if found["disturbed"] else "")


def _in_turns_with_kart(job: Job, no_op: bool, turns: Sequence[Callable[[], object]]) -> float:
    """Returns SuperTuxKart's frames a second, or NaN. The machine's speed drifts, so the games take turns.

    Its rate doubles from one part of its lap to another, so all its turns make one figure.
    """
    if not KART:
        for turn in turns:
            turn()
        return math.nan
    seconds = max(job.seconds / 2, 4 * job.seconds / (len(turns) + 1))
    with kart_race(job.folder, no_op) as kart_turn:
        karts = [kart_turn(seconds)]
        for turn in turns:
            turn()
            karts.append(kart_turn(seconds))
    print(f"SuperTuxKart: {_described(karts)}")
    return _summary(karts)["fps"]


def counts(job: Job) -> None:
    """What a frame on `high` is made of."""
    for checkout in filter(None, (ROOT, job.against)):
        print(f"In {checkout}:")
        for track, found in child("frames.counts", job.tracks, "high", checkout=checkout, **NO_OP).items():
            print(f"{track}: " + ", ".join(f"{count:.0f} {name}" for name, count in found.items()))


def card(job: Job) -> None:
    """`high` with Mesa's no-op driver, alone and on a split screen."""
    runs, counter = defaultdict(list), MesaCounter(job.folder)

    def turn(tracks: list[str]) -> Callable[[], None]:
        def run() -> None:
            for found in child("frames.by_mesa", tracks, job.seconds, **NO_OP, **counter.environment):
                runs[found["track"], found["players"]].append(found)

        return run

    karts = _in_turns_with_kart(job, True, [turn(each) for each in job.batches * job.rounds])
    for track in job.tracks:
        alone, split = (_summary(runs[track, players])["fps"] for players in (1, 2))
        print(f"{track}: {_described(runs[track, 1])}")
        print(f"    {alone / karts:.2f} of SuperTuxKart's (aim: 0.25); two keep {split / alone:.2f} (0.6)")


def hitches(job: Job) -> None:
    """Whole races on `high` with the no-op driver, and a time trial, which saves a ghost."""
    laps = 1 if job.is_quick else 2
    cases = [("race", tracks) for tracks in job.batches] + [("trial", job.tracks[:1])] * (not job.is_quick)
    for mode, tracks in cases:
        home = files_in(tempfile.mkdtemp(dir=job.folder))
        for track, found in child("hitches.whole_races", tracks, mode, laps, **NO_OP, **home).items():
            note = " (other programs were running)" if found["disturbed"] else ""
            print(f"{track}, {mode}: leaving it takes {found['leaving']:.0f} ms{note}")
            for label, each in (("By the clock", found["waited"]), ("Python's thread", found["worked"])):
                median = each["median"]
                print(
                    f"    {label}: median {median:.1f} ms, 99% under {each['p99'] / median:.2f}"
                    f" times that (aim: 2.5), longest {each['longest']:.0f} ms (50) at {each['at']:.1f} s"
                )


def _in_software(job: Job, cases: Sequence[tuple[str, str, str]]) -> None:
    runs = defaultdict(list)

    def turn(case: tuple[str, str, str]) -> Callable[[], None]:
        return lambda: runs[case].append(child("frames.in_software", *case, job.seconds))

    karts = _in_turns_with_kart(job, False, [turn(case) for case in list(cases) * job.rounds])
    for (track, quality, scale), each in runs.items():
        print(f"{track}, {quality}, scale {scale}: {_described(each)}")
        print(f"    {_summary(each)['fps'] / karts:.2f} times SuperTuxKart's (aim for low: 1.5)")


def low(job: Job) -> None:
    """`low` on llvmpipe, with its memory."""
    _in_software(job, [(track, "low", "1") for track in job.tracks])


def qualities(job: Job) -> None:
    """`medium`, and the automatic scale, on llvmpipe."""
    _in_software(job, [(job.tracks[0], "medium", "1"), (job.tracks[0], "low", "auto")])


def classes(job: Job) -> None:
    """A frame's work with eight of each class, against eight `sport` cars on the same road."""
    vehicles = {"sport": "coupe", "street": "minnow", "pro": "gyre", "walker": "walker", "hover": "hover"}
    races = [(job.tracks[0], each) for each in vehicles.values()]
    for quality, rate, driver in (("high", 144, NO_OP), ("low", 30, {})):
        work = child("frames.work", races * job.rounds, quality, 1 / rate, job.seconds, **driver)
        least = {name: min(work[at :: len(races)]) for at, name in enumerate(vehicles)}
        shares = ", ".join(f"{name} {each / least['sport']:.2f}" for name, each in least.items())
        print(f"On {quality}: {shares} times {least['sport']:.1f} ms")


def split(job: Job) -> None:
    """Split screen on `low` on llvmpipe, against one player."""
    runs = defaultdict(list)
    for players in (1, *_SPLIT_AIMS) * job.rounds:
        runs[players].append(child("frames.in_software", job.tracks[0], "low", "1", job.seconds, players))
    print(f"One player: {_described(runs[1])}")
    for players, aim in _SPLIT_AIMS.items():
        print(
            f"{players} players keep {_summary(runs[players])['fps'] / _summary(runs[1])['fps']:.2f} ({aim})"
        )


def _launch_seconds(checkout: Path, home: dict[str, str]) -> float:
    started = time.time()
    return child("launch.to_driving", checkout=checkout, **home)["driving"] - started


def launch(job: Job) -> None:
    """From the command to driving."""
    # Whatever part ran before has filled the caches, and the first launch must find them empty.
    home = files_in(tempfile.mkdtemp(dir=job.folder))
    first, *later = (_launch_seconds(ROOT, home) for _ in range(1 + job.rounds))
    print(f"Launch to driving: {min(later):.1f} s; {first:.1f} s the first time")
    files = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True).stdout
    size = sum((ROOT / file).stat().st_size for file in files.split("\0") if file)
    print(f"The clone's files: {size / 2**20:.1f} MB")


def against(job: Job) -> None:
    """Launch, loading, memory and the tick, against the checkout that --against names."""
    if job.against is None:
        print("Give --against a checkout.")
        return
    homes = {each: files_in(tempfile.mkdtemp(dir=job.folder)) for each in (ROOT, job.against)}

    def compare(label: str, figures: Sequence[float], unit: str) -> None:
        ours, theirs = min(figures[::2]), min(figures[1::2])
        print(f"{label}: {ours:.4g} {unit} against {theirs:.4g}, or {ours / theirs:.2f} times (aim: 1)")

    checkouts = [ROOT, job.against] * job.rounds
    compare("The first launch", [_launch_seconds(*each) for each in homes.items()], "s")
    compare("Launch", [_launch_seconds(each, homes[each]) for each in checkouts], "s")
    speeds = [child("ticks.speed", job.tracks[0], 20, checkout=each) for each in checkouts]
    compare("A tick", [1000 / 120 / speed for speed in speeds], "ms")
    for quality, driver in (("low", {}), ("high", NO_OP)):
        for tracks in job.batches:
            runs = [
                child("frames.loading", tracks, quality, checkout=each, **homes[each], **driver)
                for each in checkouts
            ]
            for at, track in enumerate(tracks):
                compare(f"Loading {track} on {quality}", [run["seconds"][at] for run in runs], "s")
            if quality == "low":
                compare("    Peak memory", [run["megabytes"] for run in runs], "MB")


def music(job: Job) -> None:
    """Its work and its memory. In processor time and in turns, so that a busy machine does not count."""
    runs = [child("launch.to_driving", "--set", f"audio.music={volume}")["work"] for volume in (0, 1, 0, 1)]
    print(f"Launch with music: {min(runs[1::2]) / min(runs[::2]):.2f} times the work of one without")
    print(
        "Playing: {megabytes:.1f} MB, and {share:.1%} of a core".format(
            **child("launch.music", job.tracks[0])
        )
    )


def simulation(job: Job) -> None:
    """Races with no window."""
    track, speeds = job.tracks[0], defaultdict(list)
    # In turns, so that a slow minute of the machine's falls on both.
    for _ in range(job.rounds):
        speeds["No window"].append(child("ticks.speed", track, 40))
        speeds["With --rival-interval 4"].append(child("ticks.speed", track, 40, 4))
        speeds["SuperTuxKart"].append(kart_speed(job.folder) if KART else math.nan)
    for label, each in speeds.items():
        print(
            f"{label}: {max(each):.1f} times real time, {max(each) / max(speeds['SuperTuxKart']):.2f} of its"
        )
    print(f"Eighty vehicles cost {child('ticks.crowd', track, 10 * job.rounds):.1f} times what eight do")


def _ring(folder: Path, kilometres: int) -> Path:
    points = []
    for number in range(count := 8 * kilometres):
        turn, radius = math.tau * number / count, 150 * kilometres + 25 * (-1) ** number
        points.append({"at": [round(radius * math.cos(turn)), round(radius * math.sin(turn))]})
    (path := folder / f"ring{kilometres}.yaml").write_text(json.dumps({"main": {"points": points}}))
    return path


def rings(job: Job) -> None:
    """A short track and a very long one."""
    for kilometres in (2, 20):
        found = child("frames.in_software", _ring(job.folder, kilometres), "low", "1", job.seconds / 2)
        print(f"A ring of {kilometres} km: {_described([found])}")


def island(job: Job) -> None:
    """The Island's loading against that of `pass`, its memory, and a crossing at full speed."""
    turns = [
        [child("island.loading", *each) for each in (("pass", "race"), ("island", "free"))]
        for _ in range(job.rounds)
    ]
    usual, own = (statistics.median(each["load"] for each in loads) for loads in zip(*turns, strict=True))
    print(f"It loads in {own:.1f} s, or {own / usual:.2f} times what pass takes (aim: 2)")
    for quality, rate, environment in (("high", 144, NO_OP), ("low", 30, {})):
        found = child("island.crossing", "island", "free", quality, rate, **environment)
        each = found["worked"]
        print(
            f"Across it on {quality}, {found['metres']:.0f} m: median {each['median']:.1f} ms, 99% under"
            f" {each['p99'] / each['median']:.2f} times that (aim: 2.5), longest {each['longest']:.0f} ms"
            f" after {each['at']:.0f} m"
        )
    peaks = ", ".join(f"{each:.0f}" for each in child("island.roaming", "island", "free", 2))
    print(f"On low it needs {found['megabytes']:.0f} MB (aim: 650); after each round of every road, {peaks}")


PARTS = {
    part.__name__: part
    for part in (
        counts,
        card,
        hitches,
        low,
        qualities,
        classes,
        split,
        launch,
        against,
        music,
        simulation,
        rings,
        island,
    )
}
