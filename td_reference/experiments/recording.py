"""Watching a learner from outside, so that the algorithms need no logging of their own."""

from ..algorithms.notation import TERMINAL, Action, ActionValues, Environment, Number, State
from ..tasks.gridworlds import Cell, Gridworld


class Recorder:
    """An environment that notes the total reward and the length of each episode.

    Attributes:
        returns: The undiscounted sum of the rewards of each finished episode.
        lengths: The number of steps of each finished episode.
    """

    def __init__(self, env: Environment) -> None:
        self.env, self.states, self.actions = env, env.states, env.actions
        if hasattr(env, "afterstate"):
            self.afterstate = env.afterstate
        self.truncated = False
        self.returns: list[Number] = []
        self.lengths: list[int] = []
        self.total: Number = 0
        self.steps = 0

    def reset(self) -> State:
        self.total, self.steps, self.truncated = 0, 0, False
        return self.env.reset()

    def step(self, A: Action) -> tuple[Number, State]:
        R, S_next = outcome = self.env.step(A)
        self.total += R
        self.steps += 1
        if S_next == TERMINAL or self.env.truncated:
            self.truncated = self.env.truncated
            self.returns.append(self.total)
            self.lengths.append(self.steps)
        return outcome


def greedy_route(grid: Gridworld, Q: ActionValues) -> list[Cell]:
    """The cells that the greedy policy visits, the start included.

    The route ends in a goal or, if the policy loops, at the first cell that it visits twice.
    Ties go to the first action, and stochastic wind blows at its mean strength.
    """
    S, route, visited = grid.start, [grid.start], set()
    while S not in visited and S not in grid.goals:
        visited.add(S)
        S = grid.landing(S, max(Q[S], key=Q[S].__getitem__), grid.wind[S[1]])
        route.append(S)
        if S in grid.cliff:
            S = grid.start
            route.append(S)
    return route
