"""`sidestep gears`: a car's gear table, advice on its spacing, and four plots."""

import io
from argparse import Namespace
from pathlib import Path

from game.cli.common import print_json, settings_of, warn
from game.cli.outputs import check_outputs
from game.config.blueprint import Blueprint, load_vehicle
from game.config.car import CarSpec
from game.config.vehicles.dyno import CURVE_KEY
from game.files.document import Document, nested
from game.files.errors import InputError, printable
from game.files.storage import write_atomically
from game.importers.dyno_columns import UNITS
from game.race.checks.gear_chart import KMH, GearChart, ordinal
from game.race.checks.vehicle_sheet import pull_through_the_gears

_FORMATS = ("png", "svg", "pdf", "jpg", "jpeg")
_DYNO_OPTIONS = {
    "torque": "file",
    **{f"{quantity}-column": quantity for quantity in UNITS},
    **{f"{quantity}-unit": f"{quantity}_unit" for quantity in UNITS},
}
"""Each option's key under `engine.torque_curve`."""


def run(options: Namespace) -> int:
    changes = settings_of(options).vehicle_changes
    for option, key in _DYNO_OPTIONS.items():
        if (value := getattr(options, option.replace("-", "_"))) is not None:
            changes.append(Document(f"--{option}", nested((*CURVE_KEY, key), value), is_typed=True))
    kind = load_vehicle(options.vehicle).spec.traits
    if not kind.has_wheels:
        raise InputError(options.vehicle, f"is a {kind.name}, and has no gearbox. Name a car, such as coupe.")
    blueprint = load_vehicle(options.vehicle, changes)
    assert isinstance(blueprint.spec, CarSpec)
    chart = GearChart(blueprint.spec)
    warn(blueprint.notices)
    if options.plot:
        check_outputs(options)
        _plot(blueprint, chart, options.plot)
    if options.json:
        warn(filter(None, [blueprint.torque_source]))
        gears = [row._asdict() for row in chart.rows]
        print_json({"gears": gears, "torque_curve": chart.spec.engine.torque_curve, "advice": chart.advice()})
        return 0
    redline, (rpm, power) = chart.spec.engine.redline_rpm, chart.power[chart.power[:, 1].argmax()]
    torque = f"{chart.gearing.peak_torque:.0f} Nm near {chart.torque[chart.torque[:, 1].argmax(), 0]:.0f} rpm"
    print(f"{printable(blueprint.spec.name)}: {torque}, {power:.0f} kW near {rpm:.0f} rpm")
    print(*filter(None, [blueprint.torque_source]), "Gear   Ratio   Top speed   After the shift", sep="\n")
    for gear, row in enumerate(chart.rows, 1):
        after = row.rpm_after_shift
        landing = f"{after:.0f} rpm, {after / redline:.1%}" if after else ""
        print(f"{ordinal(gear):5}{row.ratio:7.3f}{row.top_speed_kmh:7.1f} km/h   {landing}".rstrip())
    advice = chart.advice() or ["The spacing is sound: each upshift lands at least as high as the last."]
    print("", *advice, sep="\n")
    return 0


def _plot(blueprint: Blueprint, chart: GearChart, path: Path) -> None:
    form = path.suffix.lower().lstrip(".")
    if form not in _FORMATS:
        raise InputError(path, f"should end in one of: {', '.join(_FORMATS)}.")
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise InputError("--plot", "needs matplotlib. Install it with: pip install matplotlib") from None
    figure, redline = Figure((13, 8), layout="constrained"), chart.spec.engine.redline_rpm
    figure.suptitle(printable(blueprint.spec.name), parse_math=False, fontsize=15)
    (gears, saw), (engine, force) = figure.subplots(2, 2)
    for gear, row in zip(chart.gears, chart.rows, strict=True):
        gears.plot((0, row.top_speed_kmh), (0, redline), label=f"{ordinal(gear)}, {row.ratio:g}")
        force.plot(*chart.force(gear).T, label=ordinal(gear))
    force.plot(*chart.drag().T, "k--", label="drag")
    log = pull_through_the_gears(blueprint)
    saw.plot([each.speed * KMH for each in log], [each.rpm for each in log], label="flat out from rest")
    for axes in (gears, saw):
        axes.axhspan(redline, redline * 1.1, color="red", alpha=0.2, label="red zone")
        axes.set(xlabel="km/h", ylabel="rpm", ylim=(0, redline * 1.1))
    engine.plot(*chart.torque.T, label="torque, Nm")
    engine.plot(*chart.power.T, "--", label="power, kW")
    engine.set(title="Torque and power", xlabel="rpm", ylim=(0, None))
    force.set(title="Force at the road", xlabel="km/h", ylabel="kN", ylim=(0, None))
    gears.set_title("Rpm in each gear")
    saw.set_title("A run through the gears")
    for axes in (gears, saw, engine, force):
        axes.set_xlim(left=0)
        axes.grid(alpha=0.3)
        axes.legend()
    content = io.BytesIO()
    figure.savefig(content, format=form)
    write_atomically(path, content.getvalue())
