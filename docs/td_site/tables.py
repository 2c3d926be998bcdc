"""Tables that the package fills in at build time."""

import re
from pathlib import Path

from markupsafe import Markup

from td_reference.homework.solver import METHODS, Solution, work
from td_reference.homework.solver.problem import BATCH
from td_reference.homework.solver.writing import number
from td_reference.homework.source.pseudocode import ALGORITHMS
from td_reference.tasks.gridworlds import ARROWS

from .examples import problem
from .markup import render

DOCS = Path(__file__).parents[1]
TESTS = DOCS.with_name("tests")


def shortened(text: str) -> str:
    """Q((1, 0), right) as Q((1, 0), →), and V((1, 0)) as V(1, 0)."""
    text = re.sub(r"V\((\(\d+, \d+\))\)", r"V\1", text)
    return re.sub(r"(?<=\), )(up|down|right)(?=\))", lambda move: ARROWS[move[0]], text)


def update_rows(solution: Solution) -> list[list[str]]:
    rows = [[shortened(str(u.entry)), u.sum, number(u.new)] for u in solution.updates]
    return [["Entry", "Sum", "New value"], *rows]


def worked(name: str, *methods: str) -> Markup:
    """The new value after each update, for several methods that update the same entries."""
    columns = [work(problem(name, method)).updates for method in methods]
    rows = [["Step", "Entry", "R", *(METHODS[method] for method in methods)]]
    for updates in zip(*columns, strict=True):
        [(step, entry)] = {(update.step, update.entry) for update in updates}
        R = problem(name, methods[0]).steps[step][2]
        values = [number(update.new) + " ★" * update.star for update in updates]
        rows.append([str(step + 1), shortened(str(entry)), number(R), *values])
    if methods[0] in BATCH:
        rows = [[entry, *values] for _, entry, _, *values in rows]
    return render("table", rows=rows)


def algorithm_table() -> str:
    """Each algorithm with the first page that shows its box, and the golden or other tests that run it."""
    pages = [*sorted(DOCS.glob("chapter/*.md")), DOCS / "homework/exercises.md"]
    rows = ["| Algorithm | Page | Source | Tests |", "|---|---|---|---|"]
    for name, function in ALGORITHMS.items():
        links = [link(page) for page in pages if f'box("{name}"' in read(page)]
        source = function.__module__.rpartition(".")[2]
        tests = [*sorted(TESTS.glob("golden/*.py")), *sorted(TESTS.glob("algorithms/test_c*.py"))]
        users = [f"`{t.parent.name}/{t.name}`" for t in tests if re.search(rf"\b{name}\b", read(t))]
        api = f"[`{name}`](api.md#td_reference.{name})"
        rows.append(f"| {api} | {', '.join(links) or 'Below'} | `{source}.py` | {users[0]} |")
    return "\n".join(rows)


def link(page: Path) -> str:
    title = read(page).splitlines()[0].removeprefix("# ")
    return f"[{title}](../{page.relative_to(DOCS).as_posix()})"


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
