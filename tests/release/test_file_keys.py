"""A file that a release accepted is still accepted, and what it leaves out means the same."""

from tests.release.interface_values import LOWER_LIMITS, UPPER_LIMITS, file_keys
from tests.release.stored import assert_kept, stored

RELEASED = stored("files", "0.2.0")


def test_every_key_is_still_there():
    assert RELEASED.keys() - file_keys().keys() == set()


def test_vehicles_tracks_cups_and_tunes_keep_their_defaults():
    defaults = {
        key: {"default": facts["default"]}
        for key, facts in RELEASED.items()
        if "default" in facts and not key.startswith("settings.")
    }
    assert_kept(defaults, file_keys())


def test_no_range_or_choice_is_narrower():
    present, narrowed = file_keys(), []
    for key, facts in RELEASED.items():
        for kind, was in facts.items():
            now = present.get(key, {}).get(kind, was)
            if (
                (kind in LOWER_LIMITS and now > was)
                or (kind in UPPER_LIMITS and now < was)
                or (kind == "enum" and not set(was) <= set(now))
            ):
                narrowed.append(f"the {kind} of {key} was {was}, and is {now}")
    assert narrowed == []
