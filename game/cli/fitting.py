"""`sidestep new vehicle --model`: fits a vehicle to a model, and says what it found."""

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.model_fit import Fit, fit_vehicle
from game.config.mover import MoverSpec
from game.files.errors import InputError, quoted
from game.importers.model_file import ModelFile
from game.importers.models.meshes import Model, rotation
from game.importers.models.names import is_wheel
from game.importers.models.pose import NoseClue
from game.importers.models.reading import read_model
from game.view.rigs.nearest_paint import nearest_paint

_HEAVY = 100_000  # triangles
_CLUES: dict[NoseClue, str] = {
    "parts": "as in a model made for this game",
    "names": "by the names in it",
    "steering wheel": "by its steering wheel",
    "lamps": "by its red lamps",
    "wheels": "away from its larger wheels",
    "convention": "as is usual in glTF",
    "shape": "guessed from its shape",
}
_UNSURE = ("lamps", "wheels", "convention", "shape")


def fitted(
    file: ModelFile, base: Blueprint, length: float | None, hidden: tuple[str, ...]
) -> tuple[CarSpec | MoverSpec, list[str]]:
    """The spec, and the lines of a report."""
    if file.unsupported:
        cause = f"needs {quoted(file.unsupported[0])}, which is not read. Export it without that extension."
        raise InputError(file.path, cause)
    model = read_model(file.path)
    fit = fit_vehicle(model, base.spec, base.id, length, hidden)
    paint = base.spec.paint if fit.pose.parts else nearest_paint(fit.pose.body) or base.spec.paint
    about = f"Drives like the {base.spec.name}."
    return fit.spec.model_copy(update={"paint": paint, "description": about}), _report(file, model, fit, base)


def _report(file: ModelFile, model: Model, fit: Fit, base: Blueprint) -> list[str]:
    spec, (width, length, height) = fit.spec, fit.dimensions
    triangles = sum(len(mesh.triangles) for mesh in model.without(spec.model_hidden).meshes)
    right, ahead, up = spec.seats[0].position
    eyes = up + spec.ride_height
    side = "On the left" if right < -0.05 else "On the right" if right > 0.05 else "In the middle"
    up_axis = _axis(fit, 2)
    rows = {
        "Files": ", ".join([file.path.name, *dict.fromkeys(file.beside.values())]),
        "Left out": ", ".join(map(quoted, spec.model_hidden)),
        "Up": "" if up_axis == "+Y" else f"Along its {up_axis}, so it was stood up",
        "Nose": f"Along its {_axis(fit, 1)}, {_CLUES[fit.pose.nose_clue]}",
        "Size": f"{length:.2f} m long, {width:.2f} m wide and {height:.2f} m high",
        "Scale": _scale(fit, base),
        "Wheels": _wheels(model, fit),
        "Seat": f"{side}, {length / 2 - ahead:.1f} m from the nose, with the eyes {eyes:.1f} m high",
        "Cabin": f"The {spec.model_cabin}'s" if spec.model_cabin else "Its own",
    }
    lines = [f"Fitted {file.path.name}, of {triangles:,} triangles. It drives like the {base.spec.name}."]
    lines += [f"  {label:10}{text}" for label, text in rows.items() if text]
    if fit.pose.nose_clue in _UNSURE:
        other = spec.model_heading + (180 if spec.model_heading <= 0 else -180)
        lines.append(f"  Notice: If it drives tail first, set model_heading to {other:g}.")
    if triangles > _HEAVY:
        lines.append(f"  Notice: Over {_HEAVY:,} triangles may slow the game. Blender's Decimate thins them.")
    return lines


def _axis(fit: Fit, ours: int) -> str:
    """The axis of the file, in which Y is up, that lies nearest to one of the vehicle's."""
    x, y, z = rotation(fit.pose.heading, fit.pose.pitch, fit.pose.roll)[:, ours]
    along, name = max((x, "X"), (z, "Y"), (-y, "Z"), key=lambda each: abs(each[0]))
    return f"{'+' if along > 0 else '-'}{name}"


def _scale(fit: Fit, base: Blueprint) -> str:
    scale, clue = f"{fit.spec.model_scale:g}", fit.size_clue
    if clue == "length":
        return f"{scale}, for the --length that you gave"
    if clue == "base":
        guess = f"guessed to suit the {base.spec.name}"
    elif clue == "wheels":
        guess = "guessed so that its wheels are of a real size"
    else:
        guess = f"guessed from its {'wheels' if fit.pose.wheels else 'body'}: it seems to be in {clue}"
    return f"{scale}, {guess}. --length METRES sets another size."


def _wheels(model: Model, fit: Fit) -> str:
    spec, count = fit.spec, len(fit.spec.model_wheels)
    if not isinstance(spec, CarSpec):
        return f"{count}, which a {spec.traits.name} leaves off" if count else ""
    if count:
        return (
            f"{count}, with a radius of {spec.wheel_radius:.2f} m, a wheelbase of {spec.wheelbase:.2f} m "
            f"and a track of {spec.track_width:.2f} m"
        )
    if named := next((node.name for node in model.nodes if is_wheel(node.name)), None):
        return f"None will turn. It has {quoted(named)}, but does not stand on two axles of round wheels."
    return "None will turn. To be found, they must be round, and not joined to the body."
