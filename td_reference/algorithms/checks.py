"""Refuse arguments that would give a wrong table without any sign of it."""

from collections.abc import Iterable, Mapping, Sequence
from math import isclose, isfinite
from numbers import Integral, Real
from typing import Any

from .notation import TERMINAL, Action, Environment, Episode, Model, Number, PiProbabilities, State


def check_parameters(alpha: Number, gamma: Number, episodes: int) -> None:
    if not (is_number(alpha) and 0 < alpha <= 1):
        raise ValueError(f"alpha must be a number above 0 and at most 1, not {alpha!r}")
    check_unit_interval("gamma", gamma)
    check_count("episodes", episodes, least=0)


def is_number(value: Any) -> bool:
    return isinstance(value, (float, int, Real)) and isfinite(value)


def check_unit_interval(name: str, value: Number) -> None:
    if not (is_number(value) and 0 <= value <= 1):
        raise ValueError(f"{name} must be a number from 0 to 1, not {value!r}")


def check_count(name: str, value: int, least: int) -> None:
    if not (isinstance(value, (int, Integral)) and value >= least):
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")


def states_of(env: Environment | Model) -> list[State]:
    """The non-terminal states."""
    if not hasattr(env, "states"):
        raise TypeError(f"{env!r} has no `states`. Wrap a Gymnasium env: from_gymnasium(env)")
    states = list(env.states)
    if TERMINAL in states:
        raise ValueError(f"`states` lists the non-terminal states only: take {TERMINAL!r} out")
    return states


def check_model(model: Model, gamma: Number, start: State = TERMINAL) -> None:
    if start not in [TERMINAL, *states_of(model)]:
        raise ValueError(f"{start!r} is not a state of this model")
    if not hasattr(model, "outcomes"):
        raise TypeError(f"planning needs a model, and {model!r} has no `outcomes(S, A)`")
    check_unit_interval("gamma", gamma)


def probabilities_of(
    pi: PiProbabilities, S: State, actions: Sequence[Action]
) -> dict[Action, Number]:
    """π(·|S), without the actions that π never takes."""
    row = pi(S)
    if not isinstance(row, Mapping):
        raise TypeError(f"the policy must return {{action: probability}}; in {S!r} it gave {row!r}")
    for A, p in row.items():
        check_unit_interval(f"the probability of {A!r} in {S!r}", p)
        if A not in actions:
            raise ValueError(f"the policy takes {A!r} in {S!r}, where the actions are {actions}")
    if not isclose(sum(row.values()), 1):
        raise ValueError(
            f"the policy's probabilities in {S!r} add up to {sum(row.values())}, not 1"
        )
    return {A: p for A, p in row.items() if p > 0}


def check_coverage(S: State, target: Mapping[Action, Number], b: Mapping[Action, Number]) -> None:
    for A in target:
        if A not in b:
            raise ValueError(
                f"pi takes {A!r} in {S!r} and b never does, so b cannot teach its value"
            )


def check_batch(batch: Sequence[Episode]) -> None:
    if not (isinstance(batch, Sequence) and batch):
        raise ValueError("a batch must be a list of one or more episodes")
    for number, episode in enumerate(batch, 1):
        check_episode(episode, f"episode {number}")


def check_episode(episode: Episode, name: str = "the episode") -> None:
    if not (isinstance(episode, Sequence) and episode):
        raise ValueError(f"{name} must be a list of one or more steps (S, A, R, S_next)")
    for t, step in enumerate(episode):
        if not (isinstance(step, (tuple, list)) and len(step) == 4 and is_number(step[2])):
            raise ValueError(f"step {t + 1} of {name} must be (S, A, R, S_next), not {step!r}")
        if step[0] == TERMINAL:
            raise ValueError(f"step {t + 1} of {name} starts in the terminal state")
        if t > 0 and step[0] != episode[t - 1][3]:
            raise ValueError(
                f"step {t + 1} of {name} starts in {step[0]!r}, "
                f"but step {t} ended in {episode[t - 1][3]!r}"
            )


def check_complete(episode: Episode) -> None:
    if episode[-1][3] != TERMINAL:
        raise ValueError(
            f"an episode was cut off in {episode[-1][3]!r}, so Monte Carlo has no return to learn "
            "from. End it in TERMINAL, or use a TD method, which bootstraps there"
        )


def check_ending(successors: Mapping[State, Iterable[State]], gamma: Number) -> None:
    """With γ = 1, a state has a value only if some path from it comes to an end."""
    if gamma < 1:
        return
    predecessors: dict[State, list[State]] = {}
    for S, row in successors.items():
        for S_next in row:
            predecessors.setdefault(S_next, []).append(S)
    can_end = [S for S in predecessors if S not in successors]
    endless = dict(successors)
    for S_next in can_end:
        for S in predecessors.get(S_next, []):
            if endless.pop(S, None) is not None:
                can_end.append(S)
    for S in endless:
        raise ValueError(
            f"no path from {S!r} ever ends, so it has no value unless gamma is below 1"
        )
