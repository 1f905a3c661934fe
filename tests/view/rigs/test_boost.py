import pytest

from game.view.rigs.boost import STAGE_COLOURS
from tests.view.pictures import changed, coloured, posed


@pytest.mark.parametrize("vehicle", ["coupe", "hover"])
def test_each_stage_a_boost_and_a_slipstream_can_be_seen(play, vehicle):
    game = play().start(vehicle=vehicle)
    plain, sizes = posed(game), []
    for stage, charge in enumerate((0.4, 0.7, 1.0)):
        sparks = posed(game, 0.4, charge=charge)
        sparks = sparks[changed(sparks, plain)]
        counts = [coloured(sparks, colour) for colour in STAGE_COLOURS]
        assert counts[stage] > 3 * (sum(counts) - counts[stage])
        sizes.append(len(sparks))
    assert 40 < sizes[0] < sizes[1] < sizes[2]
    assert not changed(posed(game, 0.1), plain).any()
    streaks, flames = (
        changed(posed(game, **{name: 1.0}), plain, 0.02).sum() for name in ("slipstream", "boost")
    )
    assert 10 < streaks < flames / 3
