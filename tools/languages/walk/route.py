"""The parts of the walk. Each opens the screens that no menu leads to without a run."""

import time
from functools import partial
from operator import attrgetter
from types import SimpleNamespace
from typing import get_args
from unittest.mock import patch

from game.app.navigator import Navigator
from game.app.together.online import join_a_game
from game.config.blueprint import load_shipped
from game.config.symbols import key_cap
from game.files.paths import player_folder
from game.files.storage import write_atomically
from game.language import _
from game.profile.rivals.scores import Scores
from game.profile.rivals.speech import Speech, lines_of
from game.profile.series import Fixture, Series
from game.race.cast import CAST
from game.race.modes import MODES
from game.race.readouts import Message
from game.race.school import LESSONS
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.track.editing.draft import open_track
from game.track.editing.things import anchors
from game.track.editing.values import with_value
from game.track.loading import Plan
from game.ui.ceremony.captions import Billing, aim_of, draw_opening, terms_of
from game.ui.ceremony.loading import draw_road_ahead
from game.ui.challenges.card import draw_offer
from game.ui.challenges.fanfare import Fanfare, draw_fanfare
from game.ui.choice import Choice
from game.ui.editor.import_menu import FileMenu
from game.ui.hud.banners import Banner, draw_banner
from game.ui.hud.lesson_card import draw_lesson
from game.ui.hud.panels import warning_sign
from game.ui.looks.shop import PaintShop
from game.ui.navigation import MenuName
from game.ui.rivals.speech_card import SpeechCard
from game.ui.screens.school import FirstMedal
from game.ui.screens.together.lobby import Disconnected, RemovalMenu
from game.ui.screens.tour.lists import CupList
from game.ui.tuning.pages import pages_of
from game.ui.tuning.panel import ADVANCED, SHEET
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import text_width
from game.ui.wording import MESSAGES, say
from tools.languages.template import ROOT, in_code
from tools.languages.walk.walker import Walker

ROAD, ARENA, RELAY_ROAD = "playground", "bigtop", "sidings"
_INNER_PAGES = {
    "Livery": [
        "presets",
        ("add", "shape"),
        ("add", "picture"),
        ("add", "text"),
        ("add", "stripe"),
        "colour",
        "adjust",
    ],
    "Share": ["save", "load", "copy"],
}
"""By tab, the buttons that open them."""


def _setup(mode: str, road: str = ROAD, vehicle: str = "coupe"):
    plan, rivals = Plan(road), min(MODES[mode].usual_rivals, 2 if mode in ("elimination", "tag") else 1)
    return plan, solo(plan.outline(False), load_shipped(vehicle), mode, opponents=rivals, seed=1)


def _menu(walker: Walker, navigator: Navigator, *names: MenuName) -> None:
    for name in names:
        navigator.home()
        navigator.open_menu(name)
        walker.explore()


def _drive(walker: Walker, name: str, seconds: float, every: float = 2.0) -> None:
    """The AI drives for the player. It stops early if the run is over."""
    session = walker.top.session
    for racer in session.racers:
        session.seat(racer, session.simulation.autopilot(racer=racer))
    walker.look(name, dt=0.05)
    while session.simulation.clock < seconds and not session.finished and hasattr(walker.top, "session"):
        for _step in range(round(every / 0.1)):
            session.advance(0.1)
        walker.check(name, dt=0.05)
    walker.look(name, dt=0.05)


def _to_the_results(walker: Walker, name: str) -> None:
    _drive(walker, name, 300, every=8)
    for _step in range(40):
        walker.frame()
    walker.explore()


def _press(walker: Walker, *actions: str, presses: bool = True) -> None:
    """Each opens a screen over the run."""
    screens = walker.app.screens
    for action in actions:
        walker.frame(action)
        walker.explore(presses)
        screens.close_menus()


def _read_the_rows(walker: Walker, menu, rows) -> None:
    """All of them come into view, and every fourth shows its help."""
    for index in range(0, len(rows()), 4):
        menu.index = index
        walker.check()
    walker.look()


def garage(walker: Walker, navigator: Navigator) -> None:
    """Then what lies too deep for `explore`: the paint shop's inner pages, and each section of tuning."""
    _menu(walker, navigator, "garage")
    app, menu = walker.app, walker.top
    for tab, keys in _INNER_PAGES.items():
        app.screens.push(shop := PaintShop(app.gui, app.workshop, load_shipped("coupe"), tab))
        for key in keys:
            walker.frame()
            shop.focus.key = key
            walker.frame("accept")
            walker.look()
            if len(shop.bench.pages) > 1 or not shop.page.listens:
                walker.frame("back")
        app.screens.pop()
    for vehicle in ("coupe", "walker"):
        menu.come_back(vehicle, is_tuning=True)
        panel = walker.top.panel
        for section in pages_of(load_shipped(vehicle).spec):
            panel.page, panel.section = ADVANCED, section
            _read_the_rows(walker, panel.menu, panel.rows)
        panel.page = SHEET
        while any(row.label == _("Test-driving…") for row in panel.rows()):
            pass
        _read_the_rows(walker, panel.menu, panel.rows)
        app.screens.pop()


def settings(walker: Walker, navigator: Navigator) -> None:
    _menu(walker, navigator, "settings")


def tour(walker: Walker, navigator: Navigator) -> None:
    navigator.welcome()
    navigator.open_menu("tour")
    while len(walker.app.screens) > 2:
        for _step in range(40 * (walker.name == "Unveiling")):
            walker.frame()
        walker.explore()
        walker.app.screens.pop()
    events = [event for cup in walker.app.gui.load_tour().cups for event in cup.events]
    cups = {cup.id: cup for cup in walker.app.gui.load_tour().cups}
    walker.app.screens.push(CupList(walker.app.gui, _("Your cups"), walker.app.gui.load_tour(), cups, id))
    walker.explore(presses=False)
    for words in (attrgetter("briefing"), attrgetter("title"), attrgetter("cup.title")):
        navigator.open_event(max(events, key=lambda each: text_width(words(each), 1)))
        walker.look()
    lines = [
        (rival, line) for rival in CAST.values() for some in lines_of(rival.id).values() for line in some
    ]
    rival, line = max(lines, key=lambda each: text_width(_(each[1]), 1))
    card = SpeechCard(walker.app.gui, Speech(rival, line, Scores([]).against(rival), "first"))
    walker.look("the longest line", lambda canvas: card.draw(Box(100, 100, 340, 96), 10))


def results(walker: Walker, navigator: Navigator) -> None:
    """Of a race, a battle of a knock-out, and an event of the Tour, whose cup's podium follows."""
    navigator.drive(*_setup("race"))
    _to_the_results(walker, "HUD of race")
    navigator.start_event(Choice("tandem", ROAD, opponents=1, knockout=True))
    _to_the_results(walker, "HUD of tandem")
    events = (event for cup in walker.app.gui.load_tour().cups for event in cup.events)
    event = next(each for each in events if each.spec.track == ARENA and each.spec.mode in ("drift", "trial"))
    navigator.start_tour_event(event)
    setup = walker.top.session.simulation.setup
    _to_the_results(walker, "HUD of the Tour")
    navigator.open_podium(event.cup)
    for _step in range(12):
        walker.app.screens[0].advance(walker.top, 1.0)
        walker.check()
    walker.look()
    for name in ("replays", "medals", "career", "tour"):
        # They were empty before.
        navigator.home()
        navigator.open_menu(name)
        walker.look()
    navigator.open_event(event)
    walker.look()
    navigator.open_board(setup, event)
    walker.look()


def menus(walker: Walker, navigator: Navigator) -> None:
    others = [name for name in get_args(MenuName) if name not in ("garage", "settings", "tour", "editor")]
    _menu(walker, navigator, *others)
    navigator.home()
    walker.explore()
    walker.frame("back")
    walker.explore()


def modes(walker: Walker, navigator: Navigator) -> None:
    """The loading screen and the HUD of each."""
    gui = walker.app.gui
    for mode in sorted(MODES, key=lambda each: each == "relay"):
        plan, setup = _setup(mode, RELAY_ROAD if mode == "relay" else ROAD)
        billing = Billing(plan.title, terms_of(setup), aim_of(setup))
        navigator.drive(plan, setup)
        walker.look(f"loading {mode}", partial(draw_road_ahead, plan, setup, billing, 0.5))
        walker.check(f"opening {mode}", lambda _canvas, shown=billing: draw_opening(gui, shown, 1, 3, 6))
        _drive(walker, f"HUD of {mode}", 6)
        if mode == "free":
            _press(walker, "map", "call", "pause", "garage", "try_again")
            walker.frame("xray")
            for _step in range(4):
                walker.look("X-ray")
                walker.frame("graph")


def school(walker: Walker, navigator: Navigator) -> None:
    navigator.start_first_drive()
    walker.look("first drive")
    _press(walker, "pause")
    navigator.start_lesson(LESSONS[0])
    walker.look("lesson")
    sources = sorted((ROOT / "game" / "race" / "school").glob("*.py"))
    sentences = [str(found.english) for path in sources for found in in_code(path)]
    # Advice is always a sentence. Each is tried under the longest that there is.
    longest = max(sentences, key=lambda each: text_width(_(each), 1))
    for each in sentences:
        title, advice = (LESSONS[0].title, each) if each.endswith(".") else (each, "")
        lesson = SimpleNamespace(title=title, progress=0.5, goal=longest, advice=advice)
        walker.check("lesson", partial(draw_lesson, inputs=walker.app.inputs, lesson=lesson))
    walker.app.screens.push(FirstMedal(walker.app.gui, navigator))
    walker.explore()


def announcements(walker: Walker, navigator: Navigator) -> None:
    """Every message of a run, as a banner and as a warning. A run of the walk's would bring few of them."""
    navigator.home()
    for code in MESSAGES:
        title, _newline, detail = say(Message(code, (188, 188), (0, 1)), ["Metronome"] * 2).partition("\n")
        banner = Banner(title, detail) if detail else Banner("", title)
        walker.check("banner", partial(draw_banner, banner=banner, alpha=1, under=0, is_compact=False))
        walker.check("warning", partial(warning_sign, words=title, y=300, size=25))


def island(walker: Walker, navigator: Navigator) -> None:
    """Its map with each sign picked, each challenge's cards, and the menu that calls a vehicle."""
    navigator.roam()
    walker.look("HUD of the Island")
    atlas, screens = walker.top.roam.atlas, walker.app.screens
    for at, challenge in enumerate(atlas.challenges):
        spec, see = challenge.spec, walker.check if at else walker.look
        if at % 2:
            atlas.done.add(challenge)
            atlas.bests[challenge] = atlas.words.figure(spec, 188.88)
        see("offer", partial(draw_offer, atlas=atlas, challenge=challenge, kind="car", call_key=key_cap("N")))
        news = Fanfare(challenge, atlas.words.own(spec.name), atlas.words.target(spec), spec.prize)
        see("fanfare", partial(draw_fanfare, fanfare=news, age=1, has_motion=False))
    atlas.seen |= set(atlas.challenges)
    walker.frame("map")
    for pin in (*atlas.track.places, *atlas.challenges):
        walker.top.picked = pin
        walker.check()
    walker.look()
    screens.close_menus()
    _press(walker, "call", presses=False)


def together(walker: Walker, navigator: Navigator) -> None:
    """A split screen, and a game on this machine's loopback address."""
    app, series = walker.app, Series([Fixture(*_setup("race"))], "Sidestep")
    navigator.home()
    navigator.split_the_screen(series)
    walker.explore(presses=False)
    walker.frame("enter", "accept")
    walker.look()
    for players in (2, 4):
        navigator.split_the_screen(series, players, RunOptions(autopilot=True))
        _drive(walker, f"HUD of {players} players", 5)
    _press(walker, "pause")
    navigator.home()
    navigator.play_together(series, "host")
    online = app.online
    guest = join_a_game(app.stack, online.host.own_address, "")

    def wait_until(condition) -> None:
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, f"the walk is stuck on {walker.name}"
            online.poll()
            guest.poll()
            walker.frame(dt=0.01)
            time.sleep(0.01)

    wait_until(lambda: online.guest.lobby and len(online.guest.lobby.members) == 2)
    walker.explore(presses=False)
    app.screens.push(RemovalMenu(app.gui, online.host, online.guest))
    walker.look()
    app.screens.pop()
    guest.close()
    wait_until(lambda: len(online.host.seats) == 1)
    online.start()
    walker.look()
    wait_until(lambda: walker.name == "OnlinePlay")
    walker.look()
    _press(walker, "pause", presses=False)
    wait_until(lambda: online.host.race.simulation.clock > 0)
    online.host.end_the_event()
    wait_until(lambda: walker.name == "Standings")
    walker.explore(presses=False)
    app.screens.push(Disconnected(app.gui, navigator, _("The host has ended the game."), navigator.home))
    walker.look()
    navigator.home()


def editor(walker: Walker, navigator: Navigator) -> None:
    """The import keeps to a folder of the walk's own."""
    file, screens = player_folder() / "downloads" / "line.csv", walker.app.screens
    write_atomically(file, "x,y\n0,0\n200,0\n400,0\n400,200\n400,400\n200,400\n0,400\n0,200\n0,0\n")
    open_folder = FileMenu._open
    with patch.object(FileMenu, "_open", lambda menu, _folder: open_folder(menu, file.parent)):
        _menu(walker, navigator, "editor")
    navigator.edit(open_track(ROAD))
    walker.explore()
    _press(walker, "back")
    state, panel = walker.top.state, walker.top.panel
    walker.frame("e")
    walker.explore(presses=False)
    screens.pop()
    state.change(with_value(state.draft.data, ("main", "points", "1", "radius"), 900))
    for path in {each[0]: each for each, _place in anchors(state.draft.data)}.values():
        state.selected = path
        _read_the_rows(walker, panel.menu, panel.inspector.rows)
    state.selected = "landmarks", "0"
    next(row for row in panel.inspector.rows() if row.step and row.share is None).act()
    for column in range(len(walker.top.groups)):
        walker.top.grid.column = column
        walker.frame("accept")
        walker.look()


_MENUS, _RUNS = (settings, garage, tour, menus), (modes, results, announcements, school, together, island)
PARTS = {each.__name__: each for each in (*_MENUS, *_RUNS, editor)}
