"""Sets Sidestep up in .venv and runs it, with nothing but Python 3.11 to 3.14.

python start.py [COMMAND ...]    the game, or any `sidestep` command
python start.py test [OPTION ...]    the tests
python start.py lint    ruff, mypy and import-linter
"""

import configparser
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = "Sidestep works with 64-bit CPython 3.11 to 3.14, on Windows, macOS and Linux with glibc."
CHECKS = ("ruff check .", "ruff format --check .", "mypy", "lint-imports")


def succeeds(*command: "str | Path") -> bool:
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_venv(fresh: bool) -> None:
    """One that works is kept, and only given pip, which uv leaves out."""
    command: list[str | Path] = [PYTHON, "-m", "ensurepip"]
    if fresh and Path(sys.prefix).resolve() != VENV.resolve():
        # Without --clear it would keep the Python of an earlier try.
        command = [sys.executable, "-m", "venv", "--clear", VENV]
    elif succeeds(PYTHON, "-m", "pip", "--version"):
        return
    if subprocess.call(command, stdout=sys.stderr):
        lacking = not succeeds(sys.executable, "-c", "import ensurepip, venv")
        advice = "On Debian and Ubuntu, install python3-venv." if lacking else "The cause is above."
        sys.exit(f"{VENV} could not be made. {advice}")


def run_pip(requirements: "list[str]") -> None:
    # To compile Panda3D would take an hour, and then fail.
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    pip += ["--only-binary", "panda3d", *requirements]
    done = subprocess.run(pip, stdout=sys.stderr, stderr=subprocess.PIPE, errors="replace")
    sys.stderr.write(done.stderr)
    if not done.returncode:
        return
    missing = re.search(r"No matching distribution found for ([\w.-]+)", done.stderr)
    if re.search("Retrying|Could not fetch URL", done.stderr):
        sys.exit("The set-up failed, because pip cannot reach its index. Check the network, and try again.")
    if missing:
        python = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
        sys.exit(
            f"The set-up failed, because pip found no wheel of {missing[1]} for {python}. {VERSIONS} "
            "Run this again with one of those."
        )
    sys.exit("The set-up failed; the cause is above.")


def install(*extras: str) -> None:
    """Does nothing when all that setup.cfg asks for was installed before."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", encoding="utf-8")
    lists = [
        setup["options"]["install_requires"],
        *(setup["options.extras_require"][name] for name in extras),
    ]
    # The import fails after a set-up that failed, and once the Python of .venv is removed or upgraded.
    works, record = succeeds(PYTHON, "-c", "import panda3d"), VENV / "installed.txt"
    present = set(record.read_text().split()) if works and record.exists() else set()
    wanted = " ".join(lists).split()
    if present.issuperset(wanted):
        return
    print(f"Installing into {VENV}. This happens once.", file=sys.stderr)
    make_venv(fresh=not works)
    run_pip(wanted)
    record.write_text("\n".join(sorted(present.union(wanted))))


def lint() -> int:
    """Ends by naming the checks that failed, as the later ones' output scrolls theirs away."""
    failed = []
    for check in CHECKS:
        name, *rest = check.split()
        if subprocess.call([PYTHON.with_name(name), *rest], cwd=ROOT):
            failed.append(check)
    print(f"Lint failed: {'; '.join(failed)}" if failed else "Lint passed.")
    return 1 if failed else 0


# Annotations are quoted so that an old Python gets as far as being told.
def main(arguments: "list[str]") -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit(f"This is Python {platform.python_version()}. {VERSIONS}")
    if arguments[:1] == ["test"]:
        install("test")
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        install("test", "lint")
        return lint()
    if any(argument.startswith("--plot") for argument in arguments):
        install("plot")
    else:
        install()
    return subprocess.call([PYTHON, ROOT / "main.py", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
