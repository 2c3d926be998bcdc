"""Mistakes in returns: which visits count, and how the rewards are discounted."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from ...algorithms.episodes import returns
from ...algorithms.notation import TERMINAL, Episode
from ..solver import Move, Problem, Slip
from ..solver.problem import BATCH, MONTE_CARLO
from ..solver.terms import Term, apply
from .mistake import Mistake, Way, misreadings, setting, slips

N_STEP = ["n-step-td"]


def per_episode(m: Move, compute: Callable[[Move], Any]) -> Any:
    """`compute(m)`, worked out once for each episode."""
    key = compute, m.step - m.t
    if key not in m.run.notes:
        m.run.notes[key] = compute(m)
    return m.run.notes[key]


def last_visits(m: Move) -> dict[Any, int]:
    return {S: t for t, (S, _, _, _) in enumerate(m.episode)}


def rewards(m: Move) -> list[Any]:
    return [R for _, _, R, _ in m.episode]


def looped_forward(m: Move) -> list[Term]:
    return list(accumulate(rewards(m), lambda G, R: R + m.run.gamma * G))


def gathered_so_far(m: Move) -> list[Term]:
    discounted = (Term(m.run.gamma.value**t * R.value) for t, R in enumerate(rewards(m)))
    return [Term(G.value) for G in accumulate(discounted)]


def each_target(targets: Callable[[Move], list[Term]]) -> Slip:
    return lambda m: m.with_target(per_episode(m, targets)[m.t])


def n_step(powers: Callable[[int], Sequence[int]]) -> Slip:
    """Discount a target's k rewards, and then its last value, by the `powers(k)` of γ."""

    def slip(m: Move) -> Move:
        parts, rest = [], m.target
        while rest.operation:
            parts.append(rest.parts[0])
            rest = rest.parts[1].parts[1]
        weighted = zip(powers(len(parts)), [*parts, rest], strict=True)
        return m.with_target(apply("sum", *(Term(m.run.gamma.value**k) * x for k, x in weighted)))

    return slip


def every_visit(problem: Problem) -> Problem:
    return problem._replace(method=problem.method.replace("first-visit-", ""))


def first_visit(problem: Problem) -> Problem:
    return problem._replace(method=every_visit(problem).method.replace("mc", "first-visit-mc"))


def backward(problem: Problem) -> Problem:
    """Each visit as an episode of one step that pays its return, the last visit first."""
    episodes: list[Episode] = []
    for episode in problem.episodes:
        visits = zip(episode, returns(episode, gamma=problem.gamma), strict=True)
        episodes += reversed([[(S, A, G, TERMINAL)] for (S, A, _, _), G in visits])
    return problem._replace(episodes=episodes)


def worked_by(batch: str, incremental: str) -> Way:
    return Way(change=lambda p: p._replace(method=batch if p.method in BATCH else incremental))


def rewards_discounted_once_more(m: Move) -> Any:
    """In Monte Carlo this is γ times the target; in n-step TD the last value keeps its γⁿ."""
    return n_step(lambda k: [*range(1, k + 1), k])(m) if m.run.problem.method in N_STEP else m


MISTAKES = [
    Mistake(
        "return-in-td",
        "Monte Carlo's whole return",
        "TD stops short of the end, and uses the value of the state it has reached",
        ["td0", "n-step-td", "batch-td"],
        [worked_by("batch-mc", "mc"), worked_by("batch-first-visit-mc", "first-visit-mc")],
    ),
    Mistake(
        "one-step-target",
        "the one-step target of TD(0)",
        "this method adds up more rewards than the first",
        [*MONTE_CARLO, *N_STEP],
        [worked_by("batch-td", "td0")],
    ),
    Mistake(
        "every-visit-for-first",
        "counting every visit",
        "first-visit Monte Carlo uses only a state's first visit in each episode",
        ["first-visit-mc", "batch-first-visit-mc"],
        misreadings(every_visit),
    ),
    Mistake(
        "first-visit-for-every",
        "counting first visits only",
        "every-visit Monte Carlo makes an update for each visit",
        ["mc"],
        misreadings(first_visit),
    ),
    Mistake(
        "last-visit",
        "counting only each state's last visit",
        "the first visit is the earliest in time, which a backward loop meets last",
        MONTE_CARLO,
        [Way(lambda m: m if per_episode(m, last_visits)[m.S] == m.t else [], every_visit)],
    ),
    Mistake(
        "start-state-only",
        "updating only the start state",
        "every state on the way has a return of its own",
        MONTE_CARLO,
        slips(lambda m: [] if m.t else m),
    ),
    Mistake(
        "past-rewards",
        "adding up the rewards so far",
        "a return adds up the rewards that come after the visit",
        MONTE_CARLO,
        slips(each_target(looped_forward), each_target(gathered_so_far)),
    ),
    Mistake(
        "discount-off-by-one",
        "a power of γ that is off by one",
        "the first reward is not discounted, the second is multiplied by γ, the third by γ²",
        [*MONTE_CARLO, *N_STEP],
        slips(
            lambda m: m.with_target(m.run.gamma * m.target),
            lambda m: m.with_target(m.target / m.run.gamma),
            rewards_discounted_once_more,
        ),
    ),
    Mistake(
        "n-step-gamma-not-raised",
        "multiplying the last value by γ in place of γⁿ",
        "the value that ends an n-step target lies n steps ahead",
        N_STEP,
        slips(n_step(lambda k: [*range(k), 1])),
    ),
    Mistake(
        "n-step-discounts-reversed",
        "discounting the rewards in reverse",
        "the nearest reward counts in full, and later ones less",
        N_STEP,
        slips(n_step(lambda k: [*reversed(range(k)), k])),
    ),
    Mistake(
        "n-step-tail-not-updated",
        "stopping the updates when the episode stops",
        "the last n − 1 states are updated too, with the rewards that are left",
        N_STEP,
        slips(lambda m: [] if m.t + m.run.problem.n > len(m.episode) else m),
    ),
    Mistake(
        "backward-updates",
        "making an episode's updates from last to first",
        "the reference makes them in the order of time, which matters when a state repeats",
        ["mc"],
        misreadings(backward),
        convention=True,
    ),
    Mistake(
        "batch-first-visits",
        "averaging first visits only",
        "the reference's batch Monte Carlo averages every visit",
        ["batch-mc"],
        setting(method="batch-first-visit-mc"),
        convention=True,
    ),
]
