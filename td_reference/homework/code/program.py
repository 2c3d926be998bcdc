"""A student's file or notebook, parsed, and the part of it that one function needs."""

import __future__

import ast
import dis
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from types import CodeType
from typing import NamedTuple

FILENAME = "<homework>"  # what the student's frames are known by
MAX_LINES = 20_000
MAGIC = re.compile(r"^([ \t]*)(?:[%!]{1,2}[A-Za-z].*|[\w.]+\?{1,2})$", re.MULTILINE)


class Statement(NamedTuple):
    """One top-level statement."""

    node: ast.stmt
    code: CodeType
    reads: set[str]  # global names
    binds: set[str]  # the global names that it assigns, or whose objects it changes
    attributes: set[str]


class Program:
    """The statements of a script, or of every cell of a notebook."""

    def __init__(self, text: str, *, notebook: bool = False) -> None:
        self.lines: list[str] = []
        self.places: list[str] = []
        self.statements: list[Statement] = []
        self.broken: dict[str, str] = {}  # the text of each cell that is not Python, and why
        for cell, source in code_cells(text) if notebook else [("", text)]:
            self._add(cell, source.replace("\r\n", "\n").replace("\r", "\n"))
        if self.broken and not notebook:
            raise ValueError(*self.broken.values())

    def _add(self, cell: str, source: str) -> None:
        offset, lines = len(self.lines), source.split("\n")
        if offset + len(lines) > MAX_LINES:
            raise ValueError(f"there are more than {MAX_LINES:,} lines of code")
        self.lines += lines
        self.places += [f"{cell}line {number}" for number in range(1, len(lines) + 1)]
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.increment_lineno(parse(source), offset)
                self.statements += [compiled(node) for node in top_level(tree.body)]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            number = getattr(error, "lineno", None) or 1
            number -= offset if getattr(error, "filename", "") == FILENAME else 0
            reason = getattr(error, "msg", None) or "it is not Python source"
            self.broken[source] = f"{cell}line {number}: {type(error).__name__}: {reason}"

    def place(self, line: int) -> str:
        return self.places[line - 1]

    def binds(self, name: str) -> bool:
        return any(name in statement.binds for statement in self.statements)

    def needed_by(self, roots: set[str]) -> list[Statement]:
        """The statements that set up `roots` and all that they use. Those that train are left out."""
        trainers = self.trainers()
        setup = [s for s in self.statements if is_definition(s) or not trains(s, trainers)]
        names, size = {*roots, "*"}, 0
        while size != len(names):
            size = len(names)
            names.update(*(s.reads for s in setup if s.binds & names))
        return [s for s in setup if s.binds & names]

    def trainers(self) -> set[str]:
        """The functions that step through an environment, themselves or through others."""
        functions = [s for s in self.statements if isinstance(s.node, ast.FunctionDef)]
        stepping = {"step"}  # and the methods that call it
        for node in nodes(s for s in self.statements if isinstance(s.node, ast.ClassDef)):
            if isinstance(node, ast.FunctionDef) and "step" in attributes_in(node):
                stepping.add(node.name)
        found = {name for s in functions if s.attributes & stepping for name in s.binds}
        while more := {name for s in functions if s.reads & found for name in s.binds} - found:
            found |= more
        return found | {f".{method}" for method in stepping}


def code_cells(text: str) -> list[tuple[str, str]]:
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        return [(f"code cell {i}, ", "".join(cell["source"])) for i, cell in enumerate(cells, 1)]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError("this is not a Jupyter notebook: open it and save it again") from None


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError:
        return ast.parse(MAGIC.sub(r"\1pass", source))


def top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A function may use settings made under `if __name__ == "__main__"`, so look inside it."""
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            yield from node.body
        else:
            yield node


def compiled(node: ast.stmt) -> Statement:
    for loop in ast.walk(node):
        if isinstance(loop, ast.While):  # the clock is checked between lines, and `pass` is none
            loop.body.append(ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), loop))
    ast.fix_missing_locations(node)
    lazy_annotations = __future__.annotations.compiler_flag
    code = compile(ast.Module([node], []), FILENAME, "exec", flags=lazy_annotations)
    stores = ("STORE_NAME", "STORE_GLOBAL")
    binds = {op.argval for op in dis.get_instructions(code) if op.opname in stores}
    if not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        binds |= set(changed_objects(node))
    return Statement(node, code, set(globals_read(code)), binds, attributes_in(node))


def globals_read(code: CodeType) -> Iterator[str]:
    for op in dis.get_instructions(code):
        if op.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
            yield op.argval
        elif isinstance(op.argval, CodeType):
            yield from globals_read(op.argval)


def changed_objects(statement: ast.stmt) -> Iterator[str]:
    """Q in `Q[47] = 0` and in `Q.fill(1)`. "*" marks a statement that anything may depend on."""
    for node in ast.walk(statement):
        match node:
            case ast.alias("*") | ast.Attribute(ast.Name("sys"), "path"):
                yield "*"
            case (
                ast.Subscript(target, ctx=ast.Store())
                | ast.Attribute(target, ctx=ast.Store())
                | ast.Expr(ast.Call(ast.Attribute(target)))
            ):
                while isinstance(target, (ast.Subscript, ast.Attribute)):
                    target = target.value
                if isinstance(target, ast.Name) and target.id not in ("np", "numpy", "plt"):
                    yield target.id


def is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, (ast.FunctionDef, ast.ClassDef))


def trains(statement: Statement, trainers: set[str]) -> bool:
    return bool(trainers & (statement.reads | {f".{name}" for name in statement.attributes}))


def nodes(statements: Iterable[Statement]) -> list[ast.AST]:
    return [node for statement in statements for node in ast.walk(statement.node)]


def attributes_in(tree: ast.AST) -> set[str]:
    return {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
