"""All above the belt line, with its windows; the room under it; and the doors, which are cut from both."""

import numpy as np
from manifold3d import CrossSection

from tools.cars.arches import opening, wells_in_plan
from tools.cars.car import Car
from tools.cars.materials import CARPET, CHROME, LINING, PLASTIC
from tools.cars.surface import End, Form, Grid, Pairs, Surface
from tools.modelling import CLEAR_GLASS, PAINT, Shape, box, join, sheet, tube
from tools.modelling.material import BLACK, TRIM
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle, region_of, stroke
from tools.modelling.projection import FRONT, REAR, SIDE, TOP, View, cut, flat_face, lift
from tools.modelling.skin import GAP, Skin, swollen

_GRIDS = Grid(4, 4, 8, (0, 0.65, 1.35, 2, 2.5, 3)), Grid(2, 2, 3, (0, 2, 3)), Grid(1, 2, 2, (0, 2, 3))
_PILLAR = 0.035  # half its width


def _profile(inset: float, bulge: float) -> Pairs:
    eaves = inset - min(0.055 + 0.05 * inset, 0.5 * inset)
    return [(0, 0), (eaves * (0.55 - bulge), 0.5), (eaves, 0.92), (inset, 1)]


def raise_roof(car: Car) -> None:
    roof, room = car.design.roof, car.room
    back, front, (rear_edge, front_edge) = roof.foot or room.glass[0], room.glass[1], roof.span
    crest = min(car.spec.seats[0].position[1] - 0.1, front_edge - 0.25)
    spine = [
        *(roof.fall or [(rear_edge, room.roof - 0.03)]),
        (crest, room.roof),
        (front_edge, room.roof - 0.03),
    ]
    widest = float(car.surface.width(np.mean(room.door))) - roof.inset
    width = [(y, min(float(car.surface.width(y)) - roof.inset, widest)) for y in np.linspace(back, front, 5)]
    if roof.fall:
        width[0] = back, width[0][1] - 0.08
    form = Form(
        End(front, _profile(front - front_edge, 0.04), roof.sweeps[1], (0.07, 0.09)),
        End(
            back, _profile(rear_edge - back, 0.04), roof.sweeps[0], (roof.rear_corner, 1.3 * roof.rear_corner)
        ),
        _profile(roof.lean, 0.09),
        width,
        spine,
        [(y, z - 0.032) for y, z in spine],
    )
    car.roof = Surface(form, car.surface)
    car.top = Skin(car.roof.shape(_GRIDS[car.level]), car.level)
    if roof.colour != PAINT:
        car.top.paint(
            TOP, region_of(car.roof.point(_GRIDS[car.level].ring, car.count(1.9, 2))[:, :2]), roof.colour
        )
    (_stand_screen if roof.is_open else _glaze)(car)
    if car.level < FAR or roof.is_open:
        _hollow_out(car)


def _border(car: Car, span: tuple[float, float], foot: float = 0.16) -> np.ndarray:
    """Round a stretch of the wall, under the eaves. Its sides bulge with the wall."""
    along, up = np.linspace(*span, car.count(7, 3, 2)), np.linspace(foot, 1.97, car.count(5, 2))[1:-1]
    s = [*along, *[span[1]] * len(up), *along[::-1], *[span[0]] * len(up)]
    return car.roof.point(s, [*[foot] * len(along), *up, *[1.97] * len(along), *up[::-1]])


def _rounded(car: Car, region: CrossSection, radius: float) -> CrossSection:
    if car.level > CLOSE:
        return region
    return region.offset(-radius).offset(radius, quality=12).simplify(0.0014)


def _screen(car: Car, span: tuple[float, float], foot: float = 0.16) -> CrossSection:
    """Both halves of the windscreen or the rear window. `span` starts in the middle."""
    half = _border(car, span, foot)[:, ::2]
    half = half[: len(half) - car.count(3, 0)]
    return _rounded(car, region_of(np.vstack([half, half[-2:0:-1] * (-1, 1)])), 0.035)


def side_glass(car: Car) -> CrossSection:
    """The outline round all the windows of a side."""
    (foot, top), room = car.design.roof.window_end, car.room
    slope = (top - foot) / (room.roof - 0.08 - room.belt)
    ahead = [(foot - slope * 0.3, room.belt - 0.3), (9, 0), (9, 3), (foot + slope, room.belt + 1)]
    return _rounded(car, region_of(_border(car, (1.85, 3.2))[:, 1:]) ^ region_of(np.array(ahead)), 0.025)


def window(car: Car, view: View, outline: CrossSection, panes: CrossSection | None = None) -> None:
    """Glass in a frame. `panes` is where within the outline the glass is, if not everywhere."""
    top, frame = car.top, car.design.roof.frame
    glass = outline if panes is None else panes
    car.windows.append((view, glass))
    if car.level == FAR:
        top.pad(view, outline, CLEAR_GLASS, upto=FAR)
    elif car.level == MIDDLE:
        top.details.append(top.take(view, glass).painted(CLEAR_GLASS))
        top.paint(view, outline - glass, BLACK)
    else:
        top.hollow(view, _rounded(car, glass.offset(-0.014), 0.015), 0.008, CLEAR_GLASS, TRIM, 0.002)
        top.paint(view, outline, frame)


def _glaze(car: Car) -> None:
    roof, sides = car.design.roof, side_glass(car)
    window(car, FRONT, _screen(car, (0, 1.25)))
    if roof.has_rear_window:
        window(car, REAR, _screen(car, (5, car.count(3.9, 4.0)), 0.3))
    pillars = [
        rectangle((y - _PILLAR + 0.014, y + _PILLAR - 0.014), (0, 3)).points()
        for y in (car.room.door[0], *roof.pillars)
    ]
    window(car, SIDE, sides, sides - CrossSection(pillars))


def line_roof(car: Car) -> None:
    """After the last window has been cut."""
    if car.level < FAR and not car.design.roof.is_open:
        lining = car.roof.shape(_GRIDS[car.level + 1])
        for view, glass in car.windows:
            lining = cut(lining, view, glass.simplify(0.012))[1]
        car.inside.append(swollen(lining, -0.012).inside_out().painted(LINING))


def _stand_screen(car: Car) -> None:
    glass = car.top.take(FRONT, _screen(car, (0, 1.5), 0)).painted(CLEAR_GLASS)
    car.top.rest = glass + swollen(glass, -0.004).inside_out()
    posts = np.linspace(0, 1.85, car.count(5, 2))
    header = np.linspace(1.0, 0, car.count(5, 2))
    path = car.roof.point([*[1.5] * len(posts), *header], [*posts, *[1.97] * len(header)])
    car.add(tube(path, 0.019, car.design.roof.frame, car.count(7, 4, 3), 80), upto=FAR)


def _wall_of_room(car: Car) -> float:
    return float(car.roof.width(np.array(car.room.door)).min()) - 0.035


def _hollow_out(car: Car) -> None:
    """A well for the seats, between the top of the dashboard and the shelf."""
    room, half, eye = car.room, _wall_of_room(car), car.spec.seats[0].position[1]
    back, dash = max(room.glass[0] + 0.06, min(room.door[0], eye - 0.55) - 0.12), eye + 0.58
    car.body.take(TOP, rectangle((0, half), (back, dash)))
    ring = car.roof.point(_GRIDS[car.level].ring, 0.1)[:, :2]
    under_glass = region_of(ring)
    if car.design.roof.is_open:
        under_glass ^= rectangle((0, 2), (dash - 0.01, 9)).region()
    car.inside.append(car.body.take(TOP, under_glass).painted(PLASTIC))
    front, top = max(room.door[1], dash) + 0.05, float(car.surface.height(half, eye)) + 0.004
    wall = rectangle((back, front), (room.floor, top)).region()
    wall -= opening(car, car.axles[0]) + opening(car, car.axles[1])

    def across(y: float, low: float) -> CrossSection:
        crown = [(x, float(car.surface.height(x, y))) for x in (half, half / 2, 0)]
        return region_of(np.array([(0, low), (half, low), *crown]))

    floor = rectangle((0, half), (back, front)).region() - wells_in_plan(car)
    car.inside += [
        flat_face(floor, TOP, room.floor, CARPET),
        flat_face(wall ^ rectangle((back, dash), (0, 3)).region(), SIDE, half, LINING).inside_out(),
        flat_face(wall ^ rectangle((dash, front), (0, top - 0.06)).region(), SIDE, half, LINING).inside_out(),
        flat_face(across(back, room.floor), FRONT, back, CARPET),
        flat_face(across(dash, top - 0.2), REAR, -dash, PLASTIC),
        flat_face(rectangle((0, half), (room.floor, top - 0.06)).region(), REAR, -front, CARPET),
    ]


def _door_outline(car: Car) -> tuple[CrossSection, np.ndarray]:
    """The whole door, and the path of its gap in the body."""
    (back, front), room = car.room.door, car.room
    is_open, shoulder = (
        car.design.roof.is_open,
        float(car.surface.height(car.surface.width(front), front)) - 0.03,
    )
    glass = (
        CrossSection() if is_open else side_glass(car).offset(0.004) ^ rectangle((back, 9), (0, 3)).region()
    )
    tip = min(car.spec.seats[0].position[1] + 0.58 if is_open else glass.bounds()[2], front - 0.02)
    sill = Outline([(back, shoulder), (back + 0.02, room.sill), (front, room.sill), (front, shoulder)], 0.09)
    gap = [(back, room.belt + 0.035), *sill.points(is_closed=False), (tip, room.belt + 0.02)]
    lower = region_of(np.array([*gap, (tip - 0.1, room.belt + 0.04)])) - opening(car, car.axles[1], 0.075)
    (points,) = lower.to_polygons()
    path = np.roll(points, -np.linalg.norm(points - gap[0], axis=1).argmin(), axis=0)
    return lower + glass, path[: np.linalg.norm(path - gap[-1], axis=1).argmin() + 1]


def mark_doors(car: Car) -> None:
    if car.level == CLOSE:
        gap = stroke(_door_outline(car)[1], 0.009)
        patch = cut(
            car.body.rest, SIDE, gap, car.body.rest.corners[..., 0].min(axis=1) > _wall_of_room(car) - 0.1
        )[0]
        car.body.details.append(swollen(patch, 0.0012).painted(GAP))


def take_door(car: Car, skin: Shape) -> tuple[Shape, Shape]:
    """The door and the rest, each with a face where they part."""
    outline, gap = _door_outline(car)
    half, corners = _wall_of_room(car), skin.corners
    is_high = corners[..., 2].max(axis=1) > car.room.belt + 0.07
    door, rest = cut(skin, SIDE, outline, corners[..., 0].min(axis=1) > np.where(is_high, 0.3, half - 0.001))
    # The skin is curved between the gap's corners.
    lengths = np.cumsum([0, *np.linalg.norm(np.diff(gap, axis=0), axis=1)])
    steps = np.union1d(lengths, np.arange(0, lengths[-1], 0.12))
    path = np.column_stack([np.interp(steps, lengths, axis) for axis in gap.T])
    path = path[path[:, 1] < car.surface.height(half + 0.04, path[:, 0]) - 0.012]
    outer = lift(car.body.whole, SIDE, path)[0] - (0.004, 0, 0)
    edge = sheet([outer * (0, 1, 1) + (half, 0, 0), outer], PAINT).tinted(lambda points: 0 * points + 0.5)
    frame = door.keeping(door.corners[..., 2].max(axis=1) > car.room.belt + 0.02).without(
        CLEAR_GLASS, TRIM, LINING
    )
    inner = swollen(frame, -0.01).inside_out().painted(PLASTIC)
    return join([door, edge, inner, _door_card(car), *car.on_door]), rest + edge.inside_out()


def _door_card(car: Car) -> Shape:
    """An arm rest, a painted band and a handle."""
    (back, front), belt, half = car.room.door, car.room.belt, _wall_of_room(car)
    length, middle = front - back, (back + front) / 2 - 0.08
    band = box((0.008, length - 0.36, 0.06), PAINT, (half - 0.004, middle, belt - 0.1))
    rest = box((0.06, length * 0.45, 0.05), PLASTIC, (half - 0.025, middle - 0.08, belt - 0.27), 0.015)
    return band + rest + box((0.02, 0.1, 0.025), CHROME, (half - 0.01, middle + 0.2, belt - 0.18))
