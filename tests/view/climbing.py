"""Gets the player out of a vehicle and into it in the real game, and measures the figure as it is drawn."""

from itertools import chain
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.physics.controls import Controls
from game.view.rigs.figure.figure_rig import FigureRig
from game.view.rigs.figure.motion import LIMBS
from game.view.rigs.figure.skeleton import ANKLE_HEIGHT, FOREARM, NECK
from tools.screenshots import advance

STEP = 1 / 30


class Moment(NamedTuple):
    """Places are in the axes of the vehicle's body. Limbs are the left and right fist, then the soles."""

    ends: list
    head: LPoint3
    hips: LPoint3
    holds: list
    """For each limb, the hold that it should be on, if any."""
    door: float
    scales: list


class Climber:
    def __init__(self, game, vehicle):
        self.game = game.start(vehicle=vehicle)
        self.simulation, self.scene = game.session.simulation, game.app.loaded_track.scene
        self.body, self.controls, self._presses = self.simulation.player_body, Controls(), []
        self.spec = self.body.spec
        self.vehicle = self.scene.rigs[self.body.index]
        self.figure = next(rig for rig in self.scene.rigs if isinstance(rig, FigureRig))
        game.session.seat(
            self.simulation.setup.owner, lambda: self._presses.pop() if self._presses else self.controls
        )
        self.wait(0.5, 0.1)

    @property
    def boarding(self):
        return next(iter(self.scene.boardings.under_way.values()), None)

    def wait(self, seconds, step=STEP):
        for _ in range(round(seconds / step)):
            advance(self.game.driving, step)

    def interact(self):
        self._presses.append(Controls(interact=1))
        self.wait(STEP)

    def stand_at(self, x, y):
        place = self.body.position + LVector3(self.body.reading().rotation.xform((x, y, 0)))
        self.simulation.player_body.place((place.x, place.y, 0))
        self.scene.restart()
        self.wait(0.2, 0.1)

    def watch(self):
        """Each frame's moment of the climb that is under way, until it and its walk are over."""
        moments = []
        for _ in range(round(4 / STEP)):
            if not self.boarding:
                return moments
            if self.boarding.motion and not self.boarding.is_over:
                moments.append(self._moment())
            self.wait(STEP)
        raise AssertionError("the climb did not end")

    def _moment(self):
        figure, axes, motion, time = self.figure, self.vehicle.lean, self.boarding.motion, self.boarding.time
        fists = [axes.get_relative_point(forearm, (0, FOREARM, 0)) for _, forearm in figure._arms]
        soles = [axes.get_relative_point(leg[2], (0, 0, -ANKLE_HEIGHT)) for leg in figure._legs]
        # The climb is planned for the left side.
        holds = [motion.hold_at(limb ^ (self.boarding.side > 0), time) for limb in LIMBS]
        head = axes.get_relative_point(figure.parts["figure_head"], (0, 0, NECK))
        nodes = [figure.parts["body"], figure.parts["figure_head"], *chain(*figure._arms, *figure._legs)]
        scales = [each for node in nodes for each in node.get_net_transform().get_scale()]
        return Moment(
            fists + soles, head, figure.parts["body"].get_pos(axes), holds, motion.door_at(time), scales
        )

    def misses(self, moments, side):
        """For each limb that should be planted at each moment, the metres by which it is off its hold."""
        found = []
        for moment in moments:
            for end, hold in zip(moment.ends, moment.holds, strict=True):
                if hold:
                    place = hold.at.place
                    place = self.vehicle.doors.door.swung(place, moment.door) if hold.on == "door" else place
                    found.append((end - LPoint3(-side * place.x, place.y, place.z)).length())
        return found
