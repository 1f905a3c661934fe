"""The shipped catalogues. After a change to the English, run `python -m tools.languages.update`."""

import unicodedata
from functools import cache

import pytest
import uharfbuzz as harfbuzz
from babel.messages.catalog import Catalog

from game.config.languages.installed import SHIPPED, SHIPPED_NAMES
from game.config.languages.po_file import forms_of
from game.files.paths import FONTS, further_fonts
from tools.languages.catalogues import (
    CODES,
    MODEL_TRANSLATED,
    empty_catalogue,
    fault_of,
    is_missing,
    messages_of,
    read_catalogue,
    write_catalogue,
)
from tools.languages.template import TEMPLATE, make_template

template = cache(make_template)


@cache
def shipped_letters():
    """Those that draw with no font of the system's, in the plain style and in the heavy one."""

    def letters_of(path):
        return set(harfbuzz.Face(harfbuzz.Blob.from_file_path(str(path))).unicodes)

    own = set.intersection(*map(letters_of, FONTS.glob("*.ttf")))
    return set(map(chr, own.union(*map(letters_of, further_fonts()))))


def faults(catalog, wanted):
    messages, wanted = messages_of(catalog), messages_of(wanted)
    yield from (f"missing: {key}" for key in wanted if key not in messages or is_missing(messages[key]))
    yield from (f"no longer used: {key}" for key in messages if key not in wanted)
    for message in (each for each in messages.values() if not is_missing(each)):
        if fault := fault_of(message, catalog):
            yield fault
        letters = set("".join(forms_of(message))) - shipped_letters()
        yield from (
            f"no glyph: {each}"
            for each in letters
            if not unicodedata.category(each).startswith("Z") and each != "\n"
        )


def test_the_template_has_what_the_code_and_the_data_say(tmp_path):
    write_catalogue(tmp_path / "made.pot", template())
    made, committed = (each.read_text(encoding="utf-8") for each in (tmp_path / "made.pot", TEMPLATE))
    assert made.splitlines() == committed.splitlines()


def test_the_shipped_catalogues_are_those_that_are_offered():
    assert {path.stem for path in SHIPPED.glob("*.po")} == set(SHIPPED_NAMES) - {"en"}


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_whole_and_can_be_drawn_and_says_who_made_it(code):
    catalog = read_catalogue(code)
    assert list(faults(catalog, template())) == []
    assert MODEL_TRANSLATED in catalog.header_comment


BEAT, LAPS = "Beat {rival}", ("{count} lap", "{count} laps")


@pytest.mark.parametrize(
    ("changes", "flags", "fault"),
    [
        ({}, (), None),
        ({BEAT: None}, (), "missing"),
        ({BEAT: ""}, (), "missing"),
        ({LAPS: ("{count} Runde", "")}, (), "missing"),
        ({}, ("fuzzy",), "missing"),
        ({"Gone": "Weg"}, (), "no longer used"),
        ({BEAT: "Schlage {Rivale}"}, (), "{rival}"),
        ({BEAT: "Schlage ihn"}, (), "{rival}"),
        ({LAPS: ("Eine Runde", "Runden")}, (), "{count}"),
        ({BEAT: "Schlage\n{rival}"}, (), "number of lines"),
        ({BEAT: "{rival} को हराओ"}, (), "no glyph"),
    ],
)
def test_each_kind_of_fault_is_noticed(changes, flags, fault):
    wanted, catalog = Catalog(), empty_catalogue("de")
    sound = {BEAT: "Schlage {rival}", LAPS: ("Eine Runde", "{count} Runden")}
    for english in sound:
        wanted.add(english)
    for english, translation in (sound | changes).items():
        if translation is not None:
            catalog.add(english, translation, flags=flags)
    found = list(faults(catalog, wanted))
    assert (found and all(fault in each for each in found)) if fault else not found
