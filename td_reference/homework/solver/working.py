"""Run the reference function of a problem's method on its recorded episodes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from ...algorithms.batch import batch_monte_carlo, certainty_equivalence
from ...algorithms.control import expected_sarsa, q_learning, sarsa
from ...algorithms.double import double_q_learning
from ...algorithms.notation import TERMINAL, Action, Row, State
from ...algorithms.policies import EpsilonGreedy
from ...algorithms.prediction import monte_carlo, n_step_td, td_zero
from ...tasks.replay import Replay
from .long_fraction import shortened
from .moves import OTHER, Move, Slip, moves_of
from .problem import BATCH, CONTROL, METHODS, Entry, Problem
from .recorder import Recorder, Solution, Update, kept
from .terms import Term, plain

LEARNERS: dict[str, Callable[..., Any]] = {
    "td0": td_zero,
    "mc": monte_carlo,
    "first-visit-mc": partial(monte_carlo, first_visit=True),
    "n-step-td": n_step_td,
    "sarsa": sarsa,
    "expected-sarsa": expected_sarsa,
    "q-learning": q_learning,
    "double-q-learning": double_q_learning,
}

Hold = Literal["", "episode", "throughout"]


def work(problem: Problem, slip: Slip | None = None, hold: Hold = "") -> Solution:
    """Every update of `problem`, and the table it ends with.

    `slip` sees each update before it is made, and may make another. `hold` keeps the table that
    the method reads fixed for each episode, or throughout. Both are there for mistakes.
    """
    if problem.method not in METHODS:
        raise ValueError(f"{problem.method!r} is not one of the methods {', '.join(METHODS)}")
    if problem.method in BATCH:
        return work_batch(problem, slip)
    run = Recorder(problem, slip, bool(hold))
    env = Playback(run, release=hold == "episode")
    options: dict[str, Any] = {"initial": run.tables[problem.tables[0]]}
    if problem.method == "n-step-td":
        options["n"] = problem.n
    if problem.method == "double-q-learning":
        options = {"initial": tuple(run.tables.values()), "rng": Coins(run)}
    policy = env.policy(StatedPolicy(problem)) if problem.method in CONTROL else env.pi
    LEARNERS[problem.method](
        env, policy, alpha=run.alpha, gamma=run.gamma, episodes=len(run.episodes), **options
    )
    return run.solution()


class Playback(Replay):
    def __init__(self, run: Recorder, release: bool) -> None:
        problem, control = run.problem, run.problem.method in CONTROL
        next_actions = problem.next_actions if problem.method == "sarsa" else {}
        super().__init__(
            run.episodes,
            states=run.tables[problem.tables[0]],
            actions=problem.actions_by_state() if control else None,
            next_actions={
                i: A for i, A in next_actions.items() if run.episodes[i][-1][3] != TERMINAL
            },
        )
        self.run, self.release = run, release

    def reset(self) -> State:
        if self.release:
            self.run.release()
        return super().reset()


class StatedPolicy(EpsilonGreedy):
    """The policy behind the recording: the problem's `target` if it has one, else ε-greedy."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.epsilon or 0, ties=problem.ties)
        self.problem = problem

    def probabilities(self, S: State, q: Row) -> Row:
        if S == TERMINAL:
            return {next(iter(q)): 1}
        if self.problem.target is not None and S in self.problem.target:
            return self.problem.target[S]
        if self.problem.epsilon is None:
            raise ValueError(f"an expectation in {S!r} needs epsilon or a target policy")
        return super().probabilities(S, q)


class Coins:
    """Stands in for Double Q's `rng`, and comes out as the problem says."""

    def __init__(self, run: Recorder) -> None:
        self.run, self.steps, self.step = run, run.problem.steps, -1
        if len(run.problem.coins) != len(self.steps):
            raise ValueError("Double Q-learning needs one coin for each step")

    def random(self) -> float:
        self.step += 1
        return 0 if self.run.problem.coins[self.step] == 1 else 0.5

    def choice(self, tied: Sequence[Action]) -> Action:
        problem, S_next = self.run.problem, self.steps[self.step][3]
        if self.step in problem.picks and problem.picks[self.step] in tied:
            return problem.picks[self.step]
        if len(tied) > 1 and S_next != TERMINAL:
            row = self.run.tables[OTHER[f"Q{problem.coins[self.step]}"]][S_next]
            if any(row[A] != row[tied[0]] for A in tied):
                self.run.guessed.append(self.step)
        return tied[0]


def work_batch(problem: Problem, slip: Slip | None) -> Solution:
    """One update for each state: its value is the average of the targets seen from it."""
    start = {entry.state: value for entry, value in problem.starting_values().items()}
    if problem.method == "batch-td":
        V = batch_td_limit(problem, start)
        seen = targets(problem._replace(method="td0", initial=V), slip)
        rule = "the average of R + γ V(S′)"
    else:
        seen = targets(problem._replace(method=problem.method.removeprefix("batch-")), slip)
        samples: Any = [[(S, None, move.target, TERMINAL)] for S in seen for move in seen[S]]
        V = start | (batch_monte_carlo(samples, gamma=1) if samples else {})
        rule = "the average of the returns"
    values = {Entry("V", S): plain(V[S]) for S in start}
    updates = []
    for S, moves in seen.items():
        new = values[Entry("V", S)]
        parts = [m.target if problem.method == "batch-td" else Term(m.target.value) for m in moves]
        numbers = map(shortened, (start[S], new, new - start[S], new))
        working = kept(Term(new, rule, "avg", tuple(parts)))
        updates.append(Update._make((moves[0].step, Entry("V", S), *numbers, [], False, working)))
    return Solution(problem, updates, values, [])


def batch_td_limit(problem: Problem, start: Mapping[State, Any]) -> dict[State, Any]:
    """A state that the data never leaves keeps its value, as if it paid that much and ended."""
    left = {S for S, _, _, _ in problem.steps}
    fixed = [[(S, None, value, TERMINAL)] for S, value in start.items() if S not in left]
    return certainty_equivalence([*problem.episodes, *fixed], gamma=problem.gamma)


def targets(problem: Problem, slip: Slip | None) -> dict[State, list[Move]]:
    """The updates that the method would make from each state. None is made."""
    seen: dict[State, list[Move]] = {}

    def collect(move: Move) -> list[Move]:
        for one in moves_of(slip, move):
            seen.setdefault(one.S, []).append(one._replace(new=one.target, error=one.target))
        return []

    work(problem._replace(alpha=1), collect)
    return seen
