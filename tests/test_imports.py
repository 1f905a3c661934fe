"""No files of the game import each other in a circle, even for types or inside a function."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import game


def imports_under(root):
    """By module, the package's own modules that it names in an import."""
    files = {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }
    graph = {name: set() for name in files}
    for name, path in files.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names} & files.keys()
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                members = (f"{node.module}.{alias.name}" for alias in node.names)
                graph[name] |= {each if each in files else node.module for each in members} & files.keys()
    return graph


def circle_under(root):
    try:
        TopologicalSorter(imports_under(root)).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle_under(Path(game.__file__).parent) == []


def test_a_circle_through_an_import_for_types_is_found(tmp_path):
    (root := tmp_path / "toy").mkdir()
    (root / "a.py").write_text("from toy import b")
    (root / "b.py").write_text("if TYPE_CHECKING:\n    from toy.a import A")
    assert set(circle_under(root)) == {"toy.a", "toy.b"}
