"""Mistakes in the next value: which entry it is, and what it is where an episode stops."""

from collections.abc import Callable, Mapping
from typing import Any

from ...algorithms.notation import TERMINAL, Action, Episode, State, Step
from ..solver import Move, Problem, Slip
from ..solver.problem import CONTROL
from ..solver.terms import Cell, apply
from .mistake import BOOTSTRAPPING, ONE_STEP, Mistake, misreadings, setting, slips

Cells = dict[Action, Cell]


def next_value(wrong: Callable[[Move, Cells], Any]) -> Slip:
    """Put `wrong(move, Q(S′, ·))` in place of the next value, unless the episode has ended."""
    return lambda m: m if m.ends else m.with_future(wrong(m, m.row(m.S_next)))


def best_position(m: Move, row: Cells) -> int:
    values = list(row.values())
    return values.index(max(values))


def max_over_all_actions(m: Move, row: Cells) -> Any:
    if "actions" not in m.run.notes:
        m.run.notes["actions"] = {entry.action: None for entry in m.run.cells}
    return apply("max", *(row.get(A, m.run.problem.default) for A in m.run.notes["actions"]))


def ending_in(episode: Episode, end: State) -> Episode:
    return [*episode[:-1], (*episode[-1][:3], end)]


def no_terminal(problem: Problem) -> Problem:
    """The end of each episode as one more state, with starting values like any other."""
    episodes, next_actions = list(problem.episodes), dict(problem.next_actions)
    actions = problem.actions_by_state() if problem.method in CONTROL else {}
    for i, episode in enumerate(problem.episodes):
        if episode[-1][3] == TERMINAL:
            end = problem.ends.get(i, "(the end)")
            episodes[i] = ending_in(episode, end)
            if actions:
                actions[end] = actions.get(end) or actions[episode[-1][0]]
                next_actions.setdefault(i, actions[end][0])
    return problem._replace(episodes=episodes, next_actions=next_actions, actions=actions or None)


def no_fragments(problem: Problem) -> Problem:
    return problem._replace(episodes=[ending_in(e, TERMINAL) for e in problem.episodes])


def step_by_step(problem: Problem, misread: Callable[[Episode, Step], Step]) -> Problem:
    """Each step, misread, as an episode of its own, so that the steps need not join up."""
    episodes: list[Episode] = []
    next_actions = {}
    for i, episode in enumerate(problem.episodes):
        following = [*(A for _, A, _, _ in episode[1:]), problem.next_actions.get(i)]
        for step, A_next in zip(episode, following, strict=True):
            next_actions[len(episodes)] = step[1] if A_next is None else A_next
            episodes.append([misread(episode, step)])
    return problem._replace(episodes=episodes, next_actions=next_actions)


def staying(problem: Problem, at_the_end_too: bool) -> Problem:
    def back_to_its_own_state(_: Episode, step: Step) -> Step:
        S, A, R, S_next = step
        return S, A, R, S if at_the_end_too or S_next != TERMINAL else TERMINAL

    return step_by_step(problem, back_to_its_own_state)


def other_target(name: str, method: str, used: str) -> Mistake:
    return Mistake(name, TARGETS[used][0], TARGETS[method][1], [method], setting(method=used))


TARGETS: Mapping[str, tuple[str, str]] = {
    "sarsa": ("the action taken next", "SARSA uses the action actually taken next"),
    "q-learning": ("max", "Q-learning uses the best next action, whichever is taken"),
    "expected-sarsa": (
        "the average under the policy",
        "Expected SARSA weighs every next action by its probability",
    ),
}

MISTAKES = [
    other_target("max-in-sarsa", "sarsa", "q-learning"),
    other_target("expectation-in-sarsa", "sarsa", "expected-sarsa"),
    other_target("next-action-in-q-learning", "q-learning", "sarsa"),
    other_target("expectation-in-q-learning", "q-learning", "expected-sarsa"),
    other_target("max-in-expected-sarsa", "expected-sarsa", "q-learning"),
    other_target("next-action-in-expected-sarsa", "expected-sarsa", "sarsa"),
    Mistake(
        "argmax-as-value",
        "using the best action's position as its value",
        "the target needs the max, not the arg max",
        ["q-learning", "double-q-learning"],
        slips(next_value(best_position)),
    ),
    Mistake(
        "same-action",
        "looking up the action just taken in the next state",
        "the action that led to S′ has no special place in S′",
        ["sarsa", "expected-sarsa", "q-learning"],
        slips(next_value(lambda m, row: row.get(m.A, m.future))),
    ),
    Mistake(
        "bootstraps-from-same-state",
        "taking the next value from S in place of S′",
        "the target looks at the state that the step leads to",
        ONE_STEP,
        misreadings(lambda p: staying(p, False), lambda p: staying(p, True)),
    ),
    Mistake(
        "max-from-zero",
        "a max that starts at 0",
        "when every value is negative, so is their max",
        ["q-learning"],
        slips(next_value(lambda m, row: apply("max", 0, *row.values()))),
    ),
    Mistake(
        "max-over-illegal-actions",
        "a max over actions that the next state does not have",
        "only the actions open in S′ count",
        ["q-learning"],
        slips(next_value(max_over_all_actions)),
    ),
    Mistake(
        "terminal-not-zero",
        "giving the terminal state a value",
        "nothing follows the end of an episode, whatever the other entries start at",
        BOOTSTRAPPING,
        misreadings(no_terminal),
    ),
    Mistake(
        "time-limit-as-terminal",
        "treating a cut-off episode as finished",
        "a time limit or a fragment stops in a real state, and the target uses its value",
        BOOTSTRAPPING,
        misreadings(no_fragments),
    ),
    Mistake(
        "action-before-update",
        "choosing the next action before the update",
        "choosing it afterwards differs only when a step returns to the same state",
        ["q-learning", "expected-sarsa"],
        convention=True,
    ),
]
