"""Backup diagrams: which part of the future each method looks at."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from .markup import render

Path = tuple[int, ...]  # the branch taken at each level, from the root
WIDTH, LEVEL_HEIGHT = 200, 36
SAMPLED = (1, 0, 0, 1)


class Diagram(NamedTuple):
    caption: str
    looks_at: Callable[[Path], bool]
    depth: int = 4
    starts_with_action: bool = False
    takes_max: bool = False


def sampled(path: Path) -> bool:
    return path == SAMPLED[: len(path)]


def every_next_action(path: Path) -> bool:
    return sampled(path[:1])


DIAGRAMS = {
    "search": Diagram("Search: every branch, to the end", lambda path: True),
    "dp": Diagram("DP: every branch, one step", lambda path: len(path) <= 2),
    "mc": Diagram("Monte Carlo: one branch, to the end", sampled),
    "td": Diagram("TD(0): one branch, one step", lambda path: len(path) <= 2 and sampled(path)),
    "sarsa": Diagram("SARSA: the next action taken", sampled, 2, True),
    "expected-sarsa": Diagram(
        "Expected SARSA: the average next action", every_next_action, 2, True
    ),
    "q-learning": Diagram("Q-learning: the best next action", every_next_action, 2, True, True),
}


def backups(*names: str) -> Markup:
    diagrams = [(DIAGRAMS[name], list(nodes(DIAGRAMS[name]))) for name in names]
    return render("backups", diagrams=diagrams, width=WIDTH, level_height=LEVEL_HEIGHT)


def nodes(diagram: Diagram, path: Path = ()) -> Iterator[dict[str, object]]:
    """Children before parents, so that a node is drawn over the edges that leave it."""
    if len(path) < diagram.depth:
        for branch in (0, 1):
            yield from nodes(diagram, (*path, branch))
    is_action = len(path) % 2 != diagram.starts_with_action
    yield {
        "at": position(path),
        "parent": position(path[:-1]),
        "kind": "action" if is_action else "end" if len(path) == 4 else "state",
        "used": diagram.looks_at(path),
        "arc": diagram.takes_max and path == SAMPLED[:1],
    }


def position(path: Path) -> tuple[float, float]:
    x = WIDTH / 2 + sum((branch - 0.5) * WIDTH / 2**level for level, branch in enumerate(path, 1))
    return x, 12 + LEVEL_HEIGHT * len(path)
