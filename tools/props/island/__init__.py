"""The Island's sights, and what is climbed there."""

from tools.props.island import airfield, country, harbour, rocks, ruins

BUILDS = (*airfield.BUILDS, *country.BUILDS, *harbour.BUILDS, *rocks.BUILDS, *ruins.BUILDS)
