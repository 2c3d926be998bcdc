"""Environments that play a case, and write down what the code does and how its table changes."""

import random
import re
import sys
from types import FrameType
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action, Number, Row, State
from ...algorithms.policies import EpsilonGreedy
from .cases import Case
from .guard import Halt
from .tables import Snapshot, snapshot

SPARE_EPISODES = 1_000


class Enough(Halt):
    """The case is over, and the code has an episode count of its own."""


class Misstep(Halt):
    """The code used the environment in a way that it does not allow."""


class Transition(NamedTuple):
    episode: int
    t: int
    S: State
    A: Action
    R: Number
    S_next: State


class CaseEnvironment:
    """An environment in this package's own shape.

    Each step first copies the caller's tables, so `snapshots[i]` is how they stood at `moves[i]`.
    Episodes beyond the case's own, and any that another function plays, last one step.
    """

    def __init__(self, case: Case, control: bool, namespace: dict[str, Any]) -> None:
        self.case, self.control, self.namespace = case, control, namespace
        self.states = list(case.actions)
        self.moves: list[Transition] = []
        self.snapshots: list[Snapshot] = []
        self.frames: list[FrameType] = []  # the student's, at the latest step
        self.episode, self.t, self.spare = 0, 0, 0
        self.S: State = TERMINAL
        self.unknown_action: Action = None
        self.truncated = self.has_other_player = False

    def actions(self, S: State) -> list[Action]:
        every_action = list(dict.fromkeys(A for row in self.case.actions.values() for A in row))
        return list(self.case.actions.get(S, every_action))

    def reset(self) -> State:
        self.episode += self.t > 0
        self.t, self.truncated = 0, False
        self.S = self.script[0][0]
        return self.S

    @property
    def script(self) -> Any:
        return self.case.episodes[self.episode % len(self.case.episodes)]

    def step(self, A: Action = None) -> tuple[Number, State]:
        if self.S == TERMINAL:
            raise Misstep(
                "it takes a step after the episode has ended. Stop at the terminal state, and "
                "start each episode with reset()"
            )
        frames = student_frames()
        tries_it_out = (
            self.control and len(frames) > 1 and re.search("eval|test", frames[0].f_code.co_name)
        )
        if tries_it_out or (self.frames and frames[0].f_code is not self.frames[0].f_code):
            self.has_other_player = True
        elif self.episode < len(self.case.episodes):
            return self._record(A, frames)
        else:
            self.close()
        self.S, self.spare = TERMINAL, self.spare + 1
        if self.spare > SPARE_EPISODES:
            raise Enough
        return 0, TERMINAL

    def _record(self, A: Action, frames: list[FrameType]) -> tuple[Number, State]:
        self.frames = frames
        self.snapshots.append(snapshot(frames, self.namespace))
        A = self._legal(A) if self.control else None
        S, _, R, self.S = self.script[self.t]
        self.moves.append(Transition(self.episode, self.t, S, A, R, self.S))
        self.t += 1
        self.truncated = self.t >= (self.case.time_limit or sys.maxsize) and self.S != TERMINAL
        return R, self.S

    def _legal(self, A: Any) -> Action:
        actions = self.case.actions[self.S]
        plain = A.item() if getattr(A, "size", None) == 1 else A
        if isinstance(plain, (int, float, str, tuple)) and plain in actions:
            return actions[actions.index(plain)]
        self.unknown_action = plain
        raise Misstep(f"it takes the action {A!r:.40}, where the actions are {actions}")

    def play_out(self) -> None:
        """Write down every episode as played, for code that takes them as a batch."""
        for i, steps in enumerate(self.case.episodes):
            self.moves += [
                Transition(i, t, S, None, *rest) for t, (S, _, *rest) in enumerate(steps)
            ]
        self.snapshots = [{} for _ in self.moves]

    def close(self) -> None:
        """Take the last snapshot."""
        if len(self.snapshots) == len(self.moves):
            self.snapshots.append(snapshot(self.frames, self.namespace))

    def forget_last_episode(self) -> None:
        """Code that went on past the case may have started a new table straight after it."""
        if self.moves and self.moves[-1].episode > 0:
            self.moves = [move for move in self.moves if move.episode < self.moves[-1].episode]
            del self.snapshots[len(self.moves) + 1 :]

    def scripted_action(self, S: State) -> Action:
        """The action that the case takes next, if it has one."""
        return self.script[self.t][1] if self.t < len(self.script) else None


def student_frames() -> list[FrameType]:
    """The frames from the one that steps the environment out to the student's function."""
    frames, frame = [], sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__") != f"{__package__}.driver":
        if frame.f_globals.get("__package__") != __package__:
            frames.append(frame)
        frame = frame.f_back
    return frames


class CasePolicy(EpsilonGreedy):
    """ε-greedy, but where the case has written actions it happens to choose those."""

    def __init__(self, env: CaseEnvironment, rng: random.Random) -> None:
        super().__init__(1 if env.case.off_policy else env.case.epsilon, rng=rng)
        self._env = env

    def choose(self, S: State, q: Row) -> Action:
        scripted = self._env.scripted_action(S)
        return super().choose(S, q) if scripted is None else scripted
