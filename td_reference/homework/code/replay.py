"""Does the reference, or one way of going wrong, give what the student's code gave?"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise, product
from math import isclose
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action
from ...algorithms.policies import greedy_actions
from ..mistakes import Way
from ..solver import Entry, Problem, Solution
from ..solver.problem import BATCH
from ..solver.recorder import nested
from .history import END, History, Stretch

TOLERANCE = 1e-4  # wide enough for float32
SWEEP_TOLERANCE = 5e-3  # batch TD's sweeps only approach their limit


def close(x: Any, y: Any, tolerance: float = TOLERANCE) -> bool:
    return isclose(x, y, rel_tol=tolerance, abs_tol=tolerance)


class Account(NamedTuple):
    """One account of what the code does: a method, worked rightly or in one mistaken way."""

    method: str
    way: Way = Way()
    infers: str = ""  # "alpha" or "epsilon", to take that from the change in the table
    any_next_action: bool = False

    def explains(self, history: History) -> bool:
        if self.method in BATCH:
            return self.fits(history.whole)
        first = history.episodes[0]
        spans_episodes = self.way.hold == "throughout" or first.before == first.after
        return self.fits(history.episodes) or (spans_episodes and self.fits(history.whole))

    def fits(self, stretches: Sequence[Stretch]) -> bool:
        return bool(stretches) and all(self.match(stretch) for stretch in stretches)

    def match(self, stretch: Stretch) -> Solution | None:
        """The solution that ends with the student's own values, if there is one."""
        tolerance = SWEEP_TOLERANCE if self.method == "batch-td" else TOLERANCE
        for problem in self.problems(stretch):
            if solution := self.way.work(problem):
                after = stretch.after.items()
                if all(close(solution.values[entry], x, tolerance) for entry, x in after):
                    return solution._replace(problem=problem)
        return None

    def problems(self, stretch: Stretch) -> Iterator[Problem]:
        """The stretch as a problem, under each reading of what the record leaves open."""
        base = problem_for(stretch, self.method)
        literals = stretch.history.run.learner.literals
        alphas = stretch.settings("alpha") or [stretch.history.case.alpha]
        if self.infers == "alpha":
            alphas = alphas[:1]
        gammas = stretch.settings("gamma") or [1.0, *literals]
        epsilons = stretch.settings("epsilon") or literals or [0.1]
        if self.method != "expected-sarsa" or self.infers == "epsilon":
            epsilons = epsilons[:1]
        last = len(base.episodes) - 1
        for alpha, gamma, epsilon, A in product(
            alphas, gammas, epsilons, self._next_actions(stretch)
        ):
            problem = base._replace(
                alpha=alpha,
                gamma=gamma,
                epsilon=epsilon,
                next_actions={last: A},
            )
            yield self.inferred(problem, stretch)[0] if self.infers else problem

    def _next_actions(self, stretch: Stretch) -> Sequence[Action]:
        """The action taken after the stretch. Where the episode stopped, it could be any."""
        history, last = stretch.history, stretch.moves[-1]
        following = history.moves[stretch.stop : stretch.stop + 1]
        if not history.run.learner.control:
            return [None]
        if following and following[0].t > 0 and not self.any_next_action:
            return [following[0].A]
        actions = history.run.env.actions(last.S_next)
        flat = len({x for e, x in stretch.before.items() if e.state == END}) == 1
        return actions[:1] if last.S_next == TERMINAL and flat else actions

    def inferred(self, problem: Problem, stretch: Stretch) -> tuple[Problem, bool]:
        """The problem with the α or ε that gives the first update, and whether that shows clearly.

        The update is linear in each, so two trial values are enough.
        """
        low, high = (self.way.work(replaced(problem, self.infers, x)) for x in (0.5, 1.0))
        first = (
            [u.entry for u in high.updates if u.entry.state == stretch.moves[0].S] if high else []
        )
        if not (low and high and first) or high.values[first[0]] == low.values[first[0]]:
            return problem, False
        slope = 2 * (high.values[first[0]] - low.values[first[0]])
        x = 0.5 + (stretch.after[first[0]] - low.values[first[0]]) / slope
        return replaced(problem, self.infers, min(max(x, 1e-3), 1)), abs(slope) > 0.02


def replaced(problem: Problem, field: str, value: Any) -> Problem:
    return problem._replace(**{field: value})


@lru_cache(maxsize=2_000)
def problem_for(stretch: Stretch, method: str) -> Problem:
    history, case = stretch.history, stretch.history.case
    grouped = groupby(stretch.moves, key=lambda move: move.episode)
    episodes = [[(m.S, m.A, m.R, m.S_next) for m in moves] for _, moves in grouped]
    tables = [*nested(stretch.before).values()]
    control = history.run.learner.control
    problem = Problem(
        method, episodes, case.gamma, case.alpha, case.epsilon, case.n,
        actions=case.actions | {END: history.run.env.actions(TERMINAL)} if control else None,
        initial=tables[0], initial2=tables[-1], ends=dict.fromkeys(range(len(episodes)), END),
        default=case.initial[0] if isinstance(case.initial[0], float) else 0,
    )  # fmt: skip
    if method == "double-q-learning":
        flips = [flip(step) for step in history.steps[stretch.start : stretch.stop]]
        coins, picks = [coin for coin, _ in flips], dict(enumerate(pick for _, pick in flips))
        return problem._replace(coins=coins, picks=picks)
    return problem


@lru_cache(maxsize=2_000)
def flip(step: Stretch) -> tuple[int, Action]:
    """The table that Double Q updated in this step, and the action that won its arg max."""
    [move], tables = step.moves, [*nested(step.before).values()]
    entries = [Entry(name, move.S, move.A) for name in ("Q1", "Q2")]
    changed = [i for i in (0, 1) if step.before[entries[i]] != step.after[entries[i]]]
    S_next = END if move.S_next == TERMINAL else move.S_next
    options = {
        (i + 1, tables[1 - i][S_next][A]): (i + 1, A)
        for i in changed[:1] or (0, 1)
        for A in reversed(greedy_actions(tables[i][S_next]))
    }
    choices = [*reversed(options.values())]
    if len(choices) == 1:
        return choices[0]
    alpha = [*step.settings("alpha"), step.history.case.alpha][0]
    gamma = [*step.settings("gamma"), 1.0][0]
    base = problem_for(step, "q-learning")._replace(
        method="double-q-learning", alpha=alpha, gamma=gamma
    )

    def miss(choice: tuple[int, Action]) -> float:
        solution = Way().work(base._replace(coins=choice[:1], picks={0: choice[1]}))
        return (
            float(sum(abs(solution.values[e] - step.after[e]) for e in entries)) if solution else 0
        )

    return min(choices, key=miss)


def schedule(account: Account, stretches: Sequence[Stretch]) -> list[float] | None:
    """The α or ε of each stretch, if those that explain the code could be a schedule.

    Any one change fits some value. But a wrong target makes the values jump about, while a schedule
    never rises from one update of an entry to the next.
    """
    series: dict[Any, list[float]] = {}
    for stretch in stretches:
        if not (solution := account.match(stretch)):
            return None
        problem, clear = account.inferred(solution.problem, stretch)
        if clear:
            key = solution.updates[0].entry
            series.setdefault(key, []).append(getattr(problem, account.infers))
    if any(b > a + 0.005 for values in series.values() for a, b in pairwise(values)):
        return None
    return [x for values in series.values() for x in values]
