"""The title, its hubs, Pause and the screens behind them, by keys, mouse or pad alone."""

import string

import pytest

from game.config.bindings import ACTIONS
from game.config.symbols import MOUSE_LEFT, spelled
from game.profile.school_progress import note_first_drive
from game.race.modes import MODES
from game.ui.widgets.footer import select_prompt
from game.ui.widgets.text_entry import ALL_KEYS
from tests.app.test_together import SPRINT, series_on
from tests.commands import write

WAYS = {
    ("The Tour",): "TourMap",
    ("Play", "Events"): "TrackMenu",
    ("Play", "Together", "Split screen"): "TrackMenu",
    ("Play", "Together", "Password"): "Naming",
    ("Play", "School"): "SchoolMenu",
    ("More", "Medals"): "MedalsScreen",
    ("More", "Career"): "CareerScreen",
    ("More", "Replays"): "ReplayList",
    ("More", "Track editor"): "OpenMenu",
    ("Settings",): "SettingsScreen",
}


class Hands:
    """One device alone. It counts its confirming presses."""

    def __init__(self, game, device, plug):
        self.game, self.device, self.presses = game, device, 0
        self.pad = plug.gamepad() if device == "pad" else None

    def move(self, *ways):
        for way in ways:
            self.game.push(self.pad, f"dpad_{way}") if self.pad else self.game.press(way.capitalize())

    def confirm(self):
        self.presses += 1
        return self.game.push(self.pad, "face_a") if self.pad else self.game.press("Return")

    def choose(self, label):
        if self.device == "mouse":
            return self.game.click_row(self.game.labels.index(label), 0.5)
        self.game.move_to(label, self.pad)
        return self.confirm()

    def back(self):
        game = self.game
        if self.device == "mouse":
            is_typing = game.screen == "Naming"
            return game.click(game.top.focus.places["cancel"] if is_typing else game.app.gui.back_button)
        return game.push(self.pad, "face_b") if self.pad else game.press("Escape")


@pytest.mark.slow
def test_each_device_alone_reaches_every_screen_comes_back_and_quits(play, plug):
    game = play("graphics.quality=low").title()
    assert len(game.labels) == 6
    for device in "keys", "pad", "mouse":
        hands = Hands(game, device, plug)
        for way, screen in WAYS.items():
            for label in way:
                hands.choose(label)
            assert game.screen == screen, (device, way)
            for _ in way:
                hands.back()
            assert game.screen == "Title", (device, way)
        assert hands.back().screen == "QuitMenu" and hands.back().screen == "Title"
    assert select_prompt(game.app.gui)[0] == MOUSE_LEFT
    hands.back()
    assert game.app.screens.running and not hands.choose("Quit").app.screens.running


@pytest.mark.slow
def test_any_event_is_four_presses_away_and_the_next_of_the_tour_two(play, plug, home):
    write(home / "tracks" / "zz.yaml", f"theme: plain\n{SPRINT}")
    write(
        home / "cups" / "club.yaml",
        "rivals: [Fuse]\nevents: [{track: zz, mode: race}, {track: zz, mode: trial}]",
    )
    game = play("graphics.quality=low")
    note_first_drive(game.app.records, None)
    hands = Hands(game.title(), "pad", plug)
    hands.choose("Play")
    menu, plans = hands.choose("Events").top, game.top.draft.plans
    for mode in MODES:
        while menu.draft.choice.mode != mode:
            game.push(hands.pad, "rshoulder")
        offered = {name for name, plan in plans.items() if MODES[mode].is_offered_on(plan.outline(False))}
        assert {name for place in menu.places for name in place.tracks} == offered
    while menu.draft.choice.mode != "trial":
        game.push(hands.pad, "lshoulder")
    passed = set()
    while menu.track not in passed:
        passed.add(menu.track)
        hands.move("right")
    assert passed == {name for place in menu.places for name in place.tracks}
    while menu.track != "zz":
        hands.move("left")
    hands.confirm()
    assert (hands.confirm().screen, game.session.setup.track.id, hands.presses) == ("Driving", "zz", 4)

    # A cup of the player's own lies deepest: in a list, behind a pin of the map.
    hands.presses = 0
    game.title()
    hands.choose("The Tour")
    hands.move("up", "up")
    hands.confirm()
    hands.confirm()
    hands.move("up", "right")
    assert (hands.confirm().screen, game.session.setup.mode, hands.presses) == ("Driving", "trial", 4)

    hands.presses = 0
    game.title()
    event = hands.choose("Continue").top.event
    assert (hands.confirm().screen, hands.presses) == ("Driving", 2)
    assert game.session.setup.track.id == event.spec.track


@pytest.mark.slow
def test_a_pad_alone_works_the_map_a_cup_and_its_board(play, plug):
    game = play("graphics.quality=low").title()
    hands = Hands(game, "pad", plug)
    hands.choose("The Tour")
    hands.move("up")
    assert hands.confirm().top.cup.id == "rookie"
    assert game.push(hands.pad, "rshoulder").top.event.number == 1
    hands.move("right")
    assert hands.confirm().screen == "VehiclePicker"
    hands.back()
    hands.move("right")
    page = hands.confirm().top
    first = page.focus.key
    hands.move("right")
    assert game.screen == "BoardScreen" and page.focus.key != first
    assert [hands.back().screen for _ in range(3)] == ["CupScreen", "TourMap", "Title"]


def test_pause_is_short_and_its_controls_page_has_every_action_for_the_device_in_hand(play, plug):
    game, pad = play().start().press("Escape"), plug.gamepad()
    assert game.labels == ["Resume", "Start over", "Controls", "Settings", "More", "Main menu"]

    def keys():
        groups = (group for column in game.top.columns() for group in column)
        return {line.words: spelled(line.key) for _, lines in groups for line in lines}

    by_keys, inputs = game.choose("Controls") and keys(), game.app.inputs
    of_a_car = ACTIONS.keys() - {"strafe_left", "strafe_right"}
    assert {spelled(inputs.label(action)) for action in of_a_car} <= set(" ".join(by_keys.values()).split())
    assert (by_keys["Rewind time"], game.push(pad, "dpad_down") and keys()["Rewind time"]) == (
        "Backspace",
        "X",
    )


def test_the_keyboard_on_the_screen_has_every_sign_of_an_address_or_a_password():
    signs = {sign for page in ALL_KEYS for row in page for sign in row}
    assert signs >= {*string.ascii_lowercase, *string.digits, *string.punctuation, *"äéñçãйё"}


@pytest.mark.slow
def test_a_pad_types_cyrillic_and_the_mouse_fills_a_split_screen(play, plug):
    game, pad = play("graphics.quality=low").title(), plug.gamepad()
    game.choose("Together", pad=pad).choose("Your name", pad=pad)
    assert game.push(pad, *["dpad_down"] * 3, "dpad_right").top.focus.key == ("key", 4, 1)
    game.push(pad, *["face_a"] * 3, "dpad_up", "face_a", "start")
    assert game.app.settings.network.name in ALL_KEYS[-1][-1]

    game.navigator.play_together(series_on("flat", "free"), "split")
    seating = game.wait(0.1).top
    assert len({(seat.width, seat.height, seat.y) for seat in seating.seats}) == 1
    game.click(seating.seats[0]).click(seating.seats[1]).click(seating.cards[1].buttons[0, "right"]).wait(0.4)
    first, second = (bytes(card.picture.get_ram_image()) for card in seating.cards[:2])
    assert first != second and [each.vehicle.id for each in seating.players] == ["coupe", "hatch"]
    for card in seating.cards[:2]:
        game.click(card.buttons[None, "accept"])
    assert game.screen == "SplitPlay"


def test_a_damaged_replay_is_listed_with_its_fault(play, home):
    write(home / "replays" / "9999-99-99-999999-odd.replay", "not a zip")
    game = play().start()
    game.navigator.open_menu("replays")
    (row,) = game.wait(0.1).top.rows()
    assert "damaged" in row.about and row.day and game.press("Return").screen == "ReplayList"
