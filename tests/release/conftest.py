import shutil

import pytest

from tests.release.stored import PLAYER_FOLDER, contents


@pytest.fixture
def player(home):
    """The game's folder, as a copy of the released one. Playing must leave its files as they are."""
    shutil.copytree(PLAYER_FOLDER, home)
    before = {name: digest for name, digest in contents(home).items() if not name.startswith("cache/")}
    yield home
    after = contents(home)
    assert [name for name in before if after.get(name) != before[name]] == [], "changed, or set aside"
