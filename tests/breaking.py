"""Tracks with things that give way."""

from game.files.document import Document
from game.track import Plan

ROAD = {"points": [{"at": [0, 0]}, {"at": [0, 200]}], "loop": False}


def plan_with(*breakables, **keys):
    """Without `main` it is an endless plane, on which a vehicle starts at the origin and faces +Y."""
    return Plan(
        "yard.yaml", Document("yard.yaml", {"theme": "plain", "breakables": list(breakables), **keys})
    )


def yard(*breakables, **keys):
    return plan_with(*breakables, **keys).build(False)


def ahead(prop, y=8, **keys):
    return {"prop": prop, "at": [0, y], **keys}


def props_of(track):
    """Of each thing that gives way, by its number."""
    return [each.prop for each in track.scenery if each.first_number is not None for _ in each.positions]


def broken(simulation):
    return [each.thing for each in simulation.breakage.breaks]
