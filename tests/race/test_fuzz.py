"""Seeded nonsense: random tunes within their ranges, and mangled files."""

import contextlib
import math
import random

import pytest

from game.config.blueprint import load_vehicle
from game.config.settings_stack import SettingsStack
from game.config.tunes import as_document, retuned
from game.files.errors import InputError
from game.files.paths import DATA, MODELS
from game.importers.centre_line_import import read_centre_line
from game.importers.torque_file import read_torque
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.script import read_script
from game.track.importing.importer import track_from
from game.track.loading import Plan
from game.ui.tuning.pages import pages_of
from tests.cli.test_commands import DYNO_FILES
from tests.driving import track_named, vehicle
from tests.track.importing.test_import import circuit, gpx, table
from tools.soak import random_driver


def random_tune(name, chance):
    blueprint, share = vehicle(name), chance.choice((0.1, 0.4, 1))
    for each in (declared for page in pages_of(blueprint.spec).values() for declared, _ in page):
        if each.low is not None and chance.random() < share:
            value = chance.choice((each.low, each.high, chance.uniform(each.low, each.high)))
            with contextlib.suppress(InputError):
                blueprint = retuned(blueprint, as_document({each.key: round(value) if each.whole else value}))
    return blueprint


@pytest.mark.parametrize(
    "seed", [*range(15), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(15, 45))]
)
def test_no_tune_within_the_ranges_ruins_the_world(seed):
    chance, name = random.Random(seed), ("coupe", "walker", "hover")[seed % 3]
    simulation, driver = (
        Simulation(solo(track_named("playground"), random_tune(name, chance))),
        random_driver(chance),
    )
    for tick in range(720):
        if tick == 400:
            simulation.retune(0, random_tune(name, chance))
        simulation.step(driver())
    for reading in simulation.readings():
        assert all(map(math.isfinite, (*reading.velocity, *reading.rotation, reading.rpm, reading.slip)))
        assert reading.position.length() < 3000


SMALL = circuit(1, 60, 8)
READERS = {
    "settings": ((DATA / "settings.yaml").read_text("utf-8"), SettingsStack),
    "vehicle": (
        (MODELS / "vehicles/coupe/coupe.yaml").read_text().replace("model:", "#"),
        lambda path: load_vehicle(str(path)),
    ),
    "track": ((MODELS / "tracks/glacier.yaml").read_text(), lambda path: Plan(str(path))),
    "script": ("t;accelerate;steering\n0;1;0\n0,5;0;-0,5\n2;1;1\n", read_script),
    "dyno": (DYNO_FILES["imperial.csv"], read_torque),
    "circuit": (table(SMALL), lambda path: track_from(read_centre_line(path), "x")),
    "gpx": (gpx(SMALL, SMALL[:, 0] / 9), lambda path: track_from(read_centre_line(path), "x")),
}
JUNK = [*"\n\t,;:-[]{}\"'#&*.0<>\0é", "nan", "inf", "1e999", "99999", "-1", "null", "[]", ": ", "  "]


@pytest.mark.parametrize("kind", READERS)
def test_a_mangled_file_is_read_or_refused_by_name(kind, tmp_path):
    (text, read), chance, path, refused = READERS[kind], random.Random(kind), tmp_path / "file.yaml", 0
    for _ in range(120):
        mangled = text
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mangled) + 1)
            mangled = mangled[:at] + chance.choice(JUNK) + mangled[at + chance.choice((0, 1, 5, 40)) :]
        path.write_text(mangled, "utf-8")
        try:
            read(path)
        except InputError as error:
            assert "file.yaml" in str(error)
            refused += 1
    assert refused
