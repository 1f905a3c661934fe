"""A spec as YAML, with each value's meaning and range beside it: the form that people edit."""

from typing import Any

from game.config.spec import Declaration, Spec, declaration, spec_within
from game.files.document import flow_yaml

_COLUMN = 34


def comment_on(declared: Declaration) -> str:
    limits = ""
    if len(declared.choices) > 1:
        limits = ", ".join(declared.choices)
    elif declared.low is not None and declared.low != declared.high:
        limits = f"{declared.low:.10g} to {declared.high:.10g} {declared.unit}".strip()
    return f"{declared.description} ({limits})" if limits else declared.description


def plain(value: Any) -> Any:
    """Whole numbers without their .0, and the items of lists without their defaults."""
    if isinstance(value, Spec):
        return plain(value.model_dump(exclude_unset=True))
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def commented_yaml(spec: Spec, indent: str = "") -> str:
    """An unset key is written as a comment. Above a list of sections, comments explain their keys."""
    text = ""
    for name, field in type(spec).model_fields.items():
        value, comment = getattr(spec, name), comment_on(declaration(name, None, field))
        item_kind = None if isinstance(value, Spec) else spec_within(field.annotation)
        is_block = isinstance(value, Spec) or (item_kind and value)
        line = f"{name}:" if is_block else f"{name}: {flow_yaml(plain(value))}"
        line = indent + (f"# {name}:" if value is None else line)
        text += f"{line:{_COLUMN}}  # {comment}\n" if comment else f"{line}\n"
        if isinstance(value, Spec):
            text += commented_yaml(value, indent + "  ")
        elif item_kind:
            for key, each in item_kind.model_fields.items():
                text += f"{indent}  # {key}: {comment_on(declaration(key, None, each))}\n"
            text += "".join(f"{indent}  - {flow_yaml(plain(item))}\n" for item in value or ())
    return text
