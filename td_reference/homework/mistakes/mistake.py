"""What a mistake is: words for the student, and the ways in which it changes the numbers."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from ..solver import Problem, Slip, Solution, work
from ..solver.problem import BATCH, CONTROL, METHODS
from ..solver.working import Hold

ONE_STEP = ("td0", *CONTROL)
BOOTSTRAPPING = (*ONE_STEP, "n-step-td")
INCREMENTAL = tuple(method for method in METHODS if method not in BATCH)


class Way(NamedTuple):
    """One way to make a mistake. The reference function still does the work."""

    slip: Slip | None = None  # alters each update
    change: Callable[[Problem], Problem] | None = None  # misreads the problem
    hold: Hold = ""  # reads an old table

    def work(self, problem: Problem) -> Solution | None:
        """None if the problem lacks what this way needs, or the numbers blow up."""
        try:
            return work(self.change(problem) if self.change else problem, self.slip, self.hold)
        except (ValueError, ArithmeticError):
            return None


class Mistake(NamedTuple):
    name: str  # also its anchor in the docs, so it never changes
    cause: str  # fits "5.1 is what … gives"
    advice: str  # what is right, with no numbers
    methods: Collection[str] = ()
    ways: Sequence[Way] = ()  # none if it does not show on given episodes
    convention: bool = False  # another right way, not a mistake

    @property
    def explanation(self) -> str:
        return f"This is what {self.cause} gives; {self.advice}."

    @property
    def link(self) -> str:
        return f"docs/mistakes.md#{self.name}"

    def solutions(self, problem: Problem) -> list[Solution]:
        """What someone who makes this mistake at every step gets: one solution for each way."""
        ways = self.ways if problem.method in self.methods else ()
        return [solution for way in ways if (solution := way.work(problem))]


def slips(*functions: Slip) -> list[Way]:
    return [Way(slip) for slip in functions]


def misreadings(*changes: Callable[[Problem], Problem]) -> list[Way]:
    return [Way(change=change) for change in changes]


def setting(**settings: Any) -> list[Way]:
    """The problem, worked rightly with other settings."""
    return misreadings(lambda problem: problem._replace(**settings))
