"""Choosing a language, and the catalogues in the player's folder."""

import plistlib
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.languages import installed
from game.config.languages.installed import code_in_use, languages, load_language
from game.config.languages.po_file import MAX_BYTES
from game.config.languages.system import system_languages, utf8_environment
from game.language import (
    _,
    amount,
    date_text,
    in_english,
    listed,
    ngettext,
    number,
    ordinal,
    percent,
    pgettext,
)
from game.language.console import english_of
from game.language.messages import ENGLISH, Language, use
from game.ui.style import clock_text
from tests.commands import program, refusal, write

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: {rule}\\n"\n\n'
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
BODY = """msgid "Beat {rival}"
msgstr "Pokonaj: {rival}"

msgctxt "a switch"
msgid "On"
msgstr "Wł."

msgid "{count} lap"
msgid_plural "{count} laps"
msgstr[0] "okrążenie"
msgstr[1] "{count} okrążenia"
msgstr[2] "{count} okrążeń"

#, fuzzy
msgid "Back"
msgstr "Plecy"
"""


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use(ENGLISH)


def choose(home, text, code="pl", encoding="utf-8", rule=POLISH):
    write(home / "languages" / f"{code}.po", HEADER.format(rule=rule) + text, encoding)
    use(load_language(code, notices := []))
    return notices


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_in_the_players_folder_adds_a_language(home, encoding):
    assert choose(home, BODY, encoding=encoding) == []
    assert languages()["pl"] == "Polski"
    assert (_("Beat {rival}"), pgettext("a switch", "On"), _("On")) == ("Pokonaj: {rival}", "Wł.", "On")
    laps = [ngettext("{count} lap", "{count} laps", count).format(count=count) for count in (1, 22, 5)]
    assert laps == ["okrążenie", "22 okrążenia", "5 okrążeń"]
    assert _("Back") == "Back", "a fuzzy translation is none"
    assert number(0.5, 1) == "0,5"
    assert english_of("Pokonaj: Halo") == "Beat Halo" and english_of("coś innego") == "coś innego"
    with in_english():
        assert (_("Beat {rival}"), number(0.5, 1)) == ("Beat {rival}", "0.5")


def test_a_plural_whose_english_is_not_the_games_cannot_bring_other_fields(home):
    choose(home, BODY.replace("{count} laps", "{laps} laps").replace("{count} okr", "{laps} okr"))
    assert ngettext("{count} lap", "{count} laps", 5).format(count=5) == "5 laps"


def test_it_is_laid_over_a_shipped_one_whose_cache_is_never_stale(home, tmp_path, monkeypatch):
    monkeypatch.setattr(installed, "SHIPPED", tmp_path)
    shipped = HEADER.format(rule=POLISH) + BODY
    write(tmp_path / "de.po", shipped)
    for _time in ("parsed", "cached"):
        assert choose(home, 'msgid "Beat {rival}"\nmsgstr "Schlag {rival}"', "de") == []
        assert (_("Beat {rival}"), pgettext("a switch", "On")) == ("Schlag {rival}", "Wł.")
        assert ngettext("{count} lap", "{count} laps", 5) == "{count} okrążeń"
    cached = home / "cache" / "languages" / "de.json"
    cached.write_bytes(cached.read_bytes().replace(b"W", b"X"))
    assert load_language("de", []).texts["a switch", "On"] == "Wł."
    write(tmp_path / "de.po", shipped.replace("Wł.", "Ein!!"))
    assert load_language("de", []).texts["a switch", "On"] == "Ein!!"


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("{rival.__class__}", "which the English has not"),
        ("{rival} {rival[0]}", "which the English has not"),
        ("{rival:>999999999}", "which the English has not"),
        ("{rival!r}", "which the English has not"),
        ("{rywal}", "'{rywal}'"),
        ("Wygraj", "lacks {rival}"),
        ("{rival} }", "brace"),
        ("{rival}" + "a" * 1500, "limit of 1,500"),
    ],
)
def test_a_translation_whose_fields_differ_is_left_out_and_told(home, translation, cause):
    (notice,) = choose(home, BODY.replace("Pokonaj: {rival}", translation))
    assert "pl.po, line 4: the translation of 'Beat {rival}'" in notice and cause in notice
    assert (_("Beat {rival}"), pgettext("a switch", "On")) == ("Beat {rival}", "Wł.")


@pytest.mark.parametrize(
    ("text", "rule", "cause"),
    [
        (BODY + "nonsense", POLISH, "line 20: 'nonsense' is not a line"),
        (BODY.replace('rival}"\n\n', "rival}\n\n"), POLISH, "line 5"),
        (BODY, "nplurals=3; plural=n;", "must choose among"),
        (BODY, "nplurals=3; plural=exit();", "not a rule"),
        (BODY, "nplurals=3; plural=1/n;", "not a rule"),
        (BODY, "nplurals=999999999; plural=0;", "at most 6"),
        (BODY, "nplurals=2; plural=0;", "line 11: this entry cannot be read (msg has more translations"),
        ("#" * MAX_BYTES, POLISH, "larger than the limit"),
    ],
    ids=range(8),
)
def test_a_broken_file_is_told_and_the_game_stays_english(home, text, rule, cause, capsys):
    (notice,) = choose(home, text, rule=rule)
    assert "pl.po" in notice and cause in notice
    assert _("Beat {rival}") == "Beat {rival}" and not capsys.readouterr().out


@given(st.integers(0, 400), st.integers(0, 12), st.text('{}"\\[]:.!0\n #,msgid', max_size=6))
def test_no_damage_to_a_file_can_break_a_message(tmp_path_factory, at, cut, put):
    text, home = HEADER.format(rule=POLISH) + BODY, tmp_path_factory.mktemp("home")
    write(home / "languages" / "pl.po", text[:at] + put + text[at + cut :])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIDESTEP_HOME", str(home))
        use(load_language("pl", []))
    assert "Halo" in _("Beat {rival}").format(rival="Halo")
    assert all(ngettext("{count} lap", "{count} laps", count).format(count=count) for count in range(6))


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "fi_FI", "LANGUAGE": "fi:ru:de"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "en_US:de"}, "en"),
        ({"LANG": "C", "LANGUAGE": "de"}, "en"),
        ({"LANG": "zh_CN.GB18030"}, "zh_Hans"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
        ({"LANG": "../../x"}, "en"),
    ],
)
def test_auto_follows_the_environment(monkeypatch, environment, code):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert (code_in_use("auto"), code_in_use("fr")) == (code, "fr")
    # A stand-alone build starts itself again in this one, where the locale is not installed.
    monkeypatch.setattr("os.environ", utf8_environment())
    assert code_in_use("auto") == code


def test_on_a_mac_the_systems_list_counts(monkeypatch, tmp_path):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    preferences = {"AppleLanguages": ["sv-SE", "zh-Hans-SE", "en"]}
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps(preferences, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    with monkeypatch.context() as mac:
        mac.setattr("sys.platform", "darwin")
        wanted = system_languages()
    monkeypatch.setattr(installed, "system_languages", lambda: wanted)
    assert code_in_use("auto") == "zh_Hans"


def test_a_language_that_is_not_there_is_told(home):
    write(home / "languages" / "My German.po", "")
    assert load_language("it", notices := []) is ENGLISH
    assert "there is no 'it'" in notices[0] and "should be named for its language" in notices[1]
    assert "should be auto or a language's code" in refusal("settings", "--set", "player.language=German")


def test_numbers_and_dates_are_local():
    def samples():
        day = date_text(date(2027, 3, 4))
        return [number(-1234.5, 1), percent(0.25), amount(2.9, "km", 1), clock_text(65.1), day, listed("ABC")]

    assert samples() == ["−1,234.5", "25%", "2.9 km", "1:05.10", "4 Mar 2027", "A, B and C"]
    assert [ordinal(each) for each in (1, 2, 3, 11, 22)] == ["1st", "2nd", "3rd", "11th", "22nd"]
    use(Language("de", "de", {("place, form other", "{number}th"): "{number}."}))
    plain = [each.replace("\xa0", " ") for each in samples()]
    assert plain == ["−1.234,5", "25 %", "2,9 km", "1:05,10", "4. März 2027", "A, B und C"]
    assert ordinal(1) == "1."


def test_the_command_line_stays_english(home):
    write(home / "settings.yaml", "player: {language: ja}")
    printed = program("tour", LANG="ja_JP.UTF-8", LANGUAGE="ja").out
    assert "Milk Round" in printed and max(printed) < "\u2e80"


def test_the_window_changes_language_at_once_and_follows_a_translators_file(play, home):
    path = write(home / "languages" / "it.po", 'msgid "Settings"\nmsgstr "Impostazioni"')
    game = play().title()
    assert "Settings" in game.labels
    game.app.stack.change("player.language", "it")
    assert "Impostazioni" in game.wait(0.05).labels
    write(path, 'msgid "Settings"\nmsgstr "Opzioni"')
    game.on_disk(lambda: "Opzioni" in game.labels)
