"""The core never asks whether a module is on."""

import ast
from pathlib import Path

import rules

ROOT = Path(rules.__file__).parent


def test_no_file_of_the_core_imports_a_module_or_asks_for_one_by_name():
    names = {"colonization", "support", "quick-start", "gigawatt", "rules.modules"}
    files = [*(ROOT / "engine").rglob("*.py"), *(ROOT / "solar").rglob("*.py")]
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom):
                assert not (node.module or "").startswith("rules.modules"), file
            elif isinstance(node, ast.Constant):
                assert node.value not in names, file
