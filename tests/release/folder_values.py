"""Reads a player's folder into plain values. Each release did the same to write its JSON."""

from game.config.blueprint import load_vehicle
from game.config.tunes import read_tune, retuned
from game.profile.challenge_progress import best_of
from game.profile.event_key import event_id
from game.profile.records import Records
from game.profile.school_progress import first_medal, passed_lessons
from game.profile.streak import days_driven
from game.profile.tour.belongings import Belongings
from game.profile.tour.progress import Tour
from game.race.setup import solo
from game.track import Plan
from game.track.editing.draft import resumed, unsaved_drafts
from tests.commands import sidestep

_READING = (
    "speed",
    "slip",
    "yaw_rate",
    "state",
    "gear",
    "rpm",
    "throttle",
    "steering",
    "occupied",
    "present",
)


def _plain(value):
    return round(value, 5) if isinstance(value, float) else value


def _numbers(values):
    return [round(float(value), 5) for value in values]


def vehicle_values(name):
    vehicle = load_vehicle(name)
    spec = vehicle.spec.model_dump(mode="json")
    return {"id": vehicle.id, "model": vehicle.model.name, "notices": list(vehicle.notices), "spec": spec}


def track_values(name):
    plan = Plan(name)
    routes = {
        key: {
            "length": round(float(route.length), 5),
            "closed": route.closed,
            "gates": len(route.checkpoints),
        }
        for key, route in plan.routes.items()
    }
    spec = plan.spec.model_dump(mode="json")
    return {"name": plan.name, "notices": list(plan.notices), "routes": routes, "spec": spec}


def tune_values(path):
    tune, changes = read_tune(path)
    spec = retuned(load_vehicle(tune.made_for), changes).spec.model_dump(mode="json")
    return {
        "name": tune.name,
        "made_for": tune.made_for,
        "values": {key: spec[key] for key in changes.data},
    }


def event_values(folder, track, vehicle, reverse=False, tune=None, **setup):
    stock = load_vehicle(vehicle)
    driven = retuned(stock, read_tune(folder / tune)[1]) if tune else stock
    event = event_id(solo(Plan(track).outline(reverse), driven, **setup), stock)
    return {"key": event.key, "tuned": event.tuned}


def _frame_values(frame):
    bodies = [
        {
            "position": _numbers(reading.position),
            "rotation": _numbers(reading.rotation),
            "velocity": _numbers(reading.velocity),
            **{name: _plain(getattr(reading, name)) for name in _READING},
        }
        for reading in frame.readings
    ]
    props = [_numbers(pose.position) for pose in frame.props[-3:]]
    return {"focus": frame.focus, "seat": frame.seat, "bodies": bodies, "last_props": props}


def replay_values(replay, ticks):
    header, recording, vehicles = replay.header, replay.pose_recording, replay.blueprints()
    described = (
        "track",
        "reverse",
        "mode",
        "laps",
        "opponents",
        "seed",
        "level",
        "ticks",
        "state_hash",
    )
    inputs = [each[0] for each in replay.all_inputs()]
    events = recording.frame(recording.last_tick, vehicles, since=0).events[:5]
    return {
        "header": {name: getattr(header, name) for name in described}
        | {"paint": header.entrants[header.owner].paint},
        "rewinds": [list(rewind) for rewind in header.rewinds],
        "tunes": [list(tune) for tune in header.tunes],
        "vehicles": [[each.id, each.spec.kind, each.spec.mass, each.spec.paint] for each in vehicles],
        "route_lengths": {key: round(float(route.length), 5) for key, route in replay.plan().routes.items()},
        "last_tick": recording.last_tick,
        "distance": round(recording.distances()[-1], 5),
        "first_events": [[event.kind, event.body, _numbers(event.position)] for event in events],
        "controls": {str(tick): _numbers(inputs[tick][:10]) for tick in ticks if tick < len(inputs)},
        "frames": {str(tick): _frame_values(recording.frame(tick, vehicles)) for tick in ticks},
    }


def _cup_values(cup):
    events = {
        each["id"]: {name: each[name] for name in ("medal", "place", "goal_met")}
        for each in cup["events"]
        if each["place"]
    }
    return {"place": cup["place"], "events": events}


def earned_values():
    """Only what has been earned is named, so that a later release may add to it."""
    notices = []
    tour, records = Tour(notices), Records(notices)
    won = Belongings(tour).won
    cups = sidestep("tour", "--json").json["cups"]
    challenges = {
        spec.name: best_of(records, track, spec)
        for track in ("playground", "sprint")
        for spec in Plan(track).spec.challenges
    }
    return {
        "open cups": {cup["id"]: _cup_values(cup) for cup in cups if cup["open"]},
        "trim": {
            kind: {each.value: True for each in won if each.kind == kind}
            for kind in ("livery", "rims", "smoke")
        },
        "challenges": {name: best for name, best in challenges.items() if best},
        "lessons": dict.fromkeys(sorted(passed_lessons(records)), True),
        "first drive": first_medal(records),
        "days": {day.isoformat(): medal for day, medal in days_driven(records).items()},
        "notices": notices,
    }


def draft_values():
    notices, drafts = [], {}
    for copy, unsaved in unsaved_drafts(notices).items():
        draft = resumed(copy, unsaved)
        drafts[copy.name] = {"name": draft.name, "has_changes": draft.has_changes, "data": draft.data}
        draft.undo()
        drafts[copy.name]["after undo"] = draft.data
    return drafts | {"notices": notices}
