"""A spec as YAML, with each value's meaning and range beside it: the form that people edit."""

from typing import Any

from game.config.document import flow_yaml
from game.config.spec import Declaration, Spec, declarations

_COLUMN = 34


def comment_on(declared: Declaration) -> str:
    limits = ""
    if len(declared.choices) > 1:
        limits = ", ".join(declared.choices)
    elif declared.low is not None and declared.low != declared.high:
        limits = f"{declared.low:.10g} to {declared.high:.10g} {declared.unit}".strip()
    return declared.description + f" ({limits})" * bool(limits)


def _plain(value: Any) -> Any:
    """Whole numbers without their .0, and the items of lists without their defaults."""
    if isinstance(value, Spec):
        return _plain(value.model_dump(exclude_unset=True))
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def commented_yaml(spec: Spec) -> str:
    """What is unset stands as a comment."""
    lines: list[str] = []
    opened: list[str] = []
    for declared in declarations(spec):
        *sections, name = declared.key.split(".")
        lines += [
            f"{'  ' * depth}{each}:"
            for depth, each in enumerate(sections)
            if opened[: depth + 1] != sections[: depth + 1]
        ]
        opened, indent, value = sections, "  " * len(sections), _plain(declared.value)
        items = value if value and isinstance(value, list) and isinstance(value[0], dict) else []
        text = f"# {name}:" if value is None else f"{name}:" if items else f"{name}: {flow_yaml(value)}"
        lines.append(f"{indent + text:{_COLUMN}}  # {comment_on(declared)}")
        lines += [f"{indent}  - {flow_yaml(item)}" for item in items]
    return "\n".join(lines) + "\n"
