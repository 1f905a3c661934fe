"""Each rival's helmet, suit and pose, by id."""

from tools.portraits.designs.brakers import anchor, eleventh, magpie
from tools.portraits.designs.showmen import encore, halo, peacock
from tools.portraits.designs.steady import bollard, deadbolt, metronome, silk
from tools.portraits.designs.wild import fuse, gravel

DESIGNS = {
    each.__name__: each
    for each in (
        anchor,
        peacock,
        deadbolt,
        silk,
        fuse,
        magpie,
        encore,
        bollard,
        metronome,
        gravel,
        eleventh,
        halo,
    )
}
