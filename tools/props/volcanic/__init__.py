"""The volcano's scenery and landmarks."""

from tools.props.volcanic import built, natural

BUILDS = (*natural.BUILDS, *built.BUILDS)
