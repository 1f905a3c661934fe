"""A translator's file in a charset that the game does not read."""

import pytest

from game.config.languages.po_file import read_po_file
from game.files.errors import InputError

FILE = 'msgid ""\nmsgstr "Content-Type: text/plain; charset={}\\n"\n\nmsgid "Back"\nmsgstr "{}"\n'


@pytest.mark.parametrize(("charset", "word"), [("KOI8-R", "Назад"), ("ISO-8859-15", "Cœur")])
def test_it_is_refused_and_not_misread(tmp_path, charset, word):
    (file := tmp_path / "xx.po").write_text(FILE.format(charset, word), charset)
    with pytest.raises(InputError, match=f"line 2: '{charset}' cannot be read. Save the file as UTF-8"):
        read_po_file(file)


def test_a_western_one_is_read(tmp_path):
    (file := tmp_path / "de.po").write_text(FILE.format("ISO-8859-1", "Zurück"), "latin-1")
    assert read_po_file(file).texts == {"Back": "Zurück"}
