import io

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from game.files.png import encode_png


@given(arrays(np.uint8, st.tuples(st.integers(1, 9), st.integers(1, 9), st.just(3))), st.integers(1, 9))
def test_another_reader_gets_the_same_pixels_however_they_were_banded(pixels, rows):
    bands = [pixels[top : top + rows] for top in range(0, len(pixels), rows)]
    content = encode_png(pixels.shape[1::-1], bands)
    Image.open(io.BytesIO(content)).verify()
    assert np.array_equal(Image.open(io.BytesIO(content)), pixels)
