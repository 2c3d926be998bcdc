"""The tables V and Q as learning starts. The caller's own table is copied, never changed."""

from collections.abc import Iterable, Mapping
from typing import Any

from .checks import is_number, states_of
from .notation import TERMINAL, ActionValues, Environment, Game, Initial, Policy, Values
from .policies import check_ties


def initial_v(env: Environment, initial: Initial) -> Values:
    return value_table(states_of(env), initial)


def initial_afterstate_v(game: Game, initial: Initial, policy: Policy) -> Values:
    states = states_of(game)
    if not hasattr(game, "afterstate"):
        raise TypeError(f"{game!r} has no `afterstate(S, A)`")
    check_ties(policy, dict.fromkeys(A for S in states for A in game.actions(S)))
    return value_table([game.afterstate(S, A) for S in states for A in game.actions(S)], initial)


def value_table(states: Iterable[Any], initial: Initial) -> Values:
    V: Values = dict.fromkeys(states, default_value(initial))
    V[TERMINAL] = 0
    if isinstance(initial, Mapping):
        copy_entries(initial, V, "`initial`", "a state")
    if V[TERMINAL] != 0:
        raise ValueError("the terminal state is worth 0: take its value out of `initial`")
    return V


def initial_q(env: Environment, initial: Initial, *policies: Policy) -> ActionValues:
    default = default_value(initial)
    Q: ActionValues = {S: dict.fromkeys(env.actions(S), default) for S in states_of(env)}
    for S in Q:
        if not Q[S]:
            raise ValueError(f"{S!r} has no actions. A step that ends the episode returns TERMINAL")
    Q[TERMINAL] = {A: 0 for S in Q for A in Q[S]}
    for policy in policies:
        check_ties(policy, Q[TERMINAL])
    if isinstance(initial, Mapping):
        for S, row in initial.items():
            if not isinstance(row, Mapping):
                raise ValueError(
                    f"`initial` has {S!r}: {row!r}. Write Q as {{state: {{action: value}}}}, "
                    "with no flat (state, action) keys"
                )
            if S not in Q:
                raise ValueError(f"`initial` has {S!r}, which is not a state of this environment")
            copy_entries(row, Q[S], f"`initial[{S!r}]`", "an action")
    if any(Q[TERMINAL].values()):
        raise ValueError("the terminal state is worth 0: take its values out of `initial`")
    return Q


def initial_q_pair(
    env: Environment, initial: Initial | tuple[Initial, Initial], *policies: Policy
) -> tuple[ActionValues, ActionValues]:
    pair: Any = initial if isinstance(initial, (tuple, list)) else (initial, initial)
    if len(pair) != 2:
        raise ValueError(f"`initial` must be a number, one table or two, not {len(pair)} tables")
    return initial_q(env, pair[0], *policies), initial_q(env, pair[1])


def default_value(initial: Any) -> Any:
    if is_number(initial):
        return initial
    if isinstance(initial, Mapping):
        return 0
    raise ValueError(f"`initial` must be a finite number or a dict, not {initial!r}")


def copy_entries(given: Mapping[Any, Any], table: Values, name: str, kind: str) -> None:
    for key, value in given.items():
        if key not in table:
            raise ValueError(f"{name} has {key!r}, which is not {kind} of this environment")
        if not is_number(value):
            raise ValueError(f"{name} gives {key!r} the value {value!r}, not a finite number")
        table[key] = value
