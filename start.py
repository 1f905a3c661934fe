"""Sets Sidestep up in .venv and runs it, with nothing but Python 3.11 or later.

python start.py [COMMAND ...]    the game, or any `sidestep` command
python start.py test [OPTION ...]    the tests
python start.py lint    ruff, mypy and import-linter
"""

import configparser
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(*extras: str) -> None:
    """Does nothing when all that setup.cfg asks for was installed before."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", encoding="utf-8")
    lists = [
        setup["options"]["install_requires"],
        *(setup["options.extras_require"][name] for name in extras),
    ]
    record = VENV / "installed.txt"
    present = set(record.read_text().split()) if record.exists() and PYTHON.exists() else set()
    wanted = set(" ".join(lists).split())
    if wanted <= present:
        return
    print(f"Installing into {VENV}. This happens once.", file=sys.stderr)
    try:
        if not present:
            subprocess.run([sys.executable, "-m", "venv", VENV], check=True, stdout=sys.stderr)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, *sorted(wanted)], check=True, stdout=sys.stderr)
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed; the cause is above. On Debian and Ubuntu it needs python3-venv.")
    record.write_text("\n".join(sorted(present | wanted)))


def main(arguments: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("Sidestep needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("test")
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        install("test", "lint")
        checks = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])
        return max(subprocess.call([PYTHON.with_name(name), *rest], cwd=ROOT) for name, *rest in checks)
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
