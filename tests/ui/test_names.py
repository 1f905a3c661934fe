"""No key or value of a file reaches the window without a name."""

import pickle
from types import SimpleNamespace
from typing import get_args

import pytest

from game.config.car import CarSpec
from game.config.looks.colours import SWATCHES, RimColour, Smoke
from game.config.looks.layer import LayerKind, Shape, Side
from game.config.looks.liveries import Livery
from game.config.looks.look import Finish
from game.config.mover import MoverSpec
from game.config.prizes import prizes
from game.config.settings import TEXT_SCALES
from game.config.spec import declaration, spec_within
from game.config.tracks.track import TrackSpec
from game.config.vehicles.kit import Arches, Bumpers, FittedParts, RimStyle, Wing
from game.language import messages
from game.language.remarks import Remark, shown
from game.track.build import kit
from game.track.editing.draft import open_track
from game.track.editing.values import value_at, with_value
from game.ui.editor.inspecting import list_rows
from game.ui.editor.inspecting.inspector import Inspector
from game.ui.editor.inspecting.key_rows import HIDDEN
from game.ui.editor.inspecting.keys import key_words, value_name
from game.ui.editor.state import EditorState
from game.ui.editor.thing_names import THING_NAMES, WAY_NAMES, problem_text
from game.ui.names import english_words
from game.ui.tuning.pages import pages_of
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import squeezed
from game.ui.widgets.menu import label_room
from tests.commands import write
from tools.languages.pseudo import padded

RING = """\
theme: plain
main:
  points: [{at: [0, 0]}, {at: [300, 0]}, {at: [300, 80]}, {at: [-70, 80]}, {at: [-70, 0]}]
landmarks: [{name: pagoda, at: [80, 220], heading: 90, scale: 1.5}]
"""


def fields_of(spec, path=()):
    for key, field in spec.model_fields.items():
        inner = spec_within(field.annotation)
        yield from fields_of(inner, (*path, key)) if inner else [(path, key, field)]


def has_words(path, key):
    try:
        return all(key_words(path, key))
    except KeyError:
        return False


def test_every_key_of_a_track_has_a_name_and_help_and_every_choice_a_name():
    fields = [each for each in fields_of(TrackSpec) if each[1] not in HIDDEN]
    # A relay's gates are placed, and have no row.
    fields = [(path, key, field) for path, key, field in fields if (*path[-1:], key) != ("points", "vehicle")]
    assert [
        (path, key) for path, key, _ in fields if not (has_words(path, key) or has_words(path, f"{key}.0"))
    ] == []
    choices = [
        (path, key, each) for path, key, field in fields for each in declaration(key, None, field).choices
    ]
    assert len(choices) > 100 and [each for each in choices if value_name(*each) == each[2]] == []
    things = {key for key, field in TrackSpec.model_fields.items() if spec_within(field.annotation)}
    assert things - {"land", "day"} == {*THING_NAMES, *WAY_NAMES}


@pytest.mark.parametrize(
    "spec", [CarSpec(), CarSpec(engine={"type": "rotary"}), MoverSpec()], ids=["piston", "rotary", "mover"]
)
def test_every_tunable_has_a_name_and_help_and_every_choice_a_name(spec):
    pages, words = pages_of(spec), english_words()
    assert pages.keys() <= words["tuning section"].keys()
    for page in pages.values():
        assert len({name for _, name in page}) == len(page), "no two rows are called the same"
        for declared, name in page:
            assert name and declared.description and set(declared.choices) <= words["tunable's value"].keys()


def test_every_prop_and_every_value_of_a_look_has_a_name():
    values = {
        "prop": filter(kit.is_scenery, kit.names()),
        "colour": [*map(str.lower, SWATCHES.values()), *list_rows.SWATCHES.values()],
        "finish": get_args(Finish),
        "place for a part": set(FittedParts._fields) - {"rims"},
        "part of a car": [each for slot in (Wing, Bumpers, Arches, RimStyle) for each in get_args(slot)],
        "layer": get_args(LayerKind),
        "side of a vehicle": get_args(Side),
        "shape": get_args(Shape),
        "livery": [*get_args(Livery), *(each.value for each in prizes() if each.kind == "livery")],
    }
    assert {group: set(ids) ^ english_words()[group].keys() for group, ids in values.items()} == {
        group: set() for group in values
    }
    # These go by their prizes' names.
    named = {*prizes(), ("rims", "stock"), ("smoke", "white")}
    assert {("rims", each) for each in get_args(RimColour)} | {
        ("smoke", each) for each in get_args(Smoke)
    } <= named


@pytest.mark.parametrize(("group", "mark"), [("tunable", " •"), ("track key", "")])
def test_a_name_fits_beside_its_slider_when_it_is_longer_and_the_text_is_largest(group, mark):
    size, room = round(16 * max(TEXT_SCALES.values())), label_room(Box(0, 0, 500, 30))
    names = [padded(each.name).format(number=12) + mark for each in english_words()[group].values()]
    assert [name for name in names if squeezed(name, size, room)[0] != name] == []


@pytest.fixture
def state(tmp_path):
    return EditorState(open_track(str(write(tmp_path / "ring.yaml", RING))))


def test_a_heading_shows_by_the_compass_and_a_share_in_per_cent_while_the_file_keeps_its_own(state):
    state.selected, inspector = ("landmarks", "0"), Inspector(SimpleNamespace(), state, print)

    def row(label):
        return next(each for each in inspector.rows() if each.label == label)

    assert (row("Direction").value, row("Size").value, row("Which").value) == ("W 270°", "150%", "Pagoda")
    row("Direction").drag(0)
    row("Direction").step(-1)
    row("Size").step(1)
    assert (row("Direction").value, row("Size").value) == ("N 355°", "155%")
    assert value_at(state.draft.data, state.selected).items() >= {"heading": 5, "scale": 1.55}.items()
    assert "heading" not in row("Direction").about
    state.shows_keys = True
    assert row("Direction").about.startswith("[landmarks.0.heading: 5] ")


@pytest.mark.parametrize(
    ("key", "value", "in_the_window", "on_the_console"),
    [
        (
            "main.pieces",
            [{"kind": "bowl", "at": [150, 0]}],
            "Banked turn: It should lie in a corner.",
            "too straight",
        ),
        (
            "lakes",
            [{"at": [0, 200], "size": [50, 50]}],
            "Lake: It needs water. Give the track a water level.",
            "land.water",
        ),
        (
            "landmarks.0.at",
            [150, 0],
            "Pagoda: It stands on the road or a course.",
            "the pagoda stands on the road",
        ),
        (
            "main.points.1.radius",
            900,
            "Road, point 1: A radius of 900 m does not fit, so it is",
            "its radius of 900 m",
        ),
    ],
)
def test_a_problem_is_a_plain_sentence_in_the_window_only(state, key, value, in_the_window, on_the_console):
    assert state.change(with_value(state.draft.data, tuple(key.split(".")), value))
    assert problem_text(state.draft.data, state.problems[0]).startswith(in_the_window)
    assert on_the_console in str(state.problems[0])


def test_a_remark_is_translated_when_it_is_shown_and_stays_english_as_text(monkeypatch):
    remark = pickle.loads(pickle.dumps(Remark.of("It is {length} m long.", length=2.54)))
    german = messages.Language("de", "de", {"It is {length} m long.": "Sie ist {length} m lang."})
    monkeypatch.setattr(messages, "_chosen", german)
    assert (remark, shown(remark)) == ("It is 2.5 m long.", "Sie ist 2,5 m lang.")
    assert Remark.of("It is {length} m long.", length=2.54) == remark
