"""Scenery and landmarks."""

from tools.props import buildings, landmarks, nature, roadside

RECIPES = {
    f"props/{build.__name__}.glb": build
    for family in (nature, roadside, buildings, landmarks)
    for build in family.BUILDS
}
