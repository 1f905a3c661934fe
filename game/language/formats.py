"""Numbers, units, dates and lists as the language in use writes them.

Babel is imported at need, because the command line never does.
"""

import sys
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.language.messages import ENGLISH, _, current_language, pgettext

if TYPE_CHECKING:
    from babel import Locale
    from babel.numbers import NumberPattern

if getattr(sys, "frozen", False):
    # Babel looks for its data beside its modules. A stand-alone archive has it beside the program.
    import babel.core
    import babel.localedata

    babel.core.__file__ = str(Path(sys.executable).resolve())
    vars(babel.localedata)["_dirname"] = str(Path(sys.executable).resolve().with_name("locale-data"))

_UNITS = {
    "mm": "length-millimeter",
    "cm": "length-centimeter",
    "m": "length-meter",
    "km": "length-kilometer",
    "mi": "length-mile",
    "ft": "length-foot",
    "ms": "duration-millisecond",
    "s": "duration-second",
    "min": "duration-minute",
    "h": "duration-hour",
    "km/h": "speed-kilometer-per-hour",
    "mph": "speed-mile-per-hour",
    "m/s": "speed-meter-per-second",
    "kg": "mass-kilogram",
    "kW": "power-kilowatt",
    "hp": "power-horsepower",
    "N": "force-newton",
    "N·m": "torque-newton-meter",
    "Hz": "frequency-hertz",
}


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code)


@cache
def _pattern(code: str, places: int, is_share: bool) -> "NumberPattern":
    from babel.numbers import parse_pattern

    locale = _locale(code)
    usual = (locale.percent_formats if is_share else locale.decimal_formats)[None]
    pattern = parse_pattern(usual.pattern)
    pattern.frac_prec = places, places
    return pattern


@lru_cache(1024)
def _written(value: float, places: int, is_share: bool, code: str) -> str:
    return str(_pattern(code, places, is_share).apply(value, _locale(code)))


def number(value: float, places: int = 0, signed: bool = False) -> str:
    """1,234.5 or 1.234,5."""
    rounded = round(float(value), places)
    sign = "−" if rounded < 0 else "+" * signed
    return sign + _written(abs(rounded), places, False, current_language().locale)


def percent(share: float, places: int = 0, signed: bool = False) -> str:
    """Of a share from 0 to 1."""
    rounded = round(float(share), places + 2)
    sign = "−" if rounded < 0 else "+" * signed
    return sign + _written(abs(rounded), places, True, current_language().locale)


@cache
def _unit_pattern(symbol: str, code: str) -> str:
    """English keeps the symbol, where Babel would write "secs"."""
    if symbol in _UNITS and code != ENGLISH.locale:
        from babel.units import format_unit

        # Given as text, the value is put in as it is.
        return format_unit("{}", _UNITS[symbol], "short", locale=code)
    return "{}" + " " * (symbol not in ("", "°", "×")) + symbol


def amount(value: float, unit: str, places: int = 0, signed: bool = False) -> str:
    """With a unit, which is given by its English symbol: 2.9 km or 2,9 км."""
    if unit == "°/s":
        # Translators: How fast something turns, in plain words. It stands in a narrow column.
        return _("{degrees}° a second").format(degrees=number(value, places, signed))
    return _unit_pattern(unit, current_language().locale).replace("{}", number(value, places, signed))


def unit_name(unit: str) -> str:
    return _unit_pattern(unit, current_language().locale).replace("{}", "").strip()


def ordinal(place: int) -> str:
    """A place in a race or a table: 1st, 1. or 1位."""
    forms = {
        # Translators: A place in a race. Only the forms that Unicode's CLDR gives your language are used.
        "one": pgettext("place, form one", "{number}st"),
        "two": pgettext("place, form two", "{number}nd"),
        "few": pgettext("place, form few", "{number}rd"),
    }
    form = forms.get(_locale(current_language().locale).ordinal_form(place))
    return (form or pgettext("place, form other", "{number}th")).format(number=place)


def listed(words: Iterable[str], joined_by: Literal["and", "or"] = "and") -> str:
    """A, B and C."""
    from babel.lists import format_list

    style: Literal["standard", "or"] = "or" if joined_by == "or" else "standard"
    return format_list(list(words), style, _locale(current_language().locale))


@lru_cache(256)
def _day_written(day: date, skeleton: str, code: str) -> str:
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, day, locale=_locale(code))


def date_text(day: date, skeleton: str = "yMMMd") -> str:
    """1 Jan 2027. A skeleton names the parts: MMMd, MMMEd, yMMM, or Hm for a time of day."""
    return _day_written(day, skeleton, current_language().locale)


def weekday_text(day: date, width: Literal["narrow", "abbreviated", "wide"] = "abbreviated") -> str:
    return str(_locale(current_language().locale).days["stand-alone"][width][day.weekday()])


def upper(text: str) -> str:
    """Use it on whole text, after its fields are filled in. Turkish keeps the dot of its i."""
    is_dotted = current_language().locale.partition("_")[0] in ("tr", "az")
    return (text.replace("i", "İ") if is_dotted else text).upper()
