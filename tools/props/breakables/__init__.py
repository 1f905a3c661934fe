"""Things that give way, as models/breakables.yaml lists them.

A thing's length runs along Y and its front looks to +X, but a sign faces the traffic, which comes from -Y.
One that shatters falls into its separate shells, so each plank is a box of its own.
"""

from tools.props.breakables import farm, signs, street, yard

BUILDS = (*farm.BUILDS, *yard.BUILDS, *street.BUILDS, *signs.BUILDS)
