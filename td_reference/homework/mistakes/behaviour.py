"""Mistakes that only code can make: they show in what it does, not in one sum on paper."""

from ..solver.problem import CONTROL, METHODS
from .bootstrapping import step_by_step
from .mistake import ONE_STEP, Mistake, misreadings


class CodeMistake(Mistake):
    __slots__ = ()

    @property
    def link(self) -> str:
        return f"docs/guides/check-code.md#{self.name}"


NEVER_EXPLORES = CodeMistake(
    "never-explores",
    "always taking the greedy action",
    "with probability ε the action is drawn at random",
    CONTROL,
)
ALWAYS_EXPLORES = CodeMistake(
    "always-explores",
    "not following the table",
    "with probability 1 − ε the action is the one with the highest value",
    CONTROL,
)
FRESH_NEXT_ACTION = CodeMistake(
    "fresh-next-action",
    "drawing A′ for the update and then acting on another draw",
    "SARSA goes on to take the very action that it updated with",
    ["sarsa"],
)
ACTION_NEVER_ADVANCED = CodeMistake(
    "action-never-advanced",
    "taking the episode's first action at every step",
    "each step ends with A ← A′",
    ["sarsa"],
)
STATE_NEVER_ADVANCED = CodeMistake(
    "state-never-advanced",
    "updating the episode's first state at every step",
    "each step ends with S ← S′",
    ONE_STEP,
    misreadings(lambda p: step_by_step(p, lambda episode, step: (episode[0][0], *step[1:]))),
)
NO_UPDATES = CodeMistake(
    "no-updates",
    "never writing to the table",
    "each new value is stored in the table itself, not in a copy of the entry",
    METHODS,
)
SHARED_ROWS = CodeMistake(
    "shared-rows",
    "one row shared by every state",
    "each state needs a row of its own, which [[0] * n] * m and dict.fromkeys do not make",
    CONTROL,
)

MISTAKES = [
    NEVER_EXPLORES,
    ALWAYS_EXPLORES,
    FRESH_NEXT_ACTION,
    ACTION_NEVER_ADVANCED,
    STATE_NEVER_ADVANCED,
    NO_UPDATES,
    SHARED_ROWS,
]
