"""The ghosts besides that of the player's own record: a medal's ghost, and a friend's."""

from pathlib import Path
from typing import Literal, NamedTuple

from game.config.blueprint import Blueprint
from game.config.looks.layer import is_plain
from game.config.settings import UNNAMED
from game.files.errors import InputError, encodable
from game.language import _
from game.physics.reading import Reading
from game.profile.medals import MEDALS, Medal, Targets, as_the_ai_drives
from game.race.field.world import World
from game.race.frame import Frame
from game.race.modes import MODES
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording
from game.replay.replay_file import Replay, read_replay
from game.replay.replay_store import is_renamed
from game.track.loading import Plan

GhostChoice = Literal["next", Medal]
_LONGEST_NAME = 24
_MOST_TICKS = 40
"""The most that a ghost is simulated in one frame, when it has to catch up."""


def ghost_medal(choice: GhostChoice, won: Medal) -> Medal:
    """The medal to show a ghost for. For a player who has master, the next is `none`."""
    return MEDALS[(MEDALS.index(won) + 1) % len(MEDALS)] if choice == "next" else choice


class MedalGhost:
    """The best AI's lap, which is master's. A lesser medal's is the same, played back slower.

    The lap is driven in a second simulation, just ahead of the picture. It is kept for a restart.
    """

    def __init__(self, setup: Setup, world: World, medal: Medal, targets: Targets) -> None:
        setup = as_the_ai_drives(setup)
        self.vehicle, self._simulation = setup.vehicle, Simulation(setup, World(setup.track, world))
        self._driver, self._recording = self._simulation.autopilot(), PoseRecording(1)
        self._rate = targets[-1] / targets[MEDALS.index(medal) - 1]

    def reading(self, tick: float) -> Reading | None:
        """None after its finish, and while it is catching up."""
        start, rate = self._simulation.context.start_tick, self._rate
        tick = min(tick, start + (tick - start) * rate)
        self._drive_until(tick)
        found = self._recording.ghost_at(tick, self.vehicle)
        return found and found._replace(
            velocity=found.velocity * rate,
            ground_velocity=found.ground_velocity * rate,
            speed=found.speed * rate,
            forward_speed=found.forward_speed * rate,
            yaw_rate=found.yaw_rate * rate,
        )

    def _drive_until(self, tick: float) -> None:
        simulation = self._simulation
        for _each in range(_MOST_TICKS):
            if self._recording.last_tick >= tick or simulation.racers[0].finished:
                break
            if not simulation.tick % SAMPLE_TICKS:
                self._recording.add(Frame(simulation.readings(), (), (), 0, 0), simulation.racers)
            simulation.step(self._driver())


class Friend(NamedTuple):
    """Someone's replay, to be raced on the track that it carries."""

    name: str
    replay: Replay
    bodies: list[Blueprint]
    """As they were tuned."""

    @classmethod
    def of(cls, name: str, replay: Replay) -> "Friend":
        return cls(name, replay, replay.blueprints())

    @property
    def vehicle(self) -> Blueprint:
        return self.bodies[self.replay.header.owner]

    def vehicle_at(self, tick: float) -> Blueprint:
        """In a relay it changes."""
        return self.bodies[self.replay.pose_recording.focus(tick)[0]]

    @property
    def mode(self) -> str:
        """A race is run again as a time trial."""
        mode = MODES[self.replay.header.mode]
        return mode.id if mode.medals_by == "targets" else "trial"

    @property
    def installed_vehicle(self) -> str:
        """The id of theirs, or if that is one of their own, of the stock one of its kind."""
        return self.vehicle.id if self.vehicle.path else self.vehicle.spec.traits.stock

    def plan(self) -> Plan:
        return self.replay.installed_plan()

    def setup(self, plan: Plan, vehicle: Blueprint) -> Setup:
        """On the track's outline, and on the friend's route whatever the player drives."""
        header = self.replay.header
        outline = plan.outline(header.reverse)
        route = MODES[header.mode].route_for(self.vehicle.spec.traits, outline.routes, header.route)
        return solo(outline, vehicle, self.mode, laps=header.laps, route_name=route)

    def reading(self, tick: float) -> Reading | None:
        return self.replay.pose_recording.ghost_at(tick, self.vehicle_at(tick))


def read_friend(path: Path) -> Friend:
    replay = read_replay(path)
    mode = MODES[replay.header.mode]
    if not mode.timed or not mode.counts_laps or mode.needs_route != "main":
        cause = f"is a replay of {mode.name.lower()}. A ghost needs a time trial, a drift run or a race."
        raise InputError(path, cause)
    return Friend.of(driver_of(path, replay) or _("Friend"), replay)


def driver_of(path: Path, replay: Replay) -> str:
    """The name in it. Without one, that of the file, if someone chose it. It may be empty."""
    names = replay.header.entrants[replay.header.owner].name, encodable(path.stem) if is_renamed(path) else ""
    plain = (" ".join("".join(filter(is_plain, name)).split()) for name in names)
    return next((name[:_LONGEST_NAME] for name in plain if name not in ("", UNNAMED)), "")
