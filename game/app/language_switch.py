"""Keeps the window in the language that the settings name, also when a translator saves their file."""

import time
from collections import Counter

from game.config.languages.installed import load_language, own_files
from game.files.storage import stamp
from game.language.messages import ENGLISH, use
from game.ui.widgets import shapes

_PREPARING = 0.003  # s in a frame


class LanguageSwitch:
    def __init__(self, notices: list[str]) -> None:
        self._notices = notices
        self._setting: str | None = None
        self._stamps = self._own_stamps()
        self._unprepared: list[str] = []

    @staticmethod
    def _own_stamps() -> dict[str, object]:
        return {code: stamp(path) for code, path in own_files().items()}

    def follow(self, setting: str) -> bool:
        """Returns whether the language changed."""
        if setting == self._setting:
            return False
        self._setting = setting
        use(language := load_language(setting, self._notices))
        # A character has one form in Japanese and another in Chinese.
        shapes.text.cache_clear()
        letters = Counter("".join(language.texts.values())).most_common(3000)
        self._unprepared = [letter for letter, _count in reversed(letters) if letter >= "\u0370"]
        return True

    def prepare_letters(self) -> None:
        """A few at each call, the commonest first, so that no page has to make hundreds at once."""
        end = time.perf_counter() + _PREPARING
        while self._unprepared and time.perf_counter() < end:
            from game.view.text.fallback_fonts import prepare

            prepare(self._unprepared.pop())

    def watch_files(self) -> None:
        if (stamps := self._own_stamps()) != self._stamps:
            self._stamps, self._setting = stamps, None

    def close(self) -> None:
        """What the command prints afterwards is English."""
        use(ENGLISH)
