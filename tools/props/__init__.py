"""Scenery and landmarks."""

from tools.props import (
    breakables,
    buildings,
    carpark,
    ceremony,
    course,
    fallen,
    island,
    life,
    nature,
    paddies,
    people,
    plants,
    railway,
    roadside,
    sights,
    trees,
    undergrowth,
    volcanic,
)
from tools.props.signs import boards, neon

RECIPES = (
    {
        f"props/{build.__name__}.glb": build
        for family in (
            breakables,
            paddies,
            nature,
            trees,
            undergrowth,
            plants,
            roadside,
            railway,
            course,
            buildings,
            sights,
            boards,
            neon,
            fallen,
            life,
            people,
            volcanic,
            carpark,
            island,
        )
        for build in family.BUILDS
    }
    | {"props/parts/person.glb": people.person}
    | ceremony.RECIPES
)
