"""The messages in the source that a panel can show, and where each is used."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
_MARKERS = {"_", "N_", "ngettext", "pgettext"}
_FOR_PAGES = (
    "firmware/page/",
    "firmware/hosts/site/",
    "firmware/hosts/server/",
    "firmware/modes/people/owner.py",
)


class Written(NamedTuple):
    """One place in the source where a message is written."""

    source: str
    plural: str
    context: str
    file: str
    line: int
    uses: tuple[tuple, ...]  # the nearest first. Messages with one in common go to the same box

    @property
    def key(self) -> tuple[str, str]:
        return self.context, self.source


@cache
def panel_messages() -> list[Written]:
    files = (path for package in ("firmware", "game") for path in (ROOT / package).rglob("*.py"))
    names = sorted(path.relative_to(ROOT).as_posix() for path in files)
    return [
        message
        for name in names
        if not name.startswith(_FOR_PAGES)
        for message in messages_in((ROOT / name).read_text(encoding="utf-8"), name)
    ]


def messages_in(code: str, file: str) -> Iterator[Written]:
    nodes = dict(_with_ancestors(ast.parse(code), ()))
    for node in nodes:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _MARKERS:
            texts = [each.value for each in node.args[:2] if isinstance(each, ast.Constant)]
            context = texts.pop(0) if node.func.id == "pgettext" else ""
            if texts:
                source, plural = (*texts, "")[:2]
                uses = tuple(_uses(node, nodes, file))
                yield Written(source, plural, context, file, node.lineno, uses)


def _with_ancestors(node: ast.AST, ancestors: tuple) -> Iterator[tuple[ast.AST, tuple]]:
    yield node, ancestors
    for child in ast.iter_child_nodes(node):
        if not _is_for_pages(child, node):
            yield from _with_ancestors(child, (node, *ancestors))


def _is_for_pages(branch: ast.AST, parent: ast.AST) -> bool:
    """Whether it is taken only on a host that has pages."""
    if isinstance(parent, ast.keyword):
        return parent.arg == "by_touch"
    if not isinstance(parent, ast.If | ast.IfExp):
        return False
    is_and = isinstance(parent.test, ast.BoolOp) and isinstance(parent.test.op, ast.And)
    tests = [ast.unparse(each) for each in (parent.test.values if is_and else [parent.test])]
    touch = [test for test in tests if test.endswith(("touch", "one_screen", "links"))]
    if not touch or (is_and and touch[0].startswith("not ")):
        return False
    taken = parent.orelse if touch[0].startswith("not ") else parent.body
    return branch in (taken if isinstance(taken, list) else [taken])


def _uses(node: ast.AST, nodes: dict, file: str, path: tuple = ()) -> Iterator[tuple]:
    """Where its value goes: to which argument of what, to which variable, or out of what."""
    ancestors = nodes[node]
    scope = next((each for each in ancestors if isinstance(each, ast.FunctionDef)), ancestors[-1])
    function = getattr(scope, "name", "")
    for parent in ancestors:
        match parent:
            case ast.Call(func, args, keywords) if node is not func:
                place, callee = (
                    node.arg if node in keywords else args.index(node),
                    ast.unparse(func),
                )
                if callee not in {*_MARKERS, "joined"}:
                    yield "" if callee[0].isupper() else file, callee, place, *path
                    return
                path += ("part",)
            case ast.Tuple(parts):
                path += (parts.index(node),)
            case ast.Assign([target]) | ast.AnnAssign(target):
                if isinstance(target, ast.Tuple) and path and isinstance(path[-1], int):
                    target, path = target.elts[path[-1]], path[:-1]
                yield file, function, (name := ast.unparse(target)), *path
                for later in ast.walk(scope):
                    is_read = isinstance(later, ast.Name) and isinstance(later.ctx, ast.Load)
                    if is_read and later.id == name and later.lineno > parent.end_lineno:
                        yield from _uses(later, nodes, file, path) if later in nodes else ()
                return
            case ast.Return():
                yield file, function, *path
                return
        node = parent
