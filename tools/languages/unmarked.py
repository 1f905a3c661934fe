"""Lists the literals that look like text but are not marked: python -m tools.languages.unmarked PATH ...

It guesses, and is meant for whoever writes a screen. `tools.languages.walk` finds what is really drawn.
"""

import ast
import re
import sys
from pathlib import Path

MARKERS = {"_", "ngettext", "pgettext", "translatable"}
NOT_SHOWN = {"print", "ValueError", "RuntimeError", "KeyError", "TypeVar", "compile", "Texture", "NodePath"}
WORDS = re.compile(r"(?<![\w.])[A-Z][a-z]|[a-z]{2},? [a-z]{2}|^ [a-z]|[a-z]{2} $|\} [a-z]|[a-z]{2} \{")
NUMBER = re.compile(r"\{[^{}]*:[^{}]*([f%g]|,)\}")


def _name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def unmarked(node):
    """Yields the line and the source of each."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Call) and _name(node) in MARKERS | NOT_SHOWN:
        if _name(node) in MARKERS and any(isinstance(each, ast.JoinedStr) for each in node.args):
            yield node.lineno, f"an f-string cannot be translated: {ast.unparse(node)}"
        return
    if isinstance(node, ast.JoinedStr):
        plain = "".join(each.value if isinstance(each, ast.Constant) else "{}" for each in node.values)
        if WORDS.search(plain) or NUMBER.search(ast.unparse(node)):
            yield node.lineno, ast.unparse(node)
            return
    elif isinstance(node, ast.Constant) and isinstance(node.value, str) and WORDS.search(node.value):
        yield node.lineno, repr(node.value)
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_part = isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)
            if isinstance(child, ast.AST) and field not in ("annotation", "returns") and not is_part:
                yield from unmarked(child)


def main(names):
    for root in map(Path, names):
        for path in sorted(root.rglob("*.py")) if root.is_dir() else [root]:
            for line, source in unmarked(ast.parse(path.read_bytes())):
                print(f"{path}:{line}: {source[:140]}")


if __name__ == "__main__":
    main(sys.argv[1:])
