"""One algorithm as a module that runs alone, cut from the package's own source."""

import ast
import inspect
import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from textwrap import indent
from typing import Any, NamedTuple

from ... import algorithms
from ...tasks import gymnasium_adapter
from . import examples
from .pseudocode import algorithm_name, plain_header

HEADER = (
    '"""{name}, from td-reference (MIT licence). It needs only Python: run it for an example."""'
)


class Piece(NamedTuple):
    """A top-level definition or assignment, without its annotations."""

    module: str
    text: str


def standalone(name: str, *, gymnasium: bool = False) -> str:
    """The text of a module with the algorithm `name`, what it needs, and a small example."""
    name = algorithm_name(name)
    example = examples.EXAMPLES[name].replace("NAME", name).strip()
    main = 'if __name__ == "__main__":\n' + indent(example, "    ")
    needed = pieces_needed([name, *(["from_gymnasium"] if gymnasium else [])], main)
    constants = [piece.text for piece in needed if not piece.text.startswith(("def ", "class "))]
    sections: dict[str, list[str]] = {"": [], "gymnasium_adapter": [], "checks": [], "examples": []}
    for piece in needed:
        if piece.text not in constants:
            section = "checks" if piece.text.startswith("def check_") else piece.module
            sections.get(section, sections[""]).append(piece.text)
    sections["examples"].append(main)
    titles = ["", "Gymnasium", "Checks of the arguments", "An example"]
    body = []
    for title, texts in zip(titles, sections.values(), strict=True):
        body += [f"# --- {title} ---", *texts] if title and texts else texts
    imports = import_lines(names_in("\n".join(constants + body)))
    top = filter(None, [HEADER.format(name=name), imports, "\n".join(constants)])
    return "\n\n\n".join(["\n\n".join(top), *body]) + "\n"


def pieces_needed(roots: list[str], main: str) -> list[Piece]:
    """The roots and all that they lead to, nearest first. Methods never called are left out."""
    found: dict[str, Piece] = {}
    previous = None
    while found != previous:
        previous = dict(found)
        text = "\n".join([*(piece.text for piece in found.values()), main])
        called = set(re.findall(r"\.(\w+)\(", text)) | {"__init__"}
        for name in [*roots, *names_in(text)]:
            if name in pieces():
                module, source = pieces()[name]
                found[name] = Piece(module, only_methods(called, source))
    return list(found.values())


def names_in(text: str) -> list[str]:
    nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)]
    return [node.id for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset))]


def only_methods(called: set[str], source: str) -> str:
    if not source.startswith("class "):
        return source
    top, *methods = re.split(r"\n\n(?=    def )", source)
    return "\n\n".join([top, *(m for m in methods if m.split("(")[0].split()[1] in called)])


@cache
def sources() -> dict[str, str]:
    """The source of each module that a copy draws on."""
    names = [f"{algorithms.__name__}.{found.name}" for found in iter_modules(algorithms.__path__)]
    modules = [*map(import_module, names), gymnasium_adapter, examples]
    return {module.__name__.split(".")[-1]: inspect.getsource(module) for module in modules}


@cache
def pieces() -> dict[str, Piece]:
    found = {}
    for module, source in sources().items():
        lines = without_annotations(source)
        for node in ast.parse("\n".join(lines)).body:
            piece = Piece(module, "\n".join(lines[node.lineno - 1 : node.end_lineno]))
            match node:
                case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                    found[name] = piece
    return found


def without_annotations(source: str) -> list[str]:
    """The lines of `source` as plain Python, with every comment still in its column."""
    lines = source.splitlines()
    nodes: list[Any] = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
    for node in sorted(nodes, key=lambda node: -node.lineno):
        first = last = node.lineno - 1
        if isinstance(node, ast.AnnAssign) and node.value:
            code = re.sub(r": .+? = ", " = ", lines[first].partition("  #")[0], count=1)
        elif isinstance(node, ast.FunctionDef) and node.body[0].lineno > node.lineno:
            last = (
                node.returns.end_lineno - 1 if node.returns and node.returns.end_lineno else first
            )
            code = " " * node.col_offset + plain_header(node)
        else:
            continue
        column = lines[last].find("  #")
        lines[first : last + 1] = [
            code.ljust(column) + lines[last][column:] if column > 0 else code
        ]
    return lines


def import_lines(used: Iterable[str]) -> str:
    """The sources' imports from the standard library, cut down to the names in `used`."""
    plain, named = set(), dict[str, set[str]]()
    for source in sources().values():
        for node in ast.parse(source).body:
            if isinstance(node, ast.Import):
                plain |= {alias.name for alias in node.names}.intersection(used)
            elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
                for name in {alias.name for alias in node.names}.intersection(used):
                    named.setdefault(node.module, set()).add(name)
    lines = [f"import {module}" for module in sorted(plain)]
    lines += [
        f"from {module} import {', '.join(sorted(named[module]))}" for module in sorted(named)
    ]
    return "\n".join(lines)
