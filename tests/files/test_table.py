import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.errors import InputError
from game.files.table import read_table
from tests.commands import write

NAMES = ["rpm", "torque", "power", "Höhe", "width"]
NUMBERS = st.integers(-9_999_999, 9_999_999).map(lambda hundredths: hundredths / 100)
ROWS = st.integers(2, len(NAMES)).flatmap(
    lambda width: st.lists(st.lists(NUMBERS, min_size=width, max_size=width), min_size=3, max_size=12)
)
SEPARATORS_AND_MARKS = st.sampled_from(
    [(",", "."), (", ", "."), (";", "."), (";", ","), ("\t", "."), ("\t", ","), ("|", "."), ("   ", ".")]
)
TITLES = st.sampled_from([[], ["Dyno run"], ["# exported today", ""]])


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("table") / "table.csv"


def cells_of(rows, mark):
    """The headings, and then each row."""
    return [NAMES[: len(rows[0])], *([f"{number:.2f}".replace(".", mark) for number in row] for row in rows)]


def numbers_in(table):
    return [list(row) for row in zip(*map(table.numbers, table.columns), strict=True)]


@given(ROWS, SEPARATORS_AND_MARKS, TITLES, st.sampled_from(["\n", "\r\n", "\n\n"]), st.data())
def test_a_table_reads_the_same_however_it_is_saved(path, rows, style, title, line_end, data):
    separator, mark = style
    text = line_end.join(title + [separator.join(cells) for cells in cells_of(rows, mark)])
    table = read_table(write(path, text, data.draw(st.sampled_from(["utf-8-sig", "utf-16", "cp1252"]))))
    assert [column.name for column in table.columns] == NAMES[: len(rows[0])]
    assert numbers_in(table) == rows


@given(ROWS, st.sampled_from([",", ";", "\t"]), st.sampled_from([".", ","]))
def test_quoted_cells_may_hold_thousands_marks_and_decimal_commas(path, rows, separator, mark):
    marks = str.maketrans(".,", ",.") if mark == "," else {}
    lines = [
        NAMES[: len(rows[0])],
        *([f'"{number:,.2f}"'.translate(marks) for number in row] for row in rows),
    ]
    assert numbers_in(read_table(write(path, "\n".join(map(separator.join, lines))))) == rows


@given(ROWS, SEPARATORS_AND_MARKS, TITLES, st.data())
def test_a_mistyped_cell_is_named_with_its_line_and_column(path, rows, style, title, data):
    separator, mark = style
    lines = cells_of(rows, mark)
    row, place = data.draw(st.integers(1, len(rows))), data.draw(st.integers(0, len(rows[0]) - 1))
    lines[row][place] = "1o0"
    write(path, "\n".join(title + [separator.join(cells) for cells in lines]))
    with pytest.raises(InputError) as error:
        numbers_in(read_table(path))
    assert f"table.csv, line {len(title) + row + 1}: column '{NAMES[place]}' holds '1o0'" in str(error.value)


def test_a_number_that_could_be_one_or_a_thousand_is_not_guessed(path):
    with pytest.raises(InputError, match=r"line 2: '1\.234' in column 'x' could be 1\.234 or 1234"):
        numbers_in(read_table(write(path, "x;y\n1.234;5\n2.345;6\n")))
