"""What grows and stands among the rice terraces."""

from tools.props.paddies import country, village

BUILDS = (*country.BUILDS, *village.BUILDS)
