"""The worked examples of the chapter and the slides, written out as worksheets."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any

from ...algorithms.notation import TERMINAL, Episode
from ...tasks.chains import DrivingHome, RandomWalk, you_are_the_predictor
from ...tasks.gridworlds import ARROWS
from ...tasks.stand_wave_clap import CLAP, WAVE, StandWaveClap
from ..solver.writing import number
from .words import quoted, suggestion


def typed(*parts: Any) -> str:
    """States, actions and numbers as a worksheet lists them."""

    def one(part: Any) -> str:
        if isinstance(part, tuple):
            return str(part).replace(" ", "")
        return part if isinstance(part, str) else number(part).replace("−", "-")

    return ", ".join(one(part) for part in parts if part is not None)


def episode_lines(batch: Iterable[Episode], actions: Mapping[Any, str] | None = None) -> list[str]:
    lines = []
    for episode, copies in groupby(batch):
        items = [x for S, A, R, _ in episode for x in (S, (actions or {}).get(A, A), R)]
        items += [] if episode[-1][3] == TERMINAL else [episode[-1][3]]
        repeats = len(list(copies))
        lines.append(f"episode{f' x{repeats}' if repeats > 1 else ''}: {typed(*items)}")
    return lines


def driving_home() -> list[str]:
    task = DrivingHome()
    return [
        *("method = td0, mc", "alpha = 1", "gamma = 1"),
        *(f"V({S}) = {typed(value)}" for S, value in task.PREDICTIONS.items()),
        *episode_lines([task.walk(None for _ in task.states)]),
    ]


def random_walk() -> list[str]:
    task = RandomWalk()
    samples = [(S, R, S_next) for S in task.states for _, R, S_next in task.outcomes(S, None)]
    settings = ["method = batch-td", "gamma = 1", "order = s, r, s'"]
    return [*settings, *(f"sample: {typed(*sample)}" for sample in samples)]


def predictor() -> list[str]:
    return ["method = batch-td, batch-mc", "gamma = 1", *episode_lines(you_are_the_predictor())]


def slides_prediction() -> list[str]:
    episodes = episode_lines(StandWaveClap().prediction_episodes(), ARROWS)
    return ["method = td0, first-visit-mc", "alpha = 0.5", "gamma = 1", *episodes]


def slides_batch() -> list[str]:
    episodes = episode_lines(StandWaveClap().prediction_episodes(), ARROWS)
    return ["method = batch-td, batch-first-visit-mc", "gamma = 1", *episodes]


def slides_control() -> list[str]:
    task = StandWaveClap()
    return [
        *("method = sarsa, expected-sarsa, q-learning", "alpha = 0.1", "gamma = 1"),
        "epsilon = 0.75",
        f"actions = {typed(*(ARROWS[A] for A in task.moves))}",
        f"ties = {typed(ARROWS[CLAP], ARROWS[WAVE])}",
        *(f"Q({typed(S)}) = {typed(*row.values())}" for S, row in task.control_table().items()),
        *episode_lines([task.control_episode()], ARROWS),
    ]


WRITERS: dict[str, tuple[Callable[[], list[str]], str]] = {
    "driving-home": (driving_home, "Example 6.1: the minutes to go, by TD(0) and by Monte Carlo"),
    "random-walk": (
        random_walk,
        "Example 6.2: one step each way from every state gives the true values",
    ),
    "you-are-the-predictor": (
        predictor,
        "Example 6.4: batch TD and batch Monte Carlo disagree about A",
    ),
    "slides-prediction": (
        slides_prediction,
        "Stand-Wave-Clap: three episodes, recovered from the slides' tables",
    ),
    "slides-batch": (slides_batch, "Stand-Wave-Clap: the three recovered episodes as one batch"),
    "slides-control": (
        slides_control,
        "Stand-Wave-Clap: three control methods on one episode, recovered from the slides' tables",
    ),
}
EXAMPLES = {name: title for name, (_, title) in WRITERS.items()}


def example(name: str) -> str:
    """The worksheet of a built-in example. `EXAMPLES` has their names and titles."""
    if name not in WRITERS:
        raise ValueError(
            f"{quoted(name)} is not an example.{suggestion(name, EXAMPLES)} "
            f"The examples are {', '.join(EXAMPLES)}"
        )
    write, title = WRITERS[name]
    return "\n".join([f"# {title}", *write()]) + "\n"
