"""Every section that the source cites is an entry, so that a refusal's button always opens its rule."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from rules.catalogue import MODULES
from rules.reference import load_reference

ROOT = Path(__file__).parents[3]
CITING_NAME = re.compile(r"_?(\w+_)?rules?|sections", re.IGNORECASE)
SECTION = r"(?:4[A-I]\d*|[A-Y]\.?\d+(?:\.\d+)?)[A-Za-z]?"
IN_PROSE = re.compile(rf"\(({SECTION}(?:, {SECTION})*)\)")


@cache
def source():
    paths = [path for package in ("rules", "render", "bot") for path in (ROOT / package).rglob("*.py")]
    return {str(path.relative_to(ROOT)): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")


def parameters(definition):
    if isinstance(definition, ast.ClassDef):
        for member in definition.body:
            if getattr(member, "name", "") == "__init__":
                return parameters(member)
        fields = [member for member in definition.body if isinstance(member, ast.AnnAssign)]
        return [name_of(field.target) for field in fields if "ClassVar" not in ast.dump(field.annotation)]
    return [each.arg for each in definition.args.args if each.arg not in ("self", "cls")]


def strings(node, assigned):
    """What an expression can come to, following the file's own variables."""
    match node:
        case ast.Constant(value=str(text)) if text:
            yield text
        case ast.Name(id=name) if name in assigned:
            rest = {other: values for other, values in assigned.items() if other != name}
            for value in assigned[name]:
                yield from strings(value, rest)
        case ast.IfExp(body=first, orelse=second):
            yield from strings(ast.Tuple([first, second]), assigned)
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.BoolOp(values=parts) | ast.Dict(values=parts):
            for part in parts:
                yield from strings(part, assigned)
        case ast.Call(func=ast.Attribute(attr="get", value=table), args=[_, *default]):
            yield from strings(ast.Tuple([table, *default]), assigned)
        case ast.Subscript(value=table):
            yield from strings(table, assigned)


def assignments(tree):
    assigned = defaultdict(list)
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in getattr(node, "targets", None) or [node.target]:
                unpacks = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
                pairs = zip(target.elts, node.value.elts, strict=False) if unpacks else [(target, node.value)]
                for variable, value in pairs:
                    assigned[name_of(variable)].append(value)
    return assigned


def rule_places(nodes):
    """By the name of each function or class that takes a rule, which argument that is."""
    definitions = [n for n in nodes if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)]
    places = defaultdict(set)
    for each in definitions:
        places[each.name] |= {place for place, name in enumerate(parameters(each)) if name == "rule"}
    for each in definitions:
        if isinstance(each, ast.ClassDef) and not parameters(each):
            places[each.name].update(*(places[name_of(base)] for base in each.bases))
    return places


def citing(node, places):
    if isinstance(node, ast.Call):
        yield from (
            node.args[place] for place in places.get(name_of(node.func), ()) if place < len(node.args)
        )
        yield from (each.value for each in node.keywords if each.arg in ("rule", "sections"))
        if name_of(node.func) == "Call" and getattr(node.args[0], "value", "") == "rule":
            yield node.args[1]
    elif isinstance(node, ast.arguments):
        defaults = [
            *zip(reversed(node.args), reversed(node.defaults), strict=False),
            *zip(node.kwonlyargs, node.kw_defaults, strict=True),
        ]
        yield from (default for parameter, default in defaults if parameter.arg == "rule")


def citations(trees):
    """A function that a file defines hides those of the same name elsewhere."""
    nodes = {path: list(ast.walk(tree)) for path, tree in trees.items()}
    anywhere = rule_places([node for own in nodes.values() for node in own])
    for path, tree in trees.items():
        own = {name: places for name, places in rule_places(tree.body).items() if places or name[:1] == "_"}
        places, assigned = anywhere | own, assignments(tree)
        cited = [expression for node in nodes[path] for expression in citing(node, places)]
        cited += [ast.Name(name) for name in assigned if CITING_NAME.fullmatch(name)]
        yield from ((path, text) for expression in cited for text in strings(expression, assigned))


def test_every_cited_section_is_exactly_an_entry():
    cited = set(citations(source()))
    cited |= {(name, section) for name, module in MODULES.items() for section in module.sections}
    assert len(cited) > 100
    assert sorted(each for each in cited if each[1] not in load_reference().entries) == []


def test_every_section_named_in_a_message_or_docstring_can_be_looked_up():
    cited = {
        (path, section)
        for path, tree in source().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for group in IN_PROSE.findall(node.value)
        for section in group.split(", ")
    }
    assert len(cited) > 100
    assert sorted(each for each in cited if not load_reference().lookup(each[1])) == []


def test_the_walk_follows_a_citation_however_it_is_passed():
    sample = """
class Refusal(Exception):
    def __init__(self, reason, rule=None): ...
class Stale(Refusal): ...
class Ending(Struct):
    why: str
    rule: str = "default field"
def own_claim(view, rule="default argument"):
    raise Refusal("no", rule)
BY_KIND = {"kind": "table"}
own_claim(view, "helper")
Stale("no", "either" if late else "or")
Ending("over", BY_KIND.get(kind, "fallback"))
Decision(prompt="why", rule="keyword")
Module(sections=("module",))
"""
    found = {text for _, text in citations({"sample": ast.parse(sample)})}
    ways = "default field,default argument,table,helper,either,or,fallback,keyword,module"
    assert found == set(ways.split(","))
