"""The pictures of the workshop's materials. Each multiplies a colour, which mid grey leaves as it is."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.view.workshop.layout import DOOR, HALF, TABLE
from tools.modelling import matte
from tools.props.signs.letters import text


def _noise(size: int, grain: float | tuple[float, float], seed: int) -> np.ndarray:
    """It repeats, has a deviation of 1, and has blots of about `grain` pixels, across and down."""
    across, down = np.broadcast_to(grain, 2)
    waves = np.fft.fftfreq(size)
    kept = np.exp(-((waves[None] * across) ** 2 + (waves[:, None] * down) ** 2) * 4)
    noise = np.fft.ifft2(np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size))) * kept).real
    return (noise - noise.mean()) / noise.std()


def _picture(factors: np.ndarray) -> Image.Image:
    colours = factors if factors.ndim == 3 else factors[..., None].repeat(3, axis=2)
    return Image.fromarray(np.clip(colours * 127.5, 0, 255).astype(np.uint8))


def _amounts(marks: Image.Image, blur: float) -> np.ndarray:
    return np.asarray(marks.filter(ImageFilter.GaussianBlur(blur))) / 255


def brick() -> Image.Image:
    size, courses, bricks = 512, 16, 6
    y, x = np.mgrid[:size, :size] + _noise(size, 6, 1) * 0.5
    course = np.floor(y / size * courses)
    along = x / size * bricks + course % 2 / 2
    random = np.random.default_rng(2)
    shades = random.normal(1, 0.075, (courses, bricks, 1)) + random.normal(0, 0.018, (courses, bricks, 3))
    own = shades[course.astype(int) % courses, np.floor(along).astype(int) % bricks]
    down, across = y % (size / courses), along % 1 * size / bricks
    face = 1 + 0.03 * _noise(size, 3, 3) + 0.03 * _noise(size, 30, 4) + 0.1 * (down < 6)
    joint = np.clip(3.6 - np.minimum(down, across), 0, 1)[..., None]
    return _picture(own * face[..., None] * (1 - joint) + joint * (0.66, 0.7, 0.74))


def pegboard() -> Image.Image:
    y, x = np.mgrid[:64, :64] % 16 - 7.5
    return _picture(1 - 0.6 * np.clip(2.6 - np.hypot(x, y), 0, 1))


def wood() -> Image.Image:
    return _picture(1 + 0.06 * _noise(256, (90, 2), 5) + 0.05 * _noise(256, (160, 12), 6))


def floor() -> Image.Image:
    """Trowelled concrete, with cracks, oil, and the rubber of every car that has left in a hurry."""
    size, random = 1024, np.random.default_rng(7)
    scale = size / (2 * HALF)

    def pixels(x: np.ndarray, y: np.ndarray) -> list[tuple[float, float]]:
        return list(zip((x + HALF) * scale, (HALF - y) * scale, strict=True))

    rubber, cracks, oil = (Image.new("L", (size, size)) for _ in range(3))
    along = np.linspace(0, 1, 60)
    for bend in (-2.2, 0.4, 1.8):
        for side in (-0.78, 0.78):
            x = side + (DOOR[0] + DOOR[1]) / 2 * along + bend * along**2 * (1 - 0.5 * along)
            ImageDraw.Draw(rubber).line(
                pixels(x, 2 + 9.5 * along), int(random.uniform(120, 255)), 10, "curve"
            )
    for radius, start in ((5.0, 2.4), (6.4, 2.7), (5.5, 4.6)):
        turns = start + 2.3 * along
        ImageDraw.Draw(rubber).line(
            pixels(radius * np.cos(turns) + 0.5, radius * np.sin(turns)), 190, 10, "curve"
        )
    for start in random.uniform(-HALF, HALF, (16, 2)):
        path = start + np.cumsum(random.normal(random.normal(0, 0.06, 2), 0.05, (30, 2)), axis=0)
        ImageDraw.Draw(cracks).line(pixels(*path.T), 255)
    for centre in ((8.3, 6), (-5, 8.2), (7.8, -2), (-7.6, -3), (3, -6.5), (-4.6, 4.2), (5.6, 3)):
        for x, y in pixels(*random.normal(centre, 0.32, (9, 2)).T):
            wide = random.exponential(5) + 1
            ImageDraw.Draw(oil).ellipse(
                (x - wide, y - wide, x + wide, y + wide), int(random.uniform(110, 255))
            )
    bays = random.normal(0, 0.022, (6, 6))[np.ix_(*[np.arange(size) * 6 // size] * 2)]
    grey = 1 + bays + 0.03 * _noise(size, 110, 8) + 0.02 * _noise(size, 22, 9) + 0.016 * _noise(size, 2, 10)
    grey *= 1 - 0.26 * _amounts(rubber, 1.2) * np.clip(0.7 + 0.35 * _noise(size, 45, 11), 0, 1)
    return _picture(grey * (1 - 0.3 * _amounts(cracks, 0.5)) * (1 - 0.3 * _amounts(oil, 1.5)))


def deck() -> Image.Image:
    """The turntable: steel sectors, a band of tread plate, and a worn, lettered rim."""
    size = 1024
    y, x = (np.mgrid[:size, :size] + 0.5 - size / 2) * 2 * TABLE / size
    radius, turn, texel = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi), 2 * TABLE / size

    def between(value: np.ndarray, low: float, high: float) -> np.ndarray:
        return np.clip(np.minimum(value - low, high - value) / texel + 0.5, 0, 1)

    spun = np.random.default_rng(12).normal(0, 0.012, 2 * size)[(radius / texel / 2).astype(int)]
    grey = 0.84 + spun + 0.025 * _noise(size, 90, 13) + 0.025 * (np.floor(turn * 12) % 2)
    seam = between(np.abs((turn * 12 + 0.5) % 1 - 0.5) * radius * np.pi / 6, -1, 0.008)
    grey *= 1 - 0.45 * np.maximum(seam, between(radius, 0.7, 0.716) + between(radius, 2.55, 2.57))
    u, v, is_odd = x / 0.07 % 1 - 0.5, y / 0.07 % 1 - 0.5, (np.floor(x / 0.07) + np.floor(y / 0.07)) % 2
    tread = np.clip(1.6 - np.hypot((u + v * (2 * is_odd - 1)) * 7, (u - v * (2 * is_odd - 1)) * 2.2), 0, 1)
    grey += 0.22 * tread * between(radius, 2.59, 2.9)
    letters, word = Image.new("L", (size, size)), text("SIDESTEP MOTOR WORKS", 0.19, matte("#ffffff")).corners
    for quarter in range(4):
        angles, out = quarter * np.pi / 2 - word[..., 0] / 3.08, 3.08 - word[..., 2]
        places = np.stack([out * np.cos(angles), out * np.sin(angles)], axis=-1) / texel + size / 2
        for triangle in places.tolist():
            ImageDraw.Draw(letters).polygon([tuple(corner) for corner in triangle], 255)
    unworn = np.clip(2.3 + 0.7 * _noise(size, 4, 14) + 0.7 * _noise(size, 40, 15), 0, 1)
    ring = (between(radius, 3.25, 3.33) + between(radius, 2.92, 2.94)) * unworn
    white = (_amounts(letters, 0.6) * unworn)[..., None]
    colours = grey[..., None] * (1 - white) + white * (1.9, 1.85, 1.7)
    return _picture(colours * (1 - ring[..., None]) + ring[..., None] * (2, 1.25, 0.45))


PICTURES = {draw.__name__: draw for draw in (brick, pegboard, wood, floor, deck)}
