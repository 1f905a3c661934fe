"""A multi-storey car park, its roofs, and the district round it."""

from tools.props.carpark import decks, district, roofs

BUILDS = (*decks.BUILDS, *roofs.BUILDS, *district.BUILDS)
