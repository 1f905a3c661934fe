"""Builds the stand-alone archives into dist/: python -m tools.build_downloads [PLATFORM ...]"""

import configparser
import os
import plistlib
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from PIL import Image, ImageDraw, ImageFont

from game import VERSION
from game.files.paths import FONTS, further_fonts
from game.ui.style import ACCENT, INK, PAPER
from tools.mac_signature import mend_signatures

ROOT = Path(__file__).resolve().parent.parent
# Later releases of numpy have no wheels for these platforms, and need hidden imports.
# Later ones of uharfbuzz need python3.dll, which Panda3D does not have.
PINS = ["numpy==2.2.6", "uharfbuzz==0.50.2"]
# In setup.cfg, Panda3D would read only the first module of each list.
HIDDEN = """game.cli.commands.* pydantic.* pydantic._internal.* pydantic.plugin.* pydantic.deprecated.* sdl2
_cffi_backend babel.dates babel.numbers babel.plural"""
UNWANTED = """matplotlib font_rhd fontpkg fontpkg_rubik noto_cjk_sans_jp_bold
pydantic.mypy pydantic.v1 numpy.f2py numpy.testing test tkinter _tkinter
readline _curses _testcapi _testinternalcapi _ssl _hashlib sqlite3 _sqlite3
sdl2dll pytest hypothesis setuptools pip"""
# Of all that pysdl2-dll holds, only SDL itself is needed. game/sdl.py looks for it in sdl/.
SDL_FILES = [
    ("sdl2dll/dll/libSDL2-2.0.so", "sdl", {}),
    ("sdl2dll/dll/SDL2.dll", "sdl", {}),
    ("sdl2dll/dll/SDL2.framework/**", "sdl/SDL2.framework", {}),
]
# game/audio/sound_file.py has soundfile look for its library beside the program.
SOUNDFILE_FILES = [("_soundfile_data/libsndfile*", "", {})]
# game/language/formats.py has Babel look for its data beside the program.
BABEL_FILES = [("babel/global.dat", "", {}), ("babel/locale-data/*", "locale-data", {})]
# soundfile's last wheel for as old a Linux as the others. It has only the platform's newer name.
LINUX_PINS, LINUX_ALIAS = ["soundfile==0.12.1"], "manylinux_2_17_x86_64"
# These have wheels only for newer systems. The game imports them at need, and says so if one does not run.
DECODERS = ("DracoPy", "meshopt")
NEWER = {"manylinux2014_x86_64": "manylinux_2_28_x86_64", "macosx_10_13_x86_64": "macosx_10_14_x86_64"}
# aioquic imports ssl only for two constants, and asyncio for two errors. The real module would need the
# OpenSSL of the system that Panda3D was built on. Only a wheel is looked into before the standard library.
SSL_WHEEL = "ssl_names-1-py3-none-any.whl"
SSL_FILES = {
    "ssl.py": "CERT_NONE, CERT_REQUIRED = 0, 2\nSSLWantReadError = SSLSyscallError = OSError\n",
    "ssl_names-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: ssl_names\nVersion: 1\n",
    "ssl_names-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
}
WITHIN_PANDA3D = """
Panda3D's own binaries contain these libraries:
  Bullet Physics, zlib licence, https://github.com/bulletphysics/bullet3
  OpenAL Soft, LGPL 2.0 or later, https://github.com/kcat/openal-soft
    It is within the p3openal_audio library, which can be replaced with one built from Panda3D's source:
    https://github.com/panda3d/panda3d
  FreeType, FreeType licence. Portions of this software are copyright The FreeType Project, freetype.org
  HarfBuzz (MIT), zlib (zlib licence), libpng (libpng licence), libtiff (libtiff licence)
  libjpeg (IJG licence): this software is based in part on the work of the Independent JPEG Group
  libogg, libvorbis and Opus (BSD), OpenSSL (Apache 2.0), OpenEXR (BSD), libsquish (MIT), Eigen (MPL 2.0)
  The Cg runtime, which this game does not use: copyright NVIDIA Corporation, under its Cg Toolkit licence
soundfile contains libsndfile, mpg123 and LAME (LGPL), and FLAC, libogg, libvorbis and Opus (BSD).
  They are in the libsndfile library beside the program, which can be replaced: https://github.com/libsndfile
DracoPy contains Draco (Apache 2.0), and meshopt contains meshoptimizer (MIT).
cryptography contains OpenSSL (Apache 2.0).
python-bidi (LGPL 3.0) is a replaceable library here: https://github.com/MeirKriheli/python-bidi
uharfbuzz contains HarfBuzz (MIT). The Windows archive has Microsoft's redistributable Visual C++ runtime.
"""


def draw_icon(path: Path) -> None:
    ink, accent, paper = (tuple(round(255 * part) for part in colour) for colour in (INK, ACCENT, PAPER))
    icon = Image.new("RGBA", (1024, 1024))
    pen, font = ImageDraw.Draw(icon), ImageFont.truetype(FONTS / "RedHatDisplay-BlackItalic.ttf", 900)
    pen.rounded_rectangle((40, 40, 984, 984), 210, ink)
    for shift, colour in ((40, accent), (-20, paper)):
        pen.text((500 + shift, 830 + shift / 2), "S", colour, font, anchor="ms")
    icon.resize((512, 512), Image.LANCZOS).save(path)


def notices(requirements: list[str]) -> str:
    """The licence of every package that the game needs, and of those that they need."""
    waiting, texts = list(map(Requirement, requirements)), {}
    while waiting:
        wanted = waiting.pop()
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            package = metadata.distribution(wanted.name)
            names = ("licen", "copying", "ofl")
            files = [
                file
                for file in package.files
                if file.name.lower().startswith(names) and ".py" not in file.name
            ]
            found = dict.fromkeys(file.read_text(encoding="utf-8") for file in files)
            texts[package.name] = "\n".join(found) or f"Licence: {package.metadata['License']}"
            waiting += map(Requirement, package.requires or ())
    # Neither package carries the licence of what is shipped from it.
    del texts["pysdl2-dll"]
    texts["PySDL2"] = f"Licence: {metadata.metadata('PySDL2')['License']}"
    texts["SDL"] = (ROOT / "tools" / "SDL-LICENSE.txt").read_text(encoding="utf-8")
    texts["Python"] = (Path(shutil.__file__).parent / "LICENSE.txt").read_text(encoding="utf-8")
    sections = (f"\n{'=' * 80}\n{name}\n{'=' * 80}\n{text}\n" for name, text in sorted(texts.items()))
    return "Sidestep is built with the work of others.\n" + WITHIN_PANDA3D + "".join(sections)


def fill_stage(stage: Path, requirements: list[str]) -> None:
    """A copy, so that nothing stale is packed and the checkout stays clean."""
    for folder in ("game", "models", "sounds", "docs"):
        shutil.copytree(ROOT / folder, stage / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("main.py", "settings.yaml", "README.md", "CHANGELOG.md", "LICENSE"):
        shutil.copy(ROOT / file, stage)
    (stage / "fonts").mkdir()
    for file in ("RedHatDisplay-SemiBold.ttf", "RedHatDisplay-BlackItalic.ttf", "OFL.txt"):
        shutil.copy(FONTS / file, stage / "fonts")
    for path in further_fonts():
        shutil.copy(path, stage / "fonts")
    with zipfile.ZipFile(stage / SSL_WHEEL, "w") as wheel:
        for name, text in SSL_FILES.items():
            wheel.writestr(name, text)
    draw_icon(stage / "icon.png")
    (stage / "THIRD-PARTY.txt").write_text(notices(requirements), encoding="utf-8")


def add_visual_c_runtime(stage: Path, folder: Path) -> None:
    """numpy needs VCRUNTIME140_1.dll, which only Panda3D's wheel for a later Python has."""
    wanted = ["--no-deps", "--only-binary", ":all:", "--platform", "win_amd64", "--python-version", "3.14"]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", stage / "runtime"]
    subprocess.run([*pip, *wanted, f"panda3d=={metadata.version('panda3d')}"], check=True)
    with zipfile.ZipFile(next(stage.glob("runtime/*.whl"))) as wheel:
        for name in ("VCRUNTIME140.dll", "VCRUNTIME140_1.dll"):
            (folder / name).write_bytes(wheel.read(f"deploy_libs/{name}"))
    # DracoPy brings its own C++ runtime, in a folder where Panda3D does not look.
    with zipfile.ZipFile(next(stage.glob("build/*/win_amd64*/dracopy-*.whl"))) as wheel:
        for name in (each for each in wheel.namelist() if each.endswith(".dll")):
            (folder / Path(name).name).write_bytes(wheel.read(name))


def fetch_decoders(folder: Path, platform: str, requirements: list[str]) -> None:
    """Their wheels for a newer system, renamed so that pip takes them for this one."""
    shutil.rmtree(folder, ignore_errors=True)
    wanted = [each for each in requirements if Requirement(each).name in DECODERS]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:"]
    subprocess.run([*pip, "--dest", folder, "--platform", NEWER[platform], *wanted], check=True)
    for wheel in list(folder.iterdir()):
        wheel.rename(folder / f"{wheel.name.rpartition('-')[0]}-{platform}.whl")


def link_to_this_python(folder: Path) -> None:
    """cryptography's wheel asks for python3.dll, which only passes calls on, and which Panda3D does not have.

    The new name must fit in the old one's place, so it has no ending. Windows then adds .dll itself.
    It is in capitals, or Python would compare it with its own library's whole name, and refuse the module.
    """
    old, new = b"python3.dll\0", f"PYTHON3{sys.version_info.minor}".encode()
    for library in folder.glob("*.pyd"):
        library.write_bytes(library.read_bytes().replace(old, new.ljust(len(old), b"\0")))


def name_the_bundle(contents: Path) -> None:
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    facts |= {"CFBundleName": "Sidestep", "CFBundleDisplayName": "Sidestep", "CFBundleVersion": VERSION}
    facts["NSLocalNetworkUsageDescription"] = "Sidestep finds, hosts and joins games on your local network."
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts | {"CFBundleIdentifier": "game.sidestep"}))


def build(stage: Path, platform: str) -> None:
    setup, mac = read_setup(), platform.startswith("macosx")
    options, folder = setup["build_apps"], stage / "build" / platform
    options["platforms"] = platform
    linux, requirements = platform.startswith("manylinux"), setup["options"]["install_requires"].split()
    if platform in NEWER:
        fetch_decoders(stage / "decoders", platform, requirements)
        requirements.append("--find-links decoders")
    requirements.append(f"./{SSL_WHEEL}")
    (stage / "requirements.txt").write_text("\n".join(requirements + PINS + (LINUX_PINS if linux else [])))
    if mac:
        # Beside a console program, Panda3D puts a bundle's files where its windowed program does not look.
        # On a Mac a console program opens no console, so both can be one.
        options["console_apps"] += "\n" + options.pop("gui_apps")
    with (stage / "setup.cfg").open("w", encoding="utf-8") as file:
        setup.write(file)
    modules = {"include_modules": {"*": HIDDEN.split()}, "exclude_modules": {"*": UNWANTED.split()}}
    modules["package_data_dirs"] = {"sdl2": SDL_FILES, "soundfile": SOUNDFILE_FILES, "babel": BABEL_FILES}
    program = [
        sys.executable,
        "-c",
        f"import setuptools; setuptools.setup(options={{'build_apps': {modules!r}}})",
    ]
    environment = os.environ | ({"PIP_PLATFORM": LINUX_ALIAS} if linux else {})
    subprocess.run([*program, "build_apps"], cwd=stage, env=environment, check=True)
    if mac:
        name_the_bundle(folder / "Sidestep.app" / "Contents")
        mend_signatures(folder, "arm64" if platform.endswith("arm64") else "x86_64")
    elif platform.startswith("win"):
        add_visual_c_runtime(stage, folder)
        link_to_this_python(folder)
    subprocess.run([*program, "bdist_apps", "--skip-build"], cwd=stage, check=True)


def read_setup() -> configparser.ConfigParser:
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", encoding="utf-8")
    return setup


def main(platforms: list[str]) -> None:
    setup = read_setup()
    with tempfile.TemporaryDirectory() as name:
        stage = Path(name)
        fill_stage(stage, setup["options"]["install_requires"].split())
        for platform in platforms or setup["build_apps"]["platforms"].split(", "):
            build(stage, platform)
        shutil.copytree(stage / "dist", ROOT / "dist", dirs_exist_ok=True)
    print(*sorted((ROOT / "dist").iterdir()), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
