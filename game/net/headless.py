"""A guest with no window: a script or the AI drives, in real time."""

from game.files.errors import InputError
from game.net.guest import Guest
from game.net.guest_race import GuestRace
from game.physics.controls import RELEASED
from game.race.clock import TICK
from game.race.field.world import World
from game.replay.run import Run
from game.replay.run_options import RunOptions

FRAME = 1 / 60


class HeadlessGuest:
    def __init__(self, guest: Guest, options: RunOptions, record: bool = False) -> None:
        self.guest, self._options, self._record = guest, options, record
        self.run: Run | None = None
        """Of the present event, or the last."""
        self._race: GuestRace | None = None

    def frame(self) -> None:
        guest = self.guest
        guest.poll()
        if invitation := guest.invitation:
            try:
                guest.enter(invitation, World(invitation.plan.build(invitation.reverse, lambda _: None)))
            except InputError as error:
                guest.give_up(error)
        if (race := guest.race) and race.is_on and not guest.outcome:
            self._drive(race)

    def _drive(self, race: GuestRace) -> None:
        simulation = race.simulation
        if self._race is not race or self.run is None:
            self._race, self.run = race, Run(simulation, self._record)
            self._driver = self._options.driver(simulation, lambda: RELEASED, race.racer)
        events = []
        for _ in range(int(race.seconds_due() / TICK)):
            events += self.run.step_all(
                [self._driver() if each == race.racer else RELEASED for each in simulation.players]
            )
        race.report(events)
