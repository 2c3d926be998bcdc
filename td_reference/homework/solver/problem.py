"""A problem: some episodes, a method to learn from them, and the table to start with."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action, Episode, Number, Row, State, Step

METHODS = {
    "td0": "TD(0)",
    "mc": "every-visit Monte Carlo",
    "first-visit-mc": "first-visit Monte Carlo",
    "n-step-td": "n-step TD",
    "batch-td": "batch TD(0)",
    "batch-mc": "batch Monte Carlo",
    "batch-first-visit-mc": "batch first-visit Monte Carlo",
    "sarsa": "SARSA",
    "expected-sarsa": "Expected SARSA",
    "q-learning": "Q-learning",
    "double-q-learning": "Double Q-learning",
}
CONTROL = ("sarsa", "expected-sarsa", "q-learning", "double-q-learning")
BATCH = ("batch-td", "batch-mc", "batch-first-visit-mc")
MONTE_CARLO = ("mc", "first-visit-mc", "batch-mc", "batch-first-visit-mc")


class Entry(NamedTuple):
    """One place in a table."""

    table: str  # V, Q, Q1 or Q2
    state: State
    action: Action = None

    def __str__(self) -> str:
        inside = self.state if self.table == "V" else f"{self.state}, {self.action}"
        return f"{self.table}({inside})"


class Problem(NamedTuple):
    """Everything that decides the numbers. Steps are counted from 0, on through the episodes."""

    method: str  # a key of METHODS
    episodes: Sequence[Episode]  # one that does not end in TERMINAL is a fragment
    gamma: Number
    alpha: Number = 1
    epsilon: Number | None = None
    n: int = 1
    actions: Sequence[Action] | Mapping[State, Sequence[Action]] | None = None
    ties: Sequence[Action] | None = None
    initial: Mapping[State, Any] = {}  # V, Q, or Double Q's first table
    initial2: Mapping[State, Any] | None = None  # Double Q's second table, if it differs
    default: Number = 0  # the value of the entries that `initial` leaves out
    next_actions: Mapping[int, Action] = {}  # by episode: the action chosen where it stops
    ends: Mapping[
        int, State
    ] = {}  # by episode: the state that TERMINAL stands for, if it has a name
    coins: Sequence[int] = ()  # by step: the table that Double Q updates, 1 or 2
    picks: Mapping[int, Action] = {}  # by step: the winner of a tie in Double Q's arg max
    target: Mapping[State, Row] | None = None  # Expected SARSA's π(a|S), in place of ε-greedy

    @property
    def steps(self) -> list[Step]:
        return [step for episode in self.episodes for step in episode]

    @property
    def tables(self) -> tuple[str, ...]:
        if self.method == "double-q-learning":
            return "Q1", "Q2"
        return ("Q",) if self.method in CONTROL else ("V",)

    @property
    def states(self) -> list[State]:
        visited = [s for S, _, _, S_next in self.steps for s in (S, S_next)]
        listed = self.actions if isinstance(self.actions, Mapping) else ()
        named = dict.fromkeys([*self.initial, *(self.initial2 or ()), *listed, *visited])
        return [S for S in named if S != TERMINAL]

    def actions_by_state(self) -> dict[State, Sequence[Action]]:
        """Without `actions`, every action that the problem names is open in every state."""
        if isinstance(self.actions, Mapping):
            return {S: self.actions.get(S, ()) for S in self.states}
        named = self.actions or [
            *(A for row in self.initial.values() for A in row),
            *(A for _, A, _, _ in self.steps),
            *self.next_actions.values(),
        ]
        return dict.fromkeys(self.states, tuple(dict.fromkeys(named)))

    def starting_values(self) -> dict[Entry, Number]:
        if self.method not in CONTROL:
            return {Entry("V", S): self.initial.get(S, self.default) for S in self.states}
        second = self.initial if self.initial2 is None else self.initial2
        return {
            Entry(name, S, A): table.get(S, {}).get(A, self.default)
            for name, table in zip(self.tables, (self.initial, second), strict=False)
            for S, actions in self.actions_by_state().items()
            for A in actions
        }
