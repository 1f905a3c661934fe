"""Scenery and landmarks."""

from tools.props import buildings, course, landmarks, nature, roadside

RECIPES = {
    f"props/{build.__name__}.glb": build
    for family in (nature, roadside, course, buildings, landmarks)
    for build in family.BUILDS
}
