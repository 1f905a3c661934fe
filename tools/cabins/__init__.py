"""What the driver sees. A cabin is modelled round the eye, and is roomier than its vehicle's body allows.

At the usual field of view the picture reaches from z/y = -0.66 to 0.52, and to x/y = ±1.05. Whatever is
ahead stays under z/y = -0.3, which leaves 60% of the picture to the world.
"""

from tools.cabins.exterior import stock_door
from tools.cabins.figure import pedestrian

RECIPES = {"pedestrian/pedestrian.glb": pedestrian, "parts/door.glb": stock_door}
