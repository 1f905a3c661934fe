"""The relay: at each gate the racer changes to the next kind of vehicle."""

from collections.abc import Container

from game.config.vehicles.kinds import CAR, HOVER, WALKER, Kind
from game.language import translatable
from game.physics.controls import Controls
from game.race.entrants import Entrant
from game.race.field import spawning
from game.race.field.racer import Racer
from game.race.modes.mode import Mode
from game.race.readouts import Message
from game.race.road.course import Course
from game.race.road.progress import Progress

CHANGE_TIME = 0.7
_CHANGE_SPEED = 8.0


class Relay(Mode):
    id, name = "relay", translatable("Relay")
    about = translatable("One race in three seats: car, then walker, then hover craft.")
    needs_route = "relay"
    kinds = (CAR.id,)
    reversible = False
    usual_rivals = 7
    # It is one short lap, and walkers go in single file, so from the back even a flawless run seldom places.
    share_ahead = 0.5
    medals_by = "place"
    goals = ("start", "no_contact", "slipstream")

    @classmethod
    def route_for(cls, kind: Kind, routes: Container[str], chosen: str | None) -> str:
        return "relay"

    @classmethod
    def spares(cls, entrant: Entrant) -> tuple[str, ...]:
        return WALKER.stock, HOVER.stock

    def allowed(self, racer: Racer, controls: Controls) -> Controls:
        """During a change of seats the vehicle slows down by itself."""
        if not racer.changing:
            return controls
        too_fast = self.body_of(racer).body.get_linear_velocity().length() > _CHANGE_SPEED
        return Controls(brake=float(too_fast), steering=controls.steering)

    def judge(self, racer: Racer, progress: Progress, course: Course, clock: float, dt: float) -> None:
        if racer.changing:
            racer.changing = max(racer.changing - dt, 0.0)
            if not racer.changing:
                self._change_seats(racer)
            return
        waiting = [self.roster.bodies[index].spec.kind for index in racer.relay]
        # Beside the road too, or a car could drive round the gate.
        if course.route.kinds[progress.position.sample] in waiting:
            racer.changing = CHANGE_TIME
            self.context.emit("exit", self.body_of(racer))

    def _change_seats(self, racer: Racer) -> None:
        context, roster = self.context, self.roster
        old, new = self.body_of(racer), roster.bodies[racer.relay.pop(0)]
        speed = min(old.body.get_linear_velocity().length(), new.spec.max_forward_speed)
        spawning.stand(context.world, new, old.position, spawning.heading(old), speed)
        old.leave(old.seats[racer.seat or 0])
        roster.hide(old)
        roster.show(new)
        new.sit(new.seats[0])
        racer.body, racer.seat = new.index, 0
        context.emit("reset", new)
        context.emit("enter", new)

    def road_warning(self, racer: Racer) -> Message | None:
        if racer.changing:
            return Message(f"into the {self.roster.bodies[racer.relay[0]].spec.kind}")
        return super().road_warning(racer)
