"""Written-down episodes as an environment, so that any learner can be run on them."""

from collections.abc import Iterable, Mapping, Sequence

from ..algorithms.checks import check_batch
from ..algorithms.notation import TERMINAL, Action, Episode, Number, Policy, Row, State
from ..algorithms.policies import ties_of


class Replay:
    """Play back a batch of episodes in order, starting over after the last.

    Learn from it with `replay.pi` (prediction) or `replay.policy()` (control), which take the
    recorded actions. An episode that does not end in `TERMINAL` is a fragment, and sets `truncated`.

    Args:
        batch: Episodes, each a list of (S, A, R, S_next).
        states: States to include although the batch may not visit them.
        actions: The actions of every state, or a dict of each state's. By default, every action
            in the batch.
        next_actions: For SARSA, the action that follows each fragment, by its index in the batch.
    """

    def __init__(
        self,
        batch: Sequence[Episode],
        *,
        states: Iterable[State] = (),
        actions: Sequence[Action] | Mapping[State, Sequence[Action]] | None = None,
        next_actions: Mapping[int, Action] | None = None,
    ) -> None:
        check_batch(batch)
        self.batch, self.next_actions = batch, dict(next_actions or {})
        steps = [step for episode in batch for step in episode]
        visited = [s for S, _, _, S_next in steps for s in (S, S_next) if s != TERMINAL]
        self.states = list(dict.fromkeys([*states, *visited]))
        taken = [(S, A) for S, A, _, _ in steps]
        taken += [(batch[i][-1][3], A) for i, A in self.next_actions.items()]
        if actions is None:
            actions = list(dict.fromkeys(A for _, A in taken))
        self._actions = (
            actions if isinstance(actions, Mapping) else dict.fromkeys(self.states, actions)
        )
        for S, A in taken:
            if A not in self.actions(S):
                raise ValueError(f"the batch takes {A!r} in {S!r}, which `actions` does not list")
        self.truncated = False
        self.index, self.t = -1, 0  # the episode under way, and how many steps of it are taken

    def actions(self, S: State) -> Sequence[Action]:
        return self._actions.get(S, ())

    def reset(self) -> State:
        self.index, self.t = (self.index + 1) % len(self.batch), 0
        self.truncated = False
        return self.batch[self.index][0][0]

    def step(self, A: Action) -> tuple[Number, State]:
        episode = self.batch[self.index]
        if self.index < 0 or self.t == len(episode):
            raise ValueError("no episode is under way: call reset() before step()")
        S, recorded, R, S_next = episode[self.t]
        if recorded != A and A is not None and recorded is not None:
            raise ValueError(
                f"step {self.t + 1} of episode {self.index + 1} takes {recorded!r} in {S!r}, but the "
                f"policy chose {A!r}. Use replay.pi or replay.policy() to take the recorded actions"
            )
        self.t += 1
        self.truncated = self.t == len(episode) and S_next != TERMINAL
        return R, S_next

    def pi(self, S: State) -> Action:
        """The action that the recording takes next."""
        episode = self.batch[self.index]
        if self.t < len(episode):
            return episode[self.t][1]
        if self.index not in self.next_actions:
            raise ValueError(
                f"episode {self.index + 1} stops in {S!r}, and SARSA needs the action taken there: "
                f"pass next_actions={{{self.index}: action}}"
            )
        return self.next_actions[self.index]

    def policy(self, behind: Policy | None = None) -> "RecordedPolicy":
        """A policy that takes the recorded actions. `behind` gives its probabilities and ties."""
        return RecordedPolicy(self, behind)


class RecordedPolicy:
    """Takes the actions of a `Replay`, as if the policy `behind` had happened to choose them."""

    def __init__(self, replay: Replay, behind: Policy | None) -> None:
        self.replay, self.behind = replay, behind
        self.ties = ties_of(behind) if behind else None

    def choose(self, S: State, q: Row) -> Action:
        return next(iter(q)) if S == TERMINAL else self.replay.pi(S)

    def probabilities(self, S: State, q: Row) -> Row:
        if self.behind is None:
            raise ValueError(
                "an expectation needs probabilities: use replay.policy(EpsilonGreedy(ε))"
            )
        return self.behind.probabilities(S, q)
