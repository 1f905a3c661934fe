"""Which sliders the advanced page has, and that each can be moved."""

from typing import get_args

import pytest

from game.config.settings_stack import SettingsStack
from game.config.vehicles.sound import EngineVoice
from game.replay.tuning import History
from game.ui.tuning.pages import pages_of
from game.ui.tuning.tune_editor import Bench, TuneEditor
from tests.driving import vehicle

_READ_BY = {"cylinders": {"piston"}, "rotors": {"rotary"}, "turbo": {"piston", "rotary"}}


@pytest.mark.parametrize("kind", get_args(EngineVoice.model_fields["type"].annotation))
def test_an_engine_has_only_the_sliders_that_its_type_reads(kind):
    keys = {each.key for each, _ in pages_of(vehicle("coupe", f"engine.type={kind}").spec)["Sound"]}
    assert {name for name in _READ_BY if f"engine.{name}" in keys} == {
        name for name, kinds in _READ_BY.items() if kind in kinds
    }
    assert keys >= {"engine.type", "engine.gear_whine"} and "sound.loop_rpm" not in keys


@pytest.mark.parametrize("name", ["liner", "squall"])
def test_an_engine_whose_file_names_its_cylinders_can_be_given_more_and_back(name):
    stock = vehicle(name)
    editor = TuneEditor(Bench(stock, stock, History()), 0, SettingsStack(None, []))
    editor.change("engine.cylinders", 8)
    assert (editor.refusal, editor.vehicle.spec.engine.cylinders) == ("", 8)
    editor.change("engine.cylinders", 6)
    assert editor.vehicle == stock
