"""What each guest drives, and how the others see it."""

from dataclasses import replace

from game.config.blueprint import load_shipped
from game.config.player_vehicle import with_gearbox
from game.net.boards import board_key
from game.net.seats import stock_of
from game.profile.series import Series
from tests.driving import vehicle
from tests.net.games import clean, ready, settled


def one_make(series, blueprint):
    fixture = series("trial").fixture
    return Series([fixture._replace(setup=fixture.setup.with_vehicles({0: blueprint}), one_make=True)])


def test_in_the_events_own_car_each_keeps_their_own_gearbox(hosted, series):
    manual = with_gearbox(load_shipped("hatch"), False)
    game = hosted(one_make(series, manual), clean())
    settled(game, game.join(ready("Automatic"), rate=10))
    game.join(ready("Manual", with_gearbox(load_shipped("coupe"), False)), rate=10)
    driven = [each.vehicle for each in game.start().simulation.setup.entrants]
    assert [(each.id, each.spec.gearbox.automatic) for each in driven] == [("hatch", True), ("hatch", False)]


def test_a_vehicle_that_a_guest_lacks_is_shown_in_a_stock_model_of_its_kind_and_size(hosted, series):
    game = hosted(one_make(series, replace(vehicle("hatch", "model_scale=0.01"), id="van")), clean())
    guest = game.join(ready(), rate=10).guest
    (seen,) = game.start() and guest.race.simulation.roster.blueprints
    assert (seen.id, seen.model, seen.spec.model_scale) == ("van", load_shipped("coupe").model, 1)

    game = hosted(series("free"), clean(), tunes=True)
    guest = settled(game, game.join(ready("Kit", replace(load_shipped("hatch"), id="mine")), rate=10))
    game.join(ready("Ada", replace(load_shipped("walker"), id="mine")), rate=10)
    models = [each.model.stem for each in game.start() and guest.race.simulation.roster.blueprints]
    assert models[:2] == ["coupe", "walker"]


def test_an_event_in_a_car_of_the_hosts_own_sets_nothing_on_the_stock_board(hosted, series):
    game = hosted(one_make(series, replace(load_shipped("hatch"), id="van")), clean(), dedicated=True)
    guest = game.join(ready(), rate=10).guest
    assert game.start().finish().racers[0].finished and game.wait(0.2) and guest.lobby.board == ()


def test_a_mixed_field_has_one_board_whoever_came_first(series):
    setups = [series("tag", "flat", each).fixture.setup for each in ("coupe", "walker", "shard")]
    keys = {board_key(setup, load_shipped(name)) for setup in setups for name in ("hatch", "dart")}
    assert len(keys) == 1 and None not in keys and board_key(setups[0], load_shipped("shard")) not in keys


def test_without_tunes_a_car_of_ones_own_becomes_the_first_of_its_class():
    assert stock_of(replace(load_shipped("squall"), id="mine")).id == "gyre"
