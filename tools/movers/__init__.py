"""The walkers and the hover craft. Each has a file in `designs`, made of what the other files offer."""

from tools.movers.designs.climber import climber
from tools.movers.designs.dart import dart
from tools.movers.designs.hover import hover
from tools.movers.designs.razor import razor
from tools.movers.designs.runner import runner
from tools.movers.designs.scuttler import scuttler
from tools.movers.designs.tug import tug
from tools.movers.designs.walker import walker

RECIPES = {
    f"vehicles/{build.__name__}/{build.__name__}.glb": build
    for build in (walker, runner, climber, scuttler, hover, dart, razor, tug)
}
