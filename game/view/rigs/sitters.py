"""The figures in a vehicle's seats. A model has one, the driver, and a passenger is a copy of it."""

from collections.abc import Sequence

from panda3d.core import LVector3, NodePath

from game.config.vehicles.vehicle import SeatSpec


class Sitters:
    def __init__(
        self, driver: NodePath | None, seats: Sequence[SeatSpec], drivers_seat: int, cabin: NodePath
    ) -> None:
        """Passengers go under `cabin`, which is also drawn from inside."""
        self._figures: dict[int, NodePath] = {}
        self._taken: int | None = None
        for at, seat in enumerate(seats if driver else ()):
            assert driver is not None
            self._figures[at] = driver if at == drivers_seat else driver.copy_to(cabin)
            if at != drivers_seat:
                across = LVector3(*seat.position) - LVector3(*seats[drivers_seat].position)
                self._figures[at].set_pos(driver.get_pos(cabin) + across)

    def show(self, taken_seats: int) -> None:
        if taken_seats != self._taken:
            self._taken = taken_seats
            for at, figure in self._figures.items():
                (figure.unstash if taken_seats >> at & 1 else figure.stash)()
