"""Finds the catalogues, and makes a `Language` of them. The player's own is laid over the shipped one."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from game import VERSION
from game.config.languages.system import system_languages
from game.files.errors import InputError, quoted, suggestion
from game.files.paths import MODELS, cache_folder, player_folder
from game.files.storage import find_files, stamp, write_atomically
from game.language.messages import ENGLISH, Language

if TYPE_CHECKING:
    from babel import Locale

    from game.config.languages.po_file import PoFile

AUTO = "auto"
SHIPPED = MODELS / "languages"
SHIPPED_NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh_Hans": "简体中文",
}
MAX_OWN = 40
_CODE = re.compile(r"[a-z]{2,3}(_[A-Za-z0-9]{2,8}){0,2}")


def own_folder() -> Path:
    return player_folder() / "languages"


def code_of(name: str) -> str:
    """pt_BR for pt-br, and de_DE for de_DE.UTF-8. Empty if it is no language's code."""
    language, *rest = re.split("[-_]", re.split("[.@]", name.strip())[0])
    code = "_".join([language.lower(), *(each.title() if len(each) == 4 else each.upper() for each in rest)])
    return code if _CODE.fullmatch(code) else ""


def own_files() -> dict[str, Path]:
    """By code. That is empty for a file whose name is none."""
    return {code_of(path.stem): path for path in find_files(own_folder(), "[!.]*.[pP][oO]")[:MAX_OWN]}


@cache
def _locale(code: str) -> "Locale | None":
    """The nearest that Babel knows."""
    from babel import Locale, UnknownLocaleError

    for each in (code, code.partition("_")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(each)
    return None


def languages() -> dict[str, str]:
    """The code of each, with its name in that language."""
    names = dict(SHIPPED_NAMES)
    for code in own_files().keys() - names.keys() - {""}:
        locale = _locale(code)
        name = (locale.display_name if locale and str(locale) == code else None) or code
        names[code] = name[0].upper() + name[1:]
    return SHIPPED_NAMES | dict(sorted(names.items()))


def _language_and_script(code: str) -> tuple[str, str | None]:
    from babel.core import get_global, parse_locale

    language, territory, script, *_rest = parse_locale(code)
    likely = get_global("likely_subtags")
    usual = likely.get(f"{language}_{territory}") or likely.get(language) or language
    return language, script or parse_locale(usual)[2]


def nearest(wanted: str, codes: list[str]) -> str | None:
    """de for de_AT and zh_Hans for zh_CN, but nothing for zh_TW, which is written otherwise."""
    if wanted in codes:
        return wanted
    for code in codes:
        with suppress(ValueError):
            is_akin = code.partition("_")[0] == wanted.partition("_")[0]
            if is_akin and (code == "en" or _language_and_script(code) == _language_and_script(wanted)):
                return code
    return None


def code_in_use(setting: str) -> str:
    """For a value of `player.language`. English if there is no such language."""
    codes = [*SHIPPED_NAMES, *filter(None, own_files())]
    wanted = map(code_of, system_languages() if setting == AUTO else [setting])
    return next(filter(None, (nearest(each, codes) for each in wanted)), "en")


def load_language(setting: str, notices: list[str]) -> Language:
    """Never fails: what is wrong with the player's file is told, and the rest is used."""
    code, own, files = code_in_use(setting), own_files(), list["PoFile"]()
    if setting != AUTO and code == "en" and not nearest(setting, ["en"]):
        notices.append(f"player.language: there is no {quoted(setting)}. {suggestion(setting, languages())}")
    if "" in own:
        notices.append(str(InputError(own[""], "should be named for its language, as it.po or pt_PT.po.")))
    if (shipped := SHIPPED / f"{code}.po").is_file():
        files.append(_read_shipped(shipped))
    if code in own:
        files += _read_own(own[code], notices)
    if not files:
        return ENGLISH
    from game.config.languages.po_file import plural_rule

    language = Language(code, ENGLISH.locale if code == "en" else str(_locale(code) or ENGLISH.locale))
    for file in files:
        language.texts.update(file.texts)
        rule = plural_rule(file.rule)
        language.plurals.update({english: (forms, rule) for english, forms in file.plurals.items()})
    return language


def _read_own(path: Path, notices: list[str]) -> list["PoFile"]:
    from game.config.languages.po_file import read_po_file

    try:
        file = read_po_file(path)
    except InputError as error:
        notices.append(str(error))
        return []
    more = f" {len(file.faults)} translations are left out in all." * (len(file.faults) > 1)
    notices += [fault + more for fault in file.faults[:1]]
    return [file]


def _read_shipped(path: Path) -> "PoFile":
    """Parsing takes a few tenths of a second, so what it gave is cached."""
    from game.config.languages.po_file import PoFile, read_po_file

    cached, mark = cache_folder() / "languages" / f"{path.stem}.json", f"{VERSION} {stamp(path)}"
    with suppress(OSError, ValueError):
        check, _newline, content = cached.read_bytes().partition(b"\n")
        if int(check) == crc32(mark.encode() + content):
            texts, plurals, rule = json.loads(content)
            keyed = {key if isinstance(key, str) else tuple(key): text for key, text in texts}
            return PoFile(
                keyed, {(one, several): tuple(forms) for (one, several), forms in plurals}, rule, []
            )
    file = read_po_file(path)
    content = json.dumps([list(file.texts.items()), list(file.plurals.items()), file.rule]).encode()
    with suppress(InputError, OSError):
        write_atomically(cached, b"%d\n%b" % (crc32(mark.encode() + content), content), durable=False)
    return file
