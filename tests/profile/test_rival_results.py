import sys
import time
from itertools import groupby
from statistics import mean

import pytest

from game.config.blueprint import load_shipped
from game.files.paths import cache_folder
from game.physics.controls import Controls
from game.profile.event_key import event_id
from game.profile.medals import shipped_results
from game.profile.rivals import store
from game.profile.rivals.chase import Chase
from game.profile.rivals.table import Posted, RivalTable
from game.profile.rivals.worker import WORKER
from game.profile.tour.installed import find_event
from game.race.cast import CAST
from game.race.clock import TICK
from game.race.entrants import LEVELS
from game.race.jobs import run_to_end
from game.race.rival_run import Driven, best_try
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import Plan
from tests.commands import write
from tools.set_rivals import built_table, solo_events

ROAD = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 160]}, {at: [40, 260]}]}\n"
ENTRIES = [Posted(CAST["silk"], "coupe", "easy"), Posted(CAST["halo"], "muscle", "expert")]


@pytest.fixture
def plan(home):
    return Plan(str(write(home / "tracks" / "sprint.yaml", ROAD)))


def table_on(track, entries=ENTRIES):
    return RivalTable(solo(track, load_shipped("coupe"), "trial"), entries)


@pytest.mark.slow
def test_the_shipped_results_are_whole_and_spread_by_level_and_manner():
    shares, used = [], set()
    for event in solo_events():
        table = event.table(event.setup(event.plan()))
        assert table.is_complete and len(table.rows()) == len(event.rivals), "run tools.set_rivals"
        used |= table.entries.keys()
        for row in table.rows():
            setup = table.setup_of(row)
            if best := shipped_results().get(event_id(setup, setup.vehicle).key):
                share = row.figure / best if setup.mode == "drift" else best / row.figure
                shares.append((setup.mode, row.level, row.rival.manner == "showman", share))
    assert used == store.shipped_runs().keys()

    def means(mode, kinds=(False, True)):
        groups = (
            [each[3] for each in shares if each[:2] == (mode, level) and each[2] in kinds] for level in LEVELS
        )
        return [mean(group) for group in groups if group]

    for mode in ("trial", "drift"):
        assert means(mode) == sorted(means(mode)) and means(mode)[0] < 0.8 and 0.7 < means(mode)[-1] < 1
    assert mean(means("drift", [True])) > 1.1 * mean(means("drift", [False]))


@pytest.mark.slow
def test_a_shipped_result_is_what_the_rival_drives_today():
    table = built_table(find_event("milkround.bigtop-drift"))
    for key, row in list(table.entries.items())[:3]:
        driven = run_to_end(best_try(table.setup_of(row)))
        assert driven.figure == pytest.approx(store.shipped_runs()[key].figure, rel=0.02)


def test_an_events_table_is_the_same_whichever_vehicle_is_brought():
    for name in ("rookie.docks-drift", "rookie.archipelago-trial"):
        event = find_event(name)
        plan = event.plan()
        one, other = (event.table(event.setup(plan, chosen=each)).entries for each in ("coupe", "muscle"))
        assert event.table(event.setup(plan)).place_of(1e9) == (1 if name.endswith("drift") else len(one) + 1)
        assert one == other and len(one) == len(event.rivals)
        assert (len({row.vehicle for row in one.values()}) == 1) == name.endswith("drift")


def test_results_are_driven_once_and_again_when_the_road_or_the_cache_has_changed(plan, home):
    table = table_on(plan.build(False))
    assert [row.figure for row in table.rows()] == [None, None]
    run_to_end(table.drive())
    halo, silk = rows = table.rows()
    assert halo.rival.name == "Halo" and 3 < halo.figure < silk.figure < 30
    assert [table.place_of(each) for each in (halo.figure, silk.figure, 99)] == [1, 2, 3]
    assert table_on(plan.outline(False)).rows() == rows
    longer = Plan(str(write(home / "tracks" / "sprint.yaml", ROAD.replace("260", "300"))))
    assert not table_on(longer.outline(False)).driven
    for file, damage in zip((cache_folder() / "rivals").iterdir(), ("[NaN, 0]", '{"a'), strict=True):
        file.write_text(damage)
    again = table_on(table.setup.track)
    assert not again.driven
    run_to_end(again.drive())
    assert again.rows() == rows


def test_the_cache_has_a_bound(monkeypatch):
    monkeypatch.setattr(store, "MOST_CACHED", 3)
    for number in range(6):
        store.remember_run(f"run{number}", Driven(number))
    assert len(list((cache_folder() / "rivals").iterdir())) == 3


def test_a_board_has_a_rival_at_each_level_where_the_mode_can_be_driven_alone():
    track = Plan("docks").outline(False)
    rows = RivalTable.for_a_board(solo(track, load_shipped("hover"), "trial")).entries.values()
    assert [row.level for row in rows] == list(reversed(LEVELS)) and next(iter(rows)).rival.home == "docks"
    assert {load_shipped(row.vehicle).spec.kind for row in rows} == {"hover"}
    assert not RivalTable.for_a_board(solo(track, load_shipped("coupe"), "tandem", opponents=1)).entries


@pytest.mark.slow
def test_a_second_process_drives_the_same_results_from_an_outline(plan):
    table = table_on(plan.outline(True))
    for _ in range(1200):
        table.drive_in_background()
        if table.is_complete:
            break
        time.sleep(0.05)
    here = table_on(plan.build(True))
    assert table.driven == {
        key: run_to_end(best_try(here.setup_of(row))) for key, row in here.entries.items()
    }


def test_a_worker_that_cannot_start_is_not_tried_for_ever(monkeypatch, tmp_path):
    WORKER.stop()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    orders = []
    for _ in range(3):
        WORKER.ask_for("hopeless", lambda: orders.append(1) or {})
    assert orders == [1] and WORKER.process is None


def test_the_chase_moves_on_to_the_next_rival_and_each_ghost_drives_its_posted_time(plan):
    table = table_on(plan.build(False))
    run_to_end(table.drive())
    halo, silk = table.rows()
    simulation = Simulation(table.setup)
    chase, driver, (racer,) = Chase(table, simulation.world), simulation.autopilot(), simulation.racers
    rows = []
    while simulation.clock < silk.figure:
        # It stops short of the line, and is passed again.
        simulation.step(driver() if simulation.clock < 2.2 else Controls(brake=1))
        rows.append(chase.follow(racer, simulation.tick, None).row)
    assert [row for row, _ in groupby(rows)] == [silk, halo, silk]

    assert chase.follow(racer, 0, silk.figure - 0.1).row == halo
    assert chase.follow(racer, 0, halo.figure - 0.1).is_beaten
    ghost, start = chase.follow(racer, 0, None).ghost, simulation.context.start_tick
    assert ghost.reading(start + (silk.figure - 0.2) / TICK) and not ghost.reading(
        start + (silk.figure + 0.1) / TICK
    )
