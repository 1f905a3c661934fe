"""Keeps the window in the language that the settings name, also when a translator saves their file."""

from game.config.languages.installed import load_language, own_files
from game.files.storage import stamp
from game.language.messages import ENGLISH, use


class LanguageSwitch:
    def __init__(self, notices: list[str]) -> None:
        self._notices = notices
        self._setting: str | None = None
        self._stamps = self._own_stamps()

    @staticmethod
    def _own_stamps() -> dict[str, object]:
        return {code: stamp(path) for code, path in own_files().items()}

    def follow(self, setting: str) -> bool:
        """Returns whether the language changed."""
        if setting == self._setting:
            return False
        self._setting = setting
        use(load_language(setting, self._notices))
        return True

    def watch_files(self) -> None:
        if (stamps := self._own_stamps()) != self._stamps:
            self._stamps, self._setting = stamps, None

    def close(self) -> None:
        """What the command prints afterwards is English."""
        use(ENGLISH)
