"""Who wears what, in a run, in its replay and over a network."""

import json
import zipfile
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from game.config.blueprint import load_shipped, load_vehicle
from game.config.looks.colours import are_alike
from game.config.looks.liveries import layers_of
from game.config.looks.look import Look, Outfit, simple_look
from game.config.looks.store import LookStore
from game.config.settings_stack import SettingsStack
from game.physics.controls import Controls
from game.profile.event_key import event_id
from game.race.cast import CAST
from game.race.entrants import Entrant
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from game.replay.header import listed_looks
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.ui.screens.together.seat_looks import seated_entrants
from game.ui.workshop.thumbnails import thumbnail
from game.view.livery.placing import placed
from tests.commands import ROOT, sidestep, write
from tests.driving import track_named
from tests.looks.samples import any_look, heaviest_look

COUPE = load_shipped("coupe")
BANDS_OF_0_2_0 = {
    "stripes": (1, 0, 0, 0.2, 0.13, 100),
    "sash": (0.25, 0.6, -0.8, 0.1, 0.24, 100),
    "two_tone": (0, 0.06, 1, -1.1, 1.0, 100),
    "chevrons": (0.8, 1, 0, 0.1, 0.17, 1.1),
    "tiger": (0.35, 1, 0.9, 0.0, 0.07, 0.42),
    "nose": (0.5, 1, 0, 4.2, 3.0, 100),
}


@pytest.mark.parametrize("livery", BANDS_OF_0_2_0)
def test_a_ready_made_livery_covers_what_it_did_in_0_2_0(livery):
    def covers(across, half_width, period):
        return abs((across + period / 2) % period - period / 2) < half_width

    points = np.random.default_rng(0).uniform((0, -2.6, -0.9), (1.2, 2.6, 1.2), (4000, 3))
    *normal, offset, half_width, period = BANDS_OF_0_2_0[livery]
    (stripe,) = (placed(each, "red") for each in layers_of(livery))
    now = covers(points @ stripe.first[:3] + stripe.first[3], *stripe.second[:2])
    assert (now == covers(points @ normal - offset, half_width, period)).mean() > 0.995
    assert stripe.own_half == 1 and min(stripe.colour) > 0.8 > max(placed(stripe.layer, "lime").colour)


def test_a_look_changes_neither_the_state_hash_nor_a_records_key_and_is_in_the_replay(tmp_path):
    outcomes = set()
    for look in (Look(), any_look(3).changed(arches="wide", camber=1, spread=1)):
        setup = Setup.of(track_named("playground"), [Entrant("A", COUPE, look=look)], "race", opponents=1)
        run = Run(Simulation(setup))
        for _ in range(480):
            run.step(Controls(accelerate=1, steering=0.2))
        outcomes.add((run.simulation.state_hash(), event_id(setup, COUPE)))
    run.replay().save(tmp_path / "a.replay")
    assert len(outcomes) == 1 and read_replay(tmp_path / "a.replay").owners_look == look


def test_simulate_records_the_vehicles_own_look(tmp_path):
    LookStore(SettingsStack(), []).put(COUPE, any_look(2))
    assert (
        sidestep("simulate", "--track", "flat", "--seconds", 0.1, "--record", tmp_path / "a.replay").code == 0
    )
    assert read_replay(tmp_path / "a.replay").owners_look == any_look(2)


def test_replays_of_0_2_0_keep_each_bodys_paint_and_trim():
    trims = set()
    for path in (ROOT / "tests/release/player-0.2.0").rglob("*.replay"):
        with zipfile.ZipFile(path) as archive:
            stored = json.loads(archive.read("header.json"))
        for look, paint, trim in zip(
            read_replay(path).header.body_looks, stored["paints"], stored["trims"], strict=True
        ):
            assert (look.colour, look.layers, look.rim_colour, look.smoke) == (
                paint,
                layers_of(trim[0]),
                *trim[1:],
            )
            trims.add(tuple(trim))
    assert len(trims) > 2


def test_rivals_have_numbers_and_plates_and_give_way_to_any_colour_like_their_own():
    roster = Simulation(solo(track_named("playground"), COUPE, "race", opponents=7)).roster
    rival = CAST[roster.entrants[1].name.lower()]
    assert roster.looks()[1] == rival.look_on(roster.blueprints[1]).painted(roster.looks()[1].colour)
    assert rival.look.plate == rival.name.upper() and len({each.look.number for each in CAST.values()}) == 12
    for colour in ("d01820", "2060d0", "f0f0f0", "fa9418", "000000"):
        roster.outfit = Outfit(Look(), {"coupe": Look(colour=colour)})
        own, *others = (look.colour for look in roster.looks())
        assert own == colour and len(set(others)) == 7 and not any(are_alike(own, each) for each in others)


def worn_in(track, mode, outfit):
    roster = Simulation(solo(track, COUPE, mode)).roster
    roster.outfit = outfit
    return {each.id: look for each, look in zip(roster.blueprints, roster.looks(), strict=True)}


def test_parked_vehicles_and_those_of_a_relay_wear_their_own_looks():
    usual, own = simple_look(livery="sash"), {"coupe": any_look(1), "walker": any_look(2)}
    track = track_named("playground")
    parked = worn_in(track, "free", Outfit(usual, own))
    assert parked["walker"] == own["walker"] and parked["hover"] == Look(colour="teal")
    relay = worn_in(
        replace(track, routes={**track.routes, "relay": track.routes["main"]}), "relay", Outfit(usual, own)
    )
    assert relay == own | {"hover": usual.painted(own["coupe"].colour)}


def test_players_in_one_model_on_a_split_screen_differ_in_colour_and_number():
    looks = LookStore(SettingsStack(), [])
    looks.put(COUPE, any_look(1).painted("2060d0"))
    seats = [
        SimpleNamespace(name="", paint=each, has_chosen_paint=False) for each in ("orange", "blue", "lime")
    ]
    worn = [each.look_in(COUPE) for each in seated_entrants(seats, [COUPE] * 3, looks)]
    assert [(each.colour, each.number) for each in worn] == [("2060d0", 1), ("red", 2), ("lime", 3)]
    assert {each.layers for each in worn} == {any_look(1).layers}


def test_a_header_holds_a_look_once_and_drops_the_pictures_that_it_has_no_room_for():
    looks = [heaviest_look(seed) for seed in range(9)]
    listed = listed_looks(looks * 2)
    assert listed["worn"] == [*range(9)] * 2 and listed["looks"] == [*looks[:8], Look(colour="112233")]


def test_a_replay_tells_the_players_own_vehicle_from_a_shipped_rival_of_its_id():
    assert sidestep("new", "vehicle", "mine", "--from", "dart").code == 0
    path = load_vehicle("mine").path
    own = load_vehicle(str(path.rename(path.with_name("tug.yaml"))))
    setup = solo(track_named("playground"), own, "race", opponents=4)
    recorded = Run(Simulation(setup)).replay().blueprints()
    assert [each.model.name for each in recorded if each.id == "tug"] == ["dart.glb", "tug.glb"]


def test_in_free_roam_on_a_split_screen_each_vehicle_keeps_its_own_colour_and_number():
    looks, vehicles = LookStore(SettingsStack(), []), [COUPE, load_shipped("squall")]
    own = [Look(colour="2060d0", number=27), Look(colour="black", number=8)]
    for vehicle, look in zip(vehicles, own, strict=True):
        looks.put(vehicle, look)
    seats = [SimpleNamespace(name="", paint=each, has_chosen_paint=False) for each in ("orange", "lime")]
    spares = solo(track_named("flat"), COUPE, "free").spares.values()
    assert (
        spares
        and [each.look_in(each.vehicle) for each in seated_entrants(seats, vehicles, looks, spares)] == own
    )


def test_the_players_own_vehicle_never_shows_the_picture_of_the_shipped_one_of_its_id(home):
    workshop = SimpleNamespace(looks=LookStore(SettingsStack(), []))
    own = load_vehicle(str(write(home / "vehicles" / "razor.yaml", "name: Mine")))
    assert thumbnail(workshop, load_shipped("razor")) and thumbnail(workshop, own) is None
