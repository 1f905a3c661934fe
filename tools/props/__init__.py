"""Scenery and landmarks."""

from tools.props import (
    breakables,
    buildings,
    carpark,
    course,
    landmarks,
    life,
    nature,
    neon,
    paddies,
    people,
    plants,
    roadside,
    trees,
    undergrowth,
    volcanic,
)

RECIPES = {
    f"props/{build.__name__}.glb": build
    for family in (
        breakables,
        paddies,
        nature,
        trees,
        undergrowth,
        plants,
        roadside,
        course,
        buildings,
        landmarks,
        neon,
        life,
        people,
        volcanic,
        carpark,
    )
    for build in family.BUILDS
} | {"props/parts/person.glb": people.person}
