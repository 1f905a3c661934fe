"""A launch, and the music."""

import importlib
import time

from tools.benchmark.machine import peak_megabytes


def imports() -> None:
    """Leaves their bytecode behind."""
    for module in ("game.cli.main", "game.cli.commands.play", "game.app.navigator"):
        importlib.import_module(module)


def to_driving(*options: str) -> dict:
    from game.cli.main import main

    main(["--track", "playground", "--seconds", "0", *options])
    return {"driving": time.time(), "work": time.process_time()}


def music(place: str) -> dict:
    """The title, a cross-fade to the place, and a sting."""
    from game.audio.music.director import ALL_IN
    from game.audio.music.player import MusicPlayer, MusicRequest
    from game.audio.output import SoundOutput
    from game.engine_setup import set_up_engine

    set_up_engine()
    output = SoundOutput()
    time.sleep(2)  # SDL loads in the background, and is not the music's work.
    player, before = MusicPlayer(output, []), peak_megabytes()
    work, started = time.process_time(), time.perf_counter()
    for tenth in range(200):
        player.request(MusicRequest("title" if tenth < 50 else place, ALL_IN, 1, False))
        if tenth == 52:
            player.sting("win")
        time.sleep(0.1)
    player.close()
    share = (time.process_time() - work) / (time.perf_counter() - started)
    return {"megabytes": peak_megabytes() - before, "share": share}
