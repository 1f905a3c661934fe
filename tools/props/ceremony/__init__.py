"""The podium and the trophies."""

from tools.props.ceremony.cups import trophies
from tools.props.ceremony.stage import podium

RECIPES = {"props/podium.glb": podium, "ceremony/trophies.glb": trophies}
