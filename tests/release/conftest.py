import json
import shutil

import pytest

from tests.release.stored import HERE, RELEASES, contents, stored


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def released(release):
    """What the release read from its player's folder."""
    return stored("player", release)


@pytest.fixture
def player(home, release):
    """The game's folder, as a copy of the released one. Playing must leave its files as they are."""
    shutil.copytree(HERE / f"player-{release}", home)
    for path in home.glob("unsaved/*.json"):
        draft = json.loads(path.read_text("utf-8"))
        track = home / "tracks" / draft["path"].rpartition("/")[2]
        path.write_text(json.dumps(draft | {"path": str(track)}), "utf-8")
    before = {name: digest for name, digest in contents(home).items() if not name.startswith("cache/")}
    yield home
    after = contents(home)
    assert [name for name in before if after.get(name) != before[name]] == [], "changed, or set aside"
