"""`td-reference figure NAME`: run one of the chapter's experiments."""

import argparse
import atexit
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from ..experiments import plotting
from ..experiments.averaging import MOST_CHUNKS_PENDING
from ..experiments.catalogue import FIGURES, figure_named, stored, takes_episodes, write_json
from ..experiments.result import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="the figure; leave it out for a list")
    add("--runs", type=int, metavar="N", help="how many runs to average")
    add("--episodes", type=int, metavar="N", help="per run, for cliff-asymptotic and cliff-bonus")
    add("--seed", type=int, metavar="N", help="the same seed gives the same numbers (default: 0)")
    add("--jobs", type=int, metavar="N", help="how many processes to use (default: one per core)")
    add("--stored", action="store_true", help="show the result that comes with the package")
    add("--csv", type=Path, metavar="PATH", help="write the data")
    add("--plot", type=Path, metavar="PATH", help="draw the figure, as .svg or .png")
    add(
        "--json", type=Path, metavar="PATH", help="write the whole result, as the package stores it"
    )


def run(args: argparse.Namespace) -> int:
    if args.name is None:
        for name, figure in FIGURES.items():
            print(f"{name:20}{figure.__doc__}")
        return 0
    name = args.name.lower().replace("_", "-")
    given = {key: getattr(args, key) for key in ("runs", "episodes", "seed")}
    settings = {key: value for key, value in given.items() if value is not None}
    check_request(name, settings, args)
    result = stored(name) if args.stored else compute(name, settings, args.jobs)
    if args.csv:
        result.write_csv(args.csv)
    if args.json:
        write_json(name, result, args.json)
    if args.plot:
        plotting.save(result, args.plot)
    print(result)
    if args.stored and result.command:
        print(f"Stored from: {result.command}")
    return 0


def check_request(name: str, settings: dict[str, int], args: argparse.Namespace) -> None:
    """Find what is wrong with the command before the work starts."""
    figure_named(name)
    if args.stored and settings:
        raise ValueError(f"--stored runs nothing, so it takes no --{next(iter(settings))}")
    if "episodes" in settings and not takes_episodes(name):
        raise ValueError(f"--episodes is only for {' and '.join(filter(takes_episodes, FIGURES))}")
    if args.jobs is not None and not 1 <= args.jobs <= MOST_CHUNKS_PENDING:
        raise ValueError(f"jobs must be from 1 to {MOST_CHUNKS_PENDING}, not {args.jobs}")
    if args.plot:
        plotting.check_can_plot(args.plot)
    paths = [path for path in (args.csv, args.json, args.plot) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise ValueError("--csv, --json and --plot each need a file of their own")
    for path in paths:
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise ValueError(f"cannot write {path}: name a file in a folder that you can write to")


def compute(name: str, settings: dict[str, int], jobs: int | None) -> Result:
    with processes(jobs) as executor, progress_line() as progress:
        result = FIGURES[name](**settings, executor=executor, progress=progress)
    flags = [f"--{key} {value}" for key, value in settings.items()]
    result.command = " ".join(["td-reference figure", name, *flags])
    return result


@contextmanager
def processes(jobs: int | None) -> Iterator[Executor | None]:
    """A pool of workers that leave Ctrl-C to this process, which then ends them at once."""
    if jobs == 1:
        yield None
        return
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignore_ctrl_c)
    try:
        yield pool
    except BrokenExecutor as error:
        raise OSError("a worker process was killed. Try fewer --jobs") from error
    except KeyboardInterrupt:
        # Python 3.11 prints a traceback unless the pool is told first, and lives to the end.
        pool.shutdown(wait=False, cancel_futures=True)
        atexit.register(pool.shutdown)
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def progress_line() -> Iterator[Callable[[float], None] | None]:
    """On a terminal, one line that shows the share done and the time left, and is then erased."""
    if not sys.stderr.isatty():
        yield None
        return
    start = shown = time.monotonic()

    def show(done: float) -> None:
        nonlocal shown
        if time.monotonic() - shown >= 0.5:
            shown = time.monotonic()
            left = timedelta(seconds=round((shown - start) * (1 - done) / done))
            print(f"\r{done:4.0%} done, {left} left".ljust(50), end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\r".ljust(50), end="\r", file=sys.stderr, flush=True)
