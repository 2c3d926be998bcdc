"""Figure 6.2: batch TD and batch Monte Carlo, as the batch grows one episode at a time.

Running both on the whole batch after every episode would take time that grows with the square of
its size. Both answers depend only on counts, so each episode is read once, into `Experience`.
"""

from collections import Counter, defaultdict
from random import Random
from typing import Unpack

from ..algorithms.batch import batch_monte_carlo
from ..algorithms.episodes import generate_episode
from ..algorithms.notation import Action, Episode, Number, Outcome, State, Values
from ..algorithms.planning import exact_policy_evaluation
from ..algorithms.tables import initial_v
from ..tasks.chains import RandomWalk
from ..tasks.task import no_action
from .averaging import Measurements, Options, average
from .result import Curve, Panel, Result, below_the_book, table_at
from .walks import RMS_LABEL, rms_error, true_values


class Experience:
    """A summary of undiscounted episodes, which is also the model that fits them best."""

    def __init__(self) -> None:
        self.visits: Counter[State] = Counter()
        self.steps: dict[State, Counter[tuple[Number, State]]] = defaultdict(Counter)
        self.total_return: Values = defaultdict(float)
        self.states = self.visits.keys()

    def add(self, episode: Episode) -> None:
        V = batch_monte_carlo([episode], gamma=1.0)
        for S, _, R, S_next in episode:
            self.visits[S] += 1
            self.steps[S][R, S_next] += 1
            self.total_return[S] += V[S]

    def actions(self, S: State) -> list[Action]:
        return [None]

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        return [(count / self.visits[S], *step) for step, count in self.steps[S].items()]

    def td_values(self) -> Values:
        """What `batch_td` settles on: the true values of this model."""
        return exact_policy_evaluation(self, lambda S: {None: 1}, gamma=1.0)

    def monte_carlo_values(self) -> Values:
        """What `batch_monte_carlo` gives for all the episodes together."""
        return {S: self.total_return[S] / self.visits[S] for S in self.states}


def batch_errors(rng: Random) -> Measurements:
    walk, truth, experience = RandomWalk(rng=rng), true_values(), Experience()
    initial = initial_v(walk, 0.5)
    td, mc = [], []
    for _ in range(100):
        experience.add(generate_episode(walk, no_action))
        td.append(rms_error(initial | experience.td_values(), truth))
        mc.append(rms_error(initial | experience.monte_carlo_values(), truth))
    return {"td": td, "mc": mc}


def batch(runs: int = 100, **options: Unpack[Options]) -> Result:
    """Figure 6.2: on the same episodes, batch TD is closer to the truth than batch Monte Carlo."""
    means = average({"batch": batch_errors}, runs, **options)["batch"]
    curves = [
        Curve("td", "batch TD(0)", *means["td"]),
        Curve("mc", "batch Monte Carlo", *means["mc"], "dashed"),
    ]
    x = list(range(1, 101))
    return Result(
        "Random walk: RMS error under batch training",
        runs, "episodes", "Episodes in the batch", x, [Panel(RMS_LABEL, curves)],
        table_at((5, 10, 25, 50, 100), "Episodes", x, curves, 4),
        [
            "Monte Carlo is every-visit. A state that no episode has visited stays at 0.5.",
            *below_the_book(runs, 100),
        ],
    )  # fmt: skip
