import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from game.files.document import flow_yaml, parse_assignment, read_document, to_yaml

AWKWARD = [
    "",
    "null",
    "nUll",
    "~",
    "no",
    "010",
    "1:30",
    "a: b",
    "a, b",
    "#1",
    " x ",
    "- x",
    "[x",
    "'",
    "a\nb",
]
# The reader turns these into a space and a minus sign, and drops the other two.
LETTERS = st.characters(codec="utf-8", exclude_characters="\u00a0\u2212\ufeff\x1a")
KEYS = st.text("abcxyz_", min_size=1, max_size=6)
SCALARS = st.one_of(
    st.sampled_from(AWKWARD),
    st.text(LETTERS, max_size=12),
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(allow_nan=False, allow_infinity=False),
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)
SECTIONS = st.dictionaries(KEYS, VALUES, max_size=5)


def typed_like(read, written):
    """The game's reader leaves scalars as text. This gives each the type that it was written with."""
    if isinstance(written, dict):
        return {key: typed_like(value, written[key]) for key, value in read.items()}
    if isinstance(written, list):
        return [typed_like(*pair) for pair in zip(read, written, strict=True)]
    if isinstance(written, bool):
        return {"true": True, "false": False}[read]
    return type(written)(read) if isinstance(written, int | float) else read


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("document") / "file.yaml"


@given(SECTIONS)
@example({"names": AWKWARD})
def test_what_is_written_reads_back_in_the_game_and_in_other_programs(path, data):
    text = to_yaml(data)
    path.write_bytes(text.encode())
    assert typed_like(read_document(path, may_be_empty=not data).data, data) == data
    assert yaml.safe_load(text) == data


@given(VALUES)
@example(AWKWARD)
def test_a_value_fits_on_one_line_and_reads_back_from_the_command_line(value):
    text = flow_yaml(value)
    assert len(text.splitlines()) == 1
    assert typed_like(parse_assignment(f"key={text}").data["key"], value) == value


def test_sections_are_blocks_and_each_item_of_a_list_of_sections_has_one_line():
    place = (1.5, 2)
    data = {"name": "Müle", "main": {"size": place, "points": [{"at": place, "width": 9}, {"at": place}]}}
    assert to_yaml(data).splitlines() == [
        "name: Müle",
        "main:",
        "  size: [1.5, 2]",
        "  points:",
        "  - {at: [1.5, 2], width: 9}",
        "  - {at: [1.5, 2]}",
    ]
