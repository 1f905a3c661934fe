"""Looks in a network game."""

from dataclasses import replace

from game.config.blueprint import load_shipped
from game.config.looks.look import Look, simple_look
from game.config.looks.store import LookStore
from game.config.settings_stack import SettingsStack
from game.net.messages import Wear, pack
from tests.looks.samples import any_look, heaviest_look
from tests.net.games import clean, names, ready, settled


def wardrobe(*settings, **own):
    looks = LookStore(SettingsStack(None, list(settings)), [])
    for name, look in own.items():
        looks.put(load_shipped(name), look)
    return looks


def test_everyone_sees_each_guests_look_over_a_lossy_line_and_none_is_sent_in_mid_event(hosted):
    game, heavy, looks = hosted(), heaviest_look(), wardrobe("player.paint=pink", "player.livery=sash")
    looks.put(load_shipped("coupe"), heavy)
    kit = game.join(ready(looks=looks), rate=20).guest
    eve = game.join(ready("Eve", "hatch", looks=looks), rate=20).guest
    game.start().until(lambda: kit.race and eve.race and game.host.race.has_begun, 30)
    expected = {"Kit": heavy, "Eve": simple_look("pink", "sash")}
    for roster in (game.host.race.simulation.roster, kit.race.simulation.roster, eve.race.simulation.roster):
        assert dict(zip((each.name for each in roster.entrants), roster.looks(), strict=True)) == expected
    looks.put(load_shipped("coupe"), any_look(1))
    game.wait(1.2)
    seat = game.host.seats[names(game).index("Kit")]
    assert seat.looks.outfit("Kit").own["coupe"] == heavy and heavy in eve.replay().header.looks


def test_a_broken_look_costs_only_itself_and_a_flood_of_looks_the_seat(hosted):
    game = hosted(line=clean())
    kit, eve = (settled(game, game.join(ready(name), rate=20)) for name in ("Kit", "Eve"))
    kit._connection.link.send(pack(Wear(vehicle="coupe", look={"plate": "\x1b[2J"})))
    for _ in range(60):
        eve._connection.link.send(pack(Wear(vehicle="coupe", look={})))
    game.wait(0.5)
    assert names(game) == ["Kit"] and "Eve: sends too many looks" in game.host.notices[-1]
    assert game.start().host.race.header.body_looks == [Look(colour="orange")]
    assert "Kit's look: plate: holds a control character" in game.host.notices[-1]


def test_a_guest_who_tries_on_look_after_look_stays_within_the_hosts_limits(hosted):
    game, looks, coupe = hosted(line=clean()), wardrobe(), load_shipped("coupe")
    settled(game, game.join(ready(looks=looks), rate=20))
    for number in range(70):
        looks.put(coupe, Look(number=number))
        game.wait(0.05)
    assert game.wait(0.6).start().host.race.header.body_looks[0].number == 69


def test_a_guests_own_vehicle_keeps_its_look_whatever_its_id(hosted):
    game, looks, own = (
        hosted(line=clean(), tunes=True),
        wardrobe(),
        replace(load_shipped("hatch"), id="my car!"),
    )
    looks.put(own, Look(colour="teal", number=7))
    settled(game, game.join(ready(vehicle=own, looks=looks), rate=20))
    assert game.wait(0.6).start().host.race.header.body_looks == [looks.get(own)]
