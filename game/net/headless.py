"""A guest with no window: a script, a bot or the AI drives."""

from game.files.errors import InputError
from game.net.guest import Guest
from game.net.sync.guest_race import GuestRace
from game.physics.controls import RELEASED
from game.race.driver import Driver
from game.race.field.world import World
from game.replay.run_options import RunOptions


class HeadlessGuest:
    def __init__(self, guest: Guest, options: RunOptions) -> None:
        self.guest, self._options = guest, options
        self._driven: GuestRace | None = None
        self._driver: Driver | None = None

    def frame(self, dt: float) -> None:
        guest = self.guest
        guest.poll()
        if invitation := guest.invitation:
            try:
                with guest.loading():
                    world = World(invitation.plan.build(invitation.reverse))
                guest.enter(invitation, world)
            except InputError as error:
                guest.give_up(error)
        if guest.race is not self._driven:
            self._driven, self._driver = guest.race, guest.driver(self._options)
        guest.drive(dt, [self._driver or (lambda: RELEASED)])
