"""Measures Sidestep, and SuperTuxKart where it is installed: python -m tools.benchmark [PART ...]

Linux only. It needs a display of at least 1280x720, such as Xvfb's, and a machine that does nothing else.
"""

import argparse
import json
import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parent.parent
SECONDS, ROUNDS = 15, 3
TRACKS = ("pass", "docks", "canyon", "city", "glacier", "archipelago", "playground")
STRETCH, MOST_FOR_OTHERS = 2.5, 0.3  # seconds, and cores
KART = shutil.which("supertuxkart", path=os.environ.get("PATH", "") + ":/usr/games")


def child(*arguments: object) -> dict:
    """Each measurement has a fresh process, and so its own memory and start."""
    command = [sys.executable, "-m", "tools.benchmark", "--child", *map(str, arguments)]
    started = time.time()
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout) | {
        "started": started
    }


def peak_megabytes(process: object = "self") -> float:
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


def others_work(process: object) -> float:
    """The processor seconds that the machine has spent on anything but this process."""
    user, low, system, _, _, *rest = map(int, Path("/proc/stat").read_text().split()[1:9])
    own = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (user + low + system + sum(rest) - sum(map(int, own))) / os.sysconf("SC_CLK_TCK")


def undisturbed(stretch: Callable[[], float], seconds: float, process: object = "self") -> dict:
    """The mean frame rate of the stretches in which other programs left the machine alone."""
    clean, every = [], []
    while len(clean) * STRETCH < seconds and len(every) * STRETCH < 3 * seconds:
        work, started = others_work(process), time.perf_counter()
        every.append(stretch())
        if others_work(process) - work < MOST_FOR_OTHERS * (time.perf_counter() - started):
            clean.append(every[-1])
    return {"fps": statistics.mean(clean or every), "disturbed": len(clean) * STRETCH < seconds / 2}


def race(track: str, *settings: str):
    from game.app.app import App
    from game.app.navigator import Navigator
    from game.config.blueprint import load_vehicle
    from game.config.settings_stack import SettingsStack
    from game.race.setup import solo
    from game.replay.run_options import RunOptions
    from game.track.loading import Plan

    app, coupe = App(SettingsStack(None, ["graphics.vsync=false", *settings])), load_vehicle("coupe")
    # By way of the title, as a player comes: its track counts toward the peak of memory.
    navigator = Navigator(app)
    navigator.home()
    app.frame(0)
    started = time.thread_time()
    plan = Plan(track)
    navigator.drive(
        plan, solo(plan.outline(False), coupe, "race", laps=2, opponents=7), RunOptions(autopilot=True)
    )
    app.frame(0)
    return app, time.thread_time() - started


def frames(track: str, quality: str, seconds: str, scale: str = "1") -> dict:
    app, load = race(track, f"graphics.quality={quality}", f"graphics.render_scale={scale}")
    took = 0.0

    def stretch(moving: bool = True) -> float:
        nonlocal took
        count, started = 0, time.perf_counter()
        while (before := time.perf_counter()) - started < STRETCH:
            app.frame(took if moving else 0.0)
            count, took = count + 1, time.perf_counter() - before
            app.window.count_frame(took)
        return count / (before - started)

    # The countdown, in which shaders are compiled and the automatic scale settles.
    stretch(), stretch()
    found = undisturbed(stretch, float(seconds)) | {"scale": app.window.scale}
    # With no time passing nothing is simulated, and the frames cost only their drawing.
    found["still"] = undisturbed(lambda: stretch(moving=False), STRETCH)["fps"]
    app.close()
    return found | {"megabytes": peak_megabytes(), "load": load}


def python_share(track: str, seconds: str, folder: str) -> dict:
    """A frame's time without the draw, at a fixed 60th of a second, through the first lap.

    SuperTuxKart runs between its stretches, to show how fast the machine was at the time.
    """
    app, _ = race(track, "graphics.quality=low", "graphics.size=[320, 180]")
    engine, drawing, shares, karts = app.window.engine, [], [], []

    def timed_draw() -> None:
        started = time.thread_time()
        engine.render_frame()
        # Waits for a software renderer, whose threads would otherwise share the cores with Python.
        engine.flip_frame()
        drawing.append(time.thread_time() - started)

    app.window.engine = SimpleNamespace(render_frame=timed_draw)
    for number in range(int(seconds) * 60):
        if KART and number % 600 == 150:
            karts.append(kart_speed(Path(folder)))
        started = time.thread_time()
        app.frame(1 / 60)
        shares.append(1000 * (time.thread_time() - started - drawing[-1]))
    app.window.engine = engine
    app.close()
    return {
        "median": statistics.median(shares),
        "p99": statistics.quantiles(shares, n=100)[98],
        "worst": max(shares),
        "karts": statistics.median(karts) if karts else None,
    }


def launch(*options: str) -> dict:
    from game.cli.main import main

    main(["--track", "playground", "--seconds", "0", *options])
    return {"driving": time.time(), "work": time.process_time()}


def music(place: str) -> dict:
    """The title, a cross-fade to the place, and a sting."""
    from game.audio.music.director import ALL_IN
    from game.audio.music.player import MusicPlayer, MusicRequest
    from game.audio.output import SoundOutput
    from game.engine_setup import set_up_engine

    set_up_engine()
    output = SoundOutput()
    time.sleep(2)  # SDL loads in the background, and is not the music's work.
    player, before = MusicPlayer(output, []), peak_megabytes()
    work, started = time.process_time(), time.perf_counter()
    for tenth in range(200):
        player.request(MusicRequest("title" if tenth < 50 else place, ALL_IN, 1, False))
        if tenth == 52:
            player.sting("win")
        time.sleep(0.1)
    player.close()
    share = (time.process_time() - work) / (time.perf_counter() - started)
    return {"megabytes": peak_megabytes() - before, "share": share}


def timed_seconds(track: str, vehicles: int, rival_interval: int = 1) -> Iterator[float]:
    """How long each second of a race takes without a window."""
    from game.config.blueprint import load_vehicle
    from game.race.setup import solo
    from game.race.simulation import Simulation
    from game.track import load_track

    simulation = Simulation(
        solo(
            load_track(track),
            load_vehicle("coupe"),
            "race",
            laps=9,
            opponents=vehicles - 1,
            rival_interval=rival_interval,
        )
    )
    pilot = simulation.autopilot()
    while True:
        started = time.perf_counter()
        for _ in range(120):
            simulation.step(pilot())
        yield time.perf_counter() - started


def headless(track: str, vehicles: str, seconds: str, rival_interval: str) -> dict:
    return {
        "speed": int(seconds)
        / sum(islice(timed_seconds(track, int(vehicles), int(rival_interval)), int(seconds)))
    }


def crowd(track: str, seconds: str) -> dict:
    """Both races go a second at a time, in turns, so that the machine's moods fall on both."""
    turns = islice(zip(timed_seconds(track, 8), timed_seconds(track, 80), strict=True), int(seconds))
    eight, eighty = map(sum, zip(*turns, strict=True))
    return {"ratio": eighty / eight}


def ring(folder: Path, kilometres: int) -> Path:
    import numpy as np

    turns = np.linspace(0, 2 * np.pi, 8 * kilometres, endpoint=False)
    radii = 150 * kilometres + 25 * (-1) ** np.arange(len(turns))
    points = [
        {"at": [round(r * np.cos(turn)), round(r * np.sin(turn))]}
        for r, turn in zip(radii, turns, strict=True)
    ]
    (path := folder / f"ring{kilometres}.yaml").write_text(json.dumps({"main": {"points": points}}))
    return path


def kart_speed(folder: Path) -> float:
    command = [KART, "--numkarts=8", "--no-graphics", "--track=sandtrack", "--profile-time=120"]
    environment = os.environ | {"HOME": str(folder)}
    log = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace").stdout
    ticks, seconds = re.search(r"Number of frames: (\d+) time ([\d.]+)", log).groups()
    return int(ticks) / 120 / float(seconds)


@contextmanager
def kart_race(folder: Path) -> Iterator[Callable[[], dict]]:
    """Gives a function that lets SuperTuxKart race on for a while. In between it is stopped."""
    options = "--screensize=1280x720 --windowed --track=hacienda --profile-time=9000 --disable-dynamic-lights"
    # Its default texture filter costs llvmpipe two thirds of its frames, and `low` has ours off too.
    options += " --anisotropic=0"
    with subprocess.Popen(
        [KART, "--numkarts=8", *options.split()],
        env=os.environ | {"HOME": str(folder), "GALLIUM_HUD": "fps", "GALLIUM_HUD_DUMP_DIR": str(folder)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as game:

        def counts() -> list[float]:
            """Mesa's own frames a second, which it writes about twice a second."""
            return [float(each) for each in (folder / "fps").read_text().split()]

        def wait_for(count: int) -> None:
            while len(counts()) < count:
                if game.poll() is not None:
                    raise RuntimeError("SuperTuxKart has quit.")
                time.sleep(0.1)

        def stretch() -> float:
            known = len(counts())
            time.sleep(STRETCH)
            wait_for(known + 1)
            return statistics.mean(counts()[known:])

        def turn() -> dict:
            game.send_signal(signal.SIGCONT)
            # The first counts take in the time for which it was stopped, and it may stall to catch up.
            wait_for(len(counts()) + 3)
            found = undisturbed(stretch, SECONDS / 2, game.pid)
            game.send_signal(signal.SIGSTOP)
            return found | {"megabytes": peak_megabytes(game.pid)}

        try:
            time.sleep(35)  # It loads and counts down.
            yield turn
        finally:
            game.kill()


def _described(found: dict) -> str:
    text = f"{found['fps']:.1f} frames a second, {found['megabytes']:.0f} MB"
    text += f", loaded in {found['load']:.1f} s" if "load" in found else ""
    text += f", at a scale of {found['scale']:.2g}" if found.get("scale", 1) != 1 else ""
    return text + (" (other programs were running)" if found["disturbed"] else "")


def keep_files_in(folder: str) -> None:
    os.environ |= {"SIDESTEP_HOME": folder, "MESA_SHADER_CACHE_DIR": folder}


def report_launch(track: str, folder: Path) -> None:
    # Whatever part ran before has filled the caches, and the first launch must find them empty.
    keep_files_in(tempfile.mkdtemp(dir=folder))
    first, *later = (each["driving"] - each["started"] for each in (child("launch") for _ in range(4)))
    print(f"Launch to driving: {min(later):.1f} s; {first:.1f} s the first time")
    files = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True).stdout
    size = sum((ROOT / file).stat().st_size for file in files.split("\0") if file)
    print(f"The clone's files: {size / 2**20:.1f} MB")


def report_music(track: str, folder: Path) -> None:
    """In processor time, and in turns, so that a busy machine does not count."""
    runs = [child("launch", "--set", f"audio.music={volume}")["work"] for volume in (0, 1, 0, 1)]
    print(f"Launch with music: {min(runs[1::2]) / min(runs[::2]):.2f} times the work of one without")
    print("Playing: {megabytes:.1f} MB, and {share:.1%} of a core".format(**child("music", track)))


def _summary(runs: list[dict]) -> dict:
    """The means of several runs, with the worst of their memory."""
    means = {key: statistics.mean(run[key] for run in runs) for key in runs[0]}
    return means | {key: max(run[key] for run in runs) for key in ("megabytes", "disturbed")}


def _spread(runs: list[dict]) -> str:
    return f"Single runs: {', '.join(format(run['fps'], '.1f') for run in runs)}"


def _compare_frames(cases: list[tuple[str, str, str]], folder: Path) -> None:
    """Each track, quality and scale runs in turns with SuperTuxKart, as the machine's speed drifts.

    SuperTuxKart's rate doubles from one part of its lap to another, so all its turns make one figure.
    """
    runs, turns = {case: [] for case in cases}, []
    with kart_race(folder) if KART else nullcontext() as kart_turn:
        for track, quality, scale in cases * ROUNDS:
            if kart_turn:
                turns.append(kart_turn())
            runs[track, quality, scale].append(child("frames", track, quality, SECONDS, scale))
    if turns:
        karts = _summary(turns)
        print(f"SuperTuxKart: {_described(karts)}\n    {_spread(turns)}")
    for (track, quality, scale), each in runs.items():
        found = _summary(each)
        print(f"{track}, {quality}, scale {scale}: {_described(found)}\n    {_spread(each)}")
        if turns:
            moving, still = found["fps"] / karts["fps"], found["still"] / karts["fps"]
            print(f"    {moving:.2f} times SuperTuxKart's, and {still:.2f} with the race standing still")


def report_frames(track: str, folder: Path) -> None:
    _compare_frames([(track, "low", "1"), (track, "medium", "1"), (track, "low", "auto")], folder)


def report_tracks(track: str, folder: Path) -> None:
    _compare_frames([(other, "low", "1") for other in TRACKS if other != track], folder)


def report_simulation(track: str, folder: Path) -> None:
    # In turns, so that a slow minute of the machine's falls on both.
    turns = [
        (
            *(child("headless", track, 8, 40, interval)["speed"] for interval in (1, 4)),
            KART and kart_speed(folder),
        )
        for _ in range(3)
    ]
    *ours, karts = (max(speed or 0 for speed in speeds) for speeds in zip(*turns, strict=True))
    for label, speed in zip(("No window", "With --rival-interval 4"), ours, strict=True):
        ratio = f" ({speed / karts:.2f} of its {karts:.1f})" if KART else ""
        print(f"{label}: {speed:.1f} times real time{ratio}")
    print(f"Eighty vehicles cost {child('crowd', track, 30)['ratio']:.1f} times what eight do")


def report_share(track: str, folder: Path) -> None:
    share = child("python_share", track, 75, folder)
    print("Python's share in ms:", ", ".join(f"{key} {share[key]:.1f}" for key in ("median", "p99", "worst")))
    if KART:
        print(f"Meanwhile SuperTuxKart ran at {share['karts']:.1f} times real time")


def report_rings(track: str, folder: Path) -> None:
    for kilometres in (2, 20):
        found = child("frames", ring(folder, kilometres), "low", SECONDS / 2)
        print(f"A ring of {kilometres} km: {_described(found)}")


REPORTS = {
    "launch": report_launch,
    "music": report_music,
    "frames": report_frames,
    "tracks": report_tracks,
    "simulation": report_simulation,
    "share": report_share,
    "rings": report_rings,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(REPORTS)}; default: all")
    parser.add_argument("--track", default="pass")
    options = parser.parse_args()
    if unknown := set(options.parts) - REPORTS.keys():
        parser.error(f"there is no part {min(unknown)}")
    with tempfile.TemporaryDirectory() as name:
        os.environ["ALSOFT_DRIVERS"] = "null"
        keep_files_in(name)
        for part in options.parts or REPORTS:
            REPORTS[part](options.track, Path(name))


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.argv[1:2] == ["--child"]:
        print(json.dumps(globals()[sys.argv[2]](*sys.argv[3:])))
    else:
        main()
