"""The track editor, with real mouse, key and pad events."""

import math
import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

from game.config.blueprint import load_shipped
from game.config.spec import spec_within
from game.config.tracks.track import TrackSpec
from game.profile.event_key import event_id
from game.profile.medals import known_targets, targets_from
from game.race.setup import solo
from game.track.editing.draft import blank_track, open_track, unsaved_drafts
from game.track.editing.values import value_at
from game.track.loading import Plan
from game.ui.editor.handles import grips_of
from tests.commands import ROOT, write
from tests.playing import FRAME

RING = """\
version: 1
theme: plain  # quick to build
main:
  points: [{at: [0, 0]}, {at: [110, 0]}, {at: [110, 80]}, {at: [-70, 80]}, {at: [-70, 0]}]
"""
LOOP = [(440 + 130 * math.cos(turn), 370 + 90 * math.sin(turn)) for turn in np.linspace(0, 6.2, 22)]


class Editor:
    def __init__(self, game):
        self.game, self.screen = game, game.top
        self.state, self.panel = self.screen.state, self.screen.panel

    @classmethod
    def of(cls, game, track):
        game.navigator.edit(open_track(str(track)))
        return cls(game.wait(FRAME))

    @property
    def spec(self):
        return self.state.layout.spec

    def point_at(self, place):
        return self.game.point(*self.state.viewport.point(place))

    def click(self):
        self.game.xdotool("click", 1)
        self.game.wait(2 * FRAME)

    def click_box(self, box, along=0.5):
        self.game.point(box.x + box.width * along, box.y + box.height / 2)
        self.click()

    def drag(self, points, each=lambda: None):
        self.game.point(*points[0]).xdotool("mousedown", 1)
        self.game.wait(FRAME)
        for point in points[1:]:
            self.game.point(*point)
            each()
        self.game.xdotool("mouseup", 1)
        self.game.wait(2 * FRAME)

    def row(self, label):
        return self.panel.menu.places[[row.label for row in self.panel.inspector.rows()].index(label)]

    def add(self, group, name, place):
        menu = self.game.press("e").top
        column = [each[0] for each in menu.groups[group]].index(name)
        self.click_box(menu.grid.places[list(menu.groups).index(group)][column])
        self.point_at(place)
        self.click()

    def type(self, text):
        self.game.xdotool("type", "--", text)
        self.game.wait(FRAME).press("Return")


def test_a_newcomer_draws_reshapes_saves_and_drives_a_track(play, home, capsys):
    game = play("graphics.quality=low").title().choose("Track editor").choose("Draw a new track")
    editor = Editor(game)
    editor.drag(LOOP)
    road, viewport = editor.state.layout.ribbons["main"], editor.state.viewport
    assert road.closed and not editor.state.problems

    # The road follows in the very frame of each move.
    index = int(np.argmax([point.at[0] for point in editor.spec.main.points]))
    (x, y), reached = viewport.point(editor.spec.main.points[index].at), []
    editor.drag(
        [(x, y), (x + 20, y), (x + 45, y)],
        lambda: reached.append(editor.state.layout.ribbons["main"].points[:, 0].max()),
    )
    assert road.points[:, 0].max() + 4 < reached[0] < reached[1] - 4
    editor.click_box(editor.row("Width"), 0.9)
    editor.type("1,850")
    assert game.screen == "Naming" and "thousands" in capsys.readouterr().err
    game.press(*["BackSpace"] * 5)
    editor.type("18,5 m")
    assert editor.spec.main.points[index].width == 18.5

    editor.click_box(editor.panel.toolbar.places["Add"])
    game.press("Return").point(440, 370)
    editor.click()
    assert editor.spec.hills[0].at == pytest.approx(viewport.place((440, 370)), abs=3)
    game.press("ctrl+z")
    assert not editor.spec.hills
    game.press("ctrl+y", "ctrl+s")
    editor.type("First go")
    assert Plan("first-go").spec == editor.spec and editor.spec.hills and not unsaved_drafts([])

    place = road.points[np.argmin(road.points[:, 0]), :2]
    editor.point_at(place).press("Tab")
    assert game.screen == "Driving" and math.dist(tuple(game.now.position)[:2], place) < 8
    assert game.hold(1, "w").now.speed > 5
    game.press("Tab")
    assert list(game.app.screens) == [editor.screen] and editor.state.draft.can_undo
    assert not (home / "records").exists()


@pytest.mark.slow
def test_a_pad_alone_draws_edits_saves_and_drives(play, plug):
    pad, game = plug.gamepad(), play("graphics.quality=low").title()

    def choose(label):
        game.choose(label, pad=pad)

    choose("Track editor")
    choose("Draw a new track")
    editor = Editor(game)
    pad.button("face_a")
    for turn in np.linspace(0, 2 * math.pi, 36):
        pad.move(left_x=math.cos(turn), left_y=math.sin(turn))
        game.wait(FRAME)
    pad.move(left_x=0, left_y=0)
    pad.button("face_a", False)
    game.wait(2 * FRAME)
    assert editor.state.layout.ribbons["main"].closed
    game.push(pad, "dpad_down", "dpad_down", "dpad_right")
    assert editor.spec.theme != "circuit"
    game.push(pad, "lshoulder", "face_y", "face_a", "face_a")
    assert editor.spec.theme == "circuit" and len(editor.spec.hills) == 1
    game.push(pad, "face_x", "start")
    choose("Save")
    game.push(pad, "face_a")
    assert Plan("my-track").spec == editor.spec and not editor.spec.hills
    assert game.push(pad, "back").screen == "Driving"
    assert game.push(pad, "back").screen == "EditorScreen"


def test_keys_alone_draw_a_road_and_drag_its_corner(play):
    game = play("graphics.quality=low")
    game.navigator.edit(blank_track())
    editor = Editor(game.wait(FRAME))
    game.press("space")
    for key in "lkj":
        game.hold(0.6, key).press("space")
    game.press("space")
    assert len(editor.spec.main.points) == 4 and not editor.spec.main.loop
    x, y = editor.spec.main.points[3].at[:2]
    game.xdotool("keydown", "space")
    game.wait(FRAME).hold(0.3, "k").xdotool("keyup", "space")
    assert editor.state.selected == ("main", "points", "3")
    assert (
        editor.spec.main.points[3].at[0] == pytest.approx(x, abs=1)
        and editor.spec.main.points[3].at[1] < y - 20
    )


@pytest.mark.slow
def test_every_key_of_a_track_file_has_a_row(play, tmp_path):
    """Only the values differ from the file, since the rows' names are for people."""
    file = write(tmp_path / "all.yaml", RING + EVERYTHING)
    editor = Editor.of(play("graphics.quality=low"), file)
    draft, changed = editor.state.draft, set()
    for path in THINGS:
        editor.state.selected, start = path, draft.data
        for row in editor.panel.inspector.rows():
            for by in (1, -1) if row.step else ():
                row.step(by)
                changed |= set(differences(start, draft.data))
                draft.change(start)
    # These are typed, or are there already. The first test types a number.
    other_ways = {"version", "name", "about", "challenges.name", "challenges.about", "points.name"}
    other_ways |= {"challenges.id", "places.id", "places.name", "regions.name"}
    # A relay's gates are placed, and every route's points and pieces have the same rows.
    other_ways |= {"points.vehicle", "roads.name", "districts.name"}
    # A route on another track opens as a whole copy.
    other_ways |= {"based_on"}
    assert {".".join(key[-2:]) for key in keys_of(TrackSpec)} - changed - other_ways == set()


@pytest.mark.slow
def test_scenery_is_added_from_its_group_and_shaped_by_its_grips(play, tmp_path):
    file = write(tmp_path / "ring.yaml", RING + "hills: [{at: [-70, 80], size: [40, 40], height: 5}]\n")
    editor = Editor.of(game := play("graphics.quality=low"), file)
    viewport = editor.state.viewport

    def drag_grip(key, place):
        editor.drag(
            [grips_of(editor.state.layout, editor.state.selected, viewport)[key], viewport.point(place)]
        )

    editor.add("Scenery", "Crowd", (20, 30))
    drag_grip(("size",), (5, 22))
    drag_grip(("heading",), (-20, 30))
    assert (editor.spec.crowds[0].size, editor.spec.crowds[0].heading) == (pytest.approx((30, 16), abs=3), 90)
    editor.add("Gives way", "Fence", (10, 70))
    drag_grip(("to",), (-50, 70))
    assert editor.spec.breakables[0].side == "left" and editor.spec.breakables[0].to[0] < -45

    editor.add("Scenery", "Clearing", (60, 40))
    editor.click_box(editor.row("Add a prop"))
    second_group = list(game.top.groups.values())[1]
    game.press("Right", "Return", "Down", "Return")
    assert list(editor.spec.areas[0].props) == [second_group[1]]

    # The hill hides under a corner.
    for path in (("main", "points", "3"), ("hills", "0"), ("main", "points", "3")):
        editor.point_at((-70, 80))
        editor.click()
        assert editor.state.selected == path
    editor.click_box(editor.row("Corner's name"))
    editor.type("Fox Hook")
    game.press("ctrl+s")
    assert Plan(str(file)).spec == editor.spec and Plan(str(file)).named_corners[0][0] == "Fox Hook"


EVERYTHING = """\
rough:
  points: [{at: [0, 300]}, {at: [300, 300]}, {at: [300, 500]}, {at: [0, 500]}]
  pieces:
    - {kind: sweeper, at: [150, 300]}
    - {kind: gap, at: [150, 500]}
    - {kind: bowl, at: [300, 500]}
    - {kind: ford, at: [300, 340]}
    - {kind: vent, at: [60, 500]}
    - {kind: big_jump, at: [0, 400]}
land: {water: -3}
water:
  points: [{at: [0, -300]}, {at: [300, -300]}, {at: [300, -500]}, {at: [0, -500]}]
  pieces: [{kind: ramp, at: [150, -300]}]
day: {minutes: 10}
tandem: {at: [50, 80]}
spawn: {at: [0, 40]}
hills: [{at: [-300, 0], size: [90, 90], height: 20}]
lakes: [{at: [300, 0], size: [90, 90]}]
pads: [{at: [0, 150], size: [30, 30]}]
ramps: [{at: [50, 150]}]
boulders: [{at: [100, 150], size: [30, 30]}]
props: [{kind: cone, at: [0, 200]}]
parked: [{vehicle: coupe, at: [20, 200]}]
landmarks: [{name: pagoda, at: [80, 220]}]
paddies: [{at: [-200, 100], size: [60, 60]}]
craters: [{at: [-500, 0], size: [60, 60]}]
lava_lakes: [{at: [-300, 200], size: [40, 40]}]
lava_flows: [{through: [[-300, 300], [-300, 400]]}]
patches: [{at: [200, 100], size: [60, 60], colour: d8b440}]
buildings: [{at: [300, 150], size: [30, 30]}]
areas: [{at: [200, 200], size: [30, 30], props: [oak], tints: [e8503a]}]
crowds: [{at: [0, -20]}]
breakables: [{prop: box, at: [0, -40]}, {prop: fence, at: [0, 0], to: [50, 0], side: right}]
challenges:
  - {name: Dash, at: [-100, 200], target: 9, gates: [{at: [-100, 260]}]}
  - {name: Barn, at: [-140, 200], goal: find, needs: [hover]}
places: [{name: Home, at: [-100, 100]}]
regions: [{name: Downs, at: [-140, 100]}]
no_calling: [{at: [-180, 100], size: [20, 20]}]
roads: [{points: [{at: [20, 80]}, {at: [20, 110]}, {at: [-40, 130]}]}]
route: {through: [[-40, 0], [110, 40], [-70, 40]]}
coasts: [{through: [[-700, -700], [700, -700], [0, 1200]]}]
plateaus: [{through: [[400, 0], [450, 0], [450, 50]], level: 9}]
cliffs: [{through: [[400, 100], [450, 100], [450, 150]], top: 9}]
rivers: [{through: [[500, 0], [500, 200]]}]
districts: [{at: [0, 0], size: [90, 90], theme: pass}]
"""
THINGS = [
    (),
    *((route, "points", "1") for route in ("main", "rough", "water")),
    *(("rough", "pieces", index) for index in "012345"),
    ("water", "pieces", "0"),
    ("tandem",),
    ("spawn",),
    *((key, "0") for key in ("hills", "lakes", "pads", "ramps", "boulders", "props", "parked", "landmarks")),
    *((key, "0") for key in ("paddies", "craters", "lava_lakes", "lava_flows", "patches", "buildings")),
    *((key, "0") for key in ("areas", "crowds", "breakables")),
    ("breakables", "1"),
    ("roads", "0", "points", "1"),
    ("route",),
    *((key, "0") for key in ("coasts", "plateaus", "cliffs", "rivers", "districts")),
    *((key, "0") for key in ("places", "regions", "no_calling")),
    ("challenges", "1"),
    ("challenges", "0"),
    ("challenges", "0", "gates", "0"),
]


def keys_of(spec, path=()):
    for key, field in spec.model_fields.items():
        inner = spec_within(field.annotation)
        yield from keys_of(inner, (*path, key)) if inner else [(*path, key)]


def differences(old, new, path=()):
    """Named by their last two keys."""
    is_list_of_things = isinstance(new, list) and isinstance(new[0], dict)
    if isinstance(new, dict) or is_list_of_things:
        for key in map(str, range(len(new))) if is_list_of_things else new:
            yield from differences(value_at(old, (key,)), value_at(new, (key,)), (*path, key))
    elif old != new:
        yield ".".join([key for key in path if not key.isdigit()][-2:])


@pytest.mark.slow
def test_check_marks_where_the_ai_fails_and_once_mended_sets_the_medals(play, home):
    write(home / "tracks" / "ring.yaml", RING + "landmarks: [{name: pagoda, at: [20, 80], scale: 2}]\n")
    editor = Editor.of(game := play("graphics.quality=low"), "ring")
    game.press("c").until(lambda: not editor.state.checking.doing, 100)
    failure, problem = editor.state.problems
    assert math.dist(failure.place, (20, 80)) < 40 and problem.place == (20, 80)
    assert game.press("n", "n", "Delete", "c").until(lambda: not editor.state.checking.doing, 100)
    (_, _, time), (_, _, points) = editor.state.checking.medals
    assert not editor.state.problems and 10 < time < 40 and points > 0
    game.press("ctrl+s")
    trial = solo(Plan("ring").outline(False), load_shipped("coupe"), "trial")
    assert known_targets(event_id(trial, trial.vehicle).key, trial) == targets_from(time, trial)


def test_a_change_from_outside_is_taken_or_asked_about(play, home):
    file = write(home / "tracks" / "ring.yaml", RING)
    editor = Editor.of(game := play("graphics.quality=low"), "ring")
    write(file, RING + "seed: 5\n")
    game.on_disk(lambda: editor.spec.seed == 5)
    editor.point_at((110, 80))
    editor.click()
    game.press("Delete")
    write(file, theirs := RING + "seed: 66\n")
    assert game.press("ctrl+s").screen == "Question" and file.read_text() == theirs
    game.choose("Save mine as a new track").press("Return")
    assert len(Plan("ring-2").spec.main.points) == 4 and file.read_text() == theirs
    assert "# quick to build" in (home / "tracks" / "ring-2.yaml").read_text()


@pytest.mark.slow
def test_the_menu_imports_a_models_circuit_at_full_size(play, tmp_path):
    turns = np.linspace(0, 2 * math.pi, 200)
    rows = "\n".join(f"{70 * math.cos(turn):.2f},{45 * math.sin(turn):.2f},2.2" for turn in turns)
    game = play("graphics.quality=low").title().choose("Track editor").choose("Import a circuit")
    game.choose("Type a path").xdotool("type", write(tmp_path / "model.csv", f"x,y,width\n{rows}"))
    game.wait(FRAME).press("Return").choose("Import")
    assert Editor(game).state.layout.plan.routes["main"].length == pytest.approx(3655, rel=0.01)


@pytest.mark.slow
def test_the_menu_overrules_a_lines_shape(play, tmp_path):
    rows = "\n".join(
        f"{300 * math.cos(turn):.2f},{200 * math.sin(turn):.2f}" for turn in np.linspace(0, 5, 99)
    )
    game = play("graphics.quality=low").title().choose("Track editor").choose("Import a circuit")
    game.choose("Type a path").xdotool("type", write(tmp_path / "shoe.csv", f"x,y\n{rows}"))
    game.wait(FRAME).press("Return").choose("Shape").choose("Import")
    assert Editor(game).state.layout.plan.routes["main"].closed


@pytest.mark.slow
def test_work_survives_a_kill(display, home):
    environment = os.environ | {"DISPLAY": display}
    command = [sys.executable, ROOT / "main.py", "edit", write(home / "tracks" / "ring.yaml", RING)]
    with subprocess.Popen([*command, "--set", "graphics.size=[480,270]"], env=environment) as game:
        try:
            deadline = time.monotonic() + 90
            while not unsaved_drafts([]) and time.monotonic() < deadline:
                find = [
                    "xdotool",
                    "search",
                    "--sync",
                    "--name",
                    "Sidestep",
                    "windowfocus",
                    "key",
                    "Up",
                    "Left",
                ]
                subprocess.run(find, env=environment, timeout=60)
                time.sleep(1)
        finally:
            game.send_signal(signal.SIGKILL)
    assert open_track("ring").has_changes and (home / "tracks" / "ring.yaml").read_text() == RING
