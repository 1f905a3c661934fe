import time

import pytest

from game.config.blueprint import load_shipped
from game.net.guest import Choices, Guest
from game.net.headless import FRAME, HeadlessGuest
from game.net.host import Host
from game.profile.series import Fixture, Series
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from tests.commands import write

SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 170]}]}\n"


class Network:
    """A host and its guests in this process, over real sockets on loopback."""

    def __init__(self, folder):
        self._folder, self.players, self.host = folder, [], None

    def open(self, mode="race", text=SPRINT, password="", contact=True, **setup):
        plan = Plan(str(write(self._folder / "sprint.yaml", text)))
        series = Series([Fixture(plan, solo(plan.outline(False), load_shipped("coupe"), mode, **setup))])
        self.host = Host(("127.0.0.1", 0), series, "Ada", password, contact)
        return self

    def join(self, name="Kit", password="", port=None, vehicle=None, options=None):
        choices = Choices(vehicle or load_shipped("coupe"), ready=True)
        guest = Guest(("127.0.0.1", port or self.host.door.address[1]), name, choices, password)
        self.players.append(HeadlessGuest(guest, options or RunOptions(autopilot=True), record=True))
        return self.players[-1]

    def until(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(FRAME)
            self.host.check()
            for player in self.players:
                player.frame()
        return self

    def start(self):
        self.until(lambda: self.host.may_start and len(self.host.seats) == len(self.players))
        self.race = self.host.start(self.host.series.fixture.plan.build(False, lambda _: None))
        return self.until(lambda: all(player.run for player in self.players))

    def finish(self):
        return self.until(lambda: all(player.guest.outcome for player in self.players)).host.outcome.result()


@pytest.fixture
def network(tmp_path):
    yield (made := Network(tmp_path))
    for player in made.players:
        player.guest.close()
    if made.host:
        made.host.close()
