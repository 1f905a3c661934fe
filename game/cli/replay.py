"""`sidestep replay`: watches a replay, or proves it."""

from argparse import Namespace

from game.cli.common import settings_of, warn
from game.replay.header import BUILD
from game.replay.replay_file import read_replay


def run(options: Namespace) -> int:
    stack, replay = settings_of(options), read_replay(options.file)
    if not options.verify:
        from game.app.replay_viewer import open_replay
        from game.cli.play import in_window

        ended = in_window(
            options, stack, lambda navigator: open_replay(navigator.app, replay), options.seconds
        )
        return 0 if ended else 1
    header = replay.header
    found = replay.simulated(replay.plan().build(header.reverse, lambda _: None)).state_hash()
    if found == header.state_hash:
        print(f"Verified: {header.ticks} ticks end in the state {found}.")
        return 0
    warn([f"{options.file}: simulated again, it ends in the state {found}, not {header.state_hash}."])
    if header.build != BUILD:
        warn([f"It is from {header.build}, and this is {BUILD}. It still plays from its poses."])
    return 1
