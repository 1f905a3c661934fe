"""`sidestep edit`: the track editor in its window."""

from argparse import Namespace
from pathlib import Path

from game.cli.commands.play import in_window
from game.config.catalogue import free_id, is_taken
from game.config.settings_stack import SettingsStack
from game.track.daily import day_asked_for
from game.track.editing.draft import TrackDraft, blank_track, open_track, resumed, unsaved_drafts


def run(options: Namespace) -> int:
    stack = SettingsStack(options.settings, options.set, mend=True)
    draft = _draft_of(options.track, stack.notices)
    return 0 if in_window(options, stack, lambda navigator: navigator.edit(draft), options.seconds) else 1


def _draft_of(track: str | None, notices: list[str]) -> TrackDraft:
    name, path = (track or "").strip(), Path(track or "")
    if name and (path.suffix or len(path.parts) > 1 or is_taken("track", name) or day_asked_for(name)):
        return open_track(track or "")
    for copy, unsaved in unsaved_drafts(notices).items():
        if not name or unsaved.path.stem == name.lower():
            return resumed(copy, unsaved)
    if not name:
        return blank_track()
    notices.append(f"There is no track {name} yet, so this is a new one. `sidestep list` shows the others.")
    return blank_track(free_id("track", name, ""))
