"""A Bullet world as someone else's program would make it: default masks, and none of the game."""

from panda3d.bullet import BulletBoxShape, BulletGhostNode, BulletPlaneShape, BulletRigidBodyNode, BulletWorld
from panda3d.core import LVector3, NodePath

TICK = 1 / 120


class BareWorld:
    def __init__(self):
        self.bullet, self.vehicles, self.events = BulletWorld(), [], []
        self.bullet.set_gravity((0, 0, -9.81))
        ground = BulletRigidBodyNode("ground")
        ground.add_shape(BulletPlaneShape((0, 0, 1), 0))
        self.bullet.attach(ground)

    def add(self, vehicle, at=(0, 0, 0), **placing):
        vehicle.index = len(self.vehicles)
        vehicle.place(at, **placing)
        self.bullet.attach(vehicle.body)
        self.vehicles.append(vehicle)
        return vehicle

    def box(self, centre, size, mass=0, kinematic=False):
        body = BulletRigidBodyNode("box")
        body.set_mass(mass)
        body.set_kinematic(kinematic)
        return self._attach(body, centre, size)

    def ghost(self, centre, size):
        return self._attach(BulletGhostNode("trigger"), centre, size)

    def _attach(self, node, centre, size):
        node.add_shape(BulletBoxShape(LVector3(*size) / 2))
        path = NodePath(node)
        path.set_pos(centre)
        self.bullet.attach(node)
        return path

    def tick(self, dt=TICK):
        for vehicle in self.vehicles:
            vehicle.step(self.bullet, dt)
            self.events += vehicle.events
        self.bullet.do_physics(dt, 0)

    def run(self, seconds):
        """Returns the first vehicle's readings."""
        readings = []
        for _ in range(round(seconds / TICK)):
            self.tick()
            readings.append(self.vehicles[0].reading())
        return readings

    def impacts(self, vehicle):
        return [event for event in self.events if event.kind == "impact" and event.body == vehicle.index]
