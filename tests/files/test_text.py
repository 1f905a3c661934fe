import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.files.errors import InputError
from game.files.paths import DATA, MODELS
from game.files.text import MEGABYTE, read_text

WESTERN = ["Coupé", "Müle", "Größe", "ÉTÉ", "Niño", "20 °C", "N·m", "m/s²", "–", "“x”", "€"]
OTHER = ["Жук", "Łódź", "峠", "🚗"]
PLAIN_LINES = [line for line in (DATA / "settings.yaml").read_text("utf-8").split("\n") if line.isascii()]
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"]


def texts(words):
    """A name with letters beyond ASCII, anywhere among a few lines of an ordinary file."""
    name = st.lists(st.sampled_from(words), min_size=1, max_size=3).map(
        lambda some: "name: " + " ".join(some)
    )
    lines = st.tuples(name, st.lists(st.sampled_from(PLAIN_LINES), max_size=6))
    return lines.flatmap(lambda drawn: st.permutations([drawn[0], *drawn[1]])).map("\n".join)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "file.txt"

    def read(content, max_bytes=MEGABYTE):
        path.write_bytes(content)
        return read_text(path, max_bytes)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
@given(text=texts(WESTERN), line_end=st.sampled_from(["\n", "\r\n", "\r"]))
@example(text="name: Müle", line_end="\n")
@example(text="# 20 °C\n", line_end="\n")
@example(text="", line_end="\n")
def test_western_text_reads_back_without_a_byte_order_mark(read, encoding, text, line_end):
    assert read(text.replace("\n", line_end).encode(encoding)) == text


@given(texts(WESTERN + OTHER))
@example("name: Жук\nmass: 900")
def test_utf8_is_never_taken_for_another_encoding(read, text):
    assert read(text.encode()) == text


@given(text=texts(WESTERN + OTHER), encoding=st.sampled_from(MARKED))
def test_any_text_reads_back_behind_a_byte_order_mark(read, text, encoding):
    assert read(f"\ufeff{text}".encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_one_accent_at_the_end_of_a_long_table_is_read(read, encoding):
    text = "1234.5,678.9\n" * 100_000 + "# Nürburg\n"
    assert read(text.replace("\n", "\r\n").encode(encoding), 4 * MEGABYTE) == text


def test_a_binary_file_and_one_over_the_limit_are_refused_by_name(read):
    with pytest.raises(InputError, match=r"file\.txt: is not a text file"):
        read((MODELS / "vehicles/coupe/coupe.glb").read_bytes())
    with pytest.raises(InputError, match=r"file\.txt: is larger than the limit of 1 MB"):
        read(b"#" * (MEGABYTE + 1))
