"""Two machines and a host, stepped together with a fixed delay, so that these repeat exactly."""

import random
from collections import deque

import numpy as np
import pytest

from game.config.blueprint import load_shipped
from game.net.guest_race import GuestRace
from game.net.hosted_race import HostedRace
from game.net.link import Link
from game.net.messages import Start
from game.net.states import pack_states
from game.physics.controls import RELEASED, Controls
from game.race.entrants import Entrant
from game.race.field.world import World
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from tests.driving import track_named

DELAY = 9
"""Ticks each way: 150 ms there and back."""


class Game:
    def __init__(self, track, mode, contact=True, **options):
        setup = Setup.of(
            track_named(track), [Entrant(name, load_shipped("coupe")) for name in "AB"], mode, **options
        )
        self.host = HostedRace(1, setup, contact, None)
        world = self.host.simulation.world
        self.guests = [
            GuestRace(Link(0, 0), setup, World(setup.track, world), racer, contact) for racer in (0, 1)
        ]
        self.machines = [guest.simulation for guest in self.guests]
        self._mail, self._chance, self._cards = deque(), random.Random(0), 0
        for guest in self.guests:
            guest.start(Start(at=0, lap_times=None))

    def _post(self, deliver, *arguments):
        if self._chance.random() > 0.05:
            self._mail.append((self.host.simulation.tick + DELAY, deliver, arguments))

    def step(self, *pressed):
        host, events = self.host, []
        tick = host.simulation.tick
        while self._mail and self._mail[0][0] <= tick:
            _, deliver, arguments = self._mail.popleft()
            deliver(*arguments)
        host.simulation.step()
        for racer, (machine, controls) in enumerate(zip(self.machines, pressed, strict=True)):
            events.append(machine.step(controls, controls))
            if not tick % 4:
                self._post(host.hear, racer, pack_states([machine.state_of(racer)]), tick / 120)
        if not tick % 6:
            payload, cards = pack_states(host.states()), host.cards()
            for guest in self.guests:
                self._post(guest.hear, [payload])
                if cards and len(cards.cards) > self._cards:
                    guest.take_cards(cards)
            self._cards = len(cards.cards) if cards else 0
        return events

    def autopilots(self):
        drivers = [machine.autopilot(racer=racer) for racer, machine in enumerate(self.machines)]
        return lambda: self.step(*(driver() for driver in drivers))


def test_the_own_car_is_exactly_as_alone_and_the_other_is_near_its_true_place():
    game = Game("playground", "drift", contact=False)
    step, errors, (own, other) = game.autopilots(), [], game.machines
    while not game.host.is_over:
        step()
        errors.append(own.readings()[1].position - other.readings()[1].position)
    errors = np.array(errors)
    assert np.percentile(np.linalg.norm(errors, axis=1), 95) < 1.5
    assert np.linalg.norm(np.diff(errors, axis=0), axis=1).max() < 0.2
    for racer, standing in enumerate(game.host.result().racers):
        assert standing.score == pytest.approx(game.machines[racer].racers[racer].score.total, rel=0.15)
        assert standing.score > 10_000 and not standing.barred


def test_with_nobody_near_a_car_drives_as_it_does_alone():
    game, alone = Game("flat", "free"), Simulation(solo(track_named("flat"), load_shipped("coupe")))
    for tick in range(480):
        controls = Controls(1, handbrake=200 < tick < 230, steering=-float(tick > 190))
        game.step(controls, RELEASED)
        alone.step(controls)
    assert (game.machines[0].body_of(0).position - alone.player_body.position).length() < 0.01


@pytest.mark.parametrize("contact", [True, False])
def test_contact_is_soft_and_can_be_switched_off(contact):
    game, hardest, bumps = Game("flat", "free", contact), 0.0, 0
    car = game.machines[0].body_of(0)
    car.place((7, -14, 0), speed=10)
    for _ in range(200):
        before = car.body.get_linear_velocity()
        bumps += sum(event.detail == "vehicle" for event in game.step(Controls(0.3), RELEASED)[0])
        hardest = max(hardest, (car.body.get_linear_velocity() - before).length())
    pushed = game.machines[1].body_of(1).position.y
    assert hardest < 0.4 and (bumps > 0, pushed > 0.3, car.position.y > pushed) == (
        contact,
        contact,
        not contact,
    )


def test_a_player_gets_out_and_rides_as_the_others_passenger():
    game = Game("flat", "free")
    for tick in range(60):
        game.step(Controls(interact=tick == 30), RELEASED)
    rider = game.machines[0].racers[0]
    game.machines[0].body_of(0).place((9, 0, 0))
    for tick in range(400):
        game.step(Controls(interact=tick == 30), Controls(accelerate=tick > 90))
    assert [
        (each.racers[0].body, each.racers[0].seat) for each in (*game.machines, game.host.simulation)
    ] == [(1, 1)] * 3
    assert game.machines[0].readings()[rider.body].speed > 10


@pytest.mark.parametrize(("track", "mode"), [("playground", "tandem"), ("glacier", "relay")])
@pytest.mark.slow
def test_a_tandem_and_a_relay_run_to_the_hosts_result(track, mode):
    game = Game(track, mode)
    step = game.autopilots()
    while not game.host.is_over:
        assert game.host.simulation.clock < 200
        step()
    racers = game.host.result().racers
    assert [(each.finished, each.barred) for each in racers] == [(True, False)] * 2
    if mode == "tandem":
        assert min(each.score for each in racers) > 130
        assert all(each.mode.state.cards == game.host.simulation.mode.state.cards for each in game.machines)
    else:
        assert {each.body_of(racer).spec.kind for each in game.machines for racer in (0, 1)} == {"hover"}
