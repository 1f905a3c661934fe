import pytest

from game.config.blueprint import load_shipped
from game.profile.series import Fixture, Series
from game.race.setup import solo
from game.track.loading import Plan
from tests.commands import write
from tests.net.games import SPRINT
from tools.simulated_network import SimulatedGame


@pytest.fixture
def series(tmp_path):
    def make(mode="race", track=SPRINT, vehicle="coupe", **setup):
        plan = Plan(str(write(tmp_path / "sprint.yaml", track)) if "\n" in track else track)
        return Series([Fixture(plan, solo(plan.outline(False), load_shipped(vehicle), mode, **setup))])

    return make


@pytest.fixture
def hosted(series):
    """Opens a game on a simulated line, which by default has 150 ms of round trip, jitter and loss."""
    games = []

    def open_a_game(event=None, line=None, **options):
        games.append(SimulatedGame(event or series(), line, **options))
        return games[-1]

    yield open_a_game
    for game in games:
        game.close()
