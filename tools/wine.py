"""Runs the Windows archive, and the tests that need no window, under Wine.

python -m tools.wine archive    after `python -m tools.build_downloads win_amd64`
python -m tools.wine tests [PYTEST OPTION ...]

It needs wine, Xvfb, xdotool, GNU ld, and micromamba to fetch Windows Python and Microsoft's C runtime.
"""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs
from PIL import Image, ImageGrab, ImageStat

from game import VERSION
from tools.build_downloads import PINS, ROOT, read_setup

WORK = platformdirs.user_cache_path("sidestep-wine")
PREFIX, PYTHON = WORK / "prefix", WORK / "python" / "python.exe"
# Wine's own C runtime lacks what numpy needs. Its Visual C++ runtime is barred, as a new Windows has none.
OVERRIDES = "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b;vcruntime140,vcruntime140_1,msvcp140=n"
# What Explorer does: the program gets no console, and so no standard streams.
DETACHED = "import subprocess as s, sys; sys.exit(s.call(sys.argv[1:], creationflags=s.DETACHED_PROCESS))"
SMALL = ("--set", "graphics.size=[480,270]")
PATIENCE = 600  # seconds


@contextlib.contextmanager
def wine_on_a_display() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        os.environ.pop("CI", None)
        os.environ.update(
            DISPLAY=f":{int(server.stdout.readline())}", WINEPREFIX=str(PREFIX), LC_ALL="C.UTF-8"
        )
        os.environ.update(WINEDLLOVERRIDES=OVERRIDES, WINEDEBUG="-all,err+module", ALSOFT_DRIVERS="null")
        try:
            yield
        finally:
            # This ends only what runs in our own prefix.
            subprocess.run(["wineserver", "--kill"], check=False)
            server.terminate()


def start(*command: object, cwd: Path = ROOT, **environment: str) -> subprocess.Popen:
    """Wine needs pipes, not files, for the standard streams."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    arguments = ["wine", *map(str, command)]
    return subprocess.Popen(
        arguments, cwd=cwd, env=os.environ | environment, encoding="utf-8", errors="replace", **pipes
    )


def finish(process: subprocess.Popen, code: int = 0) -> str:
    out, err = process.communicate(timeout=PATIENCE)
    if process.returncode != code:
        sys.exit(f"{' '.join(process.args)}\nended with {process.returncode}, not {code}.\n{out}{err}")
    return out


def set_up() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    if not PYTHON.exists():
        create = [
            "micromamba",
            "create",
            "-qy",
            "-p",
            PYTHON.parent,
            "--platform",
            "win-64",
            "-c",
            "conda-forge",
        ]
        subprocess.run([*create, "ucrt", "python=3.11"], check=True)
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        subprocess.run(["wineboot", "--init"], check=True, stdin=subprocess.DEVNULL)
    if not library.exists():
        # pydantic needs this one function, which Wine 8 has under another name.
        (exports := WORK / "prng.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run(["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports], check=True)
    # Without this, the pipes of the first program would be held open by the services that it starts.
    subprocess.run(["wineserver", "--persistent"], check=False)
    subprocess.run(["wine", "cmd", "/c", "exit"], check=True, stdin=subprocess.DEVNULL)


def expect(what: str, holds: object) -> None:
    print("ok    " if holds else "FAILED", what, flush=True)
    if not holds:
        sys.exit(1)


def expect_a_picture(path: Path) -> None:
    kept = shutil.copy(path, WORK)
    expect(f"Sidestep.exe draws {kept}", min(ImageStat.Stat(Image.open(kept)).stddev) > 10)


def try_archive(folder: Path) -> None:
    shutil.unpack_archive(ROOT / "dist" / f"sidestep-{VERSION}_win_amd64.zip", folder)
    game, home = folder / "sidestep", folder / "Игрок 字"
    shutil.copy(PYTHON.with_name("ucrtbase.dll"), game)
    os.environ["SIDESTEP_HOME"] = f"Z:{home}"

    def console(*arguments: object) -> str:
        return finish(start(game / "sidestep-cli.exe", *arguments, cwd=folder))

    def windowed(*arguments: object, **environment: str) -> subprocess.Popen:
        return start(
            PYTHON,
            "-c",
            DETACHED,
            f"Z:{game / 'Sidestep.exe'}",
            *SMALL,
            *arguments,
            cwd=folder,
            **environment,
        )

    program = (game / "Sidestep.exe").read_bytes()
    expect("it asks for the discrete graphics card", b"NvOptimusEnablement" in program)
    made = console("new", "track", "Москва", "--from", "flat")
    expect("redirected output keeps every alphabet", "Игрок 字" in made and "москва.yaml" in made)
    result = json.loads(
        console("simulate", "--track", "москва", "--speed", 9, "--seconds", 2, "--json", "--record", "r")
    )
    expect("a run is recorded, and verifies", result["state_hash"] in console("replay", "r", "--verify"))
    event = "--track", "москва", "--bind", "127.0.0.1", "--port", 0, "--password", "x", "--seconds", 1
    host = start(game / "sidestep-cli.exe", "host", "--headless", "--wait-for", 1, *event, cwd=folder)
    address = next(line for line in host.stderr if line.startswith("Hosting on")).split()[-1]
    joined = console("join", address, "--headless", "--password", "x", "--name", "Kit")
    expect("a game is hosted and joined", "1. Kit" in joined and "1. Kit" in finish(host))
    expect("`sidestep pads` starts SDL", console("pads", "--seconds", 0))

    # A name in Cyrillic is on the loading screen, so HarfBuzz must load.
    finish(windowed("--track", "москва", "--seconds", 0.5, "--screenshot", "shot.png"))
    expect_a_picture(folder / "shot.png")
    japanese = "--set", "player.language=ja", "--track", "daily", "--mode", "trial"
    finish(windowed(*japanese, "--seconds", 0.5, "--screenshot", "japanese.png"))
    expect_a_picture(folder / "japanese.png")
    expect("it quits with no error log", not (home / "logs").exists())

    failing = windowed(MESA_GL_VERSION_OVERRIDE="2.1")
    close_message_box()
    finish(failing, 2)
    expect("without OpenGL 3.2 it shows a message box", not (home / "logs").exists())


def close_message_box() -> None:
    """The game's own window has the same title, but is closed by the time that the box stays up."""
    search = [
        "xdotool",
        "search",
        "--sync",
        "--onlyvisible",
        "--name",
        "^Sidestep$",
        "getwindowgeometry",
        "--shell",
    ]
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        found = subprocess.run(search, capture_output=True, text=True, timeout=PATIENCE, check=False).stdout
        window = dict(line.split("=") for line in found.split())
        if window and int(window["HEIGHT"]) < 200:
            ImageGrab.grab().save(WORK / "box.png")
            subprocess.run(
                ["xdotool", "windowfocus", window["WINDOW"], "sleep", "1", "key", "Return"], check=True
            )
            return
        time.sleep(1)
    sys.exit("No message box came.")


def run_tests(arguments: list[str]) -> int:
    setup, site = read_setup(), WORK / "packages"
    wanted = [
        *setup["options"]["install_requires"].split(),
        *setup["options.extras_require"]["test"].split(),
        *PINS,
    ]
    if not (site / "wanted.txt").exists() or (site / "wanted.txt").read_text().split() != wanted:
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--upgrade",
            "--no-compile",
            "--target",
            site,
        ]
        windows = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
        # pip reads markers for this machine, and so misses what pytest needs only on Windows.
        subprocess.run([*pip, *windows, *wanted, "colorama"], check=True)
        (site / "wanted.txt").write_text("\n".join(wanted))
    tests = start(
        PYTHON,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        *arguments,
        PYTHONPATH=f"Z:{site}",
        WINEPATH=f"Z:{PYTHON.parent}/Library/bin",
    )
    print(*tests.communicate(), sep="")
    return tests.returncode


def main(arguments: list[str]) -> int:
    if arguments != ["archive"] and arguments[:1] != ["tests"]:
        sys.exit(__doc__)
    if missing := [
        name for name in ("wine", "Xvfb", "xdotool", "ld", "micromamba") if not shutil.which(name)
    ]:
        sys.exit(f"Install {', '.join(missing)} first.")
    with wine_on_a_display(), tempfile.TemporaryDirectory() as folder:
        set_up()
        if arguments[0] == "tests":
            return run_tests(arguments[1:])
        try_archive(Path(folder))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
