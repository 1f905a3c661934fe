"""Letters that the game's typeface lacks come from other fonts."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFont

from game.files.paths import FONTS
from game.language.messages import ENGLISH, Language, use
from game.ui.style import INK
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import squeezed, squeezed_lines, text_width, wrapped
from game.view.text.atlas import FIELD_WIDTH, PIXELS_PER_EM, Atlas
from game.view.text.distance_field import Outline, distance_field
from game.view.text.fallback_fonts import shaped
from game.view.text.glyphs import font, glyphs
from tests.commands import write
from tests.needs import lack


def pictures(text):
    found = glyphs(text)
    if font(False).glyph("?") in found:
        lack(f"a font that has {text}")
    return [glyph.uv for glyph in found]


@pytest.mark.parametrize("word", ["Москва", "東京", "Ελάδν", "Việt"])
def test_each_letter_has_a_picture_of_its_own(word):
    assert len(set(pictures(word))) == len(word)


def test_letters_are_joined_and_ordered_as_their_script_asks():
    assert pictures("कि")[1:] == pictures("क"), "the vowel is typed after its consonant, and stands before it"
    assert pictures("स")[0] not in pictures("स्ते"), "the first of two consonants has its half form"
    assert pictures("a אב, גד b") == [pictures(letter)[0] for letter in "a דג ,בא b"]
    assert glyphs("e\u0301") == glyphs("é")
    assert set(wrapped("स्ते" * 20, 20, 90)[1][:1]) <= set("सत"), "no line starts with a mark"


def test_on_a_system_with_no_fonts_such_letters_are_question_marks(monkeypatch):
    monkeypatch.setattr("game.view.text.fallback_fonts._folders", list)
    assert glyphs("ᚠᚢ i\u1ab0") == glyphs("?? i")


def test_the_players_own_fonts_come_first_and_a_damaged_one_is_passed_over(home):
    write(home / "fonts" / "a.ttf", "not a font")
    (home / "fonts" / "b.TTF").write_bytes((FONTS / "RedHatDisplay-Black.ttf").read_bytes())
    (home / "fonts" / "c.ttf").mkdir()
    wanted = ImageFont.truetype(home / "fonts" / "b.TTF", 1000).getlength("W") / 1000
    assert shaped("W", False)[0].advance == pytest.approx(wanted, abs=0.001)


def test_a_field_holds_the_distance_to_the_outline_with_no_seam_where_strokes_overlap():
    pen = Outline()
    for left in (0, 15):
        pen.moveTo((left, 0))
        for corner in ((left + 20, 0), (left + 20, 20), (left, 20)):
            pen.lineTo(corner)
        pen.closePath()
    field, (left, *_) = distance_field(pen.edges() / PIXELS_PER_EM)
    x = left * PIXELS_PER_EM + np.arange(field.shape[1]) + 0.5
    wanted = np.clip(0.5 + np.minimum(x, 35 - x) / (FIELD_WIDTH * PIXELS_PER_EM), 0, 1)
    assert field[len(field) // 2] / 255 == pytest.approx(wanted, abs=0.02)


def test_the_atlas_grows_until_it_is_full_and_writes_over_nothing():
    atlas = Atlas()
    places = [atlas.add(np.full((1000, 1000), number + 1, np.uint8)) for number in range(17)]
    assert len(set(places[:16])) == 16 and places[16] is None
    image = np.frombuffer(atlas.texture.get_ram_image(), np.uint8).reshape(-1, 2048)
    for number, (left, bottom, right, top) in enumerate(places[:16]):
        assert (image[bottom:top, left:right] == number + 1).all()


@pytest.fixture
def speaking():
    yield lambda code: use(Language(code, code))
    use(ENGLISH)


def test_japanese_and_chinese_each_have_their_own_forms(speaking):
    speaking("ja")
    japanese = pictures("直骨一")
    speaking("zh_Hans")
    assert [a == b for a, b in zip(japanese, pictures("直骨一"), strict=True)] == [False, False, True]


def test_a_name_of_mixed_directions_keeps_its_numbers_and_brackets():
    assert pictures("אב 12 (גד)") == [pictures(letter)[0] for letter in "(דג) 12 בא"]


@given(st.integers(110, 400))
def test_lines_break_as_the_language_asks(width):
    japanese = "ドリフトは、「ちょっと」アクセルを離すだけ。カーブで、もう一度！"
    lines = wrapped(japanese, 20, width)
    assert "".join(lines) == japanese and all(text_width(line, 20) <= width + 0.01 for line in lines)
    assert not any(line[0] in "、。」！ょっー" or line[-1] == "「" for line in lines)
    use(Language("fr", "fr"))
    try:
        lines = wrapped("Prêt ? Alors « lève » le pied ! À 120\u00a0km/h : go ! " * 3, 20, width)
    finally:
        use(ENGLISH)
    assert not any(line[0] in "?!:»kh" or line[-1] == "«" for line in lines)


@given(st.text("ab Жщ語。", max_size=60), st.integers(40, 400), st.integers(0, 120))
def test_squeezed_text_fits_and_shows_where_it_was_cut(text, width, height):
    line, size = squeezed(text, 20, width)
    assert text_width(line, size) <= width and (line == text or (line.endswith("…") and size < 14))
    lines, size = squeezed_lines(text, 20, width, height)
    assert len(lines) * 1.35 * size <= height + 0.01
    assert all(text_width(each, size) <= width + 0.01 for each in lines)
    assert not lines or "".join(lines).replace(" ", "") == text.replace(" ", "") or lines[-1].endswith("…")


def test_letters_that_are_first_met_in_a_later_frame_reach_the_window(play, tmp_path):
    app = play().app
    for number, word in enumerate(("????", "Ж語Ωन")):
        app.canvas.begin()
        app.canvas.box(Box(0, 0, 2000, 800), INK, 0)
        app.canvas.text(word, 0, 300, 200)
        app.canvas.end()
        app.window.save_screenshot(tmp_path / f"{number}.png")
    lit = np.asarray(Image.open(tmp_path / "1.png").convert("L")) > 128
    edges = [round(text_width(word[:end], 200) * 270 / 720) for end in range(5)]
    assert pictures(word) and all(0.1 < lit[80:140, a:b].mean() < 0.7 for a, b in itertools.pairwise(edges))
