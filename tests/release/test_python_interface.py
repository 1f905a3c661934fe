"""A program that was written against 0.1.0 finds every name, member, parameter and default."""

import importlib
from functools import reduce

import pytest

from game.moved import RENAMED_ARGUMENTS
from tests.release.interface_values import (
    LOWER_LIMITS,
    UPPER_LIMITS,
    defaults_of,
    limits_of,
    parameters_of,
    real_objects,
)
from tests.release.stored import assert_kept, stored

RELEASED = stored("interface")

DROPPED = {
    "game.config.spec": {"values_only"},
    "game.physics.chassis": {"Gauges"},
    "game.physics.ground": {"FLOOR_MASK", "ROLLING_MASK", "STEEPEST_FLOOR"},
    "game.physics.reading": {"reading_of", "support_of"},
}
"""Only a helper that no program could use by itself may be added here."""

_POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_STARRED = ("VAR_POSITIONAL", "VAR_KEYWORD")


def find(path):
    module, _, name = path.partition(":")
    return reduce(getattr, name.split("."), importlib.import_module(module))


def broken_calls(released, present):
    """Why a call that worked with the released parameters might not mean the same with the present ones."""
    positions = [name for name, kind, _ in present if kind in _POSITIONAL]
    kinds, defaults = ({each[0]: each[column] for each in present} for column in (1, 2))
    for index, (name, kind, default) in enumerate(released):
        if kind in _STARRED:
            if kind not in kinds.values():
                yield f"*{name} is gone"
            elif kind == "VAR_POSITIONAL" and len(positions) != index:
                yield f"*{name} starts at another place"
        elif name not in kinds:
            yield f"{name} is gone"
        elif kind in _POSITIONAL and positions[index : index + 1] != [name]:
            yield f"{name} is no longer argument {index + 1}"
        elif kind != kinds[name] == "POSITIONAL_ONLY":
            yield f"{name} can no longer be named"
        elif default is not None and defaults[name] != default:
            yield f"the default of {name} was {default}, and is {defaults[name]}"
    known = [name for name, _, _ in released]
    for name, kind, default in present:
        if name not in known and kind not in _STARRED and default is None:
            yield f"{name} is new, and has no default"


@pytest.fixture(scope="module")
def objects(tmp_path_factory):
    folder = tmp_path_factory.mktemp("interface")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIDESTEP_HOME", str(folder))
        return real_objects(folder)


@pytest.mark.parametrize("path", RELEASED["modules"])
def test_a_module_imports_by_its_released_path_with_its_names(path):
    module = importlib.import_module(path)
    missing = {name for name in RELEASED["modules"][path] if not hasattr(module, name)}
    assert missing <= DROPPED.get(path, set())


@pytest.mark.parametrize("path", RELEASED["functions"])
def test_a_function_or_constructor_takes_its_released_arguments(path):
    renamed = RENAMED_ARGUMENTS.get(path.removeprefix("game.").replace(":", "."), {})
    released = [(renamed.get(name, name), *rest) for name, *rest in RELEASED["functions"][path]]
    assert list(broken_calls(released, parameters_of(find(path)))) == []


def test_a_renamed_parameter_is_still_taken_by_its_released_name():
    catalogue, locate = (find(f"game.config.catalogue:{name}") for name in ("catalogue", "locate"))
    assert catalogue(shelf="track")["docks"] == locate(shelf="track", id_or_file="docks")


@pytest.mark.parametrize("name", RELEASED["objects"])
def test_an_object_has_its_released_members(objects, name):
    released, present = RELEASED["objects"][name], objects[name]
    assert isinstance(present, find(released["class"]))
    problems = [
        f"{member} is gone"
        for member in (*released["attributes"], *released["methods"])
        if not hasattr(present, member)
    ]
    for method, parameters in released["methods"].items():
        if hasattr(present, method):
            found = broken_calls(parameters, parameters_of(getattr(present, method)))
            problems += [f"{method}: {problem}" for problem in found]
    assert problems == []


@pytest.mark.parametrize("path", RELEASED["fields"])
def test_new_fields_of_a_tuple_go_last(path):
    released = RELEASED["fields"][path]
    assert list(find(path)._fields[: len(released)]) == released


@pytest.mark.parametrize("path", RELEASED["specs"])
def test_a_spec_keeps_its_keys_and_defaults(path):
    assert_kept(RELEASED["specs"][path], defaults_of(find(path)))


@pytest.mark.parametrize("path", RELEASED["limits"])
def test_a_spec_still_takes_every_value_that_it_took(path):
    present, narrowed = limits_of(find(path)), []
    for key, limits in RELEASED["limits"][path].items():
        for kind, was in limits.items():
            now = present.get(key, {}).get(kind, was)
            if (
                (kind in LOWER_LIMITS and now > was)
                or (kind in UPPER_LIMITS and now < was)
                or (kind == "enum" and not set(was) <= set(now))
            ):
                narrowed.append(f"the {kind} of {key} was {was}, and is {now}")
    assert narrowed == []
