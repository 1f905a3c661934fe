"""Trees. Those that take turns in a place share one solid trunk, so the choice changes no collision."""

from tools.props.trees import broadleaves, conifers, palms

BUILDS = (*broadleaves.BUILDS, *conifers.BUILDS, *palms.BUILDS)
