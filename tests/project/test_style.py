"""What the formatter and the linter can't hold the source to."""

import ast

from tests.helpers import ROOT

SOURCE = [
    file for folder in ("dealer", "games", "benchmarks") for file in (ROOT / folder).rglob("*.py")
]


def is_packed(node):
    if not isinstance(node, ast.Assign) or not isinstance(node.value, ast.Tuple):
        return False
    target = node.targets[0]
    if not isinstance(target, ast.Tuple):
        return False
    is_swap = sorted(map(ast.unparse, target.elts)) == sorted(map(ast.unparse, node.value.elts))
    return not is_swap


def test_no_line_packs_several_assignments():
    packed = [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in SOURCE
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if is_packed(node)
    ]
    assert packed == []
