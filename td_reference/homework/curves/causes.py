"""The mistakes that show in a curve. Each has a section of docs/guides/check-curves.md."""

from ..mistakes import Mistake

SWAPPED_LABELS = Mistake(
    "swapped-labels", "another curve under this label", "check which label goes with which curve"
)
CLIFF_ENDS_EPISODE = Mistake(
    "cliff-ends-episode",
    "a cliff that ends the episode",
    "a fall leads back to the start, and the episode goes on",
)
WIND_FROM_DESTINATION = Mistake(
    "wind-from-destination",
    "wind taken from the column being entered",
    "the wind is that of the column being left",
)
WRONG_EPSILON = Mistake("wrong-epsilon", "another ε", "ε is 0.1 throughout, and does not decay")
WRONG_ALPHA = Mistake("wrong-alpha", "another α", "Homework 6 uses α = 0.5")
WRONG_METHOD = Mistake(
    "wrong-method",
    "the target of Q-learning or Expected SARSA",
    "SARSA bootstraps from the action that it takes next",
)
STEP_LIMIT = Mistake(
    "step-limit", "a limit on an episode's steps", "every episode runs until it reaches the goal"
)
WRONG_EPISODE_COUNT = Mistake(
    "wrong-episode-count", "a mean over more episodes", "interim means the first 100 episodes"
)
SUM_FOR_MEAN = Mistake(
    "sum-for-mean", "the sum of the 100 returns", "each point is the mean return of an episode"
)


def link(mistake: Mistake) -> str:
    return f"docs/guides/check-curves.md#{mistake.name}"
