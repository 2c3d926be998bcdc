"""Repeating random trials and averaging them, in one process or on any executor."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from math import fsum, nan, sqrt
from operator import add, mul
from random import Random
from typing import NamedTuple, TypedDict

from ..algorithms.checks import check_count

# One run of an experiment: it takes all its randomness from `rng`, and returns named curves.
Measurements = Mapping[str, Sequence[float]]
Trial = Callable[[Random], Measurements]

MOST_RUNS_IN_A_CHUNK = 50
MOST_CHUNKS_PENDING = 256


class Options(TypedDict, total=False):
    """What every figure takes besides `runs`.

    Attributes:
        seed: The same seed gives the same numbers, whatever the executor. The default is 0.
        executor: Any `concurrent.futures.Executor`. Without one, this process does the work.
        progress: Called again and again with the share of the work that is done, from 0 to 1.
    """

    seed: int
    executor: Executor | None
    progress: Callable[[float], None] | None


class Means(NamedTuple):
    """A curve averaged over runs, and each point's standard error (NaN after a single run)."""

    mean: list[float]
    se: list[float]

    def at(self, points: Sequence[int]) -> "Means":
        return Means([self.mean[i] for i in points], [self.se[i] for i in points])


class Sums(NamedTuple):
    """For each point of a curve, the sum of its values and the sum of their squares."""

    values: list[float]
    squares: list[float]

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*(list(map(add, a, b)) for a, b in zip(self, other, strict=True)))

    def means(self, runs: int) -> Means:
        mean = [total / runs for total in self.values]
        if runs == 1:
            return Means(mean, [nan] * len(mean))
        variances = (max(s / runs - m * m, 0) for m, s in zip(mean, self.squares, strict=True))
        return Means(mean, [sqrt(variance / (runs - 1)) for variance in variances])


class Chunk(NamedTuple):
    """Some runs of one trial: the piece of work that an executor gets."""

    label: str
    trial: Trial
    runs: range
    seed: int


def average(
    trials: Mapping[str, Trial],
    runs: int,
    *,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Callable[[float], None] | None = None,
) -> dict[str, dict[str, Means]]:
    """Run each trial `runs` times, and average its curves: `means[trial's label][curve's name]`.

    The chunks, and the order in which they are added up, depend on `runs` alone. So not even the
    rounding depends on the executor.
    """
    check_count("runs", runs, least=1)
    size = min(max(runs // 25, 1), MOST_RUNS_IN_A_CHUNK)
    chunks = (
        Chunk(label, trial, range(first, min(first + size, runs)), seed)
        for first in range(0, runs, size)
        for label, trial in trials.items()
    )
    totals: dict[str, dict[str, Sums]] = {label: {} for label in trials}
    done = 0
    for chunk, sums in in_order(chunks, executor):
        total = totals[chunk.label]
        for name in sums:
            total[name] = total[name].plus(sums[name]) if name in total else sums[name]
        done += len(chunk.runs)
        if progress:
            progress(done / (runs * len(trials)))
    return {
        label: {name: sums.means(runs) for name, sums in total.items()}
        for label, total in totals.items()
    }


def rng_for(seed: int, label: str, run: int) -> Random:
    """Each run of each trial has a random stream of its own."""
    return Random(f"{seed} {label} {run}")


def run_chunk(chunk: Chunk) -> dict[str, Sums]:
    runs = [chunk.trial(rng_for(chunk.seed, chunk.label, run)) for run in chunk.runs]
    sums = {}
    for name in runs[0]:
        points = list(zip(*(run[name] for run in runs), strict=True))
        sums[name] = Sums(list(map(fsum, points)), [fsum(map(mul, p, p)) for p in points])
    return sums


def in_order(
    chunks: Iterable[Chunk], executor: Executor | None
) -> Iterator[tuple[Chunk, dict[str, Sums]]]:
    """Like `executor.map`, which would hold every chunk in memory at once."""
    if executor is None:
        yield from ((chunk, run_chunk(chunk)) for chunk in chunks)
        return
    pending: deque[tuple[Chunk, Future[dict[str, Sums]]]] = deque()
    try:
        for chunk in chunks:
            pending.append((chunk, executor.submit(run_chunk, chunk)))
            if len(pending) == MOST_CHUNKS_PENDING:
                yield pending[0][0], pending.popleft()[1].result()
        while pending:
            yield pending[0][0], pending.popleft()[1].result()
    finally:
        for _, future in pending:
            future.cancel()
