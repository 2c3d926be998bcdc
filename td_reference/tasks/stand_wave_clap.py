"""The gridworld of the course's slides, with the episodes behind their tables."""

from ..algorithms.notation import TERMINAL, Action, ActionValues, Outcome, State, Step
from .gridworlds import ARROWS, Gridworld

STAND, WAVE, CLAP = "up", "down", "right"
CLAP_REWARDS = {(0, 2): 1, (1, 2): -3, (2, 2): 2}


class StandWaveClap(Gridworld):
    """3 × 4 cells and three moves: Stand (up), Wave (down) and Clap (right).

    A move into a wall pays −1. Leaving the third column pays +1, −3 or +2, by row. Leaving the
    middle row on the right pays +10 and ends the episode.

    The slides' pictures are lost: this world and its episodes are recovered from their tables.
    """

    def __init__(self) -> None:
        super().__init__(3, 4, start=(1, 0), goals=[], moves=[STAND, WAVE, CLAP])

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        if (S, A) == ((1, 3), CLAP):
            return [(1, 10, TERMINAL)]
        S_next = self.landing(S, A, wind=0)
        if S_next == S:
            return [(1, -1, S)]
        return [(1, CLAP_REWARDS.get(S, 0) if A == CLAP else 0, S_next)]

    def prediction_episodes(self) -> list[list[Step]]:
        """The three episodes of the prediction slides."""
        return [self._follow(arrows) for arrows in ("→↑→→↑↓→", "→→→→", "→→↑→↓→")]

    def control_episode(self) -> list[Step]:
        """The episode on which the slides compare SARSA, Expected SARSA and Q-learning."""
        return self._follow("→↓→↑↓→↓↓↑→")

    def control_table(self) -> ActionValues:
        """The Q that the control slides start from."""
        rows = [
            (0, 2, 3), (1, 4, 3), (2, 5, 5), (3, 2, 4),
            (3, 5, 5), (5, 5, 5), (0, 6, 0), (4, 4, 8),
            (3, 0, 5), (6, 2, 6), (3, 3, 8), (7, 5, 3),
        ]  # fmt: skip
        return {
            S: dict(zip(self.moves, row, strict=True))
            for S, row in zip(self.states, rows, strict=True)
        }

    def _follow(self, arrows: str) -> list[Step]:
        move_of = {arrow: move for move, arrow in ARROWS.items()}
        return self.walk(move_of[arrow] for arrow in arrows)
