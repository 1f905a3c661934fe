"""Makes the menus' pictures of the tracks, and the sheet of plans: python -m tools.previews [ID ...]

It needs a display.
"""

import sys

import numpy as np
from panda3d.core import LPoint3
from PIL import Image

from game.app.app import App
from game.files.paths import MODELS
from game.profile.inventory import plans
from game.track.loading import Plan
from tools.screenshots import PICTURES, advance, frame_the_vehicle, grab, start, studio

SIZE = 576, 324
VIEWS = {
    "bigtop": ("Trapeze", 14),
    "toybox": ("Spinning Top", 10),
    "docks": ("Crane Corner", 4),
    "sidings": ("Pierhead", 120),
    "stacks": ("Twistlock", 14),
    "harvest": ("Mill Race", 40),
    "moonfall": ("Pagoda Coil", 30),
    "copper": ("The Crucible", 14),
    "gulch": ("The Congregation", 25),
    "oldtown": ("Clockwise", 95),
    "skyway": ("The Wind-Up", -290),
    "archipelago": ("The Lighthouse", 40),
    "island": ("Fish Market", 110),
    "island-summit": ("Last Stair", 20),
    "island-forest": ("Badger's Turn", -110),
    "island-airfield": ("Hangar Door", 130),
    "corniche": ("Last Light", 55),
    "sands": ("Wreckers' Bend", 25),
    "glacier": ("Observatory", 30),
    "col": ("The Teeth", 14),
    "fjord": ("Polar Fox", 255),
    "carpark": ("The Plughole", 190),
    "afterhours": ("Lucky Leaf", 14),
    "rooftops": ("Chimney Sweep", 150),
    "paddies": ("Thousand Mirrors", 10),
    "bamboo": ("Sunrise Balcony", 14),
    "lanterns": ("Drum Square", 14),
    "volcano": ("The Cauldron", 110),
    "cinder": ("The Dunes", 60),
    "steamworks": ("Black Sand", -40),
}
"""By track: a corner, and the metres before its apex. A road that is not listed is seen at its first."""
_USUAL_LEAD, _CAMERA = 22, (0.0, -11.0, 4.8)
_RUN_UP, _APART = 90.0, 9.0  # m


def race_to_the_corner(app: App, plan: Plan) -> None:
    """The whole field is put a little way before it, with the player at the back."""
    corner, early = VIEWS.get(plan.id, (plan.named_corners[0][0], _USUAL_LEAD))
    driving = start(app, plan.id, "race")
    simulation = driving.session.simulation
    course, player = simulation.course, simulation.racers[0]
    while simulation.clock < 0:
        driving.session.advance(0.1)
    apex = course.nearest(LPoint3(*dict(plan.named_corners)[corner]))
    for racer in simulation.racers:
        sample = course.shifted(apex, -round((early + _RUN_UP - _APART * racer.index / 2) / course.step))
        simulation.rules.reset(racer, (course.point(sample, 2.2 * (-1) ** racer.index), sample))
    while course.gain(player.progress.position.along, course.distances[apex]) > early:
        advance(driving, 1 / 40)
    frame_the_vehicle(app, driving, _CAMERA)


def stand_on_the_plane(app: App, plan: Plan) -> None:
    driving = start(app, plan.id, "tag")
    while driving.session.simulation.clock < 3:
        advance(driving, 1 / 20)
    frame_the_vehicle(app, driving, (4.0, -9.0, 2.6))


def draw_plans(roads: list[Plan]) -> None:
    """Each fills its own square. Lighter is higher, and a dot is the start."""
    from matplotlib.collections import LineCollection
    from matplotlib.figure import Figure

    rows = -(-len(roads) // 6)
    figure = Figure((13.2, 2.3 * rows), layout="constrained")
    for index, plan in enumerate(roads):
        axes, route = figure.add_subplot(rows, 6, index + 1), plan.routes["main"]
        points = np.vstack([route.points, route.points[:1]]) if route.closed else route.points
        steps = np.stack([points[:-1], points[1:]], axis=1)[points[1:, 2].argsort()]
        heights = steps[:, 0, 2] - steps[:, 0, 2].min()
        line = LineCollection(steps[..., :2], array=heights, cmap="copper", linewidths=2, capstyle="round")
        line.set_clim(0, max(heights.max(), 30))
        axes.add_collection(line)
        axes.plot(*route.points[route.start, :2], "o", color="tab:red")
        axes.set_aspect(1, "datalim")
        axes.set_axis_off()
        axes.set_title(f"{plan.name}, {route.length / 1000:.1f} km", fontsize=10)
    figure.savefig(PICTURES / "plans.webp", dpi=90)


def main(names: list[str]) -> None:
    with studio("graphics.size=[864, 486]") as app:
        shipped = plans()
        for plan in (shipped[name] for name in names or shipped):
            (race_to_the_corner if plan.routes else stand_on_the_plane)(app, plan)
            picture = grab(app).resize(SIZE, Image.LANCZOS)
            picture.save(MODELS / "previews" / f"{plan.id}.jpg", quality=80, optimize=True)
        draw_plans([plan for plan in shipped.values() if plan.routes])


if __name__ == "__main__":
    main(sys.argv[1:])
