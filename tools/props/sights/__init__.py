"""The sights that tell a driver where they are, by place. Each shows its front toward -Y."""

from tools.props.sights import canyon, city, coast, docks, glacier, mountain, park

BUILDS = tuple(
    build for place in (park, docks, mountain, canyon, city, glacier, coast) for build in place.BUILDS
)
