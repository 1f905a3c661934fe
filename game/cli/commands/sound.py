"""`sidestep sound`: a vehicle's engine as a WAV file."""

from argparse import Namespace

from game.audio.clip import to_wav
from game.audio.offline import render
from game.cli.common import settings_of, vehicle_of, warn
from game.cli.outputs import check_outputs
from game.config.car import CarSpec
from game.files.errors import InputError
from game.files.storage import write_atomically
from game.race.checks.vehicle_sheet import pull_through_the_gears
from game.race.clock import TICK, TICKS_PER_SECOND

_STEADY_SECONDS, _LIFT_SECONDS = 4, 1.5


def run(options: Namespace) -> int:
    blueprint = vehicle_of(options, settings_of(options))
    check_outputs(options)
    spec, notices = blueprint.spec, list(blueprint.notices)
    load = 1.0 if options.load is None else options.load
    readings = pull_through_the_gears(blueprint, _LIFT_SECONDS)
    if options.rpm is None:
        readings = [each._replace(throttle=each.throttle * load) for each in readings]
    elif not isinstance(spec, CarSpec):
        raise InputError("--rpm", f"{blueprint.id} is a {spec.traits.name}, and has no rpm. Leave it out.")
    else:
        idle, redline = 0 if spec.is_electric else spec.engine.idle_rpm, spec.engine.redline_rpm
        if not idle <= options.rpm <= redline:
            cause = f"is {options.rpm:g}, but {blueprint.id} runs from {idle:g} to {redline:g} rpm."
            raise InputError("--rpm", cause)
        rev = (options.rpm - idle) / (redline - idle)
        steady = readings[0]._replace(rpm=options.rpm, rev=rev, throttle=load)
        readings = [steady] * (_STEADY_SECONDS * TICKS_PER_SECOND)
    clip = render(blueprint, readings, TICK, notices)
    warn(dict.fromkeys(notices))
    write_atomically(options.out, to_wav(clip))
    print(f"Wrote {clip.seconds:.1f} s to {options.out}")
    return 0
